"""Counting who plays in a server, for its manager and its daily post."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from services.steps import Caller, Step
from storage.errors import UnreadableError
from storage.records import Activity, Attendance, Player, Server, Solvers, tag

_NAMED_SOLVERS = 10


async def note_play(step: Step, server_id: str, people: Iterable[str], *, games: int) -> None:
    """A damaged record costs only the count."""
    with suppress(UnreadableError):
        server, activity = await _read(step, server_id)
        month, newcomers = server.month_at(step.now), 0
        for player_id in people:
            player = await step.readable(Player, player_id)
            if player and player.active.get(server_id) != month:
                step.save(replace(player, active={**player.active, server_id: month}))
                newcomers += 1
        so_far = activity.months.get(month, Attendance())
        months = activity.months | {
            month: Attendance(so_far.people + newcomers, so_far.games + games)
        }
        step.save(replace(activity, latest=step.now, months=dict(sorted(months.items())[-2:])))


async def note_solver(step: Step, caller: Caller, day: date) -> None:
    if caller.server is None:
        return
    await note_play(step, caller.server, [caller.id], games=0)
    with suppress(UnreadableError):
        server, activity = await _read(step, caller.server)
        if tag(server.id, caller.id) not in server.barred:
            so_far = activity.solvers.get(day, Solvers())
            names = [*so_far.names.items(), (caller.id, caller.name)][:_NAMED_SOLVERS]
            solvers = activity.solvers | {day: Solvers(so_far.count + 1, dict(names))}
            step.save(replace(activity, solvers=dict(sorted(solvers.items())[-2:])))


async def _read(step: Step, server_id: str) -> tuple[Server, Activity]:
    await step.lock((Activity, server_id))
    server = await step.get(Server, server_id) or Server(server_id)
    return server, await step.get(Activity, server_id) or Activity(server_id, latest=step.now)
