"""Kill the real bot at random moments during play, and check from outside what it kept."""

import argparse
import asyncio
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from storage.folder import Folder
from tools.rig.command import Command, Figures
from tools.rig.doubling import FIGURES
from tools.rig.ledger import Ledger
from tools.rig.loopback import open_loopback
from tools.rig.people import Person
from tools.rig.play import Crowd, Match, Party, Seat, Solo, Table
from tools.rig.process import BotProcess

_STEPS = 40, 300  # between a start and its kill


class Report(NamedTuple):
    figures: dict[str, int]
    faults: list[str]


async def crash_test(
    home: Path, kills: int, seed: int, after_kill: Callable[[Path], object], double: str = ""
) -> Report:
    """Stops at the first fault. `after_kill` is given the data directory.

    The seed fixes the rig's dice, but neither the deals nor the scheduler. `double` names a
    figure that the bot is to count twice.
    """
    rng, done, pending = Random(seed), 0, 0
    command = ["tools.rig.doubling", double] if double else ["bot"]
    async with open_loopback(deadline=30) as discord:
        with BotProcess(discord, home, [*command, "run"]) as bot:
            folder, channel = Folder(bot.data_dir), discord.new_server()
            ledger, people = Ledger(folder), [Person(discord, channel) for _ in range(8)]
            crowd = Crowd(_parties(people, ledger, Random(rng.random())))
            await bot.start()
            while done < kills and not ledger.faults:
                await _play_until_killed(crowd, bot, rng)
                done += 1
                pending += bool(folder.log.read())
                after_kill(bot.data_dir)
                # The bot does its own recovery, and the store is read while nobody plays.
                await bot.start()
                await ledger.audit()
    figures = {"kills": done, **ledger.summary(), "kills_with_steps_in_the_log": pending}
    return Report(figures, sorted(fault.what for fault in ledger.faults))


def _parties(people: list[Person], ledger: Ledger, rng: Random) -> list[Party]:
    """Everybody plays the computer, a friend and a table at once: three games for one record."""

    def seats(start: int, step: int) -> list[Seat]:
        return [Seat(person, ledger, rng) for person in people[start::step]]

    return [
        *map(Solo, seats(0, 1)),
        *map(Match, seats(0, 2), seats(1, 2)),
        *(Table(*seats(start, 2)) for start in (0, 1)),
    ]


async def _play_until_killed(crowd: Crowd, bot: BotProcess, rng: Random) -> None:
    async with crowd.playing(finish=False):
        try:
            await crowd.take_steps(rng.randint(*_STEPS))
        finally:
            bot.check_alive()
        bot.kill()
        await asyncio.sleep(0.05)  # replies already on the wire still reach their players


def _crash(home: Path, kills: int, seed: int, double: str = "") -> Report:
    with tqdm(total=kills, desc=double, unit="kill", disable=None, leave=False) as progress:
        return asyncio.run(crash_test(home, kills, seed, lambda _: progress.update(), double))


def _run(args: argparse.Namespace, home: Path) -> Figures:
    if not args.prove:
        figures, faults = _crash(home, args.kills, args.seed)
        return {**figures, "faults": faults}
    runs = {figure: _crash(home / figure, args.kills, args.seed, figure) for figure in FIGURES}
    missed = [f"doubled {figure} went unnoticed" for figure, run in runs.items() if not run.faults]
    kills_to_catch = {figure: run.figures["kills"] for figure, run in runs.items()}
    return {**kills_to_catch, "faults": missed}


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--kills", 1, 5000, default=20)
    command.add_argument("--seed", type=int, default=1)
    command.add_argument("--prove", action="store_true", help="double each figure, to be caught")
    return command.run(argv, _run, "faults")


if __name__ == "__main__":
    sys.exit(main())
