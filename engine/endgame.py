"""The endgame's rules: open hands, no deck, and a player who can play must.

These are not the game's rules (`engine.rules`). The two share only `fits`.
"""

from enum import StrEnum
from typing import NamedTuple

from engine.cards import SUITS, Card, Play, Suit, fits, format_cards
from engine.rules import Illegal, IllegalMoveError
from engine.wording import Fact


class Outcome(StrEnum):
    """Always from player 1's side, whoever is to move."""

    WIN = "win"
    DRAW = "draw"
    LOSS = "loss"

    @property
    def score(self) -> int:
        """1, 0 or -1. Compare outcomes by this: as strings they sort by the alphabet."""
        return (self is Outcome.WIN) - (self is Outcome.LOSS)


class Position(NamedTuple):
    top: Card
    suit: Suit  # the suit to follow
    hands: tuple[tuple[Card, ...], tuple[Card, ...]]  # player 1, player 2
    turn: int = 0  # 0 when player 1 is to move

    @property
    def card_count(self) -> int:
        """The size of the position, counting the current card."""
        return 1 + len(self.hands[0]) + len(self.hands[1])

    def __str__(self) -> str:
        """`8S>H / 2S 5S TS / 3C JD`. The notation does not record whose turn it is."""
        current = Play(self.top, None if self.suit == self.top.suit else self.suit)
        return " / ".join([str(current), *map(format_cards, self.hands)])


def plays(position: Position) -> list[Play]:
    """The mover's choices, in the hand's order. With none, the mover must pass.

    An eight comes once for each suit it can name, even as the last card.
    """
    found: list[Play] = []
    for card in position.hands[position.turn]:
        if card.is_eight:
            found.extend(Play(card, suit) for suit in SUITS)
        elif fits(card, position.top, position.suit):
            found.append(Play(card))
    return found


def after(position: Position, play: Play | None) -> Position:
    """The position once the mover has played, or passed (`None`). Raises `IllegalMoveError`."""
    top, suit, hands, turn = position
    if result(position) is not None:
        raise IllegalMoveError(Fact(Illegal.GAME_OVER))
    if play is None:
        if _can_play(position, turn):
            raise IllegalMoveError(Fact(Illegal.MUST_PLAY))
        return Position(top, suit, hands, 1 - turn)
    card = play.card
    if card not in hands[turn]:
        raise IllegalMoveError(Fact(Illegal.NOT_HELD, {"card": card}))
    if not fits(card, top, suit):
        raise IllegalMoveError(Fact(Illegal.DOES_NOT_FIT, {"card": card, "suit": suit}))
    if card.is_eight != (play.named is not None):
        why = Illegal.NEEDS_A_SUIT if card.is_eight else Illegal.NAMES_NO_SUIT
        raise IllegalMoveError(Fact(why, {"card": card}))
    rest = tuple(held for held in hands[turn] if held != card)
    return Position(card, play.suit, (hands[0], rest) if turn else (rest, hands[1]), 1 - turn)


def result(position: Position) -> Outcome | None:
    """How the game has ended, or `None` while it goes on."""
    if not position.hands[0]:
        return Outcome.WIN
    if not position.hands[1]:
        return Outcome.LOSS
    return None if _can_play(position, 0) or _can_play(position, 1) else Outcome.DRAW


def _can_play(position: Position, player: int) -> bool:
    return any(fits(card, position.top, position.suit) for card in position.hands[player])
