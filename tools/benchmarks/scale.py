"""How the JSON store scales, without sockets: a click here is the stored move and its screen.

`players` compares two numbers of stored players, all on one leaderboard, which is the worst case.
`games` watches the memory of one process while it plays a great many games.
"""

import argparse
import asyncio
import multiprocessing
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import NamedTuple

import msgspec
import psutil
from tqdm import tqdm

from cogs.views.board import Extras
from cogs.views.games import game_screen
from cogs.views.look import Look
from cogs.views.parts import Screen
from cogs.views.standings import leaderboard
from engine import rules
from engine.ai import classic
from services import games, solo, standings
from services.steps import App, Caller
from storage.folder import Folder
from storage.formats import encode
from storage.json_store import JsonStore
from storage.rankings import month_of
from storage.records import GameRecord, Player, Standing, Tally
from tools.rig.command import Command, Figures

_SERVER = str(10**18)
_TIMED_GAMES = 60
_TIMED_PAGES = 500
_REGULARS = 200  # who play all the games of `games`
_AT_ONCE = 10
_SAMPLES = 10


class Costs(NamedTuple):
    click_ms: float  # the mean, so that the rarer clicks that end a game are in it
    page_ms: float
    start_up_s: float
    store_mb: float  # what opening the store added
    rss_mb: float


def compare_players(home: Path, small: int, large: int, rounds: int) -> dict[str, object]:
    sizes = {"small": small, "large": large}
    runs: dict[str, list[Costs]] = {name: [] for name in sizes}
    for name, players in sizes.items():
        _populate(home / name, players)
    # Each run gets a new process, or it would reuse the memory that the last one freed.
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for seed in range(rounds):
            for name, players in sizes.items():
                runs[name].append(pool.submit(_costs, home / name, players, seed).result())
    report: dict[str, object] = {"players": [small, large]}
    for figure in Costs._fields:
        few, many = (median(getattr(run, figure) for run in runs[name]) for name in sizes)
        report[figure] = [round(few, 3), round(many, 3)]
        report[f"{figure.rpartition('_')[0]}_ratio"] = round(many / few, 2) if few else None
    return report


async def watch_memory(
    home: Path, count: int, play_out_every: int, progress: Callable[[], object]
) -> dict[str, object]:
    """Memory is read after each tenth of the games."""
    tickets = iter(range(count))
    samples: list[float] = []
    finished = clicks = 0

    async def play(app: App, table: int) -> None:
        nonlocal finished, clicks
        for ticket in tickets:
            caller = _caller((ticket * _AT_ONCE + table) % _REGULARS)
            made = await _play_game(app, caller, to_the_end=ticket % play_out_every == 0)
            finished, clicks = finished + 1, clicks + made
            progress()
            if finished * _SAMPLES >= (len(samples) + 1) * count:
                samples.append(round(_rss_mb(), 1))

    async with _app(home, seed=1) as app:
        await asyncio.gather(*(play(app, table) for table in range(_AT_ONCE)))
    return {
        "games": finished,
        "clicks": clicks,
        "rss_mb": samples,
        "growth_mb": round(samples[-1] - samples[0], 1),
        "games_still_stored": len(list((home / "games").iterdir())),
    }


def _populate(directory: Path, players: int) -> None:
    """Straight to the files, since flushing each one would take minutes."""
    directory.mkdir()
    Folder(directory).recover()
    rng, month = Random(1), month_of(datetime.now(UTC).date())
    for caller in map(_caller, range(players)):
        results = {"classic": Tally(rng.randrange(200), rng.randrange(1, 200))}
        servers = {_SERVER: Standing(caller.name, 0, month, results, results)}
        player = Player(caller.id, revision=1, name=caller.name, totals=results, servers=servers)
        (directory / Player.kind / f"{player.id}.json").write_bytes(encode(player))


def _costs(directory: Path, players: int, seed: int) -> Costs:
    return asyncio.run(_time_costs(directory, players, seed))


async def _time_costs(directory: Path, players: int, seed: int) -> Costs:
    rng, bare, began = Random(seed), _rss_mb(), perf_counter()
    async with _app(directory, seed) as app:
        start_up, store_mb = perf_counter() - began, _rss_mb() - bare
        began, clicks = perf_counter(), 0
        for _ in range(_TIMED_GAMES):
            clicks += await _play_game(app, _caller(rng.randrange(players)))
        click = (perf_counter() - began) / clicks
        began = perf_counter()
        for _ in range(_TIMED_PAGES):
            query = standings.Query("classic", page=rng.randrange(players // standings.PAGE_SIZE))
            viewer = _caller(rng.randrange(players))
            page = await standings.leaderboard(app, viewer, query)
            _serialise(leaderboard(page, viewer.id, can_manage=False, look=Look()))
        page_cost = (perf_counter() - began) / _TIMED_PAGES
        return Costs(1000 * click, 1000 * page_cost, start_up, store_mb, _rss_mb())


async def _play_game(app: App, caller: Caller, *, to_the_end: bool = True) -> int:
    """How many clicks it took."""

    async def drawn(record: GameRecord) -> GameRecord:
        wins = await solo.wins(app, record, await app.store.get(Player, caller.id))
        _serialise(game_screen(record, caller.id, Extras(wins), Look()))
        return record

    record, clicks = await drawn((await solo.start(app, caller)).record), 1
    while record.ending is None:
        move = classic(rules.observe(record.replay(), 0), app.rng)
        record = await drawn(await games.move(app, caller, record.id, record.turn_number, move))
        clicks += 1
        if not to_the_end:
            record, clicks = await drawn(await games.resign(app, caller, record.id)), clicks + 1
    return clicks


def _serialise(screen: Screen) -> None:
    msgspec.json.encode(screen.components)


@asynccontextmanager
async def _app(directory: Path, seed: int) -> AsyncIterator[App]:
    store = JsonStore(directory)
    await store.open()
    try:
        yield App(store, Random(seed), lambda: datetime.now(UTC), [])
    finally:
        await store.close()


def _caller(number: int) -> Caller:
    return Caller(str(10**17 + number), f"player{number}", _SERVER)


def _rss_mb() -> float:
    return psutil.Process().memory_info().rss / 1e6


def _run(args: argparse.Namespace, home: Path) -> Figures:
    if args.what == "players":
        return compare_players(home, args.players[0], args.players[1], args.runs)
    with tqdm(total=args.games, unit="game", disable=None, leave=False) as progress:
        return asyncio.run(watch_memory(home, args.games, args.play_out_every, progress.update))


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.add_argument("what", choices=["players", "games"])
    command.number("--players", 10, 1_000_000, nargs=2, default=[10_000, 100_000], help="few, many")
    command.number("--runs", 1, 20, default=5, help="of each size")
    command.number("--games", 10, 1_000_000, default=100_000)
    command.number("--play-out-every", 1, 1000, default=10, help="others are resigned after a move")
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
