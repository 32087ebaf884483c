"""A player's statistics."""

from contextlib import suppress
from typing import NamedTuple

from services.servers import server_of
from services.standings import champions
from services.standings.leaderboards import name_in
from services.steps import App, Caller, Step
from storage.errors import StoreError
from storage.records import PastRivals, Player, Rival, Standing, Title

RIVALS_SHOWN = 5


class Stats(NamedTuple):
    player: Player
    here: Standing | None
    rivals: list[tuple[str, Rival]]  # by name, the most played first
    titles: list[Title]  # in this server, the latest first


async def stats_of(app: App, caller: Caller, player_id: str) -> Stats | None:
    """Players see all their own head-to-head records. Anybody else sees only the one they share."""
    step = Step(app)
    player = await step.get(Player, player_id)
    if player is None:
        return None
    here = player.servers.get(caller.server or "")
    if here and here.season != (await server_of(step, caller)).season:
        here = None
    past = await step.readable(PastRivals, player_id) or PastRivals(player_id)
    shown = [item for item in past.plus(player).rivals.items() if caller.id in (player_id, item[0])]
    shown.sort(key=lambda item: -item[1].wins - item[1].losses)
    rivals = []
    for rival_id, rival in shown[:RIVALS_SHOWN]:
        if other := await step.readable(Player, rival_id):
            rivals.append((name_in(other, caller.server), rival))
    titles = []
    if caller.server:
        with suppress(StoreError):
            titles = [t for t in await champions.titles(app, caller) if t.player == player_id]
    return Stats(player, here, rivals, titles)
