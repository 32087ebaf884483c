"""Whatever a release stored opens, whole, in every later one."""

import json

import msgspec
import pytest

from engine.cards import format_cards
from storage.json_store import JsonStore
from storage.records import FORMAT, KINDS, GameRecord, Player
from tests.samples import FOLDER, copy_sample, everything_in

ANN, BOB = "1456074443980800010", "1456074443980800011"


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_every_format_has_a_sample_that_opens_with_all_its_records(data_dir, version):
    copy_sample(version, data_dir)
    records = await everything_in(JsonStore(data_dir))
    assert {kind for kind, _ in records} == set(KINDS.values())
    assert len(records) == len(list(data_dir.glob("*/*.json")))


async def test_format_1_reads_back_to_the_letter(data_dir):
    records = await everything_in(JsonStore(copy_sample(1, data_dir)))
    for (kind, record_id), record in records.items():
        stored = json.loads((FOLDER / f"format-1/{kind.kind}/{record_id}.json").read_bytes())
        assert json.loads(msgspec.json.encode(record)) == {**stored, "revision": 0}
    wins = {level: tally.all_wins for level, tally in records[Player, ANN].totals.items()}
    assert wins == {"classic": 1, "easy": 1, "friend": 1}


async def test_a_format_1_game_replays_through_its_reshuffle(data_dir):
    records = await everything_in(JsonStore(copy_sample(1, data_dir)))
    game = records[GameRecord, records[Player, BOB].solo].replay()
    assert any(event.reshuffled for event in game.history)
    assert format_cards(game.hands[0][-6:]) == "TD AS JH 4S 9D JD"
