"""The backup and restore commands, taken from the operating page itself."""

import asyncio
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from rig.postgres import execute
from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore
from storage.rankings import entries
from storage.store import opened
from tests.cogs.deals import one_card_from_winning, win
from tests.samples import copy_sample, everything_in

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/operating.md").read_text("utf-8")

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the commands are for a POSIX shell")


def run_documented(start, cwd, **environment):
    (command,) = re.findall(rf"(?m)^{start}.*", PAGE)
    command = re.sub("^crazy8", shlex.join([sys.executable, str(ROOT / "bot.py")]), command)
    subprocess.run(command, shell=True, check=True, cwd=cwd, env={**os.environ, **environment})


async def test_wins_and_a_game_in_progress_come_back_from_a_backup(scene, ann, data_dir, tmp_path):
    await win(ann)
    board = await one_card_from_winning(ann)
    settings = {"CRAZY8_DATA_DIR": str(data_dir), "CRAZY8_DATABASE_URL": " "}
    await asyncio.to_thread(run_documented, "crazy8 backup", tmp_path, **settings)
    await scene.bot.close()
    shutil.rmtree(data_dir)
    run_documented("crazy8 restore", tmp_path, **settings)
    await scene.restart()
    assert "Wins: 2" in (await ann.click(board, "10♣")).text
    assert (await ann.slash("crazy8 leaderboard")).says("wins", wins=2)


async def test_a_database_comes_back_from_a_dump(database_url, data_dir, tmp_path):
    records = await everything_in(JsonStore(copy_sample(1, data_dir)))
    store = PostgresStore(database_url)
    await store.open()
    await store.commit(list(records.values()))
    await store.close()
    run_documented("pg_dump", tmp_path, CRAZY8_DATABASE_URL=database_url)
    execute(database_url, "TRUNCATE crazy8_records, crazy8_rankings")
    run_documented("pg_restore", tmp_path, CRAZY8_DATABASE_URL=database_url)
    assert await everything_in(store) == records
    player = next(record for record in records.values() if entries(record))
    board, entry = next(iter(entries(player).items()))
    async with opened(store):
        assert entry in (await store.ranking([board], 0, 10, player.id)).entries
