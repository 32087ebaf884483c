"""Follows a game from one seat, and keeps it in the numbers that the networks need."""

from collections.abc import Iterable

from engine.cards import Card, Play
from engine.expert.state import (
    MAX_MOVES,
    InfoState,
    Snapshot,
    after_draw,
    after_pass,
    after_play,
    initial_state,
)
from engine.rules import DRAW, Event, Observation


class Tracker:
    def __init__(self, seat: int, state: InfoState) -> None:
        self.seat = seat
        self.state = state

    def update(self, event: Event) -> None:
        """Takes in the next move. The card that an opponent drew is never looked at."""
        own, move = event.seat == self.seat, event.move
        if isinstance(move, Play):
            self.state = after_play(self.state, own, 4 * move.card.number + move.suit)
        elif move is DRAW:
            gained = 1 << event.drawn.number if own and event.drawn is not None else 0
            self.state = after_draw(self.state, own, gained, event.kept_turn)
        else:
            self.state = after_pass(self.state, own)


def track(seen: Observation) -> Tracker:
    tracker = Tracker(seen.seat, initial_state(_start_of(seen), seen.moves_left is not None))
    for event in seen.history:
        tracker.update(event)
    # Reshuffles are followed by counting to 52, and a set-up position may leave cards out.
    position = tracker.state.position._replace(pile=mask_of(seen.pile), deck_size=seen.deck_size)
    tracker.state = tracker.state._replace(position=position)
    return tracker


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def _start_of(seen: Observation) -> Snapshot:
    """The position before the history began, which need not be a fresh deal."""
    hand, pile = mask_of(seen.hand), mask_of(seen.pile)
    opponent_cards, deck_size = seen.opponent_cards, seen.deck_size
    for event in reversed(seen.history):
        own = event.seat == seen.seat
        if isinstance(event.move, Play):
            bit = 1 << event.move.card.number
            pile &= ~bit
            if own:
                hand |= bit
            else:
                opponent_cards += 1
        elif event.move is DRAW:
            deck_size = 0 if event.reshuffled else deck_size + 1
            if not own:
                opponent_cards -= 1
            elif event.drawn is not None:
                hand ^= 1 << event.drawn.number
    first = seen.history[0] if seen.history else seen
    top = first.top.number
    left = MAX_MOVES if seen.moves_left is None else seen.moves_left + len(seen.history)
    return Snapshot(hand, pile | 1 << top, top, int(first.suit), opponent_cards, deck_size, left)
