"""The memory of the bot and all its workers, which is what a panel or a container limits.

On the loopback Discord, somebody plays Expert to the end and reviews the game, while others solve
puzzles and have the hardest positions solved, and daily posts go out.

The baseline is a bot that only echoes. Resident sizes are added up,
which counts shared libraries once for each process; the private figure leaves them out. A host
sees something between. Run it on an idle machine, since a search fills its table by the clock.
"""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

import psutil

from rig.launcher import ECHO
from rig.people import Person, answer, hard_position
from rig.process import BotProcess, RigError
from tools.benchmarks.puzzle_load import warm_up
from tools.command import Command, Figures
from tools.daily_posts import DailyPosts
from tools.stage import Setup, open_stage
from tools.traffic import next_click

_SAMPLE_SECONDS = 0.02
_DAILY_POSTS = 100
_BOARD = "20", "2000"  # components and bytes, about those of a board


class Size(NamedTuple):
    resident: float  # MB
    private: float  # without what is mapped from files, where the system says


def tree_sizes(bot: BotProcess) -> list[Size]:
    """The bot first, and then each of its processes."""
    sizes = []
    for process in [bot.process, *bot.process.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_info()
            sizes.append(Size(memory.rss / 1e6, (memory.rss - getattr(memory, "shared", 0)) / 1e6))
    return sizes


def resident(sizes: list[Size]) -> int:
    return round(sum(size.resident for size in sizes))


async def play_and_review(person: Person, rng: Random) -> None:
    board = await answer(await person.slash("crazy8 start", level="expert"))
    while not board.enabled("review"):
        board = await answer(await person.click(board, *next_click(board, rng)))
    review = await answer(await person.click(board, board.enabled("review")[0]))
    if ".png" not in str(review.payload["components"]):
        raise RigError(f"the review has no chart: {review.text}")


async def solve(person: Person, rng: Random) -> None:
    shown = await answer(await person.slash("solve", position=hard_position(rng)))
    if not shown.size:
        raise RigError(f"the position was not searched: {shown.text}")


async def measure(rounds: int, at_once: int, postgres: bool) -> Figures:
    rng = Random(1)

    async def use() -> None:
        for _ in range(rounds):
            player, puzzler, *solvers = (Person(stage.discord, channel) for _ in range(2 + at_once))
            await asyncio.gather(
                play_and_review(player, rng),
                warm_up(puzzler, 3, rng),
                *(solve(s, rng) for s in solvers),
            )

    async with open_stage(Setup((ECHO, *_BOARD))) as stage:
        stage.new_server()
        await stage.start()
        baseline = resident(tree_sizes(stage.bots[0]))
    async with open_stage(Setup(postgres=postgres), deadline=30) as stage:
        channel, (bot,) = stage.new_server(), stage.bots
        await DailyPosts().arrange(stage, _DAILY_POSTS, wait=10, apart=0.2)
        await stage.start()
        started = peak = tree_sizes(bot)
        using = asyncio.create_task(use())
        while not using.done():
            await asyncio.wait([using], timeout=_SAMPLE_SECONDS)
            peak = max(peak, tree_sizes(bot), key=resident)
        using.result()
    return {
        "echo_bot_mb": baseline,
        "after_start_mb": resident(started),
        "peak_mb": resident(peak),
        "peak_private_mb": round(sum(size.private for size in peak)),
        "peak_by_process_mb": [round(size.resident) for size in peak],
    }


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--rounds", 1, 50, default=5, help="games")
    command.number("--solves", 1, 4, default=1, help="at once, in each round")
    command.add_argument("--postgres", action="store_true", help="whose server is not counted")
    return command.run(argv, lambda args, _: measure(args.rounds, args.solves, args.postgres))


if __name__ == "__main__":
    sys.exit(main())
