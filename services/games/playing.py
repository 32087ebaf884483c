"""What a seated player does in any game."""

import logging
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine import rules
from services.games import turns
from services.games.results import finish
from services.games.turns import S
from services.players import note_name
from services.refusals import Refusal, RefusedError
from services.standings import activity
from services.steps import Caller, Step, atomic
from storage.errors import NewerFormatError, UnreadableError
from storage.modes import Feature
from storage.records import NO_CLOCK, Finish, GameRecord, Lobby, Player

log = logging.getLogger(__name__)

MOST_SET_ASIDE = 5  # slow games of one player, besides their latest match and table


def awaits(record: GameRecord, player: str, turn_number: int) -> bool:
    """Whether a click made at `turn_number` still means what the player meant."""
    return turn_number == record.turn_number and waiting_for(record) == player


def waiting_for(record: GameRecord) -> str | None:
    """The player whose turn it is."""
    game = record.game
    return None if record.ending or game.winner is not None else record.seats[game.turn].player


def to_remind(record: GameRecord) -> list[str]:
    """The player whose turn it is, or those for whom a pause without a clock waits."""
    if mover := waiting_for(record):
        return [mover]
    waited_for = (seat.player for seat in record.seats if seat.attended and not seat.ready)
    return list(filter(None, waited_for)) if record.rules.clock == NO_CLOCK else []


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
        raise _not_seated(record, caller.id)
    if needs and not record.has(needs):
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    own = record.seats[seat]
    if (own.presence == "away" or own.unasked) and record.ending is None:
        record = step.save(turns.with_seat(record, seat, presence="here", missed=0, unasked=False))
    return record, seat


def _not_seated(record: GameRecord, player: str) -> RefusedError:
    if record.bars(player):
        return RefusedError(Refusal.REMOVED)
    if player in record.named:
        return RefusedError(Refusal.LEFT)
    if record.target and not record.ending and any(not seat.player for seat in record.seats):
        return RefusedError(Refusal.JOIN_BETWEEN_ROUNDS)
    return RefusedError(Refusal.NOT_SEATED, kind=record.mode)


def claimant(record: GameRecord) -> int | None:
    """The seat that may claim the win: when the other's time is up, or nobody else is here."""
    if record.clock == "overdue":
        return 1 - record.game.turn
    here = [number for number, seat in enumerate(record.seats) if seat.attended]
    stayed = len(here) == 1 and any(seat.absent for seat in record.seats)
    return here[0] if stayed and not record.seats[here[0]].has_removed else None


async def in_progress(step: Step, player: str, game_id: str | None) -> GameRecord | None:
    """The game that a player's record points to. A damaged one must not lock them out."""
    try:
        record = await step.get(GameRecord, game_id)
        if record and not record.ending and player in record.people and record.game:
            return record
    except NewerFormatError:
        raise
    except UnreadableError as error:
        log.error("%s", error)
    return None


async def ongoing(
    step: Step, player: Player, ids: Iterable[str | None]
) -> list[Lobby | GameRecord]:
    """Those of these lobbies and games that the player is still in."""
    found: list[Lobby | GameRecord] = []
    for each in dict.fromkeys(ids):
        if (lobby := await step.readable(Lobby, each)) and player.id in lobby.people:
            found.append(lobby)
        elif game := await in_progress(step, player.id, each):
            found.append(game)
    return found


async def freed(step: Step, player: Player, current_id: str | None) -> Player | None:
    """The player, ready for another match or table in place of this one. A slow one makes way."""
    current = await ongoing(step, player, [current_id])
    if not current:
        return player
    slow = await ongoing(step, player, [*player.slow_games, current_id])
    if not current[0].makes_way or len(slow) > MOST_SET_ASIDE:
        return None
    return replace(player, slow_games=tuple(each.id for each in slow))


def most_urgent(found: Sequence[S], player: str) -> S | None:
    """A quick one, or else one that waits for them."""

    def urgency(each: S) -> tuple[bool, bool]:
        return not each.makes_way, isinstance(each, GameRecord) and waiting_for(each) == player

    return max(found, key=urgency, default=None)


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
    if chosen is rules.CALL and record.game.called:  # a call keeps the turn number
        return record
    game = rules.apply(record.game, chosen)
    record = await turns.play_on(step, turns.with_seat(record, seat, missed=0, drawn_for=0), game)
    if record.ending:
        await note_name(step, caller)
    elif record.rules.is_slow and record.server:  # or a server that is playing would seem idle
        await activity.note_play(step, record.server, [caller.id], games=0)
    return record


@atomic
async def resign(step: Step, caller: Caller, game_id: str) -> GameRecord:
    record, seat = await seated(step, caller, game_id, Feature.RESIGN)
    return record if record.ending else await concede(step, record, seat)


@atomic
async def claim(step: Step, caller: Caller, game_id: str) -> tuple[GameRecord, Refusal | None]:
    """The game comes back either way, since the board may be out of date."""
    record, seat = await seated(step, caller, game_id)
    if record.ending:
        return record, None
    if claimant(record) == seat:
        return await award(step, record, seat), None
    return record, Refusal.OWN_TURN if waiting_for(record) == caller.id else Refusal.NOT_OVERDUE


async def award(step: Step, record: GameRecord, winner: int) -> GameRecord:
    order = sorted(range(len(record.seats)), key=lambda n: (n != winner, -record.seats[n].score))
    how: Finish = "timeout" if record.clock == "overdue" else "walkover"
    return await finish(step, record, how, turns.places(record, order))


async def concede(step: Step, record: GameRecord, seat: int) -> GameRecord:
    return await finish(step, record, "resigned", turns.places(record, [1 - seat, seat]))
