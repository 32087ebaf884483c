"""What a seated player does in any game."""

import logging

from engine import rules
from services import turns
from services.players import note_name
from services.refusals import Refusal, RefusedError
from services.results import finish
from services.steps import Caller, Step, atomic
from storage.errors import NewerFormatError, UnreadableError
from storage.modes import Feature
from storage.records import GameRecord

log = logging.getLogger(__name__)


def awaits(record: GameRecord, player: str, turn_number: int) -> bool:
    """Whether a click made at `turn_number` still means what the player meant."""
    return turn_number == record.turn_number and waiting_for(record) == player


def waiting_for(record: GameRecord) -> str | None:
    """The player whose turn it is."""
    game = record.replay()
    return None if record.ending or game.winner is not None else record.seats[game.turn].player


async def find(step: Step, game_id: str) -> GameRecord:
    record = await step.get(GameRecord, game_id)
    if record is None:
        raise RefusedError(Refusal.GAME_GONE)
    return record


async def seated(
    step: Step, caller: Caller, game_id: str, needs: Feature | None = None
) -> tuple[GameRecord, int]:
    """A game and the caller's seat in it. Whatever they pressed, they are no longer away."""
    record = await find(step, game_id)
    seat = record.seat_of(caller.id)
    if seat is None:
        raise RefusedError(Refusal.NOT_SEATED, kind=record.mode)
    if needs and not record.has(needs):
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    own = record.seats[seat]
    if (own.presence == "away" or own.unasked) and record.ending is None:
        record = step.save(turns.with_seat(record, seat, presence="here", missed=0, unasked=False))
    return record, seat


async def in_progress(step: Step, player: str, game_id: str | None) -> GameRecord | None:
    """The game that a player's record points to. A damaged one must not lock them out."""
    try:
        record = await step.get(GameRecord, game_id)
        if record is None or record.ending or player not in record.people:
            return None
        record.replay()
    except NewerFormatError:
        raise
    except UnreadableError as error:
        log.error("%s", error)
        return None
    return record


@atomic
async def load(step: Step, caller: Caller, game_id: str) -> GameRecord:
    return (await seated(step, caller, game_id))[0]


@atomic
async def move(
    step: Step, caller: Caller, game_id: str, turn_number: int, chosen: rules.Move
) -> GameRecord:
    """A stale or repeated click moves nothing. Raises `IllegalMoveError`."""
    record, seat = await seated(step, caller, game_id)
    if not awaits(record, caller.id, turn_number):
        return record
    game = rules.apply(record.replay(), chosen)
    record = await turns.play_on(step, turns.with_seat(record, seat, missed=0), game)
    if record.ending:
        await note_name(step, caller)
    return record


@atomic
async def resign(step: Step, caller: Caller, game_id: str) -> GameRecord:
    record, seat = await seated(step, caller, game_id, Feature.RESIGN)
    return record if record.ending else await concede(step, record, seat)


@atomic
async def claim(step: Step, caller: Caller, game_id: str) -> tuple[GameRecord, Refusal | None]:
    """A win on time. The match comes back either way, since the board may be out of date."""
    record, seat = await seated(step, caller, game_id, Feature.CHALLENGE)
    if record.ending:
        return record, None
    if waiting_for(record) == caller.id:
        return record, Refusal.OWN_TURN
    if record.clock != "overdue":
        return record, Refusal.NOT_OVERDUE
    return await finish(step, record, "timeout", _places(loser=1 - seat)), None


async def concede(step: Step, record: GameRecord, seat: int) -> GameRecord:
    return await finish(step, record, "resigned", _places(loser=seat))


def _places(loser: int) -> list[int]:
    return [2, 1] if loser == 0 else [1, 2]
