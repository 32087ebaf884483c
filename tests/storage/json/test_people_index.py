"""The index of whom each record names, through upgrades, copies and changes made by hand."""

import os
import shutil

import pytest
from msgspec.structs import replace

from rig.postgres import execute
from storage import files
from storage.errors import StoreError
from storage.formats import encode
from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.records import FORMAT, Player
from storage.store import opened, others_in
from storage.transfer import copy
from tests.samples import FOLDER, as_released_database, copy_sample
from tests.storage.json.test_json_store import all_bytes, fail, save
from tests.storage.test_stores import reopen, rival_of

ANN, BOB = "1" * 18, "2" * 18


async def check_index(store):
    records = [record async for record in store.records()]
    people = {person for record in records for person in others_in(record)}
    assert people
    for person in people:
        assert set(await store.naming(person)) == {r.key for r in records if person in others_in(r)}


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_files_of_every_format_get_an_index(data_dir, version):
    async with opened(JsonStore(copy_sample(version, data_dir))) as store:
        await check_index(store)


@pytest.mark.parametrize("version", range(1, FORMAT))
async def test_a_database_of_every_release_gets_an_index(database_url, version):
    as_released_database(database_url, version, FOLDER / f"format-{version}")
    async with opened(PostgresStore(database_url)) as store:
        await check_index(store)
    assert execute(database_url, "SELECT FROM crazy8_records WHERE named IS NULL") == []


async def test_a_restore_or_migration_brings_an_index(store, tmp_path):
    await copy(JsonStore(copy_sample(FORMAT, tmp_path / "source")), store, lambda: None)
    await check_index(store)


async def test_a_file_put_in_by_hand_is_indexed_at_the_next_start(json_store, data_dir):
    await save(json_store, rival_of(ANN))
    await json_store.close()
    (data_dir / f"players/{BOB}.json").write_bytes(encode(rival_of(BOB, ANN, revision=1)))
    os.utime(data_dir / "players", (0, (data_dir / "steps.wal").stat().st_mtime + 1))  # not at once
    await json_store.open()
    assert await json_store.naming(ANN) == [(Player, BOB)]


async def test_rows_added_or_edited_by_hand_are_found(postgres_store, database_url):
    await postgres_store.commit([rival_of("3", BOB)])
    edited, added = (encode(rival_of(i, ANN, revision=1)).decode() for i in "34")
    execute(database_url, "UPDATE crazy8_records SET body = %s", edited)
    execute(database_url, "INSERT INTO crazy8_records VALUES ('players', '4', 1, false, %s)", added)
    assert await postgres_store.naming(ANN) == [(Player, "3"), (Player, "4")]
    assert await postgres_store.naming(BOB) == []


async def test_a_file_that_was_damaged_when_indexed_is_found_once_mended(json_store, data_dir):
    await json_store.close()
    (path := data_dir / f"players/{BOB}.json").write_text("")
    (data_dir / "watched.json").unlink()
    await json_store.open()
    assert await json_store.naming(ANN) == []
    path.write_bytes(encode(bob := rival_of(BOB, ANN, revision=1)))
    assert await json_store.naming(ANN) == [bob.key]
    await json_store.commit(delete=[bob])
    await json_store.checkpoint()
    assert BOB.encode() not in all_bytes(data_dir)


async def test_a_purged_player_leaves_their_rivals_entries(json_store, data_dir):
    await save(json_store, rival_of(BOB, ANN))
    await json_store.commit(purge=[(Player, BOB)])
    await json_store.checkpoint()
    assert BOB.encode() not in all_bytes(data_dir)


async def test_a_damaged_index_names_its_cure(json_store, data_dir):
    await save(json_store, rival_of(BOB, ANN))
    next(data_dir.glob("mentions/*")).write_text("[")
    with pytest.raises(StoreError, match="Stop the bot and delete"):
        await json_store.naming(ANN)
    shutil.rmtree(data_dir / "mentions")
    await reopen(json_store)
    await check_index(json_store)


async def test_a_save_that_names_the_same_people_reads_no_index_file(json_store, monkeypatch):
    await save(json_store, bob := rival_of(BOB, ANN))
    fail(monkeypatch, files, "read", when=lambda path: "mentions/" in path)
    await save(json_store, replace(bob, revision=1, name="Bob"))
    assert not json_store._folder.pending


async def test_a_save_that_names_the_same_people_writes_no_index_row(postgres_store, database_url):
    await postgres_store.commit([bob := rival_of(BOB, ANN)])
    (row,) = execute(database_url, "SELECT xmin FROM crazy8_mentions")
    await postgres_store.commit([replace(bob, revision=1, name="Bob")])
    assert execute(database_url, "SELECT xmin FROM crazy8_mentions") == [row]
    await postgres_store.commit(purge=[bob.key])
    assert execute(database_url, "SELECT FROM crazy8_mentions") == []
