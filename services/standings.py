"""A server's leaderboards: their pages, and what a manager can do to them."""

import logging
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.levels import DEFAULT_LEVEL, LEVELS
from services.players import note_name
from services.scoring import month_of
from services.servers import require_manager, server_of
from services.steps import App, Caller, Step, atomic
from storage.errors import StoreError
from storage.modes import RATED
from storage.rankings import Leaderboard, tallies
from storage.records import Player, Seat, Server, Tally, tag

log = logging.getLogger(__name__)

CATEGORIES = (*LEVELS, *RATED)
PAGE_SIZE = 10


class Query(NamedTuple):
    category: str
    monthly: bool = False
    page: int = 0


class Row(NamedTuple):
    rank: int  # from 1; equal records share one
    player: str
    name: str
    tally: Tally


class Page(NamedTuple):
    query: Query
    pages: int
    rows: list[Row]
    own: Row | None
    server: Server
    barred: bool = False  # whether the viewer is kept off it


async def refresh_name(app: App, caller: Caller) -> None:
    """A failure is ignored, since the leaderboard can still be shown under the old name."""
    with suppress(StoreError):
        await atomic(note_name)(app, caller)


async def first_page(app: App, caller: Caller, monthly: bool) -> Page:
    """Of the default level's leaderboard, or if that is empty, of one that is not."""
    for category in DEFAULT_LEVEL, *RATED, *LEVELS:
        if (page := await leaderboard(app, caller, Query(category, monthly))).rows:
            return page
    return await leaderboard(app, caller, Query(DEFAULT_LEVEL, monthly))


async def leaderboard(app: App, caller: Caller, query: Query) -> Page:
    step = Step(app)
    server = await server_of(step, caller)
    month = month_of(step.now) if query.monthly else None
    board = Leaderboard(server.id, server.season, query.category, month)
    start = query.page * PAGE_SIZE
    ranking = await app.store.ranking(board, start, PAGE_SIZE, caller.id)
    pages = max(1, -(-ranking.size // PAGE_SIZE))
    if query.page >= pages:
        return await leaderboard(app, caller, query._replace(page=pages - 1))
    rows, ranks = [], {entry[:2]: ranking.first_rank for entry in ranking.entries[:1]}
    for place, entry in enumerate(ranking.entries, start + 1):
        if row := await _row(step, board, ranks.setdefault(entry[:2], place), entry.player):
            rows.append(row)
    own = await _row(step, board, ranking.viewer_rank, caller.id) if ranking.viewer_rank else None
    return Page(query, pages, rows, own, server, tag(server.id, caller.id) in server.barred)


def name_in(player: Player, server: str | None) -> str:
    return player.servers.get(server or "", player).name


@atomic
async def listed_name(step: Step, caller: Caller, player_id: str) -> str | None:
    require_manager(caller)
    player = await step.get(Player, player_id)
    return name_in(player, caller.server) if player and caller.server in player.servers else None


@atomic
async def reset(step: Step, caller: Caller, season: int) -> bool:
    """Empty every leaderboard of a server. False if `season` has been reset already."""
    require_manager(caller)
    server = await server_of(step, caller)
    if server.season != season:
        return False
    step.save(replace(server, season=season + 1))
    log.info("server %s reset its leaderboard", server.id)
    return True


@atomic
async def remove(step: Step, caller: Caller, player_id: str, *, bar: bool) -> str | None:
    """Take a player off a server's leaderboards, and give their name if they were on any."""
    require_manager(caller)
    server, player = await server_of(step, caller), await step.get(Player, player_id)
    if player is None or server.id not in player.servers:
        return None
    name = name_in(player, server.id)
    step.save(replace(player, servers={k: v for k, v in player.servers.items() if k != server.id}))
    if bar:
        barred = {**server.barred, tag(server.id, player.id): Seat(player.id, name)}
        step.save(replace(server, barred=barred))
    return name


@atomic
async def let_back(step: Step, caller: Caller, barred_tag: str) -> None:
    require_manager(caller)
    server = await server_of(step, caller)
    step.save(replace(server, barred={k: v for k, v in server.barred.items() if k != barred_tag}))


async def _row(step: Step, board: Leaderboard, rank: int, player_id: str) -> Row | None:
    player = await step.readable(Player, player_id)
    if player is None or (tally := dict(tallies(player)).get(board)) is None:
        return None
    return Row(rank, player_id, name_in(player, board.server), tally)
