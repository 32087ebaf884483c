"""The pages of a server's leaderboards."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum
from typing import NamedTuple

from engine.levels import DEFAULT_LEVEL, LEVELS
from services.players import note_name
from services.servers import server_of
from services.steps import App, Caller, Step, atomic
from storage.errors import StoreError
from storage.modes import FRIENDS, PUZZLES, TABLES
from storage.rankings import Leaderboard, Ranking, month_before, tallies
from storage.records import Player, Server, Tally, tag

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
    others = FRIENDS, TABLES, *LEVELS, PUZZLES, DEFAULT_LEVEL
    return await leaderboard(app, caller, Query(DEFAULT_LEVEL, period), others)


async def leaderboard(app: App, caller: Caller, query: Query, if_empty: Iterable[str] = ()) -> Page:
    """`if_empty` lists the categories to try next."""
    step = Step(app)
    server = await server_of(step, caller)
    this_month = server.month_at(step.now)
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


def _names_and_tallies(ranking: Ranking) -> dict[str, tuple[str, Tally]]:
    shown = {}
    for player in ranking.players:
        if not isinstance(player, Player):
            log.error("%s", player)
        elif tally := dict(tallies(player)).get(ranking.board):
            shown[player.id] = name_in(player, ranking.board.server), tally
    return shown
