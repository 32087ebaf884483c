"""Reading a position, step one: what people type, cut into cards, labels, dividers and words."""

import re
import unicodedata
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.cards import RANK_LETTERS, SUITS, Card, Play, Suit


class Kind(Enum):
    CARD = auto()
    MISTAKE = auto()  # looks like a card but is none: 1S, 5X, a lone ♠
    WORD = auto()
    LABEL = auto()  # says which part is meant: "P1:", "current card"
    DIVIDER = auto()  # / | ;


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    play: Play | None = None  # of a card; it names a suit if written as 8S>H
    part: int | None = None  # of a label: 0 for the current card, else the player's number


_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
_RANKS = {
    "10": 10,
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS.lower(), 2)},
    **{word: rank for rank, word in enumerate(_RANK_WORDS.split(), 2)},
}
_SUITS = {mark: suit for suit in SUITS for mark in (suit.word[0], suit.symbol)}
_PLAYERS = {"1": 1, "one": 1, "2": 2, "two": 2}

_RANK = "(?:10|[2-9tjqka])"
_SYMBOL = "[♣♦♥♠]"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_END = r"(?![^\W_])"  # unlike \b, this lets _emphasis_ end a word
_TOKEN = re.compile(
    rf"""
      (?-i:as) [ ] player [ ] (?:1|one) {_END} | crazy[ ]?8'?s{_END}  # phrases, not cards
    | (?P<label>
        (?: (?:p|player|hand) [ _\#-]? (?P<player>[12]|one|two) (?:'s)? (?:[ ]hand|[ ]cards)?
          | (?:the[ ])? (?:current|top) (?:[ _]card)?
        ) (?:[ ](?:is|has|holds))? {_END} (?!{_SYMBOL})
      )
    | (?P<card>
        (?!(?-i:a[ ]))  # "play a ♠" names no ace
        (?P<rank>{"|".join(_RANKS)})
        (?P<suit>[ ]of[ ]{_SUIT_WORD}{_END} | [cdhs]{_END} | [ ]?{_SYMBOL})
        (?: [ ]?(?:[-=]?>|→)[ ]? (?P<named>(?:{_SUIT_WORD}|[cdhs]){_END} | {_SYMBOL})
          | (?P<misnamed>>[^\s/|;]*)
        )?
      )
    | (?P<divider>[/|;])
    | \#\d+{_END}:?
    | [^\W_]+ (?:'[^\W_]+)* {_SYMBOL}? (?:[*_)]*:|(?<=[^\W\d]{{2}})\?)?
    | {_SYMBOL} | \ufffd | \?\?+
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CARD_LIKE = re.compile(
    rf"""
      (?:\d\d?|{_RANK})[a-z] | (?:[a-z]|\d+)[cdhs] | [cdhs]{_RANK}  # a wrong suit, rank or order
    | \d\d? | [tjqkcdhs] | (?-i:A) | {_SUIT_WORD} | .*{_SYMBOL}  # half a card
    | (?:{_RANK}[cdhs])+\w? | jokers? | knight | \ufffd
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Everyday words that `_CARD_LIKE` would take for mistyped cards.
_SHORT_WORDS = re.compile(
    "a[imntw]|t[ovxy]|[eou]h|[imuvp]s|[ix]d|pc|ha|as[hk]|ad[ds]|ac[et]|ahh|th[ex]", re.IGNORECASE
)

_SUIT_EMOJI = re.compile(rf":({_SUIT_WORD})(?:_suit)?:", re.IGNORECASE)
_GLUED_CARDS = re.compile(rf"\b(?=[a-z]*\d)(?:{_RANK}[cdhs]){{2,}}\b", re.IGNORECASE)
_DECORATION = re.compile(
    r"""
      <(?:[@\#][!&]?|a?:\w+:|t:)\d+(?::\w)?> | https?://\S+  # mentions, custom emoji, links
    | ```[a-z]{3,}$ | ^[ ]*\d[.)][ ]  # a code fence's language, a list's numbering
    | \b(?:\d{1,4}(?:[-/.]\d{1,4}){2} | \d\d?(?::\d\d)+)\b(?![♣♦♥♠:])  # dates and times
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LOOKALIKES = str.maketrans("♧♢♡♤❤’\t", "♣♦♥♠♥' ")


def tokenise(text: str, first_line: int = 1) -> list[list[Token]]:
    """The tokens of each line. Punctuation and markup only keep tokens apart."""
    lines = enumerate(text.splitlines(), first_line)
    return [list(_tokens(_tidy(line), number)) for number, line in lines]


def _tidy(line: str) -> str:
    line = "".join(map(_plain, line)).translate(_LOOKALIKES)
    line = _SUIT_EMOJI.sub(lambda match: _suit(match[1]).symbol, _DECORATION.sub(" ", line))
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


def _tokens(line: str, number: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(line):
        text = match[0]
        if match["label"]:
            part = _PLAYERS[match["player"].casefold()] if match["player"] else 0
            yield Token(Kind.LABEL, text, number, part=part)
        elif match["divider"]:
            yield Token(Kind.DIVIDER, text, number)
        elif match["card"]:
            play = _play(match)
            yield Token(Kind.CARD if play else Kind.MISTAKE, text, number, play=play)
        elif _CARD_LIKE.fullmatch(stem := text.rstrip("?")) and not _SHORT_WORDS.fullmatch(stem):
            yield Token(Kind.MISTAKE, stem, number)
        else:
            yield Token(Kind.WORD, text, number)


def _play(match: re.Match[str]) -> Play | None:
    rank = _RANKS.get(match["rank"].lower())  # the pattern also lets through a dotless i
    if rank is None or match["misnamed"]:
        return None
    return Play(Card(_suit(match["suit"]), rank), _suit(match["named"]) if match["named"] else None)


def _suit(text: str) -> Suit:
    return _SUITS[text.split()[-1][0].lower()]
