"""What happens to a record when time passes.

Nobody loses on time because the bot was down: whenever it comes back, every turn that is
running gets a grace period, and only a running bot ever calls a turn overdue.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from services import privacy
from services.club import daily
from services.games import playing, tables
from services.games.results import count, finish
from services.games.terms import PACES
from services.steps import Step, atomic
from services.tournaments import progress, weekly
from storage.modes import Feature
from storage.records import (
    DAY,
    NO_CLOCK,
    Erasure,
    GameRecord,
    Invitation,
    Key,
    Record,
    Result,
    Schedule,
    Tournament,
)

UNKNOWN_OUTAGE = timedelta.max

_UNCLAIMED = timedelta(days=1)  # past its deadline, a match closes by itself
_RECOUNT = timedelta(minutes=1)


class Handled(NamedTuple):
    record: Record | None  # as it is now, unless it is gone
    remind: Sequence[str] = ()  # the players to ping
    publish: bool = False  # whether a daily post is now to be sent or tidied


def due(record: Record, now: datetime) -> datetime | None:
    """When `run_due` next has something to do."""
    if isinstance(record, Result):
        return now + _RECOUNT
    if isinstance(record, Tournament):
        return progress.due(record, now)
    if not (isinstance(record, GameRecord) and record.deadline and record.watched):
        return record.due
    if record.clock == "overdue":
        return record.deadline + _UNCLAIMED
    pace = PACES[record.rules.clock]
    if record.clock == "running" and playing.to_remind(record):
        return record.deadline - pace.turn + pace.reminder
    return record.deadline


@atomic
async def run_due(step: Step, key: Key, outage: timedelta | None = None) -> Handled:
    """Do what is due, once. After an `outage`, a game gets a grace period instead."""
    if key[0] is Tournament:
        await step.lock(key)
    record = await step.get(*key)
    if isinstance(record, Result):
        await count(step, record)
    elif isinstance(record, Erasure):
        await privacy.resume(step, record)
    elif isinstance(record, Tournament):
        await progress.run_due(step, record, restarted=outage == UNKNOWN_OUTAGE)
    elif isinstance(record, Schedule):
        schedule, publish = await daily.claim(step, await weekly.opened_if_due(step, record))
        return Handled(record if schedule == record else step.save(schedule), publish=publish)
    elif isinstance(record, Invitation):
        if step.now >= record.expires:
            step.close(record, "lapsed")
    elif isinstance(record, GameRecord) and (moment := due(record, step.now)):
        if outage is not None:
            _give_grace(step, record, outage)
        elif step.now >= moment:
            return await _on_game_due(step, record)
    elif record and record.watched:
        raise NotImplementedError(f"{record.kind}/{record.id} has a clock, and no handler for it")
    return Handled(await step.get(*key))


async def _on_game_due(step: Step, record: GameRecord) -> Handled:
    assert record.deadline
    if step.now < record.deadline:
        return Handled(step.save(replace(record, clock="reminded")), playing.to_remind(record))
    if record.tournament and (held := await progress.held(step, record)):
        return Handled(held)
    if record.clock == "overdue" or record.rules.clock == NO_CLOCK:
        return Handled(await finish(step, record, "abandoned", [None] * len(record.seats)))
    if not record.has(Feature.CHALLENGE):
        return Handled(await tables.time_out(step, record))
    return Handled(step.save(replace(record, clock="overdue")))


def _give_grace(step: Step, record: GameRecord, outage: timedelta) -> None:
    """Extend the deadline so that the outage's length remains, up to the grace period."""
    assert record.deadline
    pace, deadline = PACES[record.rules.clock], record.deadline
    if record.clock == "overdue" and step.now - deadline < outage < UNKNOWN_OUTAGE:
        record = replace(record, clock="reminded")  # it ran out before the outage was noticed
    if record.clock == "overdue":  # it is the claim that needs time now
        earliest = step.now + min(outage, PACES[DAY].grace) - _UNCLAIMED
    else:
        earliest = step.now + min(outage, pace.grace if playing.waiting_for(record) else pace.pause)
    if deadline < earliest:
        step.save(replace(record, deadline=earliest))
