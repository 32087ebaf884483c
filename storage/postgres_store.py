"""The store for hosts without a lasting disk, and for several processes."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import TYPE_CHECKING, TypeAlias

import asyncpg
import msgspec

from storage.errors import (
    ConflictError,
    NewerFormatError,
    StoreError,
    UnconfirmedError,
    UnreadableError,
)
from storage.formats import R, decode_record
from storage.rankings import Entry, Leaderboard, Ranking, entries
from storage.records import ID_PATTERN, KINDS, Key, Player, Record
from storage.store import Change, changes

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.pool.PoolConnectionProxy[asyncpg.Record]

SCHEMA = 1  # storage/schema/ holds one script for each version
_SCHEMA_LOCK = 0xC8
_TIMEOUT = 10
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

_RANKING = """
WITH ranked AS (
    SELECT behind, games, player, rank() OVER (ORDER BY behind, games)
    FROM crazy8_rankings WHERE board = $1
), page AS (SELECT * FROM ranked ORDER BY behind, games, player OFFSET $2 LIMIT $3)
SELECT
    ARRAY(SELECT (behind, games, player) FROM page),
    (SELECT count(*) FROM ranked),
    (SELECT coalesce(min(rank), 1) FROM page),
    (SELECT rank FROM ranked WHERE player = $4)
"""


class PostgresStore:
    shared = True

    def __init__(self, url: str) -> None:
        self._url = url
        self._pool: asyncpg.Pool[asyncpg.Record] | None = None

    def __str__(self) -> str:
        return "PostgreSQL"

    async def open(self) -> None:
        if self._pool is not None:
            return
        try:
            pool = await asyncpg.create_pool(
                self._url,
                # Given a minimum, the driver logs a traceback for every try during an outage.
                min_size=0,
                max_size=10,
                timeout=_TIMEOUT,
                command_timeout=_TIMEOUT,
                reset=_nothing_to_reset,
            )
            await pool.release(await pool.acquire())
        except ValueError:
            # The driver's message may quote the address, password and all.
            raise StoreError(
                "CRAZY8_DATABASE_URL is not a valid address. It looks like "
                "postgresql://USER:PASSWORD@HOST/DATABASE, with special characters %-encoded."
            ) from None
        except _FAILURES as error:
            raise StoreError(
                f"PostgreSQL cannot be reached ({_describe(error)}). "
                "Check that it is running, and check CRAZY8_DATABASE_URL."
            ) from error
        self._pool = pool
        try:
            async with self._connection() as connection, connection.transaction():
                await _upgrade_schema(connection)
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            try:
                await asyncio.wait_for(pool.close(), 1)
            except TimeoutError:
                pool.terminate()

    async def get(self, kind: type[R], record_id: str) -> R | None:
        if not re.match(ID_PATTERN, record_id):
            return None
        query = "SELECT body FROM crazy8_records WHERE kind = $1 AND id = $2"
        async with self._connection() as connection:
            body = await connection.fetchval(query, kind.kind, record_id)
        return None if body is None else _decode(kind, record_id, body)

    async def commit(
        self, save: Sequence[Record] = (), delete: Sequence[Record] = (), purge: Sequence[Key] = ()
    ) -> None:
        step = changes(save, delete, purge)
        committing = False
        try:
            async with self._connection() as connection, connection.transaction():
                for change in step:
                    await _write(connection, change)
                committing = True
        except StoreError as error:
            if committing:
                raise UnconfirmedError(f"no answer to COMMIT: {error}") from error
            raise

    async def ranking(self, board: Leaderboard, start: int, count: int, viewer: str) -> Ranking:
        async with self._connection() as connection:
            (row,) = await connection.fetch(_RANKING, str(board), start, count, viewer)
        return Ranking([Entry(*entry) for entry in row[0]], row[1], row[2], row[3])

    async def watched(self) -> list[Record]:
        async with self._connection() as connection:
            rows = await connection.fetch("SELECT kind, id, body FROM crazy8_records WHERE watched")
        return [record for row in rows if isinstance(record := _read_row(*row), Record)]

    async def mentioning(self, text: str) -> list[Key]:
        query = "SELECT kind, id FROM crazy8_records WHERE strpos(body::text, $1) > 0"
        async with self._connection() as connection:
            rows = await connection.fetch(query, text)
        return [(KINDS[kind], record_id) for kind, record_id in rows if kind in KINDS]

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        async with self._connection() as connection, connection.transaction():
            async for row in connection.cursor("SELECT kind, id, body FROM crazy8_records"):
                yield _read_row(*row)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Connection]:
        if self._pool is None:
            raise StoreError("the store is closed")
        try:
            async with self._pool.acquire(timeout=_TIMEOUT) as connection:
                yield connection
        except _FAILURES as error:
            raise StoreError(f"PostgreSQL failed: {_describe(error)}") from error


async def _write(connection: Connection, change: Change) -> None:
    (kind, record_id), expected, record = change
    values: list[object] = [kind.kind, record_id, expected]
    unchanged = "WHERE kind = $1 AND id = $2 AND revision = coalesce($3, revision)"
    if record is None:
        query = f"DELETE FROM crazy8_records {unchanged}"
    else:
        values += [record.watched, msgspec.json.encode(record).decode()]
        query = (
            f"UPDATE crazy8_records SET revision = $3 + 1, watched = $4, body = $5 {unchanged}"
            if expected
            else "INSERT INTO crazy8_records VALUES ($1, $2, $3 + 1, $4, $5) ON CONFLICT DO NOTHING"
        )
    if await connection.fetchval(f"{query} RETURNING 1", *values) is None and expected is not None:
        raise ConflictError(f"{kind.kind}/{record_id} has changed")
    if kind is Player:
        await connection.execute("DELETE FROM crazy8_rankings WHERE player = $1", record_id)
        await connection.executemany(
            "INSERT INTO crazy8_rankings (board, behind, games, player) VALUES ($1, $2, $3, $4)",
            [(str(board), *entry) for board, entry in entries(record).items()],
        )


async def _upgrade_schema(connection: Connection) -> None:
    await connection.execute("SELECT pg_advisory_xact_lock($1)", _SCHEMA_LOCK)
    await connection.execute("CREATE TABLE IF NOT EXISTS crazy8_schema (version int PRIMARY KEY)")
    found = await connection.fetchval("SELECT coalesce(max(version), 0) FROM crazy8_schema")
    if found > SCHEMA:
        raise NewerFormatError(
            f"The database has schema {found}, and this release reads up to {SCHEMA}. "
            "Upgrade the bot; the data has not been touched."
        )
    for version in range(found + 1, SCHEMA + 1):
        await connection.execute((files("storage") / f"schema/{version:03}.sql").read_text("utf-8"))
        await connection.execute("INSERT INTO crazy8_schema VALUES ($1)", version)


async def _nothing_to_reset(connection: object) -> None:
    """No session state is used, so the pool's clean-up would be a wasted round trip."""


def _decode(kind: type[R], record_id: str, body: str) -> R:
    return decode_record(kind, record_id, body.encode(), f"The row {kind.kind}/{record_id}")


def _read_row(kind: str, record_id: str, body: str) -> Record | UnreadableError:
    if kind not in KINDS:
        return UnreadableError(f"The row {kind}/{record_id} is of no known kind")
    try:
        return _decode(KINDS[kind], record_id, body)
    except UnreadableError as error:
        return error


def _describe(error: BaseException) -> str:
    return str(error) or type(error).__name__
