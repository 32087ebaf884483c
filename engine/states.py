"""The values that describe a game. `engine.rules` moves between them, and is their public home."""

from collections.abc import Hashable
from enum import Enum
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from engine.cards import Card, Play, Suit, fits
from engine.extended import Extended

MOVES_A_SEAT = 200  # a game this long is blocked
TWO, QUEEN, ACE = 2, 12, 14


class Action(Enum):
    """The moves that lay no card. Passing takes the place of drawing when nothing is left."""

    DRAW = "draw"
    PASS = "pass"

    def __str__(self) -> str:
        return self.value


Move: TypeAlias = Play | Action
Blockage: TypeAlias = Literal["repetition", "length"]


class Rules(NamedTuple):
    seats: int = 2
    action_cards: bool = False
    blocking: bool = True  # whether repetition or length ends the game

    @property
    def hand_size(self) -> int:
        return 7 if self.seats == 2 else 5 if self.seats <= 6 else 4

    def moves_left(self, made: int) -> int | None:
        return MOVES_A_SEAT * self.seats - made if self.blocking else None


STANDARD = Rules()
ORIGINAL = Rules(blocking=False)  # of format 1, and of every call that names no rules


class Deal(NamedTuple):
    """All the luck in a game."""

    cards: tuple[Card, ...]  # each seat's hand, the face-up card, then the deck
    salt: str  # decides the order of every reshuffle
    first: int = 0  # the seat that moves first


class _Event(NamedTuple):
    seat: int
    move: Move
    top: Card
    suit: Suit
    drawn: Card | None = None  # in an observation, only the observer's own draws show a card
    kept_turn: bool = False  # the drawn card fitted
    reshuffled: bool = False  # the pile became the deck for this draw


class Event(Extended, _Event):  # type: ignore[misc]
    """One move, with the card and suit that it answered."""

    taken: int = 0  # how many cards were drawn to pay a debt, in place of `drawn`
    skipped: int | None = None  # the seat that this card cost its turn
    reversed: bool = False


class _Game(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]  # each in the order received
    deck: tuple[Card, ...]  # the next card first
    pile: tuple[Card, ...]  # the top card last
    suit: Suit  # the suit to follow
    turn: int  # the seat to move
    salt: str
    history: tuple[Event, ...] = ()


class Game(Extended, _Game):  # type: ignore[misc]
    """The whole truth, hidden cards included. Opponents get an `Observation`."""

    rules: Rules = ORIGINAL
    direction: int = 1  # -1 against seat order
    owed: int = 0  # cards that the seat to move must take, unless it plays a two
    reached: tuple[Hashable, ...] = ()  # what each move led to, if the rules count repetitions
    blocked: Blockage | None = None

    @property
    def winner(self) -> int | None:
        return self.order[0] if self.blocked or not all(self.hands) else None

    @property
    def has_repeated(self) -> bool:
        """Whether some position would block the game by coming up once more."""
        return len(set(self.reached)) < len(self.reached)

    @property
    def order(self) -> list[int]:
        """The seats, best first: by cards, by points, then whoever began later."""
        first = self.history[0].seat if self.history else self.turn

        def standing(seat: int) -> tuple[int, int, int]:
            hand = self.hands[seat]
            return len(hand), points(hand), -((seat - first) % len(self.hands))

        return sorted(range(len(self.hands)), key=standing)


class _Observation(NamedTuple):
    seat: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    suit: Suit
    opponent_cards: int  # at a table, the fewest that any opponent holds
    deck_size: int
    history: tuple[Event, ...] = ()


class Observation(Extended, _Observation):  # type: ignore[misc]
    """What the player in one seat can know."""

    rules: Rules = ORIGINAL
    owed: int = 0
    repeats: int = 0  # how many moves have led to this position, if the rules count that

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards in hand that may be played, in the order received."""
        top, suit, owed = self.top, self.suit, self.owed
        return tuple(card for card in self.hand if may_play(card, top, suit, owed))

    @property
    def draw_or_pass(self) -> Action:
        return draw_or_pass(self.deck_size, len(self.pile))

    @property
    def moves_left(self) -> int | None:
        """Before the game is blocked by its length."""
        return self.rules.moves_left(len(self.history))


def new_salt(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def may_play(card: Card, top: Card, suit: Suit, owed: int) -> bool:
    return card.rank == TWO if owed else fits(card, top, suit)


def draw_or_pass(deck_size: int, pile_size: int) -> Action:
    return Action.DRAW if deck_size or pile_size > 1 else Action.PASS


def points(hand: tuple[Card, ...]) -> int:
    return sum(
        50 if card.is_eight else 1 if card.rank == ACE else min(card.rank, 10) for card in hand
    )
