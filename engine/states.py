"""The values that describe a game. `engine.rules` moves between them, and is their public home."""

from collections.abc import Callable, Hashable, Sequence
from enum import Enum
from random import Random
from typing import Literal, NamedTuple, Protocol, TypeAlias

from engine.cards import EIGHT, Card, Play, Suit
from engine.extended import Extended
from engine.rule_sets import ACE, ACTION, PLAIN, RuleSet

MOVES_A_SEAT = 200  # a game this long is blocked


class Action(Enum):
    """The moves that lay no card. Passing takes the place of drawing when nothing is left."""

    DRAW = "draw"
    PASS = "pass"
    STOP = "stop"  # a run
    CALL = "call"  # "Last card!"

    def __str__(self) -> str:
        return self.value


Move: TypeAlias = Play | Action
Blockage: TypeAlias = Literal["repetition", "length"]


class _Rules(NamedTuple):
    seats: int = 2
    action_cards: bool = False
    blocking: bool = True  # whether repetition or length ends the game


class Rules(Extended, _Rules):  # type: ignore[misc]
    other_set: RuleSet | None = None  # if neither the plain set nor the action set, as they come

    @classmethod
    def of(cls, rule_set: RuleSet, seats: int = 2, blocking: bool = True) -> "Rules":
        other_set = None if rule_set in (PLAIN, ACTION) else rule_set
        return cls(seats, bool(rule_set.actions), blocking, other_set=other_set)

    @property
    def rule_set(self) -> RuleSet:
        return self.other_set or (ACTION if self.action_cards else PLAIN)

    @property
    def hand_size(self) -> int:
        return self.rule_set.hand_size or (7 if self.seats == 2 else 5 if self.seats <= 6 else 4)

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
    kept_turn: bool = False  # the drawn card fitted, or a run or a call keeps the turn going
    reshuffled: bool = False  # the pile became the deck for this draw


class Event(Extended, _Event):  # type: ignore[misc]
    """One move, with the card and suit that it answered."""

    taken: int = 0  # how many cards were drawn for a debt or until one fitted, in place of `drawn`
    skipped: int | None = None  # the seat that this card cost its turn
    reversed: bool = False
    again: bool = False  # this card gave its player another turn
    penalty: int = 0  # cards taken for not calling
    counted_down: int | None = None  # the player's new number, after going out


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
    owed: int = 0  # cards that the seat to move must take, unless it passes the debt on
    numbers: tuple[int, ...] = ()  # each seat's, in a countdown
    in_run: bool = False  # the seat to move may add cards of the top card's rank
    called: bool = False  # in this turn
    uncounted: int = 0  # how many events of the history are not held against the limit of moves
    reached: tuple[Hashable, ...] = ()  # what each move led to, if the rules count repetitions
    blocked: Blockage | None = None

    @property
    def winner(self) -> int | None:
        return self.order[0] if self.blocked or not all(self.hands) else None

    @property
    def moves_made(self) -> int:
        return sum(event.move not in (Action.STOP, Action.CALL) for event in self.history)

    @property
    def moves_left(self) -> int | None:
        """Before the game is blocked by its length."""
        return self.rules.moves_left(len(self.history) - self.uncounted)

    def wild(self, seat: int) -> int:
        return wild_rank(self.rules, self.numbers, seat)

    @property
    def has_repeated(self) -> bool:
        """Whether some position would block the game by coming up once more."""
        return len(set(self.reached)) < len(self.reached)

    @property
    def order(self) -> list[int]:
        """The seats, best first: by number, by cards, by points, then whoever began later."""
        first = self.history[0].seat if self.history else self.turn

        def standing(seat: int) -> tuple[int, ...]:
            hand, number = self.hands[seat], self.numbers[seat] if self.numbers else 0
            later = (seat - first) % len(self.hands)
            return number, len(hand), points(hand, self.wild(seat)), -later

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
    wild: int = EIGHT  # the rank that is wild for this seat
    owed: int = 0
    in_run: bool = False
    called: bool = False
    uncounted: int = 0
    repeats: int = 0  # how many moves have led to this position, if the rules count that

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards in hand that may be played, in the order received."""
        return tuple(filter(may_play(self), self.hand))

    @property
    def draw_or_pass(self) -> Action:
        """The move in place of a card. In a run, that is to stop."""
        return Action.STOP if self.in_run else draw_or_pass(self.deck_size, len(self.pile))

    @property
    def moves_left(self) -> int | None:
        """Before the game is blocked by its length."""
        return self.rules.moves_left(len(self.history) - self.uncounted)


def new_salt(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


class _ToMove(Protocol):
    """What decides the moves of one seat, as its player and the referee both know it."""

    rules: Rules
    owed: int
    in_run: bool
    called: bool

    @property
    def hand(self) -> tuple[Card, ...]: ...
    @property
    def pile(self) -> tuple[Card, ...]: ...
    @property
    def suit(self) -> Suit: ...
    @property
    def wild(self) -> int: ...


def may_play(seat: _ToMove) -> Callable[[Card], bool]:
    top, suit, wild = seat.pile[-1].rank, seat.suit, seat.wild
    if seat.in_run or seat.owed:  # either way, only the top card's rank will do
        return lambda card: card.rank == top != wild
    wild_fits = top != wild or seat.rules.rule_set.wild_on_wild
    return lambda card: wild_fits if card.rank == wild else card.suit == suit or card.rank == top


def may_call(seat: _ToMove) -> bool:
    """With two cards, or with what a run can bring down to one."""
    rule_set, hand = seat.rules.rule_set, seat.hand
    if not rule_set.last_card or seat.called:
        return False
    openers = {card.rank for card in filter(may_play(seat), hand)} - {seat.wild}
    runs = (sum(card.rank == rank for card in hand) for rank in openers if rule_set.runs)
    return len(hand) == 2 or (
        (len(hand) > 2 or seat.in_run) and max(runs, default=0) >= len(hand) - 1
    )


def wild_rank(rules: Rules, numbers: Sequence[int], seat: int) -> int:
    if not numbers:
        return rules.rule_set.wild
    return numbers[seat] if numbers[seat] > 1 else ACE


def draw_or_pass(deck_size: int, pile_size: int) -> Action:
    return Action.DRAW if deck_size or pile_size > 1 else Action.PASS


def points(hand: tuple[Card, ...], wild: int = EIGHT) -> int:
    return sum(
        50 if card.rank == wild else 1 if card.rank == ACE else min(card.rank, 10) for card in hand
    )
