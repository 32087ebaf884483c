"""Erase, Download and the clock reach every kind of record, also one that they never heard of."""

import json
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

import msgspec
import pytest
from msgspec.structs import replace

from rig.scene import open_scene
from services import clock, privacy
from services.steps import App
from storage.json.store import JsonStore
from storage.records import FORMAT, KINDS, Lobby, Player, Post, Record, Seat
from storage.store import opened
from tests.samples import copy_sample, everything_in

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
DUTIES = {
    "due": property(lambda club: club.meets),
    "named": property(lambda club: club.members),
    "without": lambda club, player: replace(club, members=club.members - {player}),
    "exported_to": lambda club, player: {"id": club.id, "size": len(club.members)},
}


def define_club(duties):
    fields = [("members", frozenset[str], frozenset()), ("meets", datetime | None, None)]
    namespace = {"kind": "clubs", **duties}
    return msgspec.defstruct("Club", fields, bases=(Record,), namespace=namespace, frozen=True)


@pytest.fixture(autouse=True)
def club():
    with patch.dict(KINDS):
        yield define_club(DUTIES)


@pytest.mark.parametrize("forgotten", DUTIES)
def test_a_kind_that_forgets_a_duty_cannot_be_defined(forgotten):
    with pytest.raises(TypeError, match=f"must define {forgotten}"):
        define_club({name: duty for name, duty in DUTIES.items() if name != forgotten})


async def test_a_new_kind_is_downloaded_and_erased(club, store):
    app = App(store, Random(0), lambda: NOON, [])
    await store.commit([club("chess", members=frozenset("12")), club("go", members=frozenset("2"))])
    assert json.loads(await privacy.export(app, "1"))["clubs"] == [{"id": "chess", "size": 2}]
    assert await privacy.erase(app, "1") == 0
    assert [record.members async for record in store.records()] == [{"2"}, {"2"}]


async def test_a_new_kind_keeps_its_clock_over_a_restart(club, store):
    await store.commit([club("chess", meets=NOON), club("go")])
    await store.close()
    await store.open()
    assert [(record.id, record.due) for record in await store.watched()] == [("chess", NOON)]


async def test_a_new_kind_gets_a_timer_and_an_error_until_the_clock_can_handle_it(club, json_store):
    app = App(json_store, Random(0), lambda: NOON, [])
    await json_store.commit([timed := club("chess", meets=NOON), untimed := club("go")])
    assert (clock.due(timed, NOON), clock.due(untimed, NOON)) == (NOON, None)
    assert (await clock.run_due(app, untimed.key)).record.id == "go"
    with pytest.raises(NotImplementedError, match="clubs/chess"):
        await clock.run_due(app, timed.key)


async def test_a_kind_without_a_handler_stops_no_other_clock(club, data_dir, caplog):
    async with opened(JsonStore(data_dir)) as store:
        lobby = Lobby("a", seats=(Seat("1"),), server=None, post=Post("5"), expires=NOON)
        await store.commit([club("chess", meets=NOON), lobby])
    async with open_scene(data_dir) as scene:
        await scene.env.advance_time(max(0, (NOON - scene.env.now()).total_seconds()) + 1)
        assert [record.id for record in await scene.bot.store.watched()] == ["chess"]
    assert "clubs/chess has a clock, and no handler" in caplog.text


async def test_a_damaged_record_of_a_new_kind_is_owned_up_to(club, json_store, data_dir):
    await json_store.commit([club("chess", members=frozenset("12"))])
    await json_store.checkpoint()
    path = data_dir / "clubs/chess.json"
    path.write_text(path.read_text()[:-5])
    assert await privacy.erase(App(json_store, Random(0), lambda: NOON, []), "1") == 1
    assert path.exists()


@pytest.mark.parametrize(("erased", "open_at"), [("1", None), ("2", NOON)])
def test_a_lobbys_next_host_does_not_inherit_the_wait_for_an_erased_one(erased, open_at):
    seats = Seat("1"), Seat("2")
    lobby = Lobby("a", seats=seats, server=None, post=Post("5"), expires=NOON, open_at=NOON)
    assert lobby.without(erased).open_at == open_at


async def test_every_record_knows_whom_it_names_and_can_do_without_them(data_dir):
    records = (await everything_in(JsonStore(copy_sample(FORMAT, data_dir)))).values()
    for player in (record.id for record in records if isinstance(record, Player)):
        for record in records:
            assert (player in record.named) == (player in str(record)), record.key
            if player in record.named:
                assert player not in str(record.without(player)), record.key
