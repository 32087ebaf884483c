"""The first half of reading a position: what people type, cut into cards, labels and words."""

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

_RANK = "(?:10|[2-9tjqka])"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_END = r"(?![^\W_])"
_CARD = (
    rf"(?P<rank>{'|'.join(_RANKS)})"
    rf"(?P<suit>(?: of | ?){_SUIT_WORD}{_END}|[cdhs](?!'?[^\W_])| ?[♣♦♥♠])"
    rf"(?: ?(?:[-=]?>|→) ?(?P<named>(?:{_SUIT_WORD}|[cdhs]){_END}|[♣♦♥♠]))?"
)
_LABEL = (
    rf"(?:(?:p|player|hand)[ _#-]?(?P<player>[12]|one|two)(?:'s)?(?: hand| cards)?"
    rf"|(?:the )?(?:current|top)(?:[ _]card)?){_END}"
)
_TOKEN = re.compile(
    rf"(?P<title>crazy ?8'?s{_END})|(?P<label>{_LABEL})|(?P<card>{_CARD})|(?P<divider>[/|;])"
    r"|(?P<word>[^\W_]+(?:'[^\W_]+)*[♣♦♥♠]?:?|[♣♦♥♠\ufffd]|\?+)",
    re.IGNORECASE,
)
_CARD_LIKE = re.compile(
    rf"\d\d?[a-z]|{_RANK}[a-z]|[a-z][cdhs]|[cdhs](?:10|[2-9tjqka])|(?:{_RANK}[cdhs])+\w?"
    r"|.*[♣♦♥♠\ufffd]|jokers?",
    re.IGNORECASE,
)
# Everyday words that `_CARD_LIKE` would take for mistyped cards.
_SHORT_WORDS = re.compile(
    "a[imntw]|t[ovxy]|[eou]h|[imuvp]s|[ix]d|pc|ha|[2-9]th|[23][nr]d|as[hk]|ad[ds]|ac[et]|ahh|th[ex]",
    re.IGNORECASE,
)

_SUIT_EMOJI = re.compile(rf":({_SUIT_WORD})(?:_suit)?:", re.IGNORECASE)
_GLUED_CARDS = re.compile(rf"\b(?=[a-z]*\d)(?:{_RANK}[cdhs]){{2,}}\b", re.IGNORECASE)
# Mentions, custom emoji, links, a code fence's language, and a list's numbering.
_DECORATION = re.compile(
    r"<(?:[@#][!&]?|a?:\w+:|t:)\d+(?::\w)?>|https?://\S+|```[a-z]{3,}$|^ *\d[.)] ", re.IGNORECASE
)
_LOOKALIKES = str.maketrans("♧♢♡♤❤’\t", "♣♦♥♠♥' ")


def tokenise(text: str) -> list[list[Token]]:
    """The tokens of each line. Punctuation and markup only keep tokens apart."""
    lines = enumerate(text.splitlines(), 1)
    return [list(_tokens(_tidy(line), number)) for number, line in lines]


def _tidy(line: str) -> str:
    line = "".join(map(_plain, unicodedata.normalize("NFKC", line))).translate(_LOOKALIKES)
    line = _DECORATION.sub(" ", line)
    line = _SUIT_EMOJI.sub(lambda match: _SUITS[match[1][0].lower()].symbol, line)
    line = _GLUED_CARDS.sub(lambda match: re.sub("(?i)([cdhs])", r"\1 ", match[0]), line)
    return " ".join(line.split())


def _plain(character: str) -> str:
    """Drops what cannot be seen, and spells out the pictures of cards."""
    if unicodedata.category(character) in ("Cf", "Mn", "Me"):
        return ""
    if character == "🔟":
        return "10"
    if character >= "🂠" and (name := unicodedata.name(character, "")).startswith("PLAYING CARD"):
        return f" {name.removeprefix('PLAYING CARD')} "
    return character


def _tokens(line: str, number: int) -> Iterator[Token]:
    for match in _TOKEN.finditer(line):
        text = match[0]
        if match["card"]:
            yield Token(Kind.CARD, text, number, play=_play(match))
        elif match["label"]:
            part = {"1": 1, "one": 1, "2": 2, "two": 2}.get((match["player"] or "").lower(), 0)
            yield Token(Kind.LABEL, text, number, part=part)
        elif match["divider"]:
            yield Token(Kind.DIVIDER, text, number)
        elif _CARD_LIKE.fullmatch(text) and not _SHORT_WORDS.fullmatch(text):
            yield Token(Kind.MISTAKE, text, number)
        else:
            yield Token(Kind.WORD, text, number)


def _play(match: re.Match[str]) -> Play:
    card = Card(_suit(match["suit"]), _RANKS[match["rank"].lower()])
    return Play(card, _suit(match["named"]) if match["named"] else None)


def _suit(text: str) -> Suit:
    return _SUITS[text.split()[-1][0].lower()]
