"""Leaderboards and a player's statistics."""

import logging
from typing import NamedTuple

from msgspec.structs import replace

from club.context import Club, readable, retried
from club.scoring import month_of
from storage.rankings import Leaderboard, tallies
from storage.records import Level, Player, Rival, Server, Standing, Tally

log = logging.getLogger(__name__)

PAGE_SIZE = 10
RIVALS_SHOWN = 5


class Query(NamedTuple):
    level: Level
    monthly: bool = False
    page: int = 0


class Row(NamedTuple):
    place: int  # from 1
    player: str
    name: str
    tally: Tally


class Page(NamedTuple):
    query: Query
    pages: int
    rows: list[Row]
    own: Row | None


class Stats(NamedTuple):
    player: Player
    here: Standing | None
    rivals: list[tuple[str, Rival]]  # by name, the most played first


async def current_season(club: Club, server: str | None) -> int:
    record = await club.store.get(Server, server) if server else None
    return record.season if record else 0


async def wins(club: Club, player_id: str, level: Level) -> int:
    """A board's Wins counter: one level, every server and direct message, hints or not."""
    player = await readable(club, Player, player_id)
    return player.totals.get(level, Tally()).all_wins if player else 0


async def leaderboard(club: Club, server: str, viewer: str, query: Query) -> Page:
    month = month_of(club.now()) if query.monthly else None
    board = Leaderboard(server, await current_season(club, server), query.level, month)
    start = query.page * PAGE_SIZE
    ranking = await club.store.ranking(board, start, PAGE_SIZE, viewer)
    pages = max(1, -(-ranking.size // PAGE_SIZE))
    if query.page >= pages:
        return await leaderboard(club, server, viewer, query._replace(page=pages - 1))
    rows = [await _row(club, board, start + i, e.player) for i, e in enumerate(ranking.entries)]
    place = ranking.viewer_rank and ranking.viewer_rank - 1
    own = None if place is None else await _row(club, board, place, viewer)
    return Page(query, pages, [row for row in rows if row], own)


async def stats(club: Club, player_id: str, server: str | None, viewer: str) -> Stats | None:
    """Whom somebody plays is their own affair: others see only their record against them."""
    player = await club.store.get(Player, player_id)
    if player is None:
        return None
    here = player.servers.get(server or "")
    if here and here.season != await current_season(club, server):
        here = None
    shown = [item for item in player.rivals.items() if viewer in (player_id, item[0])]
    shown.sort(key=lambda item: -item[1].wins - item[1].losses)
    rivals = []
    for rival_id, rival in shown[:RIVALS_SHOWN]:
        if other := await readable(club, Player, rival_id):
            there = other.servers.get(server or "")
            rivals.append(((there or other).name, rival))
    return Stats(player, here, rivals)


@retried
async def reset(club: Club, server: str, season: int) -> None:
    """Empty every leaderboard of a server, unless `season` has been reset already."""
    record = await club.store.get(Server, server) or Server(server)
    if record.season != season:
        return
    await club.store.commit([replace(record, season=season + 1)])
    log.info("server %s reset its leaderboard", server)


@retried
async def remove(club: Club, server: str, player_id: str) -> None:
    """Take a player off a server's leaderboards. Their own totals stay."""
    player = await club.store.get(Player, player_id)
    if player is None or server not in player.servers:
        return
    servers = {key: standing for key, standing in player.servers.items() if key != server}
    await club.store.commit([replace(player, servers=servers)])


async def _row(club: Club, board: Leaderboard, place: int, player_id: str) -> Row | None:
    player = await readable(club, Player, player_id)
    if player is None or (tally := dict(tallies(player)).get(board)) is None:
        return None
    return Row(place + 1, player_id, player.servers[board.server].name, tally)
