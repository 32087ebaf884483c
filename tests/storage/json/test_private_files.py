"""No other account on the host can read a hand."""

import os

import pytest

from storage.json.store import JsonStore
from storage.records import Server
from storage.store import opened
from tests.samples import copy_sample

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")


@pytest.fixture(autouse=True)
def _usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


async def open_to_others_after_a_step(root):
    async with opened(JsonStore(root)) as store:
        await store.commit([Server("1")])
    # The backup's lock is empty, and must serve the bot even if root has made it.
    paths = [path for path in (root, *root.rglob("*")) if path.name != "fold.lock"]
    return [path for path in paths if path.stat().st_mode & 0o077]


async def test_a_new_directory_is_the_owners_alone(data_dir):
    assert await open_to_others_after_a_step(data_dir) == []


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_so_is_one_that_a_release_left_open(data_dir, version):
    for path in copy_sample(version, data_dir), *data_dir.rglob("*"):
        path.chmod(0o755 if path.is_dir() else 0o644)
    assert await open_to_others_after_a_step(data_dir) == []


async def test_a_shared_folder_and_the_hosts_own_files_stay_as_they_are(data_dir):
    data_dir.mkdir()
    data_dir.chmod(0o1777)
    (data_dir / "notes").write_text("")
    assert await open_to_others_after_a_step(data_dir) == [data_dir, data_dir / "notes"]
