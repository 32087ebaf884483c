"""Measure the real bot under load, beside a bot that only echoes a board of the same size.

By default every player clicks again as soon as they are answered. Writes are durable, and go to
the system's temporary directory: if that is in memory, set TMPDIR to a real disk.
"""

import argparse
import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from rig.launcher import ECHO
from rig.process import RigError
from services.tournaments.actions import MOST_ENTRANTS
from tools.benchmarks.meter import THOUGHT
from tools.benchmarks.solo_load import SOLVE_ENDINGS, Plan, Run, measure
from tools.benchmarks.table_load import measure_tables
from tools.benchmarks.tournament_load import measure_tournament
from tools.command import Command, Figures
from tools.stage import Setup

_PACE = 5  # seconds between a paced player's clicks


async def load_test(setup: Setup, plan: Plan, rounds: int, beside: Path | None) -> Figures:
    """The runs alternate, so that a machine that slows down slows all kinds alike."""
    bot: list[Run] = []
    other: list[Run] = []
    floor: list[Run] = []
    storm: list[Run] = []
    calm = plan._replace(solves=0, puzzlers=0, daily=0)
    for _ in range(rounds):
        bot.append(await measure(setup, calm))
        if beside:
            other.append(await measure(setup._replace(checkout=beside), calm))
        size = (f"{bot[-1][name]:.0f}" for name in ("board_components", "board_bytes"))
        floor.append(await measure(Setup((ECHO, *size), processes=setup.processes), calm))
        if plan != calm:
            storm.append(await measure(setup, plan))
    share = _median(bot, "clicks_per_second") / _median(floor, "clicks_per_second")
    report: dict[str, object] = {
        "players": plan.players,
        "seconds": plan.seconds,
        "runs": rounds,
        **_figures(bot),
        **_figures(floor, "floor_"),
        "share_of_floor": round(share, 2),
    }
    if other:
        report |= _figures(other, "beside_") | _cpu_ratio("cpu_to_beside", bot, other)
    if storm:
        report |= _figures(storm, "solving_")
        for how in SOLVE_ENDINGS:
            report[f"solves_{how}"] = sum(run[f"solves_{how}"] for run in storm)
        report["solver_seconds"] = round(_median(storm, "solver_seconds"), 1)
        for name in (name for name in storm[0] if "puzzle" in name or "daily" in name):
            report[name] = max(run[name] for run in storm)
    return report


async def compare_art(setup: Setup, plan: Plan, rounds: int) -> dict[str, object]:
    """Both bots play at the same time, since the difference is less than a machine's drift."""
    pairs = []
    for _ in range(rounds):
        start = asyncio.Barrier(2)
        both = (measure(setup._replace(art=art), plan, start) for art in (True, False))
        pairs.append(await asyncio.gather(*both))
    art, text = zip(*pairs, strict=True)
    return {
        **_figures(art),
        **_figures(text, "no_art_"),
        **_cpu_ratio("cpu_with_art_to_without", art, text),
    }


async def compare_tables(setup: Setup, count: int, seconds: float) -> dict[str, object]:
    """Beside two solo clicks, because a processor that idles between clicks is slower at them."""
    report = await measure_tables(setup, count, seconds)
    plans = {
        "at_that_pace": Plan(count, seconds / 2, mean(THOUGHT)),
        "flat_out": Plan(count, seconds / 2),
    }
    for name, plan in plans.items():
        report[f"solo_cpu_ms_{name}"] = (await measure(setup, plan))["cpu_ms_per_click"]
    return report


def _median(runs: Sequence[Run], name: str) -> float:
    return median(run[name] for run in runs)


def _cpu_ratio(name: str, runs: Sequence[Run], baselines: Sequence[Run]) -> dict[str, object]:
    """Without the runs of a swamped bot, whose time went on clicks that are not counted."""
    ratios = sorted(
        round(run["cpu_ms_per_click"] / baseline["cpu_ms_per_click"], 2)
        for run, baseline in zip(runs, baselines, strict=True)
        if all(each["unanswered"] <= each["clicks"] / 100 for each in (run, baseline))
    )
    return {name: median(ratios) if ratios else None, "in_each_run": ratios}


def _figures(runs: Sequence[Run], prefix: str = "") -> dict[str, object]:
    """Medians, except that no unanswered click and no peak of memory is averaged away."""
    figures = {
        "clicks_per_second": round(_median(runs, "clicks_per_second"), 1),
        "p50_ms": round(_median(runs, "p50_ms"), 1),
        "p99_ms": round(_median(runs, "p99_ms"), 1),
        "unanswered": sum(run["unanswered"] for run in runs),
        "clicks": sum(run["clicks"] for run in runs),
        "rss_mb": max(run["rss_mb"] for run in runs),
        "workers_mb": max(run["workers_mb"] for run in runs),
        "cpu_ms_per_click": round(_median(runs, "cpu_ms_per_click"), 2),
        "rig_cpu_share": round(_median(runs, "rig_cpu_share"), 2),
        "board_components": round(_median(runs, "board_components"), 1),
        "board_bytes": round(_median(runs, "board_bytes")),
    }
    return {prefix + name: value for name, value in figures.items()}


async def _run(args: argparse.Namespace, _: Path) -> Figures:
    if args.processes > 1 and not args.postgres:
        raise RigError("only one process can use the JSON files: add --postgres")
    if args.beside and (args.tables or args.tournament or args.art == "both"):
        raise RigError("--beside does not go with --tables, --tournament or --art both")
    # Without this, an installed copy of this very bot could be measured in its place.
    if args.beside and not (args.beside / "bot.py").is_file():
        raise RigError(f"{args.beside} is not a checkout of the bot")
    setup = Setup(postgres=args.postgres, processes=args.processes, art=args.art != "off")
    if args.tables:
        return await compare_tables(setup, args.tables, args.seconds or 60)
    if args.tournament:
        return await measure_tournament(setup, args.tournament, args.seconds or 300)
    # A busy bot puts its checkpoints off for up to 30 seconds, and a run must include them.
    players, seconds, pause = (1000, 95, _PACE) if args.paced else (50, 35, 0)
    plan = Plan(
        args.players or players,
        args.seconds or seconds,
        pause,
        args.solves,
        args.puzzlers,
        args.daily,
    )
    if args.art == "both":
        return await compare_art(setup, plan, args.runs)
    return await load_test(setup, plan, args.runs, args.beside and args.beside.resolve())


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    add, number = command.add_argument, command.number
    number("--players", 1, 10_000, help="50, or 1,000 if paced")
    number("--seconds", 1, 600, help="of each run: 35, or 95 if paced")
    add("--paced", action="store_true", help=f"each player clicks every {_PACE} seconds")
    number("--runs", 1, 9, default=1, help="of each bot")
    add("--beside", type=Path, metavar="CHECKOUT", help="also run the bot in that folder")
    number("--solves", 0, 200, default=0, help="also run with N hard /solve")
    number("--puzzlers", 0, 200, default=0, help="also run with N people solving puzzles")
    number("--daily", 0, 10_000, default=0, help="also run with N daily posts due at once")
    number("--tables", 1, 500, help="play full tables instead, for 60 s")
    number("--tournament", 2, MOST_ENTRANTS, help="or N in a tournament, rate-limited, for 300 s")
    add("--art", choices=["on", "off", "both"], default="on", help="card pictures; both compares")
    add("--postgres", action="store_true", help="store in a throwaway PostgreSQL, not in JSON")
    number("--processes", 1, 8, default=1, help="with a shard each")
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
