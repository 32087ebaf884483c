import asyncio
import gzip
import os

import pytest
from msgspec.structs import replace

from storage.json_store import JsonStore
from storage.postgres_store import PostgresStore
from storage.records import Server
from storage.store import opened
from tests.samples import copy_sample, everything_in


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
