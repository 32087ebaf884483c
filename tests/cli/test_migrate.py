import shutil

import pytest

import bot
from cli.errors import SettingError
from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.rankings import tallies
from storage.records import Player, Server
from tests.samples import copy_sample, everything_in


@pytest.fixture
async def original(data_dir, database_url, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    return await everything_in(JsonStore(copy_sample(1, data_dir)))


async def put(database_url, record):
    store = PostgresStore(database_url)
    await store.open()
    await store.commit([record])
    await store.close()


async def test_everything_goes_there_and_back(crazy8, original, database_url, tmp_path):
    status, printed = await crazy8("migrate")
    assert status == 0
    assert f"verified {len(original)} records" in printed
    assert (await crazy8("migrate", "--to", "json", "--data-dir", str(tmp_path / "back")))[0] == 0
    assert await everything_in(JsonStore(tmp_path / "back")) == original

    database = PostgresStore(database_url)
    await database.open()
    places = [
        (await database.ranking([board], 0, 10, player.id)).viewer_rank
        for player in original.values()
        if isinstance(player, Player)
        for board, _ in tallies(player)
    ]
    await database.close()
    assert set(places) == {1, 2}


async def test_the_json_is_set_aside_and_the_host_is_told_to_delete_it(crazy8, original, data_dir):
    (data_dir / "backup.gz").write_text("the host's own")
    notice = f"{data_dir / 'retired'} holds the JSON"
    assert notice in (await crazy8("migrate"))[1]
    assert notice in (await crazy8("doctor"))[1]
    assert await everything_in(JsonStore(data_dir / "retired")) == original

    shutil.rmtree(data_dir / "retired")
    assert {path.name for path in data_dir.iterdir()} <= {"backup.gz", "lock", "fold.lock"}
    assert (data_dir / "backup.gz").exists()
    assert notice not in (await crazy8("doctor"))[1]


async def test_the_bot_does_not_start_on_json_that_was_migrated(
    crazy8, original, monkeypatch, data_dir
):
    await crazy8("migrate")
    assert (await crazy8("migrate", "--to", "json"))[0] == 78
    monkeypatch.delenv("CRAZY8_DATABASE_URL")
    with pytest.raises(SettingError, match="has moved to PostgreSQL"):
        bot.create_bot()


async def test_a_second_run_finishes_setting_the_json_aside(crazy8, original, data_dir):
    await crazy8("migrate")
    (data_dir / "retired/games").rename(data_dir / "games")
    assert (await crazy8("migrate"))[0] == 0
    assert not (data_dir / "games").exists()
    assert await everything_in(JsonStore(data_dir / "retired")) == original


async def test_an_interrupted_migration_is_taken_up(crazy8, original, database_url):
    await put(database_url, next(iter(original.values())))
    assert (await crazy8("migrate"))[0] == 0
    assert await everything_in(PostgresStore(database_url)) == original


@pytest.mark.parametrize("to", ["postgres", "json"])
async def test_other_data_is_never_overwritten(crazy8, original, database_url, data_dir, to):
    await put(database_url, Server("1"))
    status, printed = await crazy8("migrate", "--to", to)
    assert status == 1
    assert "already holds" in printed
    assert await everything_in(JsonStore(data_dir)) == original
    assert len(await everything_in(PostgresStore(database_url))) == 1


async def test_a_damaged_record_stops_it_before_anything_is_copied(
    crazy8, original, database_url, data_dir
):
    damaged = max((data_dir / "games").iterdir())
    damaged.write_text("{")
    status, printed = await crazy8("migrate")
    assert status == 1
    assert str(damaged) in printed
    assert await everything_in(PostgresStore(database_url)) == {}


async def test_it_needs_a_database_named(crazy8):
    status, printed = await crazy8("migrate")
    assert status == 78
    assert "CRAZY8_DATABASE_URL" in printed
