"""Two bot processes, one shard each, on one PostgreSQL that crashes while they play.

Every person plays their game against the computer from a server on each shard at once, a match
against a friend on the other shard, and at a table that spans both. The ledger is `crash`'s.
"""

import argparse
import asyncio
import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from random import Random

from engine.wording import ENGLISH
from storage.postgres_store import PostgresStore
from storage.store import opened
from tools.postgres import Cluster, throwaway_cluster
from tools.rig.command import Command, Figures
from tools.rig.ledger import Ledger
from tools.rig.loopback import Loopback, open_loopback
from tools.rig.people import Person
from tools.rig.play import Crowd, Match, Party, Seat, Solo, Table
from tools.rig.process import BotProcess

_SHARDS = 2
_PAIRS = 3


async def demonstrate(home: Path, cluster: Cluster, restarts: int, steps: int) -> dict[str, object]:
    """`steps` are played before the first restart, and again after each one."""
    url = f"{cluster.url}/postgres"
    async with open_loopback(_SHARDS, deadline=30) as discord, opened(PostgresStore(url)) as store:
        ledger = Ledger(store)
        crowd = Crowd(_parties(discord, ledger))
        with ExitStack() as running:
            bots = [running.enter_context(_bot(discord, home, url, i)) for i in range(_SHARDS)]
            await asyncio.gather(*(bot.start() for bot in bots))
            for phase in range(restarts + 1):
                async with crowd.playing(finish=True):
                    if phase:
                        await crowd.take_steps(steps // 10)
                        await asyncio.to_thread(cluster.restart)
                    await crowd.take_steps(steps)
                await ledger.audit()
            for bot in bots:
                bot.check_alive()
            logs = [bot.log for bot in bots]
    outage = ENGLISH.say("refusal-not-saved"), ENGLISH.say("refusal-unconfirmed")
    return {
        "database_restarts": restarts,
        **ledger.summary(),
        "unanswered": crowd.unanswered,
        "told_of_the_outage": sum(words in outage for words in crowd.refusals),
        "tracebacks": sum(log.count("Traceback") for log in logs),
        "games_moved_by_both_processes": len(set.intersection(*map(_games_moved, logs))),
        "faults": sorted(fault.what for fault in ledger.faults),
    }


def _bot(discord: Loopback, home: Path, url: str, shard: int) -> BotProcess:
    return BotProcess(
        discord,
        home / str(shard),
        CRAZY8_DATABASE_URL=url,
        CRAZY8_SHARD_COUNT=str(_SHARDS),
        CRAZY8_SHARD_IDS=str(shard),
    )


def _parties(discord: Loopback, ledger: Ledger) -> list[Party]:
    rng = Random(1)
    here, there = (discord.new_server(shard) for shard in range(_SHARDS))
    parties: list[Party] = []
    at_table = []
    for _ in range(_PAIRS):
        host, guest = Person(discord, here), Person(discord, here)
        away = guest.also_in(there)
        parties += [
            Solo(Seat(one, ledger, rng)) for one in (host, host.also_in(there), guest, away)
        ]
        parties.append(Match(Seat(host, ledger, rng), Seat(away, ledger, rng)))
        at_table += [Seat(host, ledger, rng), Seat(away, ledger, rng)]
    return [*parties, Table(*at_table)]


def _games_moved(log: str) -> set[str]:
    return set(re.findall(r"game (\w+) move \d", log))


def _run(args: argparse.Namespace, home: Path) -> Figures:
    with throwaway_cluster() as cluster:
        return asyncio.run(demonstrate(home, cluster, args.restarts, args.clicks))


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--restarts", 1, 200, default=5, help="of the database")
    command.number("--clicks", 100, 5000, default=600, help="between restarts")
    return command.run(argv, _run, "faults", "unanswered", "tracebacks")


if __name__ == "__main__":
    sys.exit(main())
