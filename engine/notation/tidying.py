"""One spelling for the many characters that mean the same, and none for what means nothing."""

import re
import unicodedata

from engine.cards import SUITS

SOMEBODY = "@somebody"  # stands for any mention

_SYMBOLS = {suit.word[0]: suit.symbol for suit in SUITS}
_LOOKALIKES = str.maketrans("♧♢♡♤❤’\t", "♣♦♥♠♥' ")
_SUIT_EMOJI = re.compile(r"(?:<a?)?:(club|diamond|heart|spade)s?(?:_suit)?:(?:\d{5,}>)?", re.I)
_GLUED_CARDS = re.compile(r"\b(?=[a-z]*\d)(?:(?:10|[2-9tjqka])[cdhs]){2,}\b", re.I)
_MENTION = re.compile(r"<@[!&]?\d+>|(?<!\w)@[^\W\d][\w.]+\w")
_NUMBERING = re.compile(r"^\d(?:[.)]|(?<=1):|(?<=2):)[ ]")
_DECORATION = re.compile(
    r"""
      <(?:\#|t:)\d+(?::\w)?> | https?://\S+ | ^/solve\b  # channels, timestamps, links, the command
    | (?<!\S) \d\d?/\d\d? (?![^\s,.!])  # 10/10
    | ```[a-z]{3,}$ | \x1b\[[\d;]*m  # a code fence's language, a terminal's colours
    | (?<!player[ ]) \b(?:\d{1,4}(?:[-/.]\d{1,4}){2} | \d\d?(?::\d\d)+)\b(?![♣♦♥♠:])  # dates, times
    """,
    re.IGNORECASE | re.VERBOSE,
)


def tidy_lines(text: str) -> list[str]:
    lines = [_tidy(line) for line in text.splitlines()]
    # A number that starts just one line is no list, and may be what is left of a card.
    numbers = [match[0][0] for line in lines if (match := _NUMBERING.match(line))]
    if len(numbers) > 1 and numbers == sorted(set(numbers)):
        return [_NUMBERING.sub("", line) for line in lines]
    return lines


def _tidy(line: str) -> str:
    line = "".join(map(_plain, line)).translate(_LOOKALIKES).replace("…", "...")
    line = _MENTION.sub(f" {SOMEBODY}", _DECORATION.sub(" ", line))
    line = _SUIT_EMOJI.sub(lambda match: _SYMBOLS[match[1][0].casefold()], line)
    line = _GLUED_CARDS.sub(lambda match: re.sub("(?i)([cdhs])", r"\1 ", match[0]), line)
    return " ".join(line.split())


def _plain(character: str) -> str:
    """Drops what cannot be seen, spells out pictures of cards, and narrows wide letters."""
    if unicodedata.category(character) in ("Cf", "Mn", "Me"):
        return ""
    if character == "🔟":
        return "10"
    name = unicodedata.name(character, "")
    if name.startswith("PLAYING CARD"):
        return f"{name.removeprefix('PLAYING CARD')} " if " OF " in name else " joker "
    plain = unicodedata.normalize("NFKC", character)
    return plain if len(plain) <= 2 else character  # a few ligatures stand for whole sentences
