"""What just happened in a game, in words."""

from collections.abc import Sequence
from itertools import groupby

from cogs.views.words import LEVEL_NAMES, counted, escaped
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


def opponent_title(record: GameRecord, seat: int) -> str:
    """Whom `seat` is playing: a friend's name, or the computer's level."""
    return names(record, seat)[1 - seat] if record.is_match else LEVEL_NAMES[record.level]


def since_own_move(seen: Observation, who: Sequence[str]) -> str:
    own = [index for index, event in enumerate(seen.history) if event.seat == seen.seat]
    return " ".join(_sentences(seen.history[own[-1] if own else 0 :], who))


def latest_public(history: Sequence[Event], who: Sequence[str]) -> list[str]:
    return _sentences([event._replace(drawn=None) for event in history], who)[-_TABLE_MOVES:]


def _sentences(events: Sequence[Event], who: Sequence[str]) -> list[str]:
    """One for each turn: its draws, and the play or pass that ended it."""
    sentences = []
    for seat, group in groupby(events, lambda event: event.seat):
        turn = list(group)
        draws = [event for event in turn if event.move is DRAW]
        deeds = [_played(event) for event in turn if event.move is not DRAW]
        if any(event.reshuffled for event in draws):
            sentences.append("The pile was shuffled into a new deck.")
        if draws:
            unseen = "a card" if len(draws) == 1 else counted(len(draws), "card")
            shown = ", ".join(event.drawn.label for event in draws if event.drawn)
            deeds.insert(0, f"drew {shown or unseen}")
        sentences.append(f"{who[seat]} {', then '.join(deeds)}.")
    return sentences


def _played(event: Event) -> str:
    if not isinstance(event.move, Play):
        return "passed"
    card, named = event.move
    return f"played {card.label}" + ("" if named is None else f" and named {named.word}")
