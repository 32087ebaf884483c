"""A server's leaderboards: their pages, and what a manager can do to them."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from msgspec.structs import replace

from engine.levels import DEFAULT_LEVEL, LEVELS
from services.players import note_name
from services.servers import require_manager, server_of
from services.steps import App, Caller, Step, atomic
from storage.errors import StoreError
from storage.modes import RATED
from storage.rankings import Leaderboard, Ranking, month_before, month_of, tallies
from storage.records import Champions, Player, Seat, Server, Tally, tag

log = logging.getLogger(__name__)

PAGE_SIZE = 10


class Period(IntEnum):
    """The numbers are in controls' ids, and the names are a command's choices."""

    ALL = 0
    MONTH = 1
    LAST = 2


class Query(NamedTuple):
    category: str
    period: Period = Period.ALL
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


async def refresh_name(app: App, caller: Caller, player: Player | None) -> None:
    """A failure is ignored, since the leaderboard can still be shown under the old name."""
    if player and {player.name, name_in(player, caller.server)} != {caller.name}:
        with suppress(StoreError):
            await atomic(note_name)(app, caller)


async def first_page(app: App, caller: Caller, period: Period) -> Page:
    """Of the default level's leaderboard, or if that is empty, of one that is not."""
    others = *RATED, *LEVELS, DEFAULT_LEVEL
    return await leaderboard(app, caller, Query(DEFAULT_LEVEL, period), others)


async def leaderboard(app: App, caller: Caller, query: Query, if_empty: Iterable[str] = ()) -> Page:
    """`if_empty` lists the categories to try next."""
    step = Step(app)
    server = await server_of(step, caller)
    this_month = month_of(step.now)
    month = {Period.MONTH: this_month, Period.LAST: month_before(this_month)}.get(query.period)
    categories = query.category, *if_empty
    boards = [Leaderboard(server.id, server.season, category, month) for category in categories]
    ranking = await app.store.ranking(boards, query.page * PAGE_SIZE, PAGE_SIZE, caller.id)
    shown = _names_and_tallies(ranking)
    rows, ranks = [], {entry[:2]: ranking.first_rank for entry in ranking.entries[:1]}
    for place, entry in enumerate(ranking.entries, ranking.start + 1):
        rank = ranks.setdefault(entry[:2], place)
        if entry.player in shown:
            rows.append(Row(rank, entry.player, *shown[entry.player]))
    own = None
    if ranking.viewer_rank and caller.id in shown:
        own = Row(ranking.viewer_rank, caller.id, *shown[caller.id])
    query = Query(ranking.board.category, query.period, ranking.start // PAGE_SIZE)
    pages = max(1, -(-ranking.size // PAGE_SIZE))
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
    if player is None or server.id not in player.servers:
        return None
    name = name_in(player, server.id)
    step.save(replace(player, servers={k: v for k, v in player.servers.items() if k != server.id}))
    if champions := await step.get(Champions, server.id):
        step.save(champions.without(player.id))
    if bar:
        barred = {**server.barred, tag(server.id, player.id): Seat(player.id, name)}
        step.save(replace(server, barred=barred))
    return name


@atomic
async def let_back(step: Step, caller: Caller, barred_tag: str) -> None:
    require_manager(caller)
    server = await server_of(step, caller)
    step.save(replace(server, barred={k: v for k, v in server.barred.items() if k != barred_tag}))


def _names_and_tallies(ranking: Ranking) -> dict[str, tuple[str, Tally]]:
    shown = {}
    for player in ranking.players:
        if not isinstance(player, Player):
            log.error("%s", player)
        elif tally := dict(tallies(player)).get(ranking.board):
            shown[player.id] = name_in(player, ranking.board.server), tally
    return shown
