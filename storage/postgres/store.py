"""A PostgreSQL database as a `Store`."""

import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from psycopg.rows import TupleRow

from storage.errors import ConflictError, StoreError, UnconfirmedError, UnreadableError
from storage.formats import R
from storage.postgres import address, rows
from storage.postgres.connection import TIMEOUT, Connection, RejectedError
from storage.postgres.pool import Batcher, Pool
from storage.postgres.upgrade import upgrade
from storage.rankings import Leaderboard, Ranking
from storage.records import ID_PATTERN, KINDS, Key, Player, Record
from storage.store import Change, Read, Store, changes

# Whatever the server's default, a step must see what was committed while it waited for its locks.
_ISOLATION = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED"
_READ = """
SELECT kind, id, (SELECT body::text FROM crazy8_records WHERE (kind, id) = (key.kind, key.id))
FROM json_to_recordset(%s) AS key(kind text, id text)
"""
_WRITE = "SELECT crazy8_step(%s, %s, %s, %s)"
# A step of several statements could not take its locks in order, so it takes them all at first.
_LOCK_ALL = "SELECT pg_advisory_xact_lock(201, lock) FROM generate_series(0, 255) AS lock"
_HOLDS_ANY_TEXT = "UTF8", "SQL_ASCII"


class PostgresStore(Store):
    """Reading a record, a page of a leaderboard and a whole step are one round trip each.

    `read_only` is for `get` and `records` beside a running bot, which may be an older release:
    the database is then checked, but not upgraded.
    """

    shared = True

    def __init__(self, url: str, *, read_only: bool = False) -> None:
        self._url = url
        self._read_only = read_only
        self._pool: Pool | None = None
        self._reads, self._steps = Batcher(self._read_together), Batcher(self._save_together)
        self.narrow_encoding: str | None = None  # the database's, if it lacks some characters

    def __str__(self) -> str:
        return "PostgreSQL"

    async def open(self) -> None:
        if self._pool is not None:
            return
        self._pool = Pool(address.parse(self._url))
        try:
            async with self._connection() as connection:
                ((encoding,),) = await connection.fetch("SHOW server_encoding")
                self.narrow_encoding = None if encoding in _HOLDS_ANY_TEXT else encoding
                await upgrade(connection, dry_run=self._read_only)
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        pool, self._pool = self._pool, None
        if pool is not None:
            await pool.close()

    async def get(self, kind: type[R], record_id: str) -> R | None:
        if not re.match(ID_PATTERN, record_id):
            return None
        key = kind.kind, record_id
        body = (await self._reads.ask(key)).get(key)
        return None if body is None else rows.decode(kind, record_id, body)

    async def _read_together(self, keys: list[tuple[str, str]]) -> dict[tuple[str, str], str]:
        found = await self._fetch(_READ, rows.as_json([{"kind": k, "id": i} for k, i in keys]))
        return {(kind, record_id): body for kind, record_id, body in found}

    async def _apply(self, step: list[Change], unchanged: Sequence[Read]) -> None:
        if self._read_only:
            raise StoreError("the store was opened for reading only")
        if not await self._steps.ask((step, unchanged)):
            await self._save(step, unchanged)

    async def _save_together(self, steps: list[tuple[list[Change], Sequence[Read]]]) -> bool:
        """As if they were one step. False if none was saved, and each must try by itself."""
        changed = [change for step, _ in steps for change in step]
        read = [each for _, unchanged in steps for each in unchanged]
        written = {change.key for change in changed}
        if len(written) < len(changed) or any(each.key in written for each in read):
            return False
        try:
            await self._save(changed, read)
        except (ConflictError, RejectedError):
            if len(steps) == 1:
                raise
            return False
        return True

    async def _save(self, step: list[Change], unchanged: Sequence[Read]) -> None:
        if len(step) <= rows.BATCH:
            async with self._connection() as connection:
                values = self._values(step, unchanged)
                _check(await _confirm(connection, f"{_ISOLATION}; {_WRITE}", *values))
            return
        async with self._transaction() as connection:
            for start in range(0, len(step), rows.BATCH):
                batch = step[start : start + rows.BATCH]
                _check(await connection.fetch(_WRITE, *self._values(batch, unchanged)))

    async def fill(self, batches: AsyncIterator[list[Record]]) -> None:
        async with self._transaction() as connection:
            async for batch in batches:
                _check(await connection.fetch(_WRITE, *self._values(changes(batch, ()), ())))

    async def ranking(
        self, boards: list[Leaderboard], start: int, count: int, viewer: str
    ) -> Ranking:
        named = {str(board): board for board in boards}
        query = "SELECT * FROM crazy8_ranking(%s, %s, %s, %s)"
        (found,) = await self._fetch(query, list(map(str, boards)), start, count, viewer)
        board, start, places, size, first_rank, viewer_rank, bodies = found
        entries = list(map(rows.entry_at, places))
        players = [rows.read(Player.kind, player, body) for player, body in bodies]
        return Ranking(named[board], start, entries, size, first_rank, viewer_rank, players)

    async def watched(self, but_for: type[Record] | None = None) -> list[Record]:
        query = "SELECT kind, id, body::text FROM crazy8_records WHERE watched AND kind <> %s"
        found = await self._fetch(query, but_for.kind if but_for else "")
        return [record for row in found if isinstance(record := rows.read(*row), Record)]

    async def naming(self, person: str) -> list[Key]:
        found = await self._fetch("SELECT * FROM crazy8_naming(%s)", person)
        return [(KINDS[kind], record_id) for kind, record_id in found if kind in KINDS]

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        """A consistent snapshot."""
        async with self._connection() as connection:
            await connection.fetch("BEGIN READ ONLY")
            async for batch in rows.batches(connection):
                for record in batch:
                    yield record
            await connection.fetch("COMMIT")

    def _connection(self) -> AbstractAsyncContextManager[Connection]:
        if self._pool is None:
            raise StoreError("the store is closed")
        return self._pool.connection()

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[Connection]:
        async with self._connection() as connection:
            await connection.fetch(f"BEGIN; {_ISOLATION}; {_LOCK_ALL}")
            yield connection
            await _confirm(connection, "COMMIT")

    async def _fetch(self, query: str, *values: object, seconds: float = TIMEOUT) -> list[TupleRow]:
        async with self._connection() as connection:
            return await connection.fetch(query, *values, seconds=seconds)

    def _values(self, step: Sequence[Change], unchanged: Sequence[Read]) -> list[object]:
        """The arguments of `crazy8_step`."""
        reads = [
            {"kind": kind.kind, "id": record_id, "expected": revision}
            for (kind, record_id), revision in unchanged
            if re.match(ID_PATTERN, record_id)  # any other can never exist, and may not be text
        ]
        lines = [
            {"kind": kind.kind, "id": record_id, "expected": expected}
            | (rows.derived(new) | {"body": self._storable(rows.as_json(new))} if new else {})
            for (kind, record_id), expected, new in step
        ]
        players = [record_id for (kind, record_id), _, _ in step if kind is Player]
        rankings = rows.rankings(change.record for change in step)
        return [rows.as_json(reads), rows.as_json(lines), players, rankings]

    def _storable(self, text: str) -> str:
        """JSON can spell any character in ASCII, which every encoding holds."""
        if self.narrow_encoding:
            return re.sub(r"[^\x00-\x7f]+", lambda found: json.dumps(found[0])[1:-1], text)
        return text


async def _confirm(connection: Connection, query: str, *values: object) -> list[TupleRow]:
    """For the statement that commits. If its answer is lost, it may still have happened."""
    try:
        return await connection.fetch(query, *values)
    except RejectedError:
        raise
    except StoreError as error:
        raise UnconfirmedError(f"no answer to COMMIT: {error}") from error


def _check(answer: list[TupleRow]) -> None:
    if stale := answer[0][0]:
        raise ConflictError(f"{stale} has changed")
