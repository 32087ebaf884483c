"""Handing players their data, and erasing it.

Both search the whole store for the player's id, since following pointers would miss whatever a
damaged record pointed to. Each kind of record says what is then done with it.
"""

import logging
from contextlib import suppress

from services import games, tables
from services.refusals import Refusal, RefusedError
from services.steps import App, Step, atomic
from storage.errors import ConflictError, NewerFormatError, UnreadableError
from storage.formats import encode
from storage.modes import Feature
from storage.records import (
    KINDS,
    Challenge,
    GameRecord,
    Invitation,
    Key,
    Lobby,
    Player,
    Record,
    Seated,
)

log = logging.getLogger(__name__)

_PASSES = 10


async def export(app: App, player: str) -> bytes:
    """Everything stored about a player, as JSON."""
    step = Step(app)
    found: dict[str, list[object]] = {}
    for kind, record_id in await _search(app, player):
        try:
            record = await step.get(kind, record_id)
            if record and player in record.named and record.key != (Player, player):
                found.setdefault(kind.kind, []).append(record.exported_to(player))
        except UnreadableError as error:
            log.error("%s", error)
            found.setdefault("damaged_records", []).append(kind.kind)
    own = await step.readable(Player, player)
    if not (own or found):
        raise RefusedError(Refusal.NOTHING_STORED)
    return encode({"player": own, "games": [], "challenges": [], **found})


async def erase(app: App, player: str) -> int:
    """Returns how many records still hold the player: other people's, which cannot be read.

    A game that begins or ends after the search puts their id into records that it did not find.
    So the erasure is done only when a new search finds nothing more.
    """
    for _ in range(_PASSES):
        erased, left_behind = await _erase(app, player, await _search(app, player))
        if not erased:
            log.info("a player erased their data")
            return left_behind
    raise ConflictError("an erasure kept finding new records")


async def _search(app: App, player: str) -> list[Key]:
    """Their own records are always included: a file that was cut short may have lost the id."""
    found = await app.store.mentioning(f'"{player}"')
    return list(dict.fromkeys([*found, *((kind, player) for kind in KINDS.values())]))


@atomic
async def _erase(step: Step, player: str, keys: list[Key]) -> tuple[int, int]:
    """Returns how many records it changed, and how many it had to leave."""
    if own := await step.readable(Player, player):
        keys = keys + _pointers(own)
    for kind, record_id in keys:
        if kind is GameRecord:
            await _withdraw(step, player, record_id)
    erased, left_behind, withdrawn = 0, 0, step.saved_keys
    for kind, record_id in dict.fromkeys(keys + withdrawn):
        try:
            record = await step.get(kind, record_id)
            if record and (player in record.named or record.key in withdrawn):
                _forget(step, record, player)
                erased += 1
        except UnreadableError as error:
            # Other people's totals are worth mending. A game that they shared is not.
            expendable = record_id == player or issubclass(kind, Seated)
            if expendable and not isinstance(error, NewerFormatError):
                step.purge((kind, record_id))
                erased += 1
            else:
                log.error("An erasure had to leave a record as it is: %s", error)
                left_behind += 1
    return erased, left_behind


def _pointers(own: Player) -> list[Key]:
    """For those of their games that are too damaged for a search to find."""
    game_ids = own.solo, own.practice, own.match, own.table, *own.recent
    keys: list[tuple[type[Record], str | None]] = [(Lobby, own.table), (Challenge, own.challenge)]
    keys += [(GameRecord, game_id) for game_id in game_ids]
    return [(kind, record_id) for kind, record_id in keys if record_id]


async def _withdraw(step: Step, player: str, game_id: str) -> None:
    with suppress(NewerFormatError):  # it is counted among what is left behind
        if record := await games.in_progress(step, player, game_id):
            seat = record.seat_of(player)
            assert seat is not None
            leave = games.concede if record.has(Feature.RESIGN) else tables.hand_over
            await leave(step, record, seat)


def _forget(step: Step, record: Record, player: str) -> None:
    if rest := record.without(player):
        step.save(rest)
    elif isinstance(record, Invitation):
        step.close(record, "erased")
    elif isinstance(record, GameRecord):
        step.delete_as(record.anonymised(player))  # so that its messages lose the name too
    else:
        step.delete(record)
