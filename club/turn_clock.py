"""The five minutes that a turn between friends may take, not counting time the bot was down."""

import logging
from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from club import games
from club.context import Club, RefusedError, Visitor, retried
from club.games import Sitting
from club.results import finish
from storage.errors import UnreadableError
from storage.records import GameRecord, Heartbeat

log = logging.getLogger(__name__)

TURN = timedelta(minutes=5)
REMINDER = timedelta(minutes=2)  # before the deadline
BEAT = timedelta(seconds=10)
_SILENCE = 3 * BEAT  # a shard that has been quiet for longer than this is down
_OUTAGES_KEPT = 200


def shard_of(club: Club, server: str | None) -> int:
    """Discord's own rule for which shard hears from a server."""
    return (int(server) >> 22) % club.shard_count if server else 0


@retried
async def beat(club: Club, shard: int, *, was_down: bool) -> None:
    """Record that a shard is up, and the outage that this ends, if any."""
    now = club.now()
    last = await club.store.get(Heartbeat, str(shard))
    if last is None:
        # After a change in the number of shards, shard 0 knows when the bot was away.
        known = await _heartbeat(club, 0) or Heartbeat("0", at=now)
        last = Heartbeat(str(shard), at=known.at, outages=known.outages)
    outages = _outages(last, now, was_down)[-_OUTAGES_KEPT:]
    await club.store.commit([replace(last, at=now, outages=outages)])


async def deadline(club: Club, record: GameRecord) -> datetime:
    end = record.moved_at + TURN
    if heartbeat := await _heartbeat(club, shard_of(club, record.server)):
        for went_down, came_back in _outages(heartbeat, club.now(), was_down=False):
            if went_down < end and came_back > record.moved_at:
                end += came_back - max(went_down, record.moved_at)
    return end


async def advance(club: Club, record: GameRecord) -> Literal["reminded", "overdue"] | None:
    """Move a match's clock to its next stage, if that is due. Each is returned only once."""
    left = await deadline(club, record) - club.now()
    if left > REMINDER:
        return None
    stage: Literal["reminded", "overdue"] = "reminded" if left > timedelta() else "overdue"
    if stage == record.clock:
        return None
    await club.store.commit([replace(record, clock=stage)])
    return stage


@retried
async def claim(club: Club, visitor: Visitor, game_id: str) -> Sitting:
    sitting = await games.load(club, visitor, game_id)
    if sitting.over:
        return sitting
    if sitting.my_turn or not sitting.record.is_match:
        raise RefusedError("It is your turn, so there is nothing to claim.")
    end = await deadline(club, sitting.record)
    if club.now() < end:
        raise RefusedError(f"Not yet: their time runs out <t:{int(end.timestamp())}:R>.")
    record = await finish(club, sitting.record, sitting.seat, "timeout", visitor)
    return sitting._replace(record=record)


def _outages(
    heartbeat: Heartbeat, now: datetime, was_down: bool
) -> tuple[tuple[datetime, datetime], ...]:
    if now - heartbeat.at > (timedelta() if was_down else _SILENCE):
        return (*heartbeat.outages, (heartbeat.at, now))
    return heartbeat.outages


async def _heartbeat(club: Club, shard: int) -> Heartbeat | None:
    try:
        return await club.store.get(Heartbeat, str(shard))
    except UnreadableError as error:
        log.error("%s", error)
        return None
