"""What people type, cut into cards, suits, labels, dividers and words."""

import re
from dataclasses import dataclass
from enum import Enum
from itertools import islice, zip_longest

from engine.cards import RANK_LETTERS, SUITS, Card, Play, Suit
from engine.notation.errors import Fault, PositionError
from engine.notation.tidying import tidy
from engine.wording import Detail

MAX_ECHO = 24
MAX_LENGTH = 6000
MAX_WORDS = 400  # room for the bot's own answer about a whole deck


class Kind(Enum):
    CARD = "card"  # the values name groups of `_TOKEN`
    REMARK = "remark"  # a card that is only spoken of: "is 5S best?"
    SUIT = "suit"  # with no rank
    LABEL = "label"  # says which part is meant: "P1", "current card"
    DIVIDER = "divider"
    TURN = "turn"  # may say who moves: "to move", "goes first"
    WORD = None  # or an emoji, a mention, a link


@dataclass(slots=True, eq=False)
class Token:
    """Later steps correct its kind, and mark it as used once it is understood."""

    kind: Kind
    text: str
    word: str  # the text in lower case
    gap: str  # the spaces and punctuation that follow it
    place: str  # for an error to name: "line", "field" (the line is then which) or "nowhere"
    line: int
    cell: int  # which stretch between line breaks and dividers it is in
    sentence: int
    clause: int
    play: Play | None = None  # of a card; it names a suit if written as 8S>H
    suit: Suit | None = None
    part: int | None = None  # of a label: 0 for the current card, else the player's number
    is_heading: bool = False  # a colon follows
    used: bool = False

    def error(self, fault: Fault, text: str = "", **details: Detail) -> PositionError:
        text = text or self.text
        echo = "".join(letter if letter.isprintable() else "?" for letter in text[:MAX_ECHO])
        echo += "..." * (len(text) > MAX_ECHO)
        return fault.error(word=echo, place=self.place, line=self.line, **details)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_RANKS = {name: n for row in (RANK_LETTERS.lower(), RANK_WORDS) for n, name in enumerate(row, 2)}
_RANKS["10"] = 10
_SUITS = {mark: suit for suit in SUITS for mark in (suit.word[0], suit.symbol)}
_KINDS = {kind.value: kind for kind in Kind}
_PLAYERS = {"1": 1, "one": 1, "first": 1, "2": 2, "two": 2, "second": 2}

