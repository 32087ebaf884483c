"""A database as each release left it: its schema, with the rows of its format's sample."""

import re

import pytest

from rig.postgres import execute
from storage.errors import NewerFormatError, StoreError
from storage.json.store import JsonStore
from storage.postgres import rows, upgrade
from storage.postgres.store import PostgresStore
from storage.rankings import entries
from storage.records import FORMAT
from tests.samples import FOLDER, as_released_database, copy_sample, everything_in

BODIES = "SELECT kind, id, revision, body::text FROM crazy8_records ORDER BY kind, id"
SCHEMA = "SELECT max(version) FROM crazy8_schema"


@pytest.fixture(params=range(1, FORMAT))
def version(request):
    return request.param


@pytest.fixture
def released(database_url, version):
    as_released_database(database_url, version, FOLDER / f"format-{version}")
    return database_url


async def derived(store):
    await store.open()
    players = [record async for record in store.records()]
    pages = {
        (board, entry): (await store.ranking([board], 0, 10, entry.player))._replace(players=())
        for player in players
        for board, entry in entries(player).items()
    }
    watched = {record.key for record in await store.watched()}
    await store.close()
    assert pages
    assert watched
    return pages, watched


async def test_it_opens_whole_with_no_record_rewritten(released, version, data_dir):
    before, files = execute(released, BODIES), JsonStore(copy_sample(version, data_dir))
    assert await derived(PostgresStore(released)) == await derived(files)
    assert await everything_in(PostgresStore(released)) == await everything_in(files)
    assert execute(released, BODIES) == before
    assert execute(released, SCHEMA) == [(upgrade.SCHEMA,)]
    assert execute(released, "SELECT FROM crazy8_rankings WHERE board = 'stale'") == []


@pytest.mark.parametrize("database", [False, True])
async def test_the_log_tells_of_a_conversion_once(released, version, data_dir, caplog, database):
    caplog.set_level("INFO", "storage")
    store = PostgresStore(released) if database else JsonStore(copy_sample(version, data_dir))
    for _ in range(2):
        await everything_in(store)
    begun, done = caplog.messages
    assert begun == f"Converting the data from format {version} to {FORMAT}"
    assert re.fullmatch(r"Converted the data in \d+\.\d s", done)


async def test_every_rise_of_the_format_derives_it_all_again(released):
    expected = await derived(PostgresStore(released))
    execute(released, "UPDATE crazy8_records SET watched = NOT watched")
    execute(released, "DELETE FROM crazy8_rankings")
    execute(released, "UPDATE crazy8_format SET version = %s", FORMAT - 1)
    assert await derived(PostgresStore(released)) == expected
    assert execute(released, "SELECT version FROM crazy8_format") == [(FORMAT,)]


async def test_an_unreadable_row_is_left_alone(released):
    execute(released, "INSERT INTO crazy8_records VALUES ('games', 'bad', 1, true, '[]')")
    await derived(PostgresStore(released))
    found = execute(released, "SELECT watched, body FROM crazy8_records WHERE id = 'bad'")
    assert found == [(True, [])]


async def test_an_upgrade_that_is_cut_short_changes_nothing(released, version, monkeypatch):
    def fail(_):
        raise StoreError("cut short")

    monkeypatch.setattr(rows, "rankings", fail)
    with pytest.raises(StoreError, match="cut short"):
        await PostgresStore(released).open()
    assert execute(released, SCHEMA) == [(version,)]
    assert execute(released, "SELECT board FROM crazy8_rankings") == [("stale",)]


async def test_reading_beside_the_older_release_does_not_upgrade(released, version, data_dir):
    found = await everything_in(PostgresStore(released, read_only=True))
    assert found == await everything_in(JsonStore(copy_sample(version, data_dir)))
    assert execute(released, SCHEMA) == [(version,)]


@pytest.mark.parametrize("read_only", [False, True])
@pytest.mark.parametrize(("what", "known"), [("schema", upgrade.SCHEMA), ("format", FORMAT)])
async def test_a_newer_database_is_refused(postgres_store, database_url, what, known, read_only):
    execute(database_url, f"UPDATE crazy8_{what} SET version = version + 1 WHERE version = {known}")
    with pytest.raises(NewerFormatError, match=f"{what} {known + 1}"):
        await PostgresStore(database_url, read_only=read_only).open()
