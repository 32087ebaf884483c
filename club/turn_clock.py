"""The five minutes that a turn between friends may take, not counting time the bot was down."""

from datetime import datetime, timedelta
from typing import Literal

from msgspec.structs import replace

from club import games
from club.context import Club, RefusedError, Visitor, readable, retried
from club.games import Sitting
from club.results import finish
from storage.records import GameRecord, Heartbeat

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
        known = await readable(club, Heartbeat, "0") or Heartbeat("0", at=now)
        last = Heartbeat(str(shard), at=known.at, outages=known.outages)
    outages = _outages(last, now, was_down)[-_OUTAGES_KEPT:]
    await club.store.commit([replace(last, at=now, outages=outages)])


async def deadline(club: Club, record: GameRecord) -> datetime:
    end = record.moved_at + TURN
    if heartbeat := await readable(club, Heartbeat, str(shard_of(club, record.server))):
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
async def claim(club: Club, visitor: Visitor, game_id: str) -> tuple[Sitting, str | None]:
    """The match as it now stands, and the reason if the win was not given."""
    sitting = await games.load(club, visitor, game_id)
    if not sitting.record.is_match:
        raise RefusedError("The computer has no clock.")
    if sitting.over:
        return sitting, None
    if sitting.my_turn:
        return sitting, "It is your turn, so there is nothing to claim."
    if club.now() < await deadline(club, sitting.record):
        return sitting, "Not yet: they still have time."
    record = await finish(club, sitting.record, sitting.seat, "timeout", visitor)
    return sitting._replace(record=record), None


def _outages(
    heartbeat: Heartbeat, now: datetime, was_down: bool
) -> tuple[tuple[datetime, datetime], ...]:
    if now - heartbeat.at > (timedelta() if was_down else _SILENCE):
        return (*heartbeat.outages, (heartbeat.at, now))
    return heartbeat.outages
