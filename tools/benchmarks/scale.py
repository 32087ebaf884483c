"""What a store costs as its players grow tenfold, through the real services but without Discord.

Everybody is on one leaderboard, and most have played a game or two, so equal records run into the
tens of thousands: that is the worst case. Each also has two rivals and a game, for Erase to find.
The two sizes are timed in turns, and the smaller is the baseline.
"""

import argparse
import asyncio
import multiprocessing
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import AsyncExitStack, nullcontext
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

import psutil
from msgspec.structs import replace

from engine.cards import DECK, format_cards
from rig.postgres import execute, throwaway_cluster
from rig.process import RigError
from services import privacy
from services.games import playing, solo
from services.standings import leaderboards
from services.steps import App, Caller
from storage.formats import encode
from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.rankings import month_of
from storage.records import (
    Ending,
    GameRecord,
    Placing,
    Player,
    Record,
    Rival,
    Seat,
    Standing,
    Tally,
)
from storage.store import Store, opened
from tools.command import Command, Figures

_SERVER = str(10**17)


class Subject:
    """A store of so many players, and what it has been timed at."""

    def __init__(self, players: int, home: Path, server: str | None) -> None:
        self.players = players
        self.figures: defaultdict[str, list[float]] = defaultdict(list)
        self._directory, self._server = home / str(players), server
        self._url = f"{server}/players_{players}"
        self.store: Store = PostgresStore(self._url) if server else JsonStore(self._directory)
        self._app = App(self.store, Random(0), lambda: datetime.now(UTC), [])

    async def prepare(self) -> None:
        """Fill it as an upgrade finds it, with no index, and start twice."""
        if self._server:
            await self._fill_database()
        else:
            self._fill_directory()
        await self._timed("indexing", self.store.open())
        await self.store.close()
        if self._server:
            execute(self._url, "VACUUM ANALYZE")
        else:
            # In a new process, since this one would reuse the memory that it has freed.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
                self.figures["store_mb"].append(pool.submit(_store_mb, self._directory).result())
        await self._timed("start_up", self.store.open())

    async def visit(self, number: int) -> None:
        """A player loses a game, turns to any page, downloads their data and leaves."""
        app, who = self._app, Caller(_person(number), "Player", _SERVER)
        game = (await solo.start(app, who)).record
        await self._timed("result", playing.resign(app, who, game.id))
        page = app.rng.randrange(self.players // leaderboards.PAGE_SIZE)
        query = leaderboards.Query("classic", page=page)
        await self._timed("page", leaderboards.leaderboard(app, who, query))
        await self._timed("download", privacy.export(app, who.id))
        await self._timed("erase", self._erase(who.id))

    async def _erase(self, person: str) -> None:
        if await privacy.erase(self._app, person) != 0:
            raise RigError("an erasure was not finished")
        if isinstance(self.store, JsonStore):
            await self.store.checkpoint()  # only then has the id left the disk

    async def _timed(self, name: str, work: Awaitable[object]) -> None:
        began = perf_counter()
        await work
        self.figures[f"{name}_ms"].append(1000 * (perf_counter() - began))

    def _fill_directory(self) -> None:
        """Straight to the files, since flushing each one would take minutes."""
        for kind in Player, GameRecord:
            (self._directory / kind.kind).mkdir(parents=True)
        for record in _records(self.players):
            path = self._directory / record.kind / f"{record.id}.json"
            path.write_bytes(encode(replace(record, revision=1)))

    async def _fill_database(self) -> None:
        async def batches() -> AsyncIterator[list[Record]]:
            records = _records(self.players)
            while batch := list(islice(records, 1000)):
                yield batch

        execute(f"{self._server}/postgres", f"CREATE DATABASE players_{self.players}")
        async with opened(self.store):
            await self.store.fill(batches())
        execute(self._url, "UPDATE crazy8_records SET named = NULL")
        execute(self._url, "UPDATE crazy8_format SET version = 0")
        execute(self._url, "VACUUM ANALYZE")


def _records(players: int) -> Iterator[Record]:
    rng, month = Random(players), month_of(datetime.now(UTC).date())
    cards, ending = format_cards(DECK), Ending("resigned", (Placing(1), Placing(2)))
    for number in range(players):
        before, own, after = (_person((number + step) % players) for step in (-1, 0, 1))
        yield GameRecord(
            f"{number:016x}",
            mode="match",
            seats=(Seat(own, "Player"), Seat(after, "Player")),
            server=None,
            cards=cards,
            salt="",
            first=0,
            ending=ending,
            kept_by=(own, after),
        )
        played = int(rng.paretovariate(1))
        wins = round(played * rng.random())
        results = {"classic": Tally(wins, played - wins)}
        yield Player(
            own,
            name="Player",
            servers={_SERVER: Standing("Player", 0, month, results, results)},
            rivals={before: Rival(0, 1), after: Rival(1, 0)},
        )


def _person(number: int) -> str:
    return str(10**18 + number)


def _store_mb(directory: Path) -> float:
    async def growth() -> float:
        bare = psutil.Process().memory_info().rss
        async with opened(JsonStore(directory)):
            return (psutil.Process().memory_info().rss - bare) / 1e6

    return asyncio.run(growth())


async def compare(home: Path, server: str | None, players: int, rounds: int) -> Figures:
    small, large = subjects = [Subject(size, home, server) for size in (players // 10, players)]
    async with AsyncExitStack() as stack:
        for subject in subjects:
            stack.push_async_callback(subject.store.close)
            await subject.prepare()
        for number in Random(0).sample(range(small.players), rounds):
            for subject in subjects:
                await subject.visit(number)
    return {
        "players": [small.players, large.players],
        **{
            name: [round(median(subject.figures[name]), 1) for subject in subjects]
            for name in small.figures
        },
    }


def _run(args: argparse.Namespace, home: Path) -> Figures:
    with throwaway_cluster() if args.postgres else nullcontext() as cluster:
        server = cluster.url if cluster else None
        return asyncio.run(compare(home, server, args.players, args.rounds))


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--players", 1000, 1_000_000, default=100_000, help="the larger")
    command.number("--rounds", 1, 100, default=50)
    command.add_argument("--postgres", action="store_true", help="in a throwaway PostgreSQL")
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
