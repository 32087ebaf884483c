"""Handing players their data, and erasing it.

Both ask the store which records name the player, since following pointers would miss whatever a
damaged record pointed to. Each kind of record says what is then done with it.
"""

import logging
from contextlib import suppress
from datetime import timedelta

from msgspec.structs import replace

from services.games import playing, tables
from services.refusals import Refusal, RefusedError
from services.standings.champions import close_month
from services.steps import App, Step, atomic
from storage.errors import NewerFormatError, StoreError, UnreadableError
from storage.formats import encode
from storage.modes import Feature
from storage.records import (
    KINDS,
    Challenge,
    Erasure,
    GameRecord,
    Invitation,
    Key,
    Lobby,
    Player,
    Record,
    Seated,
    Server,
    Tournament,
)

log = logging.getLogger(__name__)

_PASSES = 10
_RETRY = timedelta(minutes=1)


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


async def erase(app: App, player: str) -> int | None:
    """Returns how many records still hold the player: other people's, which cannot be read.

    None means that the store failed after the request was saved, and the clock will finish it.
    """
    await _request(app, player)
    try:
        for _ in range(_PASSES):
            if (left_behind := await atomic(_one_pass)(app, player)) is not None:
                return left_behind
    except StoreError as error:
        log.error("An erasure will be finished later: %s", error)
    return None


async def resume(step: Step, request: Erasure) -> None:
    """For the clock, which comes back at once if there is more to do."""
    if await _one_pass(step, request.id) is None:
        step.save(replace(request, retry_at=step.now))


async def _one_pass(step: Step, player: str) -> int | None:
    """Returns how many records had to be left, or None if another pass is needed.

    A game that begins or ends after the search puts their id into records that it did not find.
    So the request is deleted only when a new search finds nothing more.
    """
    erased, left_behind = await _erase(step, player)
    if erased:
        return None
    if request := await step.get(Erasure, player):
        step.delete(request)
        log.info("a player erased their data")
    return left_behind


@atomic
async def _request(step: Step, player: str) -> None:
    try:
        if await step.get(Erasure, player) is None:
            step.save(Erasure(player, retry_at=step.now + _RETRY))
    except UnreadableError as error:
        log.error("%s", error)  # the first pass deletes it


async def _search(app: App, player: str) -> list[Key]:
    return [*await app.store.naming(player), *((kind, player) for kind in KINDS.values())]


async def _erase(step: Step, player: str) -> tuple[int, int]:
    """Returns how many records it changed, and how many it had to leave."""
    # Read before the search, so that a game of theirs that begins or ends later is a conflict.
    own = await step.readable(Player, player)
    keys = await _search(step.app, player) + (_pointers(own) if own else [])
    for kind, record_id in keys:
        if kind is Tournament:
            await step.lock((kind, record_id))
        elif kind is GameRecord:
            await _withdraw(step, player, record_id)
    for server_id in own.servers if own else ():  # or a month that they led would go to the next
        if server := await step.readable(Server, server_id):
            await close_month(step, server)
    erased, left_behind, withdrawn = 0, 0, step.saved_keys
    for kind, record_id in dict.fromkeys(keys + withdrawn):
        try:
            record = await step.get(kind, record_id)
            if isinstance(record, Erasure):
                continue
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
    current = own.solo, own.casual, own.practice, own.match, own.table, own.tournament_game
    game_ids = *current, *own.slow_games, *own.recent
    keys: list[tuple[type[Record], str | None]] = [(Lobby, own.table), (Challenge, own.challenge)]
    keys += [(GameRecord, game_id) for game_id in game_ids]
    return [(kind, record_id) for kind, record_id in keys if record_id]


async def _withdraw(step: Step, player: str, game_id: str) -> None:
    with suppress(NewerFormatError):  # it is counted among what is left behind
        if record := await playing.in_progress(step, player, game_id):
            seat = record.seat_of(player)
            assert seat is not None
            leave = playing.concede if record.has(Feature.RESIGN) else tables.hand_over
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
