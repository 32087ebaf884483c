"""People coming and going at a table: leaving, stalling, being removed, and closing it."""

from msgspec.structs import replace

from engine.levels import DEFAULT_LEVEL
from services import games, lobbies, turns
from services.refusals import Refusal, RefusedError
from services.results import finish
from services.steps import Caller, Closed, Step, atomic
from storage.modes import Feature
from storage.records import Finish, GameRecord, Lobby, tag

MISSES_UNTIL_AWAY = 2


@atomic
async def ready(step: Step, caller: Caller, game_id: str, round_number: int) -> GameRecord:
    """The next round is dealt when everybody who is here has asked for it."""
    record, seat = await games.seated(step, caller, game_id, Feature.LOBBY)
    if record.ending or record.round != round_number or games.waiting_for(record):
        return record
    return await _carry_on(step, record, turns.with_seat(record, seat, ready=True))


@atomic
async def leave(step: Step, caller: Caller, game_id: str) -> GameRecord:
    record = await games.find(step, game_id)
    seat = record.seat_of(caller.id)
    if not record.has(Feature.LOBBY) or caller.id not in (each.player for each in record.seats):
        raise RefusedError(Refusal.NOT_SEATED, kind=record.mode)
    if record.ending or seat is None:
        return record
    return await _carry_on(step, record, _left(record, seat))


@atomic
async def managed(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    return await _managed(step, caller, table_id)


@atomic
async def remove(
    step: Step, caller: Caller, table_id: str, player: str
) -> Lobby | GameRecord | Closed:
    table = await _managed(step, caller, table_id)
    seat = table.seat_of(player)
    if player == caller.id:  # they must leave, which counts
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    if seat is None:
        return table
    if isinstance(table, GameRecord):
        # The seat keeps its person's id, so that removing the leader spares nobody the loss.
        removed = turns.with_seat(table, seat, presence="removed", level=DEFAULT_LEVEL)
        return await _carry_on(step, table, removed)
    barred = {**table.removed, tag(table.id, player): table.id}
    return lobbies.unseat(step, replace(table, removed=barred), player)


@atomic
async def close(step: Step, caller: Caller, table_id: str) -> GameRecord | Closed:
    """Whoever closes their own table has left it, or closing would be a way out of losing."""
    table = await _managed(step, caller, table_id)
    if isinstance(table, Lobby):
        return step.close(table, "cancelled")
    seat = table.seat_of(caller.id)
    return await _close(step, table if seat is None else _left(table, seat), "closed")


async def hand_over(step: Step, record: GameRecord, seat: int) -> GameRecord:
    """A computer takes the seat, as if its person had never been there."""
    return await _carry_on(step, record, _vacated(record, seat))


async def time_out(step: Step, record: GameRecord) -> GameRecord:
    """Classic plays the turn, or the pause between rounds ends."""
    game = record.replay()
    if game.winner is not None:
        return await turns.next_round(step, record)
    seat = game.turn
    record = turns.with_seat(record, seat, missed=record.seats[seat].missed + 1)
    if record.seats[seat].missed >= MISSES_UNTIL_AWAY:
        away = turns.with_seat(record, seat, presence="away", gone_at=record.turn_number)
        record = _vacated(record, seat) if record.seats[seat].unasked else away
    if not any(each.attended for each in record.seats):
        return await _close(step, record, "abandoned")
    game = await turns.computer_moves(step, game, DEFAULT_LEVEL)
    while game.history[-1].kept_turn and game.winner is None:
        game = await turns.computer_moves(step, game, DEFAULT_LEVEL)
    return await turns.play_on(step, record, game)


async def _managed(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    table = await step.get(Lobby, table_id) or await step.get(GameRecord, table_id)
    if table is None or (
        isinstance(table, GameRecord) and (table.ending or not table.has(Feature.LOBBY))
    ):
        raise RefusedError(Refusal.LOBBY_GONE)
    if caller.id != table.people[0] and not (
        caller.manages_server and caller.server == table.server
    ):
        raise RefusedError(Refusal.NOT_IN_CHARGE)
    return table


async def _carry_on(step: Step, before: GameRecord, record: GameRecord) -> GameRecord:
    """After a change of seats, do whatever no longer has anybody to wait for."""
    game, here = before.replay(), [seat for seat in record.seats if seat.attended]
    if not here:
        return await _close(step, record, "abandoned")
    if game.winner is None:
        return await turns.play_on(step, record, game)
    if all(seat.ready for seat in here):
        return await turns.next_round(step, record)
    return step.save(record)


def _vacated(record: GameRecord, seat: int) -> GameRecord:
    seats = list(record.seats)
    seats[seat] = replace(lobbies.COMPUTER, score=seats[seat].score)
    return replace(record, seats=tuple(seats))


def _left(record: GameRecord, seat: int) -> GameRecord:
    return turns.with_seat(record, seat, presence="left", gone_at=record.turn_number)


async def _close(step: Step, record: GameRecord, how: Finish) -> GameRecord:
    last = len(record.seats)
    places = [last if seat.presence == "left" else None for seat in record.seats]
    return await finish(step, record, how, places)
