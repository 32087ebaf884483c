"""What a leaderboard costs in PostgreSQL as its players grow tenfold.

Everybody is on one leaderboard, and most have played a game or two, so equal records run into
the tens of thousands. The sizes are timed in turns, on a throwaway cluster. The baseline is the
same page found by ranking every row, and every page timed against it must equal it.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from collections.abc import Awaitable, Sequence
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import TypeVar

import psycopg
from msgspec.structs import replace

from storage.postgres.rows import entry_at
from storage.postgres_store import PostgresStore
from storage.rankings import Leaderboard, Ranking, tallies
from storage.records import Player, Standing, Tally
from tools.postgres import execute, throwaway_cluster
from tools.rig.command import Command, Figures

T = TypeVar("T")

_PAGE = 10
_BASELINE_EVERY = 10  # rounds, since it is slow
_RANK_EVERY_ROW = """
WITH ranked AS (
    SELECT place, player, rank() OVER (ORDER BY left(place, 32))
    FROM crazy8_rankings WHERE board = %s
), page AS (SELECT * FROM ranked ORDER BY place OFFSET %s LIMIT %s)
SELECT ARRAY(SELECT place FROM page), (SELECT count(*) FROM ranked),
    (SELECT coalesce(min(rank), 1) FROM page), (SELECT rank FROM ranked WHERE player = %s)
"""


class Subject:
    """A database of so many players, and what it has been timed at."""

    def __init__(self, server: str, players: int) -> None:
        execute(f"{server}/postgres", f"CREATE DATABASE players_{players}")
        self.players = players
        self.url = f"{server}/players_{players}"
        self.store = PostgresStore(self.url)
        self.times: defaultdict[str, list[float]] = defaultdict(list)
        self._rng = Random(players)

    async def fill(self) -> None:
        await self.store.open()
        await self.store.commit([self._player(number) for number in range(self.players)])
        await self.store.close()
        execute(self.url, "UPDATE crazy8_format SET version = 0")
        await self._timed("upgrade", self.store.open())
        execute(self.url, "VACUUM ANALYZE")

    async def play_round(self, *, with_baseline: bool) -> None:
        """A result is saved first, so that the pages are read from a table in use."""
        player = self._player(self._rng.randrange(self.players))
        stored = await self._timed("read", self.store.get(Player, player.id))
        assert stored
        await self._timed("result", self.store.commit([replace(player, revision=stored.revision)]))
        (board, _), *_ = tallies(player)
        await self._timed("first_page", self.store.ranking([board], 0, _PAGE, player.id))
        start = self._rng.randrange(self.players)
        page = await self._timed("any_page", self.store.ranking([board], start, _PAGE, player.id))
        page = page._replace(players=())
        if with_baseline and page != await self._rank_every_row(board, start, player.id):
            raise AssertionError(f"the page from {start} differs from the baseline's")

    async def _rank_every_row(self, board: Leaderboard, start: int, viewer: str) -> Ranking:
        async with await psycopg.AsyncConnection.connect(self.url) as connection:
            asking = connection.execute(_RANK_EVERY_ROW, (str(board), start, _PAGE, viewer))
            ((places, *figures),) = await (await self._timed("baseline_page", asking)).fetchall()
        return Ranking(board, start, list(map(entry_at, places)), *figures)

    async def _timed(self, name: str, work: Awaitable[T]) -> T:
        started = perf_counter()
        result = await work
        self.times[name].append(perf_counter() - started)
        return result

    def _player(self, number: int) -> Player:
        games = int(self._rng.paretovariate(1))
        wins = round(games * self._rng.random())
        tally = Tally(wins, games - wins)
        standing = Standing("Player", 0, "2026-01", {"classic": tally}, {"classic": tally})
        return Player(str(10**18 + number), name="Player", servers={"1": standing})


async def compare(server: str, players: int, rounds: int) -> dict[str, object]:
    small, large = subjects = Subject(server, players // 10), Subject(server, players)
    try:
        for subject in subjects:
            await subject.fill()
        for number in range(rounds):
            for subject in subjects:
                await subject.play_round(with_baseline=number % _BASELINE_EVERY == 0)
    finally:
        for subject in subjects:
            await subject.store.close()
    report: dict[str, object] = {"players": [small.players, large.players]}
    for name in small.times:
        few, many = (1000 * median(subject.times[name]) for subject in subjects)
        report[f"{name}_ms"] = [round(few, 2), round(many, 2)]
        report[f"{name}_growth"] = round(many / few, 1)
    return report


def _run(args: argparse.Namespace, _: Path) -> Figures:
    with throwaway_cluster() as cluster:
        return asyncio.run(compare(cluster.url, args.players, args.rounds))


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--players", 100, 1_000_000, default=100_000, help="the larger")
    command.number("--rounds", 1, 5000, default=200)
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
