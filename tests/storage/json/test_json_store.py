import asyncio
import errno
import json
import os
import shutil
from itertools import count
from pathlib import Path

import pytest
from msgspec.structs import replace

from storage import files
from storage.errors import NewerFormatError, StoreError, UnconfirmedError, UnreadableError
from storage.json import folder, writer
from storage.json.folder import Folder
from storage.json.store import JsonStore
from storage.rankings import Leaderboard
from storage.records import FORMAT, Player, Server, Standing, Tally
from storage.store import Read, opened
from tests.samples import copy_sample

DAMAGE = {
    "empty": lambda good: b"",
    "truncated": lambda good: good[:40],
    "not text": lambda good: b"\xff\xfe\x00\x01",
    "a list": lambda good: b"[]",
    "a misspelt field": lambda good: good.replace(b'"totals"', b'"totlas"'),
    "a wrong type": lambda good: good.replace(b'"Ann"', b"7"),
    "another's copy": lambda good: good.replace(b'"id": "1"', b'"id": "2"'),
    "newer": lambda good: good.replace(b'"format": ', b'"format": 9'),
}


def fail(monkeypatch, owner, name, code=errno.ENOSPC, when=lambda *_: True):
    real = getattr(owner, name)

    def failing(*args):
        if when(*args):
            raise OSError(code, os.strerror(code))
        return real(*args)

    monkeypatch.setattr(owner, name, failing)


def cannot_write(monkeypatch, ending=".json"):
    fail(monkeypatch, os, "replace", when=lambda _, path: str(path).endswith(ending))


async def save(store, *records):
    await store.commit(records)
    await store.checkpoint()


def all_bytes(directory):
    return b"".join(path.read_bytes() for path in directory.rglob("*") if path.is_file())


@pytest.fixture
def killed(data_dir, tmp_path_factory):
    """The directory as SIGKILL would leave it now."""
    return lambda: shutil.copytree(data_dir, tmp_path_factory.mktemp("killed") / "data")


async def contents(directory):
    store = JsonStore(directory)
    await store.open()
    found = sorted([record async for record in store.records()], key=lambda r: (r.kind, r.id))
    await store.close()
    return found


async def test_files_are_plain_json_with_a_version(json_store, data_dir):
    await save(json_store, Player("1", name="Zoë"))
    text = (data_dir / "players/1.json").read_text("utf-8")
    assert json.loads(text)["format"] == FORMAT
    assert '\n  "name": "Zoë",\n' in text


@pytest.mark.parametrize("damage", DAMAGE)
async def test_a_damaged_file_is_reported_kept_and_harms_nobody_else(
    json_store, data_dir, caplog, damage
):
    await save(json_store, Player("1", name="Ann"), Player("2", name="Bob"))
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
    await save(json_store, Player("1", name="Ann"))
    path = data_dir / "players/1.json"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert (await json_store.get(Player, "1")).name == "Ann"


async def test_a_directory_from_a_newer_release_is_refused_untouched(data_dir):
    data_dir.mkdir()
    (data_dir / "format.json").write_text('{"format": 99}')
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


async def test_an_older_directory_is_marked_so_that_its_release_keeps_out(data_dir, monkeypatch):
    await contents(data_dir)
    monkeypatch.setattr(folder, "FORMAT", FORMAT + 1)
    Folder(data_dir).recover()
    with pytest.raises(NewerFormatError):
        await contents(data_dir)


async def test_steps_that_wait_together_share_one_flush(json_store, monkeypatch):
    appends, read = [], [Read((Server, "99"), 0)]
    fail(monkeypatch, files, "append", when=lambda *args: appends.append(args))
    await asyncio.gather(*(json_store.commit([Server(str(i))], unchanged=read) for i in range(20)))
    assert len(appends) == 1


async def test_a_step_goes_ahead_when_its_caller_is_cancelled(json_store, data_dir):
    saving = asyncio.create_task(json_store.commit([Server("1")]))
    await asyncio.sleep(0)
    saving.cancel()
    await json_store.close()
    assert (data_dir / "servers/1.json").exists()


async def test_the_files_catch_up_unasked_and_erased_data_leaves_the_log(json_store, data_dir):
    await json_store.commit([Player("1", name="Zelda")])
    await json_store.commit([Server("5")], purge=[(Player, "1")])
    async with asyncio.timeout(20):
        while (data_dir / "steps.wal").stat().st_size:
            await asyncio.sleep(0.01)
    assert (data_dir / "servers/5.json").exists()
    assert b"Zelda" not in all_bytes(data_dir)