_LETTER = r"[0-9a-zA-Zª²³µ¹ºÀ-ÖØ-öø-῿]"  # of the scripts that put spaces between words
_END = rf"(?!{_LETTER})"
_SYMBOL = "[♣♦♥♠]"
SUIT_WORD = "(?:club|diamond|heart|spade)s?"
_SUIT = rf"(?:(?:{SUIT_WORD}|[cdhs]){_END}|{_SYMBOL})"
_PUNCTUATION = re.escape(",.:!?¡¿'\"“”‘„«»`*_~()[]{}<>=+-–—·•#→\\\x1a")
# No group is repeated possessively: Python before 3.11.5 gets that wrong.
_TOKEN = re.compile(
    rf"""
    (?![\s,!'"`*()\[\]>=+-] | (?<=\S)[._]) (?: (?={_LETTER}|{_SYMBOL}) (?:
        (?P<card>
          (?!(?-i:a[ ](?!of)|8s[ ]are) | a[ ]{SUIT_WORD}(?<!s){_END})  # "play a ♠" names no ace
          (?P<rank>(?a:{"|".join(_RANKS)}))
          (?P<printed>(?:[ _-]?of)?[ _-]?{SUIT_WORD}{_END} | [ ]?{_SYMBOL}
            | (?<![a-z]{{2}})[cdhs]{_END}  # "kings" is no king of spades
          )
          (?: [ ]?(?:[-=]?>|→)[ ]? (?P<named>{_SUIT}) | (?P<misnamed>>[^\s/|;]*) )?
        )
      | (?P<label>
          (?: (?: (?:p(?!one)|player|hand) [ _\#-]? (?:1|one|2|two)
                | (?:first|1st|second|2nd) [ ] (?:player|hand)
              ) (?:'s)? (?:[ ]hand|[ ]cards)?
            | (?:the[ ])? (?:current|top|discard|pile|up[ ]?card) (?:[ _](?:card|pile))? (?![ ]suit)
            | (?:table|middle|cent(?:er|re)) (?=[*_]*+:)
          ) {_END} (?!{_SYMBOL})
        )
      | (?P<suit> {_SUIT} (?!') (?:[ ]or[ ]an[ ]8{_END})? )  # the board says "hearts or an 8"
      | (?P<turn>
          (?: (?:first[ ]|next[ ])? to[ ](?:move|play|go|lead|start|begin|act) | on[ ](?:move|lead)
            | (?:go|goes|moves?|plays?|is|am|are) [ ] (?:first|next|second|2nd|last|up)
            | (?:has|have|gets?) [ ] (?:the[ ])? (?:first[ ]|next[ ])? (?:move|lead|turn)
            | (?:first|next) (?![ ](?:move|card|play)) | (?<=i'm[ ]) (?:second|2nd|last)
            | just[ ](?:played|moved|went) | starts? | begins? | leads? | opens | turn | moves? | go
          ) {_END}
        )
      | https?://[^\s>]+ | (?:crazy[ ]?(?:8'?s?|eights?) | (?:no|any|all|both)[ ]8s) {_END}
      | (?<!\S) \d\d?/\d\d? (?![^\s,.!])  # 10/10
      | (?:\d{{1,4}}(?:[-/.]\d{{1,4}}){{2}} | \d\d?(?::\d\d){{1,2}}) \b (?![♣♦♥♠:])  # a date
      | {_LETTER}{{1,3}}{_SYMBOL} | {_LETTER}++ (?:['_]{_LETTER}++)*
      )
    | <(?:a?:\w{{1,32}}+:|@[!&]?|\#|t:)\d++(?::\w)?> | (?<!\w) (?::\w{{1,32}}+: | @[\w.]{{2,32}}\w)
    | :c8_\w{{1,32}}+: | \#\d++{_END} | ~~
    | (?<!\S) (?:[:;]-?[DP)(/] | <3 | _++ | \.\.++) (?![^\s,/|;])  # a face, or a blank
    | (?P<divider>[/|;]) | (?:(?!{_LETTER})[^\W_])+ | [^\w\s{_PUNCTUATION}]
    | (?<![^\s,/|;*`"(\[]) \?++
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_FULL_STOP = re.compile(r"[.!?][^\s.!?]*+\s|—")


def tokenise(text: str, place: str, line: int = 1) -> list[Token]:
    """Every letter, digit and symbol ends up in a token, and punctuation in the gap after one."""
    is_too_long, text = len(text) > MAX_LENGTH, tidy(text[:MAX_LENGTH])
    matches = list(islice(_TOKEN.finditer(text), MAX_WORDS + 1))
    if is_too_long or len(matches) > MAX_WORDS:
        raise Fault.TOO_LONG.error(characters=MAX_LENGTH, words=MAX_WORDS)
    line += text.count("\n", 0, matches[0].start()) if matches else 0
    tokens = []
    cell = sentence = clause = 0
    for match, following in zip_longest(matches, matches[1:]):
        gap = text[match.end() : following.start()] if following else f"{text[match.end() :]} "
        kind, end = _KINDS[None if match["misnamed"] else match.lastgroup], match.end()
        token = Token(kind, match[0], match[0].lower(), gap, place, line, cell, sentence, clause)
        token.is_heading = ":" in gap
        if kind is Kind.CARD:
            card = Card(_suit(match["printed"]), _RANKS[match["rank"].lower()])
            token.play = Play(card, _suit(match["named"]) if match["named"] else None)
        elif kind is Kind.SUIT:
            token.suit = _suit(token.text)
        elif kind is Kind.LABEL:
            token.part = next((n for mark, n in _PLAYERS.items() if mark in token.word), 0)
        elif kind is Kind.DIVIDER:
            token.cell = token.sentence = token.clause = -end
        if kind is Kind.DIVIDER or "\n" in gap:
            cell = sentence = clause = end
            line += gap.count("\n")
        elif not token.is_heading and _FULL_STOP.search(gap):
            sentence = clause = end
        elif "," in gap:
            clause = end
        tokens.append(token)
    return tokens


def _suit(text: str) -> Suit:
    return _SUITS[text.casefold().lstrip(" _-of")[0]]
