"""Handing players their data, and erasing it.

Both search the whole store for the player's id. Following pointers would miss whatever a damaged
record pointed to.
"""

import logging
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from engine.cards import format_cards
from services import games, lobbies, tables
from services.refusals import Refusal, RefusedError
from services.results import drop_keeper
from services.steps import App, Step, atomic
from storage.errors import NewerFormatError, UnreadableError
from storage.formats import encode
from storage.modes import Feature
from storage.records import Challenge, GameRecord, Key, Lobby, Player, Record, Result, Seat, Server

log = logging.getLogger(__name__)


async def export(app: App, player: str) -> bytes:
    """Everything stored about a player, as JSON."""
    step = Step(app)
    found: dict[str, list[object]] = {}
    keys = await _mentions(app, player)
    for kind, record_id in keys:
        try:
            record = await step.get(kind, record_id)
            if record and record.key != (Player, player):
                found.setdefault(kind.kind, []).append(_own_part(record, player))
        except UnreadableError as error:
            log.error("%s", error)
            found.setdefault("damaged_records", []).append(kind.kind)
    own = await step.readable(Player, player)
    if not (own or found):
        raise RefusedError(Refusal.NOTHING_STORED)
    return encode({"player": own, "games": [], "challenges": [], **found})


async def erase(app: App, player: str) -> int:
    """Returns how many records still hold the player: other people's, which cannot be read."""
    return await _erase(app, player, await _mentions(app, player))


@atomic
async def _erase(step: Step, player: str, keys: list[Key]) -> int:
    own_key: Key = Player, player
    own = await step.readable(Player, player)
    # They may have begun a game during the search, and a file cut short may have lost their id.
    slots = (
        (own.solo, own.practice, own.match, own.table, own.challenge, *own.recent) if own else ()
    )
    kinds: list[type[Record]] = [GameRecord, Lobby, Challenge]
    keys = keys + [(kind, slot) for slot in slots if slot for kind in kinds]
    for kind, record_id in list(keys):
        if kind is GameRecord and (record := await _in_progress(step, player, record_id)):
            await _withdraw_from(step, record, player)
            keys.append((Result, record_id))
            keys += [(Player, other) for other in record.people]
    left_behind = 0
    for key in dict.fromkeys(keys):
        try:
            if stored := await step.get(*key):
                _forget(step, stored, player)
        except UnreadableError as error:
            if isinstance(error, NewerFormatError) or (
                key[0] in (Player, Server) and key != own_key
            ):
                log.error("An erasure had to leave a record as it is: %s", error)
                left_behind += 1
            else:
                step.purge(key)
    log.info("a player erased their data")
    return left_behind


async def _mentions(app: App, player: str) -> list[Key]:
    found = await app.store.mentioning(f'"{player}"')
    return found if (Player, player) in found else [*found, (Player, player)]


async def _in_progress(step: Step, player: str, game_id: str) -> GameRecord | None:
    with suppress(NewerFormatError):  # it is counted among what is left behind
        return await games.in_progress(step, player, game_id)
    return None


async def _withdraw_from(step: Step, record: GameRecord, player: str) -> None:
    seat = record.seat_of(player)
    assert seat is not None
    await (games.concede if record.has(Feature.RESIGN) else tables.hand_over)(step, record, seat)


def _forget(step: Step, record: Record, player: str) -> None:
    """Other people keep their totals and their games, with nothing that names this player."""
    if record.key == (Player, player):
        step.delete(record)
    elif isinstance(record, Player):
        step.save(replace(record, rivals={k: v for k, v in record.rivals.items() if k != player}))
    elif isinstance(record, Server):
        barred = {key: _nameless(seat, player) for key, seat in record.barred.items()}
        step.save(replace(record, barred=barred))
    elif isinstance(record, Challenge):
        step.close(record, "erased")
    elif isinstance(record, Lobby):
        lobbies.unseat(step, record, player)
    elif isinstance(record, GameRecord | Result):
        record = replace(record, seats=tuple(_nameless(seat, player) for seat in record.seats))
        if not any(seat.player for seat in record.seats):
            step.delete_as(record)
        elif isinstance(record, GameRecord) and record.ending:
            drop_keeper(step, record, player)
        else:
            step.save(record)


def _nameless(seat: Seat, player: str) -> Seat:
    return replace(seat, player=None, name="") if seat.player == player else seat


def _own_part(record: Record, player: str) -> object:
    if isinstance(record, Player):
        return {"id": record.id, "against_you": record.rivals.get(player)}
    if isinstance(record, Server):
        return {
            "id": record.id,
            "barred": [s for s in record.barred.values() if s.player == player],
        }
    if not isinstance(record, GameRecord) or record.ending:
        return record
    # The deal of a game in progress would tell the other hands and every card to come.
    fields = msgspec.structs.asdict(record)
    del fields["cards"], fields["salt"], fields["lead_up"]
    seat = record.seat_of(player)
    return {
        **fields,
        "your_hand": format_cards(() if seat is None else record.replay().hands[seat]),
    }
