"""A game that changes in place, so that a replay does not copy its history at each move."""

from collections import Counter
from collections.abc import Iterable
from hashlib import sha256

from engine.cards import Card
from engine.states import Game, wild_rank

_REPETITIONS = 3


class MutableGame:
    """Its fields are `Game`'s."""

    def __init__(self, game: Game) -> None:
        self.rules, self.salt = game.rules, game.salt
        self.hands, self.numbers = list(game.hands), list(game.numbers)
        self.deck, self.pile, self.suit = game.deck, game.pile, game.suit
        self.turn, self.direction, self.owed = game.turn, game.direction, game.owed
        self.in_run, self.called = game.in_run, game.called
        self.history, self.uncounted = list(game.history), game.uncounted
        self.reached, self.blocked = list(game.reached), game.blocked
        self._times_reached = Counter(game.reached)

    def frozen(self) -> Game:
        return Game(
            tuple(self.hands),
            self.deck,
            self.pile,
            self.suit,
            self.turn,
            self.salt,
            tuple(self.history),
            rules=self.rules,
            direction=self.direction,
            owed=self.owed,
            numbers=tuple(self.numbers),
            in_run=self.in_run,
            called=self.called,
            uncounted=self.uncounted,
            reached=tuple(self.reached),
            blocked=self.blocked,
        )

    @property
    def hand(self) -> tuple[Card, ...]:
        """Of the seat to move."""
        return self.hands[self.turn]

    @property
    def wild(self) -> int:
        return wild_rank(self.rules, self.numbers, self.turn)

    def seat_after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def take(self, wanted: int) -> tuple[Card, ...]:
        """Give the seat to move that many cards, or all there are. A short deck gets the pile."""
        if len(self.deck) < wanted:
            self.deck += shuffled(self.pile[:-1], f"{self.salt}:{len(self.history)}")
            self.pile = self.pile[-1:]
        cards, self.deck = self.deck[:wanted], self.deck[wanted:]
        self.hands[self.turn] += cards
        return cards

    def check_for_a_block(self) -> None:
        table = self.pile[-1], self.suit, self.turn, self.direction, self.owed, *self.numbers
        # Not sets, which take seven times the memory.
        position = (*table, *map(tuple, map(sorted, self.hands)))
        self.reached.append(position)
        self._times_reached[position] += 1
        if self._times_reached[position] == _REPETITIONS:
            self.blocked = "repetition"
        elif self.rules.moves_left(len(self.history) - self.uncounted) == 0:
            self.blocked = "length"


def shuffled(cards: Iterable[Card], seed: str) -> tuple[Card, ...]:
    # Stored games depend on this order. A hash gives the same one in every Python, which
    # `random.shuffle` does not promise.
    return tuple(sorted(cards, key=lambda card: sha256(f"{seed}:{card}".encode()).digest()))
