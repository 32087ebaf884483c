"""Brings a database up to this release: its tables, and what is derived from the records."""

import logging
from importlib.resources import files
from time import monotonic

from storage.errors import StoreError
from storage.formats import refuse_newer
from storage.postgres import rows
from storage.postgres.connection import Connection, RejectedError
from storage.records import FORMAT, Record

log = logging.getLogger(__name__)

SCHEMA = 3  # storage/migrations/ holds one script for each version
_LOCK = 0xC8
_TIMEOUT = 3600  # seconds, for work on every row, or for another process that is doing it
_NO_RIGHTS = "42501", "3F000"  # the second: there is no schema that the role may use

_DERIVE = """
UPDATE crazy8_records AS stored SET watched = fresh.watched, named = fresh.named
FROM json_to_recordset(%s) AS fresh(kind text, id text, watched boolean, named text[])
WHERE (stored.kind, stored.id) = (fresh.kind, fresh.id)
AND (stored.watched, stored.named) IS DISTINCT FROM (fresh.watched, fresh.named)
"""
_RANK = """
INSERT INTO crazy8_rankings SELECT * FROM json_populate_recordset(NULL::crazy8_rankings, %s)
"""
_COUNT_SPANS = """
ANALYZE crazy8_rankings;
UPDATE crazy8_rankings SET span = 1 + crazy8_past_milestone(board, place) WHERE span > 0
"""


async def upgrade(connection: Connection, *, dry_run: bool) -> None:
    """All in one transaction. A dry run leaves a database that is in use as it found it."""
    ((role, database, schema),) = await connection.fetch(
        "SELECT quote_ident(current_user), quote_ident(current_database()),"
        " quote_ident(coalesce(current_schema(), 'public'))"
    )
    try:
        await connection.fetch(
            "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(%s)",
            _LOCK,
            seconds=_TIMEOUT,
        )
        started = monotonic()
        in_use = await _run_scripts(connection) > 0
        ((found,),) = await connection.fetch("SELECT version FROM crazy8_format")
        refuse_newer("The database has format", found, FORMAT)
        if dry_run and in_use:
            await connection.fetch("ROLLBACK")
            return
        if found < FORMAT:
            if in_use:
                # Format 1 did not record its number.
                log.info("Converting the data from format %d to %d", found or 1, FORMAT)
            await _derive_again(connection)
        await connection.fetch("COMMIT")
        if in_use and found < FORMAT:
            log.info("Converted the data in %.1f s", monotonic() - started)
    except RejectedError as error:
        if error.code not in _NO_RIGHTS:
            raise
        raise StoreError(
            f"{error}. The role {role} must be able to create tables, and own the crazy8_ ones. "
            f"As the owner of the database {database}, connect to it and run: "
            f"GRANT USAGE, CREATE ON SCHEMA {schema} TO {role};"
        ) from None


async def _run_scripts(connection: Connection) -> int:
    """Returns the version that it found."""
    await connection.fetch("CREATE TABLE IF NOT EXISTS crazy8_schema (version int PRIMARY KEY)")
    ((found,),) = await connection.fetch("SELECT coalesce(max(version), 0) FROM crazy8_schema")
    refuse_newer("The database has schema", found, SCHEMA)
    for version in range(found + 1, SCHEMA + 1):
        await connection.fetch(
            (files("storage.migrations") / f"{version:03}.sql").read_text("utf-8")
        )
        await connection.fetch("INSERT INTO crazy8_schema VALUES (%s)", version)
    return int(found)


async def _derive_again(connection: Connection) -> None:
    """Records are converted as they are read, so no body is rewritten."""
    await connection.fetch("TRUNCATE crazy8_rankings; SET LOCAL enable_seqscan = off")
    async for batch in rows.batches(connection):
        records = [record for record in batch if isinstance(record, Record)]
        derived = [{"kind": r.kind, "id": r.id} | rows.derived(r) for r in records]
        await connection.fetch(_DERIVE, rows.as_json(derived))
        await connection.fetch(_RANK, rows.rankings(records))
    await connection.fetch(_COUNT_SPANS, seconds=_TIMEOUT)
    await connection.fetch("UPDATE crazy8_format SET version = %s", FORMAT)
