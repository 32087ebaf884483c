"""Whatever a release stored opens, whole, in every later one."""

import json
import shutil

import msgspec
import pytest

from engine.cards import format_cards
from engine.rule_sets import ACTION, PLAIN
from storage.errors import UnreadableError
from storage.formats import decode_record
from storage.json.store import JsonStore
from storage.records import FORMAT, KINDS, GameRecord, Player
from tests.samples import FOLDER, copy_sample, everything_in

ANN, BOB = "1456074443980800010", "1456074443980800011"


def as_stored(version, kind, record_id):
    return json.loads((FOLDER / f"format-{version}/{kind.kind}/{record_id}.json").read_bytes())


@pytest.mark.parametrize("version", range(1, FORMAT + 1))
async def test_every_format_has_a_sample_that_opens_with_all_its_records(data_dir, version):
    records = await everything_in(JsonStore(copy_sample(version, data_dir)))
    assert len(records) == sum(len(list(data_dir.glob(f"{kind}/*.json"))) for kind in KINDS)
    assert json.loads((data_dir / "format.json").read_bytes()) == {"format": FORMAT}


async def test_the_current_format_reads_back_to_the_letter(data_dir):
    records = await everything_in(JsonStore(copy_sample(FORMAT, data_dir)))
    assert {kind for kind, _ in records} == set(KINDS.values())
    for key, record in records.items():
        assert json.loads(msgspec.json.encode(record)) == {**as_stored(FORMAT, *key), "revision": 0}


async def test_format_2_keeps_every_field_of_every_record(data_dir):
    def holds(new, old):
        if isinstance(old, dict) and "action_cards" in old:
            old["rule_set"] = msgspec.to_builtins(ACTION if old.pop("action_cards") else PLAIN)
        if isinstance(old, dict):
            return all(holds(new[name], value) for name, value in old.items())
        if isinstance(old, list):
            return len(new) == len(old) and all(map(holds, list(new), old))
        return new == old

    sample = FOLDER / "format-2-in-use/data"
    records = await everything_in(JsonStore(shutil.copytree(sample, data_dir)))
    for path in sample.glob("*/*.json"):
        new = json.loads(msgspec.json.encode(records[KINDS[path.parent.name], path.stem]))
        assert holds(new, json.loads(path.read_bytes()) | {"format": FORMAT, "revision": 0}), path


async def test_format_1_keeps_its_totals_and_its_games_keep_their_rules(data_dir):
    records = await everything_in(JsonStore(copy_sample(1, data_dir)))
    wins = {level: tally.all_wins for level, tally in records[Player, ANN].totals.items()}
    assert wins == {"classic": 1, "easy": 1, "friend": 1}
    for key, record in records.items():
        old = as_stored(1, *key)
        if isinstance(record, GameRecord):
            assert (record.category, record.moves) == (old["level"], old["moves"])
            assert (record.ending and record.ending.winner) == (
                old["ending"] and old["ending"]["winner"]
            )
            assert not record.game.rules.blocking


async def test_a_format_1_game_replays_through_its_reshuffle(data_dir):
    records = await everything_in(JsonStore(copy_sample(1, data_dir)))
    game = records[GameRecord, records[Player, BOB].solo].game
    assert any(event.reshuffled for event in game.history)
    assert format_cards(game.hands[0][-6:]) == "TD AS JH 4S 9D JD"


@pytest.mark.parametrize("change", [{"rivals": []}, {"totals": {"friend": 3}}, {"wnis": 1}])
def test_a_damaged_record_of_format_1_is_still_only_damaged(change):
    data = json.dumps({**as_stored(1, Player, ANN), **change}).encode()
    with pytest.raises(UnreadableError, match="here is unreadable"):
        decode_record(Player, ANN, data, "here")
