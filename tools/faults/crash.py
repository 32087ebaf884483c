"""Kill the real bot at random moments during play, and check from outside what it kept.

With --tournament the kills are aimed, in turn, at each delicate moment of one. On PostgreSQL, two
processes then share it, and the last cards of two tables go one to each.
"""

import argparse
import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from datetime import UTC, datetime
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from tqdm import tqdm

from rig.people import Person
from rig.process import BotProcess, RigError
from storage.json.folder import Folder
from storage.modes import PUZZLES
from storage.postgres.store import PostgresStore
from storage.records import Player, Tally
from storage.store import Source, opened
from tools.command import Command, Figures
from tools.daily_posts import DailyPosts
from tools.faults import planted
from tools.faults.ledger import Ledger
from tools.faults.play import Crowd, Match, Party, Puzzler, Seat, Solo, Table
from tools.faults.tournament_ledger import TournamentLedger
from tools.faults.tournament_play import Arena, Moment
from tools.stage import Setup, Stage, open_stage

_STEPS = 40, 300  # between a start and its kill
_LATEST_KILL = 0.1  # seconds after a moment's clicks are sent; most come much sooner
_POSTS_A_KILL = 30
_PATIENCE = 120  # seconds


def _bot(fault: str) -> list[str]:
    return [planted.__name__, fault, "run"] if fault else ["bot", "run"]


class Report(NamedTuple):
    figures: dict[str, int]
    faults: list[str]


async def crash_test(
    kills: int, seed: int, after_kill: Callable[[Path], object], fault: str = ""
) -> Report:
    """Stops at the first fault. `after_kill` is given the data directory.

    The seed fixes the rig's dice, but neither the deals nor the scheduler. `fault` names one
    that is to be planted in the bot.
    """
    rng, done, pending = Random(seed), 0, 0
    async with open_stage(Setup(_bot(fault)), deadline=30) as stage:
        channel, (bot,) = stage.new_server(), stage.bots
        folder = Folder(bot.data_dir)
        ledger, people = Ledger(folder), [Person(stage.discord, channel) for _ in range(8)]
        puzzler, posts = Puzzler(Person(stage.discord, channel), Random(rng.random())), DailyPosts()
        crowd = Crowd([*_parties(people, ledger, Random(rng.random())), puzzler])
        await posts.arrange(stage, _POSTS_A_KILL * min(kills, 100), wait=0, apart=0.1)
        await bot.start()
        while done < kills and not ledger.faults:
            await _play_until_killed(crowd, bot, rng)
            done += 1
            pending += bool(folder.log.read())
            after_kill(bot.data_dir)
            # The bot does its own recovery, and the store is read while nobody plays.
            await bot.start()
            await ledger.audit()
        faults = sorted(fault.what for fault in ledger.faults)
        stored = {
            record.key: record async for record in folder.records() if isinstance(record, Player)
        }
    own = stored.get((Player, puzzler.person.id))
    tries = own.totals.get(PUZZLES, Tally()).games if own else 0
    if not len(puzzler.ended) <= tries <= len(puzzler.dealt):
        faults.append(f"{len(puzzler.ended)} puzzles were seen to end, and {tries} were counted")
    figures = {"kills": done, **ledger.summary(), "kills_with_steps_in_the_log": pending}
    figures |= {"rated_puzzles": tries, **posts.figures()}
    if figures["daily_posts_doubled"]:
        faults.append("a daily post came twice")
    return Report(figures, faults)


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


async def tournament_test(
    postgres: bool, kills: int, seed: int, after_kill: Callable[[], object], fault: str = ""
) -> Report:
    """Stops at the first fault. `fault` names one that the bot is to have."""
    rng, done, unanswered, moments = Random(seed), 0, 0, cycle(get_args(Moment))
    setup = Setup(_bot(fault), postgres, processes=2 if postgres else 1)
    async with open_stage(setup, deadline=30) as stage, AsyncExitStack() as stack:
        store: Source = Folder(stage.bots[0].data_dir)
        if postgres:
            store = await stack.enter_async_context(opened(PostgresStore(stage.database_url)))
        ledger = TournamentLedger(store)
        channels = [stage.discord.new_server(shard) for shard in range(setup.processes)]
        arena = Arena(stage.discord, channels, ledger, Random(rng.random()))
        await asyncio.gather(*(bot.start() for bot in stage.bots))
        while done < kills and not ledger.faults:
            killed = await _kill_at(next(moments), arena, stage, _LATEST_KILL * rng.random() ** 2)
            done += 1
            unanswered += arena.awaits_answers
            after_kill()
            running = await ledger.running()
            await asyncio.gather(*(bot.start() for bot in stage.bots))
            for tournament in running.values():
                await ledger.check_outage(tournament, killed, stage.discord.gateway.logged_in_at[0])
            await ledger.audit()
        tracebacks = [
            bot.log[bot.log.index("Traceback") :] for bot in stage.bots if "Traceback" in bot.log
        ]
    figures = {
        "kills": done,
        **ledger.summary(),
        "kills_before_an_answer": unanswered,
        "pairs_of_tables_finished_together": arena.finished_together,
    }
    return Report(
        figures, sorted(fault.what for fault in ledger.faults) + [t[:3000] for t in tracebacks]
    )


async def _kill_at(moment: Moment, arena: Arena, stage: Stage, delay: float) -> datetime:
    """Play until `delay` seconds after that moment. Returns when the kill was."""
    reached = asyncio.Event()
    arena.on_moment = lambda now: reached.set() if now == moment else None
    async with Crowd([arena]).playing(finish=False):
        try:
            await asyncio.wait_for(reached.wait(), _PATIENCE)
        except TimeoutError:
            raise RigError(f"waited {_PATIENCE} s for the {moment}") from None
        finally:
            for bot in stage.bots:
                bot.check_alive()
        await asyncio.sleep(delay)
        for bot in stage.bots:
            bot.kill()
        killed = datetime.now(UTC)
        await asyncio.sleep(0.05)  # replies already on the wire still reach their players
    return killed


def _crash(args: argparse.Namespace, fault: str = "") -> Report:
    with tqdm(total=args.kills, desc=fault, unit="kill", disable=None, leave=False) as bar:
        return asyncio.run(
            tournament_test(args.postgres, args.kills, args.seed, bar.update, fault)
            if args.tournament
            else crash_test(args.kills, args.seed, lambda _: bar.update(), fault)
        )


def _run(args: argparse.Namespace, _: Path) -> Figures:
    if args.postgres and not args.tournament:
        raise RigError(
            "--postgres goes with --tournament; for other games, run tools.faults.shards"
        )
    if not args.prove:
        figures, faults = _crash(args)
        return {**figures, "faults": faults}
    possible = planted.possible(tournament=args.tournament, postgres=args.postgres)
    runs = {fault: _crash(args, fault) for fault in possible}
    missed = [f"the fault {fault} went unnoticed" for fault, run in runs.items() if not run.faults]
    kills_to_catch = {fault: run.figures["kills"] for fault, run in runs.items()}
    return {**kills_to_catch, "faults": missed}


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--kills", 1, 5000, default=20)
    command.add_argument("--seed", type=int, default=1)
    command.add_argument("--prove", action="store_true", help="plant each fault, to be caught")
    command.add_argument("--tournament", action="store_true", help="play tournaments instead")
    command.add_argument("--postgres", action="store_true", help="and share them between processes")
    return command.run(argv, _run, "faults")


if __name__ == "__main__":
    sys.exit(main())