@pytest.mark.parametrize("reason", ["erasure", "_MOST_SECONDS", "_MOST_RECORDS", "_MOST_BYTES"])
async def test_a_busy_store_puts_checkpoints_off_until_it_has_a_reason(
    json_store, data_dir, monkeypatch, reason
):
    async def play_until(condition):
        async with asyncio.timeout(20):
            while not condition():
                await asyncio.gather(*(json_store.commit([Server(next(ids))]) for _ in range(5)))

    ids, pauses, wait = map(str, count()), [], json_store._writer._closing.wait
    monkeypatch.setattr(writer, "_MOST_RECORDS", 10**9)
    monkeypatch.setattr(writer, "_MOST_BYTES", 10**9)
    monkeypatch.setattr(json_store._writer._closing, "wait", lambda s: pauses.append(s) or wait(s))
    await play_until(lambda: pauses)
    await json_store.commit([Player("1", name="Ann"), zelda := Player("2", name="Zelda")])
    await play_until(lambda: len(pauses) > 2)
    assert not (data_dir / "players/1.json").exists()
    if reason == "erasure":
        await json_store.commit(delete=[replace(zelda, revision=1)])
    else:
        monkeypatch.setattr(writer, reason, 0)
    await play_until((data_dir / "players/1.json").exists)


@pytest.mark.parametrize(
    ("call", "code", "told"),
    [
        ("write", errno.ENOSPC, StoreError),
        ("write", errno.EIO, StoreError),
        ("fsync", errno.ENOSPC, StoreError),
        ("fsync", errno.EIO, UnconfirmedError),
    ],
)
async def test_a_step_that_the_disk_does_not_take_changes_nothing(
    json_store, killed, monkeypatch, call, code, told
):
    with monkeypatch.context() as patch:
        fail(patch, os, call, code)
        with pytest.raises(StoreError, match=os.strerror(code)) as raised:
            await json_store.commit([Server("1"), Server("2")])
    assert raised.type is told
    assert await json_store.get(Server, "1") is None
    assert await contents(killed()) == []
    await save(json_store, Server("2"))
    assert await contents(killed()) == [Server("2", revision=1)]


async def test_a_step_that_cannot_be_taken_back_is_not_called_unsaved(
    json_store, killed, monkeypatch
):
    with monkeypatch.context() as patch:
        fail(patch, os, "fsync")
        fail(patch, os, "ftruncate")
        with pytest.raises(UnconfirmedError):
            await json_store.commit([Server("1")])
        await json_store.checkpoint()
        left = killed()
    assert await contents(left) == [Server("1", revision=1)]


async def test_a_file_that_cannot_be_written_waits_in_the_log_and_holds_up_no_other(
    json_store, data_dir, killed, monkeypatch, caplog
):
    monkeypatch.setattr(writer, "_RETRY", 0.05)
    with monkeypatch.context() as patch:
        cannot_write(patch, "2.json")
        await save(json_store, Player("1", name="Zelda"), Server("2", season=4))
        await json_store.commit(purge=[(Player, "1")])
        await save(json_store, replace(await json_store.get(Server, "2"), season=5))
        left = killed()
    wanted = [Server("2", revision=2, season=5)]
    assert caplog.text.count("No space") == 1
    assert b"Zelda" not in all_bytes(left)
    assert list(Folder(left).everything()) == wanted  # as the doctor sees it
    assert await contents(left) == wanted

    async with asyncio.timeout(20):
        while not (data_dir / "servers/2.json").exists():
            await asyncio.sleep(0.01)


async def test_a_record_deleted_after_a_full_disk_never_returns(json_store, killed, monkeypatch):
    with monkeypatch.context() as patch:
        cannot_write(patch)
        await save(json_store, Server("1"), Server("2"))
    await json_store.commit(delete=[await json_store.get(Server, "1")])
    await json_store.checkpoint()
    assert await contents(killed()) == [Server("2", revision=1)]


async def test_a_full_log_refuses_steps_until_it_can_be_emptied(json_store, monkeypatch):
    monkeypatch.setattr(writer, "LOG_LIMIT", 10)
    with monkeypatch.context() as patch:
        cannot_write(patch)
        await json_store.commit([Server("1")])
        with pytest.raises(StoreError, match=r"steps\.wal is full.*No space"):
            await json_store.commit([Server("2")])
    await json_store.commit([Server("2")])


