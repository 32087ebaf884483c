"""Kill the real bot at random moments during play, and check from outside what it kept."""

import argparse
import asyncio
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from storage.folder import Folder
from storage.snapshot import Snapshot
from tools.rig.command import between, print_report
from tools.rig.ledger import Ledger
from tools.rig.loopback import open_loopback
from tools.rig.people import Person
from tools.rig.play import Crowd, Match, Party, Seat, Solo
from tools.rig.process import BotProcess, RigError

_PAIRS = 4
_STEPS = 40, 300  # between a start and its kill


class Report(NamedTuple):
    kills: int
    lost: int
    doubled: int
    unreadable: int
    moves_checked: int
    games_checked: int
    matches_checked: int  # of those games
    kills_with_steps_only_in_the_log: int
    faults: list[str]


async def crash_test(
    home: Path, kills: int, seed: int, after_kill: Callable[[Path], object]
) -> Report:
    """Stops at the first fault. `after_kill` is given the data directory.

    The seed fixes the rig's dice, but neither the deals nor the scheduler.
    """
    rng, ledger = Random(seed), Ledger()
    done = unfolded = 0
    async with open_loopback(deadline=30) as discord:
        channel = discord.new_server()
        people = [Person(discord, channel) for _ in range(2 * _PAIRS)]
        crowd = Crowd(_parties(people, ledger, Random(rng.random())))
        with BotProcess(discord, home) as bot:
            folder = Folder(bot.data_dir)
            await bot.start()
            while done < kills and not ledger.faults:
                await _play_until_killed(crowd, bot, rng)
                done += 1
                unfolded += bool(folder.log.read())
                after_kill(bot.data_dir)
                # The bot does its own recovery, and the store is read while nobody plays.
                await bot.start()
                ledger.audit([record async for record in Snapshot(folder).records()])
    return Report(
        kills=done,
        lost=ledger.count("lost"),
        doubled=ledger.count("doubled"),
        unreadable=ledger.count("unreadable"),
        moves_checked=ledger.moves,
        games_checked=ledger.games,
        matches_checked=ledger.matches,
        kills_with_steps_only_in_the_log=unfolded,
        faults=sorted(fault.what for fault in ledger.faults),
    )


def _parties(people: list[Person], ledger: Ledger, rng: Random) -> list[Party]:
    """Everybody plays a friend and the computer at once, so two games compete for one record."""

    def seat(person: Person) -> Seat:
        return Seat(person, ledger, rng)

    pairs = zip(people[::2], people[1::2], strict=True)
    return [*(Solo(seat(one)) for one in people), *(Match(*map(seat, pair)) for pair in pairs)]


async def _play_until_killed(crowd: Crowd, bot: BotProcess, rng: Random) -> None:
    async with crowd.playing(finish=False):
        try:
            await crowd.take_steps(rng.randint(*_STEPS))
        finally:
            bot.check_alive()
        bot.kill()
        await asyncio.sleep(0.05)  # replies already on the wire still reach their players


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.crash", description=__doc__)
    parser.add_argument("--kills", type=between(1, 5000), default=20, metavar="N")
    parser.add_argument("--seed", type=int, default=1, metavar="S")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args(argv)
    try:
        with (
            TemporaryDirectory(prefix="crazy8-crash-") as home,
            tqdm(total=args.kills, unit="kill", disable=None, leave=False) as progress,
        ):
            run = crash_test(Path(home), args.kills, args.seed, lambda _: progress.update())
            report = asyncio.run(run)
    except RigError as error:
        print(f"tools.crash: {error}", file=sys.stderr)
        return 2
    print_report(report._asdict(), as_json=args.json)
    return 1 if report.faults else 0


if __name__ == "__main__":
    sys.exit(main())
