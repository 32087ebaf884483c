"""Records as rows, and back."""

from collections.abc import AsyncIterator, Iterable
from zlib import crc32

import msgspec

from storage.errors import UnreadableError
from storage.formats import R, decode_record
from storage.postgres.connection import Connection
from storage.rankings import RankKey, entries
from storage.records import KINDS, Record
from storage.store import others_in

BATCH = 1000  # records in one statement
MILESTONE_EVERY = 256  # players, on average. storage/migrations/002.sql says what for.
_SIGN = 2**63  # added so that a negative number sorts as text


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decode(kind: type[R], record_id: str, body: str) -> R:
    return decode_record(kind, record_id, body.encode(), f"The row {kind.kind}/{record_id}")


def read(kind: str, record_id: str, body: str) -> Record | UnreadableError:
    if kind not in KINDS:
        return UnreadableError(f"The row {kind}/{record_id} is of no known kind")
    try:
        return decode(KINDS[kind], record_id, body)
    except UnreadableError as error:
        return error


async def batches(connection: Connection) -> AsyncIterator[list[Record | UnreadableError]]:
    """Every row as it was when this began. It needs an open transaction."""
    await connection.fetch(
        "DECLARE everything NO SCROLL CURSOR FOR SELECT kind, id, body::text FROM crazy8_records "
        "WHERE kind <> 'heartbeats'"  # format 1 kept those, and nothing needs them
    )
    while rows := await connection.fetch(f"FETCH {BATCH} FROM everything"):
        yield [read(*row) for row in rows]


def derived(record: Record) -> dict[str, object]:
    """The columns of `crazy8_records` that repeat what its body says."""
    return {"watched": record.watched, "named": sorted(others_in(record))}


def rankings(records: Iterable[Record | None]) -> str:
    """Their rows of `crazy8_rankings`, as JSON."""
    return as_json(
        [
            {
                "player": entry.player,
                "board": str(board),
                "place": f"{entry.behind + _SIGN:016x}{entry.games:016x}{entry.player}",
                "span": int(crc32(entry.player.encode()) % MILESTONE_EVERY == 0),
            }
            for record in records
            for board, entry in entries(record).items()
        ]
    )


def entry_at(place: str) -> RankKey:
    return RankKey(int(place[:16], 16) - _SIGN, int(place[16:32], 16), place[32:])
