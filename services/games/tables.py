"""People coming and going at a table: leaving, stalling, being removed, and closing it."""

from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from engine.levels import DEFAULT_LEVEL
from services.games import lobbies, playing, turns
from services.games.results import finish
from services.games.terms import PACES
from services.refusals import Refusal, RefusedError
from services.steps import Caller, Closed, Step, atomic
from storage.modes import Feature
from storage.records import Finish, GameRecord, Lobby, tag

MISSES_UNTIL_AWAY = 2


@atomic
async def ready(step: Step, caller: Caller, game_id: str, round_number: int) -> GameRecord:
    """The next round is dealt when everybody who is here has asked for it."""
    record, seat = await playing.seated(step, caller, game_id, Feature.LOBBY)
    if record.ending or record.round != round_number or playing.waiting_for(record):
        return record
    return await _carry_on(step, record, turns.with_seat(record, seat, ready=True))


@atomic
async def join(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    """A lobby; or between rounds, the seat of the computer with the fewest points."""
    record = await step.get(GameRecord, table_id)
    if record is None:
        return await lobbies.join(step, caller, await lobbies.find(step, table_id))
    if record.bars(caller.id) or caller.id in record.named:
        return (await playing.seated(step, caller, table_id, Feature.LOBBY))[0]
    seat = free_seat(record)
    if seat is None:
        raise RefusedError(Refusal.LOBBY_GONE if record.ending else Refusal.ALREADY_STARTED)
    step.save(replace(await lobbies.free_player(step, caller), table=record.id))
    newcomer = {"player": caller.id, "name": caller.name, "level": None, "latecomer": True}
    return await _carry_on(step, record, turns.with_seat(record, seat, **newcomer))


def free_seat(record: GameRecord) -> int | None:
    if record.ending or playing.waiting_for(record):
        return None
    computers = (number for number, seat in enumerate(record.seats) if seat.player is None)
    return min(computers, key=lambda number: record.seats[number].score, default=None)


async def _own(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    """A lobby or a posted game that the caller is in."""
    if await step.get(GameRecord, table_id) is None:
        return await lobbies.joined(step, caller, table_id)
    record, _ = await playing.seated(step, caller, table_id)
    if record.post is None:
        raise RefusedError(Refusal.UNKNOWN_CONTROL)
    return record


own = atomic(_own)


@atomic
async def look_up(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    """For anybody. A player is back on asking, even if what they do next is then refused."""
    with suppress(RefusedError):
        return await _own(step, caller, table_id)
    return await step.get(GameRecord, table_id) or await lobbies.find(step, table_id)


@atomic
async def leave(step: Step, caller: Caller, game_id: str) -> GameRecord:
    record = await playing.find(step, game_id)
    seat = record.seat_of(caller.id)
    if record.has(Feature.RESIGN) or caller.id not in record.named:
        raise RefusedError(Refusal.NOT_SEATED, kind=record.mode)
    if record.ending or seat is None:
        return record
    if seat == playing.claimant(record):
        return await playing.award(step, record, seat)
    return await _carry_on(step, record, _left(record, seat))


@atomic
async def managed(step: Step, caller: Caller, table_id: str) -> Lobby | GameRecord:
    return await _managed(step, caller, table_id)


@atomic
async def remove(
    step: Step, caller: Caller, table_id: str, player: str
) -> Lobby | GameRecord | Closed:
    """They are barred even if they have just left, or leaving first would dodge it."""
    table = await _managed(step, caller, table_id)
    check_removal(caller, player)
    if isinstance(table, Lobby):
        return lobbies.unseat(step, _barring(table, player), player)
    return await unseat(step, caller, table, player)


def check_removal(caller: Caller, player: str) -> None:
    """Being removed costs nothing, so whoever wants out must leave."""
    if player == caller.id:
        raise RefusedError(Refusal.REMOVED_SELF)


async def unseat(step: Step, caller: Caller, table: GameRecord, player: str) -> GameRecord:
    """From a table or a tournament's game. It gains a caller who plays in it nothing."""
    table, seat = _barring(table, player), table.seat_of(player)
    if seat is None:
        return step.save(table)
    # The seat keeps its person's id, so that removing the leader spares nobody the loss.
    record = turns.with_seat(table, seat, presence="removed", level=DEFAULT_LEVEL)
    if (remover := table.seat_of(caller.id)) is not None:
        record = turns.with_seat(record, remover, has_removed=True)
    return await _carry_on(step, table, record)


@atomic
async def close(step: Step, caller: Caller, table_id: str) -> GameRecord | Closed:
    """Whoever closes their own table has left it, or closing would be a way out of losing."""
    table = await _managed(step, caller, table_id)
    if isinstance(table, Lobby):
        return step.close(table, "cancelled")
    seat, winner = table.seat_of(caller.id), playing.claimant(table)
    if winner is not None:
        return await playing.award(step, table, winner)
    return await _close(step, table if seat is None else _left(table, seat), "closed")


async def hand_over(step: Step, record: GameRecord, seat: int) -> GameRecord:
    """A computer takes the seat, as if its person had never been there."""
    return await _carry_on(step, record, _vacated(record, seat))


async def abandon(step: Step, record: GameRecord) -> GameRecord:
    return await _close(step, record, "abandoned")


async def time_out(step: Step, record: GameRecord) -> GameRecord:
    """Classic plays the turn, or the pause between rounds ends."""
    if not turns.has_clock(record):  # it was saved by a release that timed a lone player
        return step.save(turns.timed(step, record, timedelta()))
    game = record.game
    if game.winner is not None:
        return await turns.next_round(step, record)
    seat = game.turn
    record = turns.with_seat(record, seat, missed=record.seats[seat].missed + 1, drawn_for=0)
    if record.seats[seat].missed >= MISSES_UNTIL_AWAY:
        away = turns.with_seat(record, seat, presence="away", gone_at=record.turn_number)
        record = _vacated(record, seat) if record.seats[seat].unasked else away
    if not any(each.attended for each in record.seats):
        return await abandon(step, record)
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
    game, here = before.game, [seat for seat in record.seats if seat.attended]
    if not here:
        return await abandon(step, record)
    if turns.has_clock(record) != bool(record.deadline):  # the clock starts or stops
        pace = PACES[record.rules.clock]
        record = turns.timed(step, record, pace.turn if game.winner is None else pace.pause)
    if game.winner is None:
        return await turns.play_on(step, record, game)
    if all(seat.ready for seat in here):
        return await turns.next_round(step, record)
    return step.save(record)


def _barring(table: turns.S, player: str) -> turns.S:
    return replace(table, removed={**table.removed, tag(table.id, player): table.id})


def _vacated(record: GameRecord, seat: int) -> GameRecord:
    seats = list(record.seats)
    seats[seat] = replace(lobbies.COMPUTER, score=seats[seat].score)
    return replace(record, seats=tuple(seats))


def _left(record: GameRecord, seat: int) -> GameRecord:
    return turns.with_seat(record, seat, presence="left", gone_at=record.turn_number)


async def _close(step: Step, record: GameRecord, how: Finish) -> GameRecord:
    """It counts for those who left, and for one who removed somebody and then walked away."""
    places = [
        len(record.seats) if seat.presence == "left" or (seat.absent and seat.has_removed) else None
        for seat in record.seats
    ]
    return await finish(step, record, how, places)
