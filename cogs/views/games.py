"""Which screen shows a game, at whatever stage it is, to a player or to the channel."""

from typing import TypeAlias

from cogs.views import invitations, results
from cogs.views.board import Extras, board
from cogs.views.parts import Look, Screen, notice
from cogs.views.table import table
from services.steps import Closed
from storage.records import Challenge, GameRecord, Lobby

Stage: TypeAlias = Challenge | Lobby | Closed | GameRecord

BROUGHT_BACK = "↩️ Here is your {} in progress."
MOVED = "This table has moved to a newer message, below."
DEALT_AFRESH = "The cards that you could not see have been dealt afresh."
START_NOTES = {
    "dealt": None,
    "resumed": BROUGHT_BACK.format("game"),
    "replaced": "Your last game could not be read, so it does not count. Here is a new one.",
}

_NO_EXTRAS = Extras()


def game_screen(
    stage: Stage, player: str | None, look: Look, extras: Extras = _NO_EXTRAS
) -> Screen:
    """`player` is None for the public message."""
    if isinstance(stage, Closed):
        return invitations.closed(stage)
    if isinstance(stage, Challenge):
        return invitations.challenge(stage)
    seat = stage.seat_of(player)
    if player and seat is None:
        return notice("You are no longer in this game.")
    if isinstance(stage, Lobby):
        return invitations.lobby(stage)
    if stage.ending:
        return results.finished(stage, seat, extras, look)
    if stage.replay().winner is not None:
        return results.between_rounds(stage, seat, look)
    return table(stage, look) if seat is None else board(stage, seat, extras, look)
