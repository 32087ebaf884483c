"""What a server's manager can do to its leaderboards."""

import logging

from msgspec.structs import replace

from services.servers import require_manager, server_of
from services.standings.champions import close_month
from services.standings.leaderboards import name_in
from services.steps import Caller, Step, atomic
from storage.records import Activity, Champions, Player, Schedule, Seat, tag

log = logging.getLogger(__name__)


@atomic
async def listed_name(step: Step, caller: Caller, player_id: str) -> str | None:
    require_manager(caller)
    player = await step.get(Player, player_id)
    return name_in(player, caller.server) if player and _is_known(player, caller.server) else None


@atomic
async def reset(step: Step, caller: Caller, season: int) -> bool:
    """Empty a server's leaderboards and titles. False if `season` has been reset already."""
    require_manager(caller)
    server = await server_of(step, caller)
    if server.season != season:
        return False
    step.save(replace(server, season=season + 1))
    if champions := await step.get(Champions, server.id):
        step.delete(champions)
    log.info("server %s reset its leaderboard", server.id)
    return True


@atomic
async def remove(step: Step, caller: Caller, player_id: str, *, bar: bool) -> str | None:
    """Take a player off a server's leaderboards, and give their name if they were on any."""
    require_manager(caller)
    server, player = await server_of(step, caller), await step.get(Player, player_id)
    if player is None or not _is_known(player, server.id):
        return None
    name, server = name_in(player, server.id), await close_month(step, server)
    servers = {k: v for k, v in player.servers.items() if k != server.id}
    active = {k: v for k, v in player.active.items() if k != server.id}
    step.save(replace(player, servers=servers, active=active))
    for kind in Champions, Activity, Schedule:
        record = await step.readable(kind, server.id)
        if record and player.id in record.named and (rest := record.without(player.id)):
            step.save(rest)
    if bar:
        barred = {**server.barred, tag(server.id, player.id): Seat(player.id, name)}
        step.save(replace(server, barred=barred))
    return name


@atomic
async def let_back(step: Step, caller: Caller, barred_tag: str) -> None:
    require_manager(caller)
    server = await server_of(step, caller)
    step.save(replace(server, barred={k: v for k, v in server.barred.items() if k != barred_tag}))


def _is_known(player: Player, server: str | None) -> bool:
    """Solving the day's puzzle puts them on no leaderboard, but in the daily post."""
    return server in player.servers or server in player.active
