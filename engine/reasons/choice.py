"""Two moves side by side, and the words that every kind of fact uses."""

from typing import NamedTuple

from engine.ai import (
    suit_length,
)
from engine.cards import Card, Play, Suit, fits
from engine.evidence import unseen_cards
from engine.rules import DRAW, Move, Observation

PLAY_IF_YOU_CAN = "As a rule, play if you can, and draw by choice only to save an eight."


class Reason(NamedTuple):
    fact: str  # goes on from "7♥, not 7♠: "
    when: str  # the rule to take away


class Option(NamedTuple):
    """A move, with what it leaves. A draw is taken to miss, and so leaves the table as it is."""

    card: Card | None
    top: Card
    suit: Suit
    kept: tuple[Card, ...]

    @property
    def spends_an_eight(self) -> bool:
        return self.card is not None and self.card.is_eight

    @property
    def followers(self) -> int:
        return suit_length(self.kept, self.suit)


class Choice(NamedTuple):
    seen: Observation
    level: str
    better: Option
    other: Option


def option_of(seen: Observation, move: Move) -> Option:
    if not isinstance(move, Play):
        return Option(None, seen.top, seen.suit, seen.hand)
    kept = tuple(card for card in seen.hand if card != move.card)
    return Option(move.card, move.card, move.suit, kept)


def rule_of_thumb(better: Move) -> str:
    """What to take away where no fact favours `better`."""
    if isinstance(better, Play):
        return "There is no rule to learn from this one."
    return f"This is an exception. {PLAY_IF_YOU_CAN}"


def unless_waiting(better: Option, rule: str) -> str:
    """A rule for choosing between cards would lose games if it were taken as a rule to draw."""
    return rule if better.card else rule_of_thumb(DRAW)


def answers(seen: Observation, option: Option) -> int:
    return sum(fits(card, option.top, option.suit) for card in unseen_cards(seen))


def is_plain(card: Card | None) -> bool:
    return card is not None and not card.is_eight


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number or 'no'} {noun}s"
