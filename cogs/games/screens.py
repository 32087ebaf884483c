"""Which screen shows a game, in whatever state it is, to a player or to the channel."""

from cogs.games import invitations, results
from cogs.games.board import Extras, board
from cogs.games.table import table
from cogs.ui.look import Look
from cogs.ui.parts import Screen, notice
from services.refusals import Refusal
from services.steps import Closed
from storage.records import Challenge, GameRecord, Lobby


def game_screen(
    state: Challenge | Lobby | Closed | GameRecord, player: str | None, extras: Extras, look: Look
) -> Screen:
    """`player` is None for the public message."""
    if isinstance(state, Closed):
        return invitations.closed(state, look)
    if isinstance(state, Challenge):
        return invitations.challenge(state, look)
    seat = state.seat_of(player)
    if player and seat is None:
        return notice(Refusal.REMOVED if state.bars(player) else "no-longer-seated", look)
    if isinstance(state, Lobby):
        return invitations.lobby(state, extras.note, look)
    if state.ending:
        return results.finished(state, seat, extras, look)
    state = state.shown_to(player)
    if state.game.winner is not None:
        return results.between_rounds(state, seat, extras, look)
    return table(state, look) if seat is None else board(state, seat, extras, look)
