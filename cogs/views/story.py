"""What just happened in a game, in words."""

from collections.abc import Sequence
from itertools import groupby

from cogs.views.words import counted, escaped
from engine.cards import Play
from engine.rules import DRAW, Event, Observation
from storage.records import GameRecord

_TABLE_MOVES = 3


def names(record: GameRecord, viewer: int | None) -> list[str]:
    """What to call each seat, for the player in seat `viewer` or for onlookers."""
    called = [escaped(seat.name) for seat in record.seats]
    if not record.is_match:
        called.append("Computer")
    return ["You" if seat == viewer else name for seat, name in enumerate(called)]


def since_own_move(seen: Observation, who: Sequence[str]) -> str:
    own = [index for index, event in enumerate(seen.history) if event.seat == seen.seat]
    return " ".join(_sentences(seen.history[own[-1] if own else 0 :], who))


def latest_public(history: Sequence[Event], who: Sequence[str]) -> list[str]:
    return _sentences([event._replace(drawn=None) for event in history], who)[-_TABLE_MOVES:]


def _sentences(events: Sequence[Event], who: Sequence[str]) -> list[str]:
    sentences = []
    for (seat, drew), group in groupby(events, lambda event: (event.seat, event.move is DRAW)):
        run = list(group)
        if not drew:
            sentences += [f"{who[seat]} {_played(event)}." for event in run]
            continue
        if any(event.reshuffled for event in run):
            sentences.append("The pile was shuffled into a new deck.")
        unseen = "a card" if len(run) == 1 else counted(len(run), "card")
        shown = ", ".join(event.drawn.label for event in run if event.drawn)
        sentences.append(f"{who[seat]} drew {shown or unseen}.")
    return sentences


def _played(event: Event) -> str:
    if not isinstance(event.move, Play):
        return "passed"
    card, named = event.move
    return f"played {card.label}" + ("" if named is None else f" and named {named.word}")
