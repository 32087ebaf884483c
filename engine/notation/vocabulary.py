"""What words mean in a position, learnt from the catalogue of every language."""

import re
from collections.abc import Iterator
from enum import IntEnum, StrEnum
from functools import cache
from itertools import product
from typing import TypeAlias
from unicodedata import normalize

from catalogue import LANGUAGES
from engine.cards import DECK, SUITS, Card
from engine.wording import Wording


class Kind(StrEnum):
    """One letter each, so that the grammar can be written as patterns over a text's kinds."""

    CARD = "C"
    SUIT = "S"
    RANK = "R"  # or what else may be a piece of a card
    LABEL = "L"  # its value is 0 for the current card, or else the player's number
    NAMING = "N"  # leads to the suit that an eight named
    PERSON = "P"  # its value is a `Role`
    TURN = "T"
    AND = "&"
    VERSUS = "V"
    COLON = ":"
    DIVIDER = "/"
    NEWLINE = "n"
    OTHER = "W"
    ANSWER = "A"  # a sentence of the bot's answer
    COMMENT = "M"  # a piece of one, which cards or suits follow
    IDEA = "I"  # the label of its idea, whose sentences run up to the position


class Role(IntEnum):
    """Whose hand it is. Anybody who asks expects an earlier one of these to move first."""

    ME = 0
    YOU = 1
    NAME = 2
    OPPONENT = 3


Meaning: TypeAlias = tuple[Kind, Card | int | None]

_BLANK = "\0"
_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split()  # noqa: SIM905
_VERDICTS = "win", "draw", "loss", "at-least-draw", "at-best-draw", "undecided"
_LISTS: dict[str, Meaning] = {
    "notation-me": (Kind.PERSON, Role.ME),
    "notation-you": (Kind.PERSON, Role.YOU),
    "notation-opponent": (Kind.PERSON, Role.OPPONENT),
    "notation-turn": (Kind.TURN, None),
    "notation-and": (Kind.AND, None),
    "notation-versus": (Kind.VERSUS, None),
    "notation-naming": (Kind.NAMING, None),
    "notation-top": (Kind.LABEL, 0),
}


def key(phrase: str) -> str:
    """Without case, accents or spaces, so that `Karo-Dame` and `karodame` are one."""
    return re.sub(r"[^\w♣♦♥♠:#]|_", "", normalize("NFKD", phrase).casefold()).replace("œ", "oe")


@cache
def notation() -> dict[str, Meaning]:
    known = [pair for each in LANGUAGES for pair in _notation(Wording(each))] + [*_english_cards()]
    return {key(phrase).strip(":"): meaning for phrase, meaning in known}


def _notation(wording: Wording) -> Iterator[tuple[str, Meaning]]:
    for message, meaning in _LISTS.items():
        yield from product(wording.say(message).split(","), [meaning])
    top, naming, _ = wording.say("position-eight", card=_BLANK, named=_BLANK).split(_BLANK)
    yield naming, (Kind.NAMING, None)
    yield from product([top, wording.say("top-card", card="")], [(Kind.LABEL, 0)])
    for player in 1, 2:
        labels = wording.say("notation-player", player=player).split(",")
        labels.append(wording.say("position-hand", player=player, cards=""))
        yield from product(labels, [(Kind.LABEL, player)])

    names = {card: wording.card_name(card) for card in DECK}
    for word in {word for name in names.values() for word in name.split()}:
        cards = [card for card, name in names.items() if word in name.split()]
        if len(cards) < len(DECK):  # not "of"
            is_suit = len({card.suit for card in cards}) == 1
            yield word, (Kind.SUIT, cards[0].suit) if is_suit else (Kind.RANK, None)
    yield from ((wording.suit(suit), (Kind.SUIT, suit)) for suit in SUITS)
    yield from ((name, (Kind.CARD, card)) for card, name in names.items())


def _english_cards() -> Iterator[tuple[str, Meaning]]:
    """The spellings that the bot never prints: `ten of spades`, `K hearts`, `2 ♠`."""
    yield from product([*_RANK_NAMES, *"TJQK"], [(Kind.RANK, None)])
    for card in DECK:
        ranks = str(card)[0], str(card.rank) if card.rank == 10 else "", _RANK_NAMES[card.rank - 2]
        suits = card.suit.word, card.suit.word.removesuffix("s"), card.suit.symbol
        yield from product([*suits, card.suit.letter], [(Kind.SUIT, card.suit)])
        for spelling in product(filter(None, ranks), ("", "of"), suits):
            yield "".join(spelling), (Kind.CARD, card)


@cache
def signatures() -> list[str]:
    """Every answer of the bot's has one of these, and people write none of them."""
    sentences = (
        Wording(language).say("solve-meaning", verdict=verdict, seconds=_BLANK)
        for language, verdict in product(LANGUAGES, _VERDICTS)
    )
    return [key(sentence.split(_BLANK)[-1]) for sentence in sentences]


@cache
def notation_and_answers() -> dict[str, Meaning]:
    known: dict[str, Meaning] = {}
    for language, words in product(LANGUAGES, (False, True)):
        for sentence in _answer(Wording(language, words)):
            *comments, end = (key(piece).strip(":") for piece in sentence.split(_BLANK))
            known.setdefault(end, (Kind.ANSWER, None))
            known |= dict.fromkeys(comments, (Kind.COMMENT, None))
        known[key(Wording(language).say("solve-idea")).strip(":")] = Kind.IDEA, None
    return known | notation()


def _answer(wording: Wording) -> Iterator[str]:
    """All that an answer can say around its position."""
    blanks = dict.fromkeys(["card", "named", "move", "moves", "seconds", *"abcd"], _BLANK)
    for message in "solve-first", "solve-must-pass", "solve-best-move":
        yield wording.say(message, **blanks)
    yield wording.say("solve-best-play") + _BLANK  # a long line is given as cards and passes
    yield wording.say("draw-or-pass", move="pass", debt=0) + _BLANK
    for message in "solver-verdict", "solve-meaning", "solve-moves", "solver-ending":
        yield from (wording.say(message, verdict=v, outcome=v, **blanks) for v in _VERDICTS)
    for message in "solver-passes", "solver-plays", "solver-plays-eight":
        yield from (wording.say(message, player=player, **blanks) for player in (1, 2))
    yield from (wording.say("solve-play", suits=suits, **blanks) + _BLANK for suits in range(5))
    yield from (wording.say("solve-truth", wins=wins) for wins in (True, False))
    yield from map(wording.say, ["play-it-out", "analyse"])
