"""Games against the computer: starting one, hints, and sharing a win."""

import logging
from typing import Literal, NamedTuple

from msgspec.structs import replace

from club import games
from club.context import Club, RefusedError, Visitor, retried
from club.games import Sitting
from club.players import load_player
from engine import coach
from storage.records import Level, Seat

log = logging.getLogger(__name__)

LEVELS: tuple[Level, ...] = ("easy", "classic", "expert")
DEFAULT_LEVEL: Level = "classic"


class Started(NamedTuple):
    sitting: Sitting
    how: Literal["dealt", "resumed", "replaced"]  # replaced: the last one was unreadable


@retried
async def start(club: Club, visitor: Visitor, level: Level | None = None) -> Started:
    """The game in progress, whatever its level, or else a new one."""
    player = await load_player(club, visitor)
    if sitting := await games.in_progress(club, player.id, player.solo):
        return Started(sitting, "resumed")
    seats = (Seat(visitor.id, visitor.name),)
    record = games.deal_game(club, games.new_id(), level or DEFAULT_LEVEL, seats, visitor.server, 0)
    await club.store.commit([record, replace(player, solo=record.id)])
    log.info("game %s dealt against %s", record.id, record.level)
    return Started(games.sit(record, visitor.id), "replaced" if player.solo else "dealt")


@retried
async def hint(
    club: Club, visitor: Visitor, game_id: str, turn_number: int
) -> tuple[Sitting, coach.Hint | None]:
    """The game is marked before the hint is shown. A stale click gets no hint and no mark."""
    sitting = await games.load(club, visitor, game_id)
    if sitting.record.is_match:
        raise RefusedError("There are no hints between friends.")
    if not sitting.awaits(turn_number):
        return sitting, None
    if not sitting.record.hinted:
        sitting = sitting._replace(record=replace(sitting.record, hinted=True))
        await club.store.commit([sitting.record])
    return sitting, coach.hint(sitting.seen, sitting.record.level)


@retried
async def share(club: Club, visitor: Visitor, game_id: str, *, shared: bool) -> Sitting:
    sitting = await games.load(club, visitor, game_id)
    record = sitting.record
    if record.is_match or not sitting.won:
        raise RefusedError("Only a win against the computer can be shared.")
    if record.shared and shared:
        raise RefusedError("You have already shared this win.")
    await club.store.commit([replace(record, shared=shared)])
    return sitting
