"""What Download and Erase cost on each store, as the stored players grow tenfold.

Every player has two rivals and a game. The sizes are timed in turns. A JSON erasure is timed
until its checkpoint has ended, since only then has the id left the disk.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from engine.cards import DECK, format_cards
from services import privacy
from services.steps import App
from storage.formats import encode
from storage.json_store import JsonStore
from storage.postgres_store import PostgresStore
from storage.records import Ending, GameRecord, Placing, Player, Record, Rival, Seat
from storage.store import Store, opened
from tools.postgres import execute, throwaway_cluster
from tools.rig.command import Command, Figures
from tools.rig.process import RigError


async def compare(home: Path, server: str | None, players: int, rounds: int) -> dict[str, object]:
    sizes = players // 10, players
    times = {size: defaultdict[str, list[float]](list) for size in sizes}

    async def timed(size: int, name: str, work: Awaitable[object]) -> None:
        began = perf_counter()
        await work
        times[size][name].append(perf_counter() - began)

    async with AsyncExitStack() as stack:
        apps = {}
        for size in sizes:
            store = await _database(server, size) if server else _directory(home / str(size), size)
            await timed(size, "indexing", stack.enter_async_context(opened(store)))
            await store.close()
            await timed(size, "start_up", store.open())
            apps[size] = App(store, Random(0), lambda: datetime.now(UTC), [])
        for number in Random(0).sample(range(sizes[0]), rounds):
            for size, app in apps.items():
                await timed(size, "download", privacy.export(app, _person(number)))
                await timed(size, "erase", _erase(app, _person(number)))
    report: dict[str, object] = {"players": list(sizes)}
    for name in times[players]:
        few, many = (1000 * median(times[size][name]) for size in sizes)
        report[f"{name}_ms"] = [round(few, 2), round(many, 2)]
        report[f"{name}_growth"] = round(many / few, 1)
    return report


async def _erase(app: App, person: str) -> None:
    if await privacy.erase(app, person) != 0:
        raise RigError("an erasure was not finished")
    if isinstance(app.store, JsonStore):
        await app.store.checkpoint()


def _directory(home: Path, players: int) -> Store:
    """Straight to the files, since flushing each one would take minutes."""
    for kind in Player, GameRecord:
        (home / kind.kind).mkdir(parents=True)
    for record in _records(players):
        (home / record.kind / f"{record.id}.json").write_bytes(encode(replace(record, revision=1)))
    return JsonStore(home)


async def _database(server: str, players: int) -> Store:
    """As an upgrade finds it, with no index."""

    async def batches() -> AsyncIterator[list[Record]]:
        records = _records(players)
        while batch := list(islice(records, 1000)):
            yield batch

    execute(f"{server}/postgres", f"CREATE DATABASE players_{players}")
    async with opened(PostgresStore(url := f"{server}/players_{players}")) as store:
        await store.fill(batches())
    execute(url, "UPDATE crazy8_records SET named = NULL; UPDATE crazy8_format SET version = 0")
    execute(url, "VACUUM ANALYZE")
    return store


def _records(players: int) -> Iterator[Record]:
    cards, ending = format_cards(DECK), Ending("resigned", (Placing(1), Placing(2)))
    for number in range(players):
        before, own, after = (_person((number + step) % players) for step in (-1, 0, 1))
        game = GameRecord(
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
        yield game
        yield Player(own, name="Player", rivals={before: Rival(0, 1), after: Rival(1, 0)})


def _person(number: int) -> str:
    return str(10**18 + number)


def _run(args: argparse.Namespace, home: Path) -> Figures:
    with ExitStack() as stack:
        server = stack.enter_context(throwaway_cluster()).url if args.postgres else None
        return asyncio.run(compare(home, server, args.players, args.rounds))


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--players", 1000, 1_000_000, default=100_000, help="the larger")
    command.number("--rounds", 1, 100, default=50)
    command.add_argument("--postgres", action="store_true", help="in a throwaway PostgreSQL")
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
