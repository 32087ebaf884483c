import asyncio

import asyncpg
import pytest

from storage.errors import NewerFormatError, StoreError, UnreadableError
from storage.postgres_store import PostgresStore
from storage.records import Player


async def execute(url, statement):
    connection = await asyncpg.connect(url)
    await connection.execute(statement)
    await connection.close()


async def test_processes_starting_together_share_one_schema(database_url):
    stores = [PostgresStore(database_url) for _ in range(3)]
    await asyncio.gather(*(store.open() for store in stores))
    await stores[0].commit([Player("1", name="Ann")])
    assert (await stores[2].get(Player, "1")).name == "Ann"
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_newer_schema_is_refused(postgres_store, database_url):
    await execute(database_url, "INSERT INTO crazy8_schema VALUES (2)")
    with pytest.raises(NewerFormatError, match="schema 2"):
        await PostgresStore(database_url).open()


async def test_a_damaged_row_is_named(postgres_store, database_url):
    await postgres_store.commit([Player("1", name="Ann")])
    await execute(database_url, """UPDATE crazy8_records SET body = '{"format": 1}'""")
    with pytest.raises(UnreadableError, match="players/1"):
        await postgres_store.get(Player, "1")


async def test_a_malformed_address_is_not_quoted():
    with pytest.raises(StoreError, match="CRAZY8_DATABASE_URL") as raised:
        await PostgresStore("postgresql://me:pw@127.0.0.1:hunter2/db").open()
    assert "hunter2" not in str(raised.value)
