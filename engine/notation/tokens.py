"""What people type, cut into cards, suits, labels, dividers and words."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import count
from typing import Literal, NamedTuple

from engine.cards import RANK_LETTERS, SUITS, Card, Play, Suit
from engine.notation.tidying import SOMEBODY, tidy_lines


class Kind(Enum):
    CARD = auto()
    REMARK = auto()  # a card that is only spoken of: "is 5S best?"
    SUIT = auto()  # with no rank
    LABEL = auto()  # says which part is meant: "P1", "current card"
    DIVIDER = auto()  # / | ;
    PICTURE = auto()  # one of the bot's own emojis, of a card or a suit
    TURN = auto()  # "player 2 to move"
    SIGN = auto()  # any other emoji or symbol
    WORD = auto()


class Token(NamedTuple):
    kind: Kind
    text: str
    line: int
    column: int
    cell: int  # which stretch between line breaks and dividers it is in
    gap: str  # the spaces and punctuation that follow it
    play: Play | None = None  # of a card; it names a suit if written as 8S>H
    suit: Suit | None = None
    part: int | None = None  # of a label: 0 for the current card, else the player's number

    @property
    def word(self) -> str:
        return self.text.casefold()

    @property
    def suit_spelling(self) -> Literal["word", "letter", "symbol"]:
        """Of a card or a suit."""
        if not self.text[-1].isalpha():
            return "symbol"
        return "word" if len(self.text) > 3 and self.text[-3:].isalpha() else "letter"

    @property
    def is_heading(self) -> bool:
        return ":" in self.gap

    @property
    def ends_sentence(self) -> bool:
        stop = "—" in self.gap or not set(self.gap.rpartition(" ")[0]).isdisjoint(".!?")
        return stop and not self.is_heading

    @property
    def ends_clause(self) -> bool:
        return self.ends_sentence or "," in self.gap


RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_RANKS = {
    "10": 10,
    **{letter: rank for rank, letter in enumerate(RANK_LETTERS.lower(), 2)},
    **{word: rank for rank, word in enumerate(RANK_WORDS, 2)},
}
_SUITS = {mark: suit for suit in SUITS for mark in (suit.word[0], suit.symbol)}
_PLAYERS = {"1": 1, "one": 1, "first": 1, "1st": 1, "2": 2, "two": 2, "second": 2, "2nd": 2}

_SYMBOL = "[♣♦♥♠]"
_SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_END = r"(?![^\W_])"  # unlike \b, this lets _emphasis_ end a word
_SUIT = rf"(?:(?:{_SUIT_WORD}|[cdhs]){_END}|{_SYMBOL})"
_SECOND = r"(?:(?:p|player)[ ]?(?:2|two)|second[ ]player|opponent|s?he|they)"
_PUNCTUATION = re.escape(",.:!?'\"“”‘„«»`*_~()[]{}<>=+-–—·•#→\\\x1a")
_PICTURE = re.compile(
    rf"(?:<a?)?:c8_(?:(?P<rank>10|[2-9TJQKA])(?=[CDHS]_))?(?P<suit>[CDHS]|{_SUIT_WORD})_\w+:(?:\d+>)?"
)
_TOKEN = re.compile(
    rf"""
      (?P<turn>
        (?: {_SECOND} (?:[ ]is|'s)? [ (]+
            (?: to[ ](?:move|play|go|lead|start) | (?:starts?|begins?|leads) | turn
              | (?:(?:go|goes|moves?|plays?)[ ])? (?:first|next) (?![ ](?:move|card|play)) )
          | i (?:[ ](?:go|move|play|am)|'m) [ ] (?:second|2nd|last)
          | (?:his|her|their) [ ] (?:turn|go)
          | (?:turn|to[ ]move|to[ ]play) :[ ]? {_SECOND}
        ) {_END}
      )
    | (?: (?-i:as) [ ] player [ ] (?:1|one) | crazy[ ]?(?:8'?s?|eights?) | (?:this|that)[ ]one
        | (?:puzzle|problem|number|round|game|day) [ ] \d+ (?![ ]?{_SYMBOL}|[ ]of|[ ]{_SUIT_WORD})
        | {SOMEBODY}
      ) {_END}  # phrases that hold no card and no label
    | (?P<label>
        (?: (?: (?:p|player|hand) [ _\#-]? (?P<player>[12]|one|two)
              | (?P<nth>first|1st|second|2nd) [ ] (?:player|hand)
            ) (?:'s)? (?:[ ]hand|[ ]cards)?
          | (?:the[ ])? (?:current|top|discard|pile|up[ ]?card) (?:[ _](?:card|pile))? (?![ ]suit)
          | (?:table|middle|cent(?:er|re)) (?=[*_]*:)
        ) {_END} (?!{_SYMBOL})
      )
    | (?P<card>
        (?!(?-i:a[ ](?!of)) | A[ ]{_SUIT_WORD}(?<!s){_END})  # "play a ♠" names no ace
        (?P<rank>{"|".join(_RANKS)})
        (?P<suit>(?:[ _-]?of)?[ _-]?{_SUIT_WORD}{_END} | [ ]?{_SYMBOL}
          | (?<![a-z]{{2}})[cdhs]{_END}  # "kings" is no king of spades
        )
        (?: [ ]?(?:[-=]?>|→)[ ]? (?P<named>{_SUIT}) | (?P<misnamed>>[^\s/|;]*) )?
      )
    | (?P<lone_suit>{_SUIT}(?!'))
    | (?P<sign>
        <a?:\w+:\d+> | (?<!\w):\w+: | :c8_\w+: | ~~
      | (?<!\S) (?:[:;]-?[DP)(/] | <3 | _+ | \.\.+) (?![^\s,/|;])  # a face, or a blank
      | (?<![^\s,/|;]) [*`"(\[]* \?+
      | [^\w\s{_PUNCTUATION}/|;&]
      )
    | (?P<divider>[/|;])
    | [^\W_]{{1,3}}{_SYMBOL} | \#\d+{_END} | [^\W_]+ (?:['_][^\W_]+)* | &
    """,
    re.IGNORECASE | re.VERBOSE,
)
_KINDS = {"turn": Kind.TURN, "sign": Kind.SIGN, "divider": Kind.DIVIDER}


def tokenise(text: str, first_line: int = 1) -> list[Token]:
    """Every letter, digit and symbol ends up in a token, and punctuation in the gap after one."""
    cells = count()
    lines = enumerate(tidy_lines(text), first_line)
    return [token for number, line in lines for token in _tokens(line, number, cells)]


def _tokens(line: str, number: int, cells: Iterator[int]) -> Iterator[Token]:
    cell = next(cells)
    for match in _PICTURE.finditer(line):
        picture = Token(Kind.PICTURE, f":{match[0].split(':')[1]}:", number, 0, cell, "")
        suit = _suit(match["suit"])
        play = Play(Card(suit, _RANKS[match["rank"].lower()])) if match["rank"] else None
        yield picture._replace(play=play, suit=suit)
    line = _PICTURE.sub(" ", line) + " "
    matches = list(_TOKEN.finditer(line))
    ends = [*(match.start() for match in matches[1:]), len(line)]
    for match, end in zip(matches, ends, strict=False):
        own_cell = next(cells) if match["divider"] else cell
        word = Token(Kind.WORD, match[0], number, match.start(), own_cell, line[match.end() : end])
        yield _understood(word, match)
        if match["divider"]:
            cell = next(cells)


def _understood(word: Token, match: re.Match[str]) -> Token:
    if match["label"]:
        player = match["player"] or match["nth"] or ""
        return word._replace(kind=Kind.LABEL, part=_PLAYERS.get(player.casefold(), 0))
    if match["lone_suit"]:
        return word._replace(kind=Kind.SUIT, suit=_suit(word.text))
    # The pattern also lets through a dotless i.
    if match["card"] and not match["misnamed"] and (rank := _RANKS.get(match["rank"].lower())):
        named = _suit(match["named"]) if match["named"] else None
        return word._replace(kind=Kind.CARD, play=Play(Card(_suit(match["suit"]), rank), named))
    return word._replace(kind=_KINDS.get(match.lastgroup or "", Kind.WORD))


def _suit(text: str) -> Suit:
    return _SUITS[text.lower().lstrip(" _-of")[0]]
