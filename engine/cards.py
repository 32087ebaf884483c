"""Cards, and the one matching rule that the game and the endgame share."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

RANK_LETTERS = "23456789TJQKA"
RANKS = range(2, 15)
EIGHT = 8


class UnreadableCardError(ValueError):
    """Text that is not a card or a play in the strict notation."""


class Suit(IntEnum):
    """In the order that breaks Classic's ties and sorts a hand."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def letter(self) -> str:
        return "CDHS"[self]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"[self]

    @property
    def word(self) -> str:
        return self.name.lower()


class Card(NamedTuple):
    """Sorts by suit, then by rank from 2 up to the ace (14)."""

    suit: Suit
    rank: int

    @property
    def is_eight(self) -> bool:
        return self.rank == EIGHT

    @property
    def number(self) -> int:
        """Its place in `DECK`, 0 to 51."""
        return self.suit * 13 + self.rank - 2

    @property
    def label(self) -> str:
        """As players read it: `10♥`."""
        return ("10" if self.rank == 10 else RANK_LETTERS[self.rank - 2]) + self.suit.symbol

    def __str__(self) -> str:
        """As files and logs hold it: `TH`."""
        return RANK_LETTERS[self.rank - 2] + self.suit.letter

    def __repr__(self) -> str:
        return str(self)


class Play(NamedTuple):
    """A card laid on the pile. An eight and the suit it names are one play."""

    card: Card
    named: Suit | None = None

    @property
    def suit(self) -> Suit:
        """The suit to follow afterwards."""
        return self.card.suit if self.named is None else self.named

    def __str__(self) -> str:
        return str(self.card) if self.named is None else f"{self.card}>{self.named.letter}"

    def __repr__(self) -> str:
        return str(self)


SUITS = tuple(Suit)
DECK = tuple(Card(suit, rank) for suit in SUITS for rank in RANKS)

_CARDS = {str(card): card for card in DECK}
_PLAYS = {
    str(play): play
    for card in DECK
    for play in [Play(card), *(Play(card, suit) for suit in SUITS if card.is_eight)]
}


def fits(card: Card, top: Card, suit: Suit) -> bool:
    """Whether `card` may go on `top` while `suit` is the suit to follow."""
    return card.suit == suit or card.rank == top.rank or card.rank == EIGHT


def parse_card(text: str) -> Card:
    """The inverse of `str(card)`. What people type goes through `engine.notation` instead."""
    try:
        return _CARDS[text]
    except KeyError:
        raise UnreadableCardError(f"{text!r} is not a card") from None


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(map(parse_card, text.split()))


def parse_play(text: str) -> Play:
    """The inverse of `str(play)`: `5S`, or `8S>H`."""
    try:
        return _PLAYS[text]
    except KeyError:
        raise UnreadableCardError(f"{text!r} is not a play") from None


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
