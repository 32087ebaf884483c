"""Follows a game from one seat, and keeps it in the numbers that the networks need."""

from collections.abc import Iterable

from engine.cards import Card, Play
from engine.expert.view import Position, View, after_draw, after_pass, after_play, first_view
from engine.rules import DRAW, MOVES_A_SEAT, Event, Observation

# In a game that cannot be blocked, Expert stops drawing by choice after this many moves.
PATIENCE = 2 * MOVES_A_SEAT


class Reader:
    def __init__(self, seat: int, view: View) -> None:
        self.seat = seat
        self.view = view

    def note(self, event: Event) -> None:
        """Takes in the next move. The card that an opponent drew is never looked at."""
        own, move = event.seat == self.seat, event.move
        if isinstance(move, Play):
            self.view = after_play(self.view, own, 4 * move.card.number + move.suit)
        elif move is DRAW:
            gained = 1 << event.drawn.number if own and event.drawn is not None else 0
            self.view = after_draw(self.view, own, gained, event.kept_turn)
        else:
            self.view = after_pass(self.view, own)


def read(seen: Observation) -> Reader:
    reader = Reader(seen.seat, first_view(_start_of(seen), seen.moves_left is not None))
    for event in seen.history:
        reader.note(event)
    # Reshuffles are followed by counting to 52, and a set-up position may leave cards out.
    position = reader.view.position._replace(pile=mask_of(seen.pile), deck_size=seen.deck_size)
    reader.view = reader.view._replace(position=position)
    return reader


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def _start_of(seen: Observation) -> Position:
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
    left = PATIENCE if seen.moves_left is None else seen.moves_left + len(seen.history)
    return Position(hand, pile | 1 << top, top, int(first.suit), opponent_cards, deck_size, left)
