"""A game's moves, grouped into turns: any draws that fitted, and the move that followed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.rules import DRAW, Event, Move


class Turn(NamedTuple):
    seat: int
    move: Move  # the last
    cards_drawn: int = 0
    drawn: tuple[Card, ...] = ()  # those drawn one by one, which only this seat may be told
    reshuffled: bool = False
    skipped: int | None = None
    reversed: bool = False


def latest_turns(history: Sequence[Event]) -> Iterator[Turn]:
    """The latest first, so that a screen need not go through a whole game."""
    end = len(history)
    for start in reversed(range(end)):
        if start == 0 or not history[start - 1].kept_turn:
            yield _turn(history[start:end])
            end = start


def _turn(events: Sequence[Event]) -> Turn:
    last = events[-1]
    return Turn(
        last.seat,
        last.move,
        sum(event.taken or 1 for event in events if event.move is DRAW),
        tuple(event.drawn for event in events if event.drawn),
        any(event.reshuffled for event in events),
        last.skipped,
        last.reversed,
    )
