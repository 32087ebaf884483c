"""Measure the real bot under load, beside a bot that only echoes a board of the same size.

By default every player clicks again as soon as they are answered. Writes are durable, and go to
the system's temporary directory: if that is in memory, set TMPDIR to a real disk.
"""

import argparse
import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, median

from services.tournaments.actions import MOST_ENTRANTS
from tools.rig.command import Command, Figures
from tools.rig.process import RigError
from tools.rig.stage import Setup
from tools.rig.table_traffic import THOUGHT, measure_tables
from tools.rig.tournament_traffic import measure_tournament
from tools.rig.traffic import Plan, Run, measure

_PACE = 5  # seconds between a paced player's clicks


async def load_test(setup: Setup, plan: Plan, rounds: int) -> dict[str, object]:
    """The runs alternate, so that a machine that slows down slows all kinds alike."""
    bot: list[Run] = []
    floor: list[Run] = []
    storm: list[Run] = []
    calm = plan._replace(solves=0)
    for _ in range(rounds):
        bot.append(await measure(setup, calm))
        echo = "tools.rig.echo", f"{bot[-1].board_components:.0f}", f"{bot[-1].board_bytes:.0f}"
        floor.append(await measure(Setup(echo, processes=setup.processes), calm))
        if plan.solves:
            storm.append(await measure(setup, plan))
    share = median(r.clicks_per_second for r in bot) / median(r.clicks_per_second for r in floor)
    report = {
        "players": plan.players,
        "seconds": plan.seconds,
        "runs": rounds,
        **_figures(bot),
        **_figures(floor, "floor_"),
        "share_of_floor": round(share, 2),
    }
    if storm:
        solves = sum((run.solves for run in storm), Counter[str]())
        report |= _figures(storm, "solving_")
        report |= {f"solves_{how}": solves[how] for how in ("searched", "busy", "unanswered")}
        report["solver_seconds"] = round(median(run.solver_seconds for run in storm), 1)
    return report


async def compare_art(setup: Setup, plan: Plan, rounds: int) -> dict[str, object]:
    """Both bots play at the same time, since the difference is less than a machine's drift."""
    pairs = []
    for _ in range(rounds):
        start = asyncio.Barrier(2)
        both = (measure(setup._replace(art=art), plan, start) for art in (True, False))
        pairs.append(await asyncio.gather(*both))
    ratios = sorted(round(art.cpu_ms_per_click / text.cpu_ms_per_click, 2) for art, text in pairs)
    return {
        **_figures([art for art, _ in pairs]),
        **_figures([text for _, text in pairs], "no_art_"),
        "cpu_with_art_to_without": median(ratios),
        "in_each_run": ratios,
    }


async def compare_tables(setup: Setup, count: int, seconds: float) -> dict[str, object]:
    """Beside two solo clicks, because a processor that idles between clicks is slower at them."""
    report = await measure_tables(setup, count, seconds)
    plans = {
        "at_that_pace": Plan(count, seconds / 2, mean(THOUGHT)),
        "flat_out": Plan(count, seconds / 2),
    }
    for name, plan in plans.items():
        report[f"solo_cpu_ms_{name}"] = round((await measure(setup, plan)).cpu_ms_per_click, 2)
    return report


def _figures(runs: list[Run], prefix: str = "") -> dict[str, object]:
    """Medians, except that no unanswered click and no peak of memory is averaged away."""
    figures = {
        "clicks_per_second": round(median(run.clicks_per_second for run in runs), 1),
        "p50_ms": round(median(run.p50_ms for run in runs), 1),
        "p99_ms": round(median(run.p99_ms for run in runs), 1),
        "unanswered": sum(run.unanswered for run in runs),
        "clicks": sum(run.clicks for run in runs),
        "rss_mb": round(max(run.rss_mb for run in runs), 1),
        "cpu_ms_per_click": round(median(run.cpu_ms_per_click for run in runs), 2),
        "rig_cpu_share": round(median(run.rig_cpu_share for run in runs), 2),
        "board_components": round(median(run.board_components for run in runs), 1),
        "board_bytes": round(median(run.board_bytes for run in runs)),
    }
    return {prefix + name: value for name, value in figures.items()}


async def _run(args: argparse.Namespace, _: Path) -> Figures:
    if args.processes > 1 and not args.postgres:
        raise RigError("only one process can use the JSON files: add --postgres")
    setup = Setup(postgres=args.postgres, processes=args.processes, art=args.art != "off")
    if args.tables:
        return await compare_tables(setup, args.tables, args.seconds or 60)
    if args.tournament:
        return await measure_tournament(setup, args.tournament, args.seconds or 300)
    # A busy bot puts its checkpoints off for up to 30 seconds, and a run must include them.
    players, seconds, pause = (1000, 95, _PACE) if args.paced else (50, 35, 0)
    plan = Plan(args.players or players, args.seconds or seconds, pause, args.solves)
    return await (compare_art if args.art == "both" else load_test)(setup, plan, args.runs)


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    add, number = command.add_argument, command.number
    number("--players", 1, 10_000, help="50, or 1,000 if paced")
    number("--seconds", 1, 600, help="of each run: 35, or 95 if paced")
    add("--paced", action="store_true", help=f"each player clicks every {_PACE} seconds")
    number("--runs", 1, 9, default=1, help="of each bot")
    number("--solves", 0, 200, default=0, help="also run with N hard /solve")
    number("--tables", 1, 500, help="play full tables instead, for 60 s")
    number("--tournament", 2, MOST_ENTRANTS, help="or N in a tournament, rate-limited, for 300 s")
    add("--art", choices=["on", "off", "both"], default="on", help="card pictures; both compares")
    add("--postgres", action="store_true", help="store in a throwaway PostgreSQL, not in JSON")
    number("--processes", 1, 8, default=1, help="with a shard each")
    return command.run(argv, _run)


if __name__ == "__main__":
    sys.exit(main())