async def test_a_snapshot_is_of_one_moment_while_steps_go_on(json_store, data_dir):
    await save(json_store, *(Server(i) for i in "123"))
    seen = []
    async for record in Folder(data_dir).records():
        seen.append(record.revision)
        await save(json_store, *[await json_store.get(Server, i) for i in "123"])
    assert seen == [1, 1, 1]
    assert (await json_store.get(Server, "1")).revision == 4


@pytest.mark.parametrize(
    ("code", "told"),
    [(errno.EACCES, UnreadableError), (errno.EIO, UnreadableError), (errno.EMFILE, StoreError)],
)
async def test_a_file_that_cannot_be_opened_is_damaged_unless_the_process_is_at_fault(
    json_store, monkeypatch, code, told
):
    await save(json_store, Player("1", name="Ann"), Player("2", name="Bob"))
    fail(monkeypatch, files, "read", code, when=lambda path: path.endswith("1.json"))
    for attempt in json_store.get(Player, "1"), json_store.commit([Player("1", name="New")]):
        with pytest.raises(StoreError) as raised:
            await attempt
        assert raised.type is told
    await json_store.commit([await json_store.get(Player, "2")])


async def test_a_purged_player_leaves_the_leaderboard_even_if_damaged(json_store, data_dir):
    standing = Standing(name="Ann", season=0, month="2026-01", all_time={"classic": Tally(1)})
    await save(json_store, Player("1", name="Ann", servers={"7": standing}))
    (data_dir / "players/1.json").write_text('{"name": "Ann')
    await json_store.commit(purge=[(Player, "1")])
    await json_store.checkpoint()
    assert (await json_store.ranking([Leaderboard("7", 0, "classic", None)], 0, 9, "1")).size == 0
    assert b"Ann" not in all_bytes(data_dir)


async def watched_after_start(directory):
    async with opened(JsonStore(directory)) as store:
        return {record.id for record in await store.watched()}


@pytest.mark.parametrize("listing", [None, b"", b"{", b'{"format": 2, "records": []}'])
async def test_games_that_no_player_points_to_keep_their_clocks(data_dir, listing):
    expected = await watched_after_start(copy_sample(FORMAT, data_dir))
    assert expected & {path.stem for path in data_dir.glob("games/*")}
    shutil.rmtree(data_dir / "players")
    if listing is not None:
        (data_dir / "watched.json").write_bytes(listing)
    assert await watched_after_start(data_dir) == expected


async def test_only_the_first_start_reads_games_without_a_clock(data_dir, monkeypatch):
    watched, paths = await watched_after_start(copy_sample(FORMAT, data_dir)), []
    fail(monkeypatch, files, "read", when=paths.append)
    await watched_after_start(data_dir)
    games = {path.stem for path in data_dir.glob("games/*")}
    assert {Path(path).stem for path in paths} & games == games & watched < games


async def test_a_game_that_is_mended_gets_its_clock_back(data_dir, tmp_path):
    expected = await watched_after_start(copy_sample(FORMAT, tmp_path / "sound"))
    for path in copy_sample(FORMAT, data_dir).glob("games/*"):
        path.write_text("{")
    assert await watched_after_start(data_dir) < expected
    shutil.copytree(tmp_path / "sound/games", data_dir / "games", dirs_exist_ok=True)
    assert await watched_after_start(data_dir) == expected


async def test_format_1s_journal_is_finished_and_an_outdated_step_passed_over(data_dir):
    def server(name, revision):
        return {"id": name, "format": 1, "revision": revision, "season": revision}

    def change(name, expected, record):
        return {"kind": "servers", "id": name, "expected": expected, "record": record}

    steps = {
        "journal/a": [change("1", 0, server("1", 1)), change("2", 1, None)],
        "journal/b": [change("3", 1, server("3", 2))],
    }
    stored = {name: {"format": 1, "changes": changes} for name, changes in steps.items()}
    stored |= {"format": {"format": 1}, "servers/2": server("2", 1), "servers/3": server("3", 5)}
    for name, value in stored.items():
        (data_dir / name).parent.mkdir(parents=True, exist_ok=True)
        (data_dir / f"{name}.json").write_text(json.dumps(value))

    wanted = [Server("1", revision=1, season=1), Server("3", revision=5, season=5)]
    assert sorted(Folder(data_dir).everything(), key=lambda record: record.id) == wanted
    assert await contents(data_dir) == wanted
    assert not list((data_dir / "journal").iterdir())
