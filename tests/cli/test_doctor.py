import json
import re
import shutil

import pytest

from storage.json.step_log import StepLog
from storage.json.store import JsonStore
from storage.records import FORMAT, Server
from tests.samples import copy_sample, everything_in


@pytest.fixture
def healthy(data_dir, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "made.up.token")
    return copy_sample(1, data_dir)


async def test_a_healthy_setup_passes_beside_a_running_bot(crazy8, healthy):
    running = JsonStore(healthy)
    await running.open()
    status, printed = await crazy8("doctor")
    await running.close()
    assert status == 0
    assert "3 players, 5 games" in printed
    assert "made.up.token" not in printed


async def test_a_first_run_lacks_only_the_token_and_creates_nothing(crazy8, data_dir):
    status, printed = await crazy8("doctor")
    assert (status, printed.count("FAULT")) == (1, 1)
    assert "Reset Token" in printed
    assert not data_dir.exists()


async def test_each_damaged_record_is_named_with_a_cure_and_left_alone(crazy8, healthy):
    player, game = (min((healthy / kind).iterdir()) for kind in ("players", "games"))
    player.write_text("")
    game.write_text(game.read_text("utf-8").replace('"moves": "', '"moves": "pass '), "utf-8")
    (healthy / "journal").mkdir(exist_ok=True)
    (healthy / "journal/a.json").write_text("{")
    status, printed = await crazy8("doctor")
    assert (status, printed.count("from a backup")) == (1, 3)
    assert f"{player} is unreadable: it is empty" in printed
    assert f"games/{game.stem} does not replay" in printed
    assert player.read_text() == ""


async def test_a_damaged_log_is_a_fault_whose_cure_keeps_the_log(crazy8, healthy):
    log = StepLog(healthy / "steps.wal")
    for name in "123":
        log.append({(Server, name): None})
    log.path.write_bytes(log.path.read_bytes().replace(b"null", b"nul!"))
    status, printed = await crazy8("doctor")
    assert (status, printed.count("FAULT")) == (1, 1)
    assert "lines 1, 2, 3 are damaged" in printed
    assert "Keep the file" in printed
    assert "delet" not in printed.lower()


@pytest.mark.parametrize("damage", ["{", "[]", '["nonsense"]', None])
async def test_a_damaged_index_of_mentions_is_a_fault_whose_cure_works(crazy8, healthy, damage):
    await everything_in(JsonStore(healthy))
    index = min((healthy / "mentions").iterdir())
    index.write_text(damage) if damage else index.unlink()
    status, printed = await crazy8("doctor")
    assert (status, printed.count("FAULT")) == (1, 1)
    assert str(index) in printed

    shutil.rmtree(re.search(r"delete (.*), which", printed)[1])
    await everything_in(JsonStore(healthy))
    assert index.exists()
    assert (await crazy8("doctor"))[0] == 0


async def test_newer_data_asks_for_an_upgrade(crazy8, healthy):
    (healthy / "format.json").write_text('{"format": 9}')
    status, printed = await crazy8("doctor")
    assert status == 1
    assert "format 9" in printed


async def test_the_cure_for_a_damaged_format_file_works(crazy8, healthy):
    (healthy / "format.json").write_text("")
    cure = re.search(r"It holds only (.*)\.", (await crazy8("doctor"))[1])[1]
    assert json.loads(cure) == {"format": FORMAT}
    (healthy / "format.json").write_text(cure)
    assert (await crazy8("doctor"))[0] == 0


async def test_a_misspelt_setting_is_corrected(crazy8, healthy, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATADIR", "x")
    assert "rename it to CRAZY8_DATA_DIR" in (await crazy8("doctor"))[1]


async def test_a_file_in_the_place_of_the_directory_is_a_fault(crazy8, data_dir):
    data_dir.write_text("")
    assert f"{data_dir} cannot be used" in (await crazy8("doctor"))[1]


async def test_the_database_is_checked_when_one_is_set(crazy8, healthy, monkeypatch, database_url):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    assert (await crazy8("doctor"))[0] == 0
    monkeypatch.setenv("CRAZY8_DATABASE_URL", f"{database_url}_missing")
    status, printed = await crazy8("doctor")
    assert status == 1
    assert "does not exist" in printed
