import errno
import json
import os
import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from storage import files
from storage.errors import NewerFormatError, StoreError, UnconfirmedError, UnreadableError
from storage.json_store import JsonStore
from storage.records import Player, Server

DAMAGE = {
    "empty": lambda good: b"",
    "truncated": lambda good: good[:40],
    "not text": lambda good: b"\xff\xfe\x00\x01",
    "a list": lambda good: b"[]",
    "a misspelt field": lambda good: good.replace(b'"totals"', b'"totlas"'),
    "a wrong type": lambda good: good.replace(b'"Ann"', b"7"),
    "another's copy": lambda good: good.replace(b'"id": "1"', b'"id": "2"'),
    "newer": lambda good: good.replace(b'"format": 1', b'"format": 2'),
}


def fail_writes(monkeypatch, when):
    write = files.write

    def failing(path, data):
        if when(Path(path)):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    monkeypatch.setattr(files, "write", failing)


async def contents(directory):
    store = JsonStore(directory)
    await store.open()
    found = sorted([record async for record in store.records()], key=lambda r: (r.kind, r.id))
    await store.close()
    return found


async def test_files_are_plain_json_with_a_version(json_store, data_dir):
    await json_store.commit([Player("1", name="Zoë")])
    text = (data_dir / "players/1.json").read_text("utf-8")
    assert json.loads(text)["format"] == 1
    assert '\n  "name": "Zoë",\n' in text


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_file_is_reported_kept_and_harms_nobody_else(
    json_store, data_dir, caplog, damage
):
    await json_store.commit([Player("1", name="Ann"), Player("2", name="Bob")])
    ann, path = await json_store.get(Player, "1"), data_dir / "players/1.json"
    damaged = DAMAGE[damage](path.read_bytes())
    path.write_bytes(damaged)
    await json_store.close()
    await json_store.open()

    assert str(path) in caplog.text
    expected = NewerFormatError if damage == "newer" else UnreadableError
    for attempt in (
        json_store.get(Player, "1"),
        json_store.commit([ann]),
        json_store.commit([], [ann]),
    ):
        with pytest.raises(expected):
            await attempt
    assert path.read_bytes() == damaged
    await json_store.commit([await json_store.get(Player, "2")])


async def test_a_file_saved_by_a_windows_editor_still_reads(json_store, data_dir):
    await json_store.commit([Player("1", name="Ann")])
    path = data_dir / "players/1.json"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert (await json_store.get(Player, "1")).name == "Ann"


async def test_a_directory_from_a_newer_release_is_refused_untouched(data_dir):
    data_dir.mkdir()
    (data_dir / "format.json").write_text('{"format": 2}')
    with pytest.raises(NewerFormatError, match="Upgrade"):
        await JsonStore(data_dir).open()
    assert [path.name for path in data_dir.iterdir()] == ["format.json"]


async def test_a_second_store_on_one_directory_is_refused_until_the_first_closes(
    json_store, data_dir
):
    with pytest.raises(StoreError, match="already using"):
        await JsonStore(data_dir).open()
    await json_store.close()
    assert await contents(data_dir) == []


async def test_a_crash_at_any_flush_leaves_a_step_whole_or_absent(
    json_store, data_dir, tmp_path, monkeypatch
):
    await json_store.commit([Server("1"), Server("2")])
    one, two = [await json_store.get(Server, i) for i in "12"]
    copies, fsync = [], os.fsync

    def copy_then_flush(descriptor):
        copies.append(shutil.copytree(data_dir, tmp_path / f"crash{len(copies)}"))
        fsync(descriptor)

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", copy_then_flush)
        await json_store.commit([replace(one, season=1), Server("3")], [two])

    whole = (Server("1", revision=2, season=1), Server("3", revision=1))
    assert {tuple(await contents(copy)) for copy in copies} == {(one, two), whole}
    assert not [path for copy in copies for path in (copy / "journal").iterdir()]


@pytest.mark.parametrize("step", [["1"], ["1", "2"]])
async def test_a_full_disk_changes_nothing(json_store, data_dir, monkeypatch, step):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = sorted(data_dir.rglob("*"))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreError, match="No space") as raised:
        await json_store.commit([Server(i) for i in step])
    assert not isinstance(raised.value, UnconfirmedError)
    assert sorted(data_dir.rglob("*")) == before


async def test_a_disk_that_fills_after_the_journal_still_keeps_the_step(
    json_store, data_dir, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        fail_writes(patch, lambda path: path.name == "2.json")
        await json_store.commit([Server("1"), Server("2", season=4)])
        two = await json_store.get(Server, "2")
        assert two.season == 4
        with pytest.raises(StoreError):
            await json_store.commit([replace(two, season=5)])
    crashed = shutil.copytree(data_dir, tmp_path / "crashed")
    assert (await contents(crashed))[1].season == 4

    await json_store.commit([replace(two, season=5)])
    await json_store.close()
    assert (await contents(data_dir))[1].season == 5
    assert not list((data_dir / "journal").iterdir())
