import asyncio
import gzip
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.records import KINDS, Server
from storage.store import opened
from tests.samples import FOLDER, copy_sample, everything_in
from tests.storage.json.test_json_store import cannot_write


def lines_of(backup):
    return gzip.decompress(backup).splitlines(keepends=True)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup.gz"


@pytest.fixture(params=["json", "postgres"])
def store(request, data_dir, monkeypatch):
    """The empty store that the settings name."""
    if request.param == "json":
        return JsonStore(data_dir)
    url = request.getfixturevalue("database_url")
    monkeypatch.setenv("CRAZY8_DATABASE_URL", url)
    return PostgresStore(url)


@pytest.fixture
async def original(crazy8, file, tmp_path, monkeypatch):
    """The records of a backup of format 1's sample."""
    sample = copy_sample(1, tmp_path / "sample")
    with monkeypatch.context() as patch:
        patch.delenv("CRAZY8_DATABASE_URL", raising=False)
        assert (await crazy8("backup", str(file), "--data-dir", str(sample)))[0] == 0
    assert '"format": 1' in (sample / "format.json").read_text()
    return await everything_in(JsonStore(sample))


async def test_a_backup_fills_an_empty_store_and_no_other(crazy8, original, store, file):
    status, printed = await crazy8("restore", str(file))
    assert status == 0
    assert f"verified {len(original)} records" in printed
    assert await everything_in(store) == original
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0

    async with opened(store):
        await store.commit(purge=[next(iter(original))])
    status, printed = await crazy8("restore", str(file))
    assert status == 1
    assert "already" in printed
    assert len(await everything_in(store)) == len(original) - 1


# Restores in batches of two, and sends itself a signal at the given call of a function.
CUT_SHORT = """
import os, pathlib, signal, sys
import bot
from storage import transfer

function, calls, name, file = sys.argv[1:]
owner = pathlib.Path if function.startswith("Path.") else transfer
real, left = getattr(owner, function := function.removeprefix("Path.")), int(calls)

def counted(*args, **kwargs):
    global left
    if (left := left - 1) == 0:
        os.kill(os.getpid(), getattr(signal, name))
    return real(*args, **kwargs)

signal.signal(signal.SIGINT, signal.default_int_handler)
setattr(owner, function, counted)
transfer._BATCH = 2
sys.exit(bot.main(["restore", file]))
"""


def restore_until(function, calls, signal_name, file):
    command = [sys.executable, "-c", CUT_SHORT, function, str(calls), signal_name, str(file)]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(FOLDER.parents[2])})
    assert done.returncode == {"SIGINT": 130, "SIGKILL": -9}[signal_name]


@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize("signal_name", ["SIGINT", "SIGKILL"])
async def test_a_restore_cut_short_leaves_nothing_and_can_be_run_again(
    crazy8, original, store, file, data_dir, signal_name
):
    restore_until("replace", 7, signal_name, file)
    assert "0 players, 0 games" in (await crazy8("doctor"))[1]
    assert await everything_in(store) == {}
    assert list(data_dir.glob("import.*")) == []
    assert (await crazy8("restore", str(file)))[0] == 0
    assert await everything_in(store) == original


@pytest.mark.skipif(os.name == "nt", reason="it sends POSIX signals")
@pytest.mark.parametrize("moves", [1, 4, len(KINDS)])
async def test_a_restore_killed_after_its_commit_is_finished_by_the_next_start(
    crazy8, original, file, data_dir, moves
):
    restore_until("Path.replace", moves, "SIGKILL", file)
    assert "Start the bot, which finishes it" in (await crazy8("doctor"))[1]
    async with opened(JsonStore(data_dir)) as store:
        assert len(await store.watched()) == sum(record.watched for record in original.values()) > 0
    assert await everything_in(store) == original


async def test_a_restore_whose_files_cannot_be_written_leaves_nothing(
    crazy8, original, file, data_dir, monkeypatch
):
    with monkeypatch.context() as patch:
        cannot_write(patch, f"{next(iter(original))[1]}.json")
        assert (await crazy8("restore", str(file)))[0] == 1
    assert await everything_in(JsonStore(data_dir)) == {}


async def test_a_backup_during_play_is_of_one_moment(crazy8, store, file, tmp_path, monkeypatch):
    async def count_all_up():
        while True:
            servers = [await store.get(Server, name) for name in names]
            await store.commit([replace(server, season=server.season + 1) for server in servers])

    names = [str(number) for number in range(40)]
    async with opened(store):
        await store.commit([Server(name) for name in names])
        playing = asyncio.create_task(count_all_up())
        for number in range(4):
            assert (await crazy8("backup", f"{file}{number}"))[0] == 0
        playing.cancel()
    monkeypatch.delenv("CRAZY8_DATABASE_URL", raising=False)
    seasons = []
    for number in range(4):
        target = tmp_path / f"restored{number}"
        await crazy8("restore", f"{file}{number}", "--data-dir", str(target))
        restored = (await everything_in(JsonStore(target))).values()
        assert len(restored) == len(names)
        (season,) = {server.season for server in restored}
        seasons.append(season)
    assert seasons[0] < seasons[-1]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda good: good[:-4], "is damaged"),
        (lambda good: b"", "is damaged"),
        (lambda good: b"DISCORD_TOKEN=", "was not made by"),
        (lambda good: gzip.compress(b'{"crazy8_backup": true, "format": 99}\n'), "Upgrade"),
        (lambda good: gzip.compress(lines_of(good)[0]), "no records"),
        (lambda good: gzip.compress(b"".join([*lines_of(good), lines_of(good)[1]])), "twice"),
    ],
)
@pytest.mark.usefixtures("original")
async def test_a_bad_file_restores_nothing(crazy8, file, data_dir, spoil, words):
    file.write_bytes(spoil(file.read_bytes()))
    status, printed = await crazy8("restore", str(file))
    assert status == 1
    assert words in printed
    assert not data_dir.exists()


async def test_a_damaged_record_is_named_and_the_rest_are_saved(crazy8, file, data_dir, tmp_path):
    damaged = max((copy_sample(1, data_dir) / "games").iterdir())
    damaged.write_text("{")
    status, printed = await crazy8("backup", str(file))
    assert status == 1
    assert f"Left out: {damaged}" in printed
    await crazy8("restore", str(file), "--data-dir", str(tmp_path / "new"))
    assert len(await everything_in(JsonStore(tmp_path / "new"))) == 9


async def test_no_file_is_overwritten_and_none_is_made_of_nothing(crazy8, file, data_dir):
    assert "nothing to back up" in (await crazy8("backup", str(file)))[1]
    assert "No such file" in (await crazy8("restore", str(file)))[1]
    assert list(file.parent.iterdir()) == []
    copy_sample(1, data_dir)
    file.write_text("precious")
    assert "never overwritten" in (await crazy8("backup", str(file)))[1]
    assert file.read_text() == "precious"
