"""Comparing the states that a shared game goes through, from its invitation on."""

from msgspec.structs import replace

from cogs.views.games import Stage
from services.games import waiting_for
from services.steps import Closed
from storage.records import Challenge, GameRecord, Invitation, Lobby


def record_of(stage: Stage) -> Invitation | GameRecord:
    return stage.invitation if isinstance(stage, Closed) else stage


def age(stage: Stage) -> tuple[bool, int]:
    """An invitation is followed by its game or its closing, which count revisions afresh."""
    return not isinstance(stage, Challenge | Lobby), record_of(stage).revision


def appearance(stage: Stage) -> object:
    """Without the bookkeeping that no screen shows."""
    if isinstance(stage, GameRecord):
        clock = stage.clock == "overdue"
        return replace(stage, revision=0, post=None, clock=clock, rematch=None, kept_by=())
    return stage if isinstance(stage, Closed) else replace(stage, revision=0, post=None)


def outlook(stage: Stage, player: str | None) -> object:
    """Changes only when a question that the player was asked no longer stands."""
    if not isinstance(stage, GameRecord):
        return stage
    own_turn = stage.turn_number if waiting_for(stage) == player else None
    return own_turn, stage.round, stage.ending, stage.seat_of(player)
