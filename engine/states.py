"""The values that describe a game. `engine.rules` moves between them, and is their public home."""

from collections.abc import Hashable, Iterable
from enum import Enum
from hashlib import sha256
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import EIGHT, Card, Play, Suit
from engine.rule_sets import ACE, PLAIN, RuleSet

MOVES_A_SEAT = 200  # a game this long is blocked


class Action(Enum):
    """The moves that lay no card. Passing takes the place of drawing when nothing is left."""

    DRAW = "draw"
    PASS = "pass"
    KEEP = "keep"  # the one card of the turn, though it fits
    STOP = "stop"  # a run
    CALL = "call"  # "Last card!"

    def __str__(self) -> str:
        return self.value


Move: TypeAlias = Play | Action


class Rules(Struct, frozen=True, cache_hash=True):
    """All that the engine needs to know of a game before its deal."""

    seats: int = 2
    rule_set: RuleSet = PLAIN
    blocking: bool = True  # false for games stored in format 1, which can go on for ever

    @property
    def hand_size(self) -> int:
        return self.rule_set.cards_each(self.seats)

    def moves_left(self, made: int) -> int | None:
        return MOVES_A_SEAT * self.seats - made if self.blocking else None


STANDARD = Rules()


class Deal(NamedTuple):
    """All the luck in a game."""

    cards: tuple[Card, ...]  # each seat's hand, the face-up card, then the deck
    salt: str  # decides the order of every reshuffle
    first: int = 0  # the seat that moves first


class Event(Struct, frozen=True, gc=False):
    """One move, with the card and suit that it answered, and what came of it."""

    seat: int
    move: Move
    top: Card
    suit: Suit
    drawn: Card | None = None  # in an observation, only the observer's own draws show a card
    kept_turn: bool = False  # the drawn card fitted, or a run or a call keeps the turn going
    reshuffled: bool = False  # the pile became the deck for the cards that were taken
    taken: int = 0  # how many cards were drawn for a debt or until one fitted, in place of `drawn`
    skipped: int | None = None  # the seat that this card cost its turn
    reversed: bool = False
    again: bool = False  # this card gave its player another turn
    penalty: int = 0  # cards taken for not calling
    counted_down: int | None = None  # the player's new number, after going out


class Game(Struct, frozen=True):
    """The whole truth, hidden cards included. Opponents get an `Observation`."""

    hands: tuple[tuple[Card, ...], ...]  # each in the order received
    deck: tuple[Card, ...]  # the next card first
    pile: tuple[Card, ...]  # the top card last
    suit: Suit  # the suit to follow
    turn: int  # the seat to move
    salt: str
    history: tuple[Event, ...] = ()
    rules: Rules = STANDARD
    direction: int = 1  # -1 against seat order
    owed: int = 0  # cards that the seat to move must take, unless it passes the debt on
    numbers: tuple[int, ...] = ()  # each seat's, in a countdown
    in_run: bool = False  # the seat to move may add cards of the top card's rank
    has_drawn: bool = False  # the one card of its turn, which it must now play or keep
    called: bool = False  # in this turn
    uncounted: int = 0  # how many events of the history are not held against the limit of moves
    reached: tuple[Hashable, ...] = ()  # what each move led to, if the rules count repetitions
    blocked: Literal["repetition", "length"] | None = None

    @property
    def hand(self) -> tuple[Card, ...]:
        """Of the seat to move."""
        return self.hands[self.turn]

    @property
    def wild(self) -> int:
        """The rank that is wild for the seat to move."""
        return self.wild_for(self.turn)

    def wild_for(self, seat: int) -> int:
        if not self.numbers:
            return self.rules.rule_set.wild
        return self.numbers[seat] if self.numbers[seat] > 1 else ACE

    @property
    def winner(self) -> int | None:
        return self.order[0] if self.blocked or not all(self.hands) else None

    @property
    def order(self) -> list[int]:
        """The seats, best first: by number, by cards, by points, then whoever began later."""
        first = self.history[0].seat if self.history else self.turn

        def standing(seat: int) -> tuple[int, ...]:
            hand, number = self.hands[seat], self.numbers[seat] if self.numbers else 0
            later = (seat - first) % len(self.hands)
            return number, len(hand), points(hand, self.wild_for(seat)), -later

        return sorted(range(len(self.hands)), key=standing)

    @property
    def moves_made(self) -> int:
        return sum(event.move not in (Action.STOP, Action.CALL) for event in self.history)

    @property
    def moves_left(self) -> int | None:
        """Before the game is blocked by its length."""
        return self.rules.moves_left(len(self.history) - self.uncounted)

    @property
    def has_repeated(self) -> bool:
        """Whether some position would block the game by coming up once more."""
        return len(set(self.reached)) < len(self.reached)

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def holding(self, hand: tuple[Card, ...], **changes: object) -> Self:
        """With this hand for the seat to move."""
        hands = (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])
        return replace(self, hands=hands, **changes)

    def taking(self, wanted: int) -> Self:
        """With that many cards for the seat to move, or all there are."""
        deck, pile = self.deck, self.pile
        if len(deck) < wanted:
            deck, pile = deck + shuffled(pile[:-1], f"{self.salt}:{len(self.history)}"), pile[-1:]
        return self.holding(self.hand + deck[:wanted], deck=deck[wanted:], pile=pile)


def points(hand: tuple[Card, ...], wild: int = EIGHT) -> int:
    return sum(
        50 if card.rank == wild else 1 if card.rank == ACE else min(card.rank, 10) for card in hand
    )


def shuffled(cards: Iterable[Card], seed: str) -> tuple[Card, ...]:
    # Stored games depend on this order. A hash gives the same one in every Python, which
    # `random.shuffle` does not promise.
    return tuple(sorted(cards, key=lambda card: sha256(f"{seed}:{card}".encode()).digest()))
