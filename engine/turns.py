"""A game's moves, grouped into turns: all that one seat did before play passed on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.cards import Card, Play
from engine.rules import CALL, DRAW, KEEP, STOP, Event, Move


class Turn(NamedTuple):
    seat: int
    move: Move | None  # the last card, draw or pass; None after only a call
    cards_drawn: int = 0
    drawn: tuple[Card, ...] = ()  # those drawn one by one, which only this seat may be told
    reshuffled: bool = False  # for a draw
    skipped: int | None = None
    reversed: bool = False
    again: bool = False
    run: tuple[Card, ...] = ()  # the cards laid, if there were several
    called: bool = False
    penalty: int = 0
    counted_down: int | None = None
    reshuffled_after: bool = False  # for a penalty, or for a new hand in a countdown


def latest_turns(history: Sequence[Event]) -> Iterator[Turn]:
    """The latest first, so that a screen need not go through a whole game."""
    end = len(history)
    for start in reversed(range(end)):
        if start == 0 or not history[start - 1].kept_turn:
            yield _turn(history[start:end])
            end = start


def _turn(events: Sequence[Event]) -> Turn:
    last = events[-1]
    moves = [event.move for event in events if event.move not in (KEEP, STOP, CALL)]
    laid = tuple(move.card for move in moves if isinstance(move, Play))
    return Turn(
        last.seat,
        moves[-1] if moves else None,
        sum(event.taken or 1 for event in events if event.move is DRAW),
        tuple(event.drawn for event in events if event.drawn),
        any(event.reshuffled for event in events if event.move is DRAW),
        last.skipped,
        last.reversed,
        last.again,
        laid if len(laid) > 1 else (),
        any(event.move is CALL for event in events),
        last.penalty,
        last.counted_down,
        last.reshuffled and last.move is not DRAW,
    )
