"""Measure the real bot under load, beside a bot that only echoes a board of the same size.

By default every player clicks again as soon as they are answered. The store is JSON, with durable
writes, in the system's temporary directory: if that is in memory, set TMPDIR to a real disk.
"""

import argparse
import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from statistics import median

from tools.rig.command import between, print_report
from tools.rig.process import RigError
from tools.rig.traffic import Plan, Run, measure

_BOT = "bot", "run"
_PACE = 5  # seconds between a paced player's clicks


async def load_test(plan: Plan, rounds: int) -> dict[str, object]:
    """The runs alternate, so that a machine that slows down slows all kinds alike."""
    bot: list[Run] = []
    floor: list[Run] = []
    storm: list[Run] = []
    calm = plan._replace(solves=0)
    for _ in range(rounds):
        bot.append(await measure(_BOT, calm))
        floor.append(await measure(("tools.rig.echo", f"{bot[-1].board_components:.0f}"), calm))
        if plan.solves:
            storm.append(await measure(_BOT, plan))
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
    }
    return {prefix + name: value for name, value in figures.items()}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.load", description=__doc__)
    add = parser.add_argument
    add("--players", type=between(1, 10_000), metavar="N", help="50, or 1,000 if paced")
    add("--seconds", type=between(1, 600), metavar="S", help="of each run: 10, or 20 if paced")
    add("--paced", action="store_true", help=f"each player clicks every {_PACE} seconds")
    add("--runs", type=between(1, 9), metavar="N", help="of each bot: 1, or 3 if paced")
    add(
        "--solves", type=between(0, 200), default=0, metavar="N", help="also run with N hard /solve"
    )
    add("--json", action="store_true")
    args = parser.parse_args(argv)
    players, seconds, pause, runs = (1000, 20, _PACE, 3) if args.paced else (50, 10, 0, 1)
    plan = Plan(args.players or players, args.seconds or seconds, pause, args.solves)
    try:
        report = asyncio.run(load_test(plan, args.runs or runs))
    except RigError as error:
        print(f"tools.load: {error}", file=sys.stderr)
        return 2
    print_report(report, as_json=args.json)
    return 0


if __name__ == "__main__":
    sys.exit(main())
