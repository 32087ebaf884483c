"""Two bot processes, one shard each, on one PostgreSQL that crashes while they play.

Every person plays their game against the computer from a server on each shard at once, a match
against a friend on the other shard, and at a table that spans both. The ledger is `crash`'s.
"""

import asyncio
import re
import sys
from collections.abc import Sequence
from random import Random

from engine.wording import ENGLISH
from rig.loopback import Loopback
from rig.people import Person
from storage.postgres.store import PostgresStore
from storage.store import opened
from tools.command import Command, Figures
from tools.faults.ledger import Ledger
from tools.faults.play import Crowd, Match, Party, Seat, Solo, Table
from tools.stage import Setup, open_stage

_SHARDS = 2
_PAIRS = 3


async def demonstrate(restarts: int, steps: int) -> Figures:
    """`steps` are played before the first restart, and again after each one."""
    async with (
        open_stage(Setup(postgres=True, processes=_SHARDS), deadline=30) as stage,
        opened(PostgresStore(stage.database_url)) as store,
    ):
        assert stage.cluster
        ledger = Ledger(store)
        crowd = Crowd(_parties(stage.discord, ledger))
        await asyncio.gather(*(bot.start() for bot in stage.bots))
        for phase in range(restarts + 1):
            async with crowd.playing(finish=True):
                if phase:
                    await crowd.take_steps(steps // 10)
                    await asyncio.to_thread(stage.cluster.restart)
                await crowd.take_steps(steps)
            await ledger.audit()
        for bot in stage.bots:
            bot.check_alive()
        logs = [bot.log for bot in stage.bots]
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


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--restarts", 1, 200, default=5, help="of the database")
    command.number("--clicks", 100, 5000, default=600, help="between restarts")
    bad = "faults", "unanswered", "tracebacks"
    return command.run(argv, lambda args, _: demonstrate(args.restarts, args.clicks), *bad)


if __name__ == "__main__":
    sys.exit(main())
