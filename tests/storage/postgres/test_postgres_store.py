import asyncio
from contextlib import suppress
from random import Random
from types import NoneType, SimpleNamespace
from unittest.mock import ANY
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace

from rig.postgres import execute
from rig.scene import open_scene
from storage.errors import ConflictError, StoreError, UnconfirmedError, UnreadableError
from storage.postgres import connection, rows
from storage.postgres.store import PostgresStore
from storage.rankings import RankIndex
from storage.records import Player, Server, Standing, Tally
from storage.store import Read, opened
from tests.storage.test_stores import BOARD, ranked


@pytest.fixture
async def wire(database_url):
    """A store behind a relay that counts its requests, and can lose the answers."""
    server = urlsplit(database_url)
    wire = SimpleNamespace(requests=0, answers="pass")

    async def relay(source, sink, *, answering):
        with suppress(ConnectionError):
            while data := await source.read(2**16):
                wire.requests += not answering
                if answering and wire.answers == "hang up":
                    break
                if not answering or wire.answers == "pass":
                    sink.write(data)
        sink.close()

    async def serve(reader, writer):
        far_reader, far_writer = await asyncio.open_connection(server.hostname, server.port)
        await asyncio.gather(
            relay(reader, far_writer, answering=False), relay(far_reader, writer, answering=True)
        )

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as listener:
        port = listener.sockets[0].getsockname()[1]
        wire.url = database_url.replace(f":{server.port}/", f":{port}/")
        async with opened(PostgresStore(wire.url)) as wire.store:
            yield wire


async def test_processes_starting_together_share_one_schema(database_url):
    stores = [PostgresStore(database_url) for _ in range(3)]
    await asyncio.gather(*(store.open() for store in stores))
    await stores[0].commit([Player("1", name="Ann")])
    assert (await stores[2].get(Player, "1")).name == "Ann"
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_damaged_row_is_named(postgres_store, database_url):
    await postgres_store.commit([Player("1", name="Ann")])
    execute(database_url, """UPDATE crazy8_records SET body = '{"format": 1}'""")
    with pytest.raises(UnreadableError, match="players/1"):
        await postgres_store.get(Player, "1")


async def test_a_read_a_page_and_a_whole_step_are_one_round_trip_each(wire):
    wire.requests = 0
    saved, read = [ranked(1, 3), ranked(2, 4), Server("9")], Read((Server, "8"), 0)
    await wire.store.commit(saved, purge=[(Player, "3")], unchanged=[read])
    await wire.store.get(Player, "1")
    await wire.store.ranking([BOARD], 0, 10, "1")
    assert wire.requests == 3


async def test_reads_at_one_moment_share_a_round_trip_that_none_of_them_can_cancel(wire):
    await wire.store.commit([Server("1", season=1), Server("2", season=2)])
    wire.requests = 0
    given_up, *others = [asyncio.create_task(wire.store.get(Server, i)) for i in "1213"]
    await asyncio.sleep(0)
    given_up.cancel()
    assert [found and found.season for found in await asyncio.gather(*others)] == [2, 1, None]
    assert wire.requests == 1


async def test_steps_at_one_moment_share_a_round_trip_but_not_a_conflict(wire):
    store = wire.store
    wire.requests = 0
    await asyncio.gather(*(store.commit([Server(i)]) for i in "12"))
    assert wire.requests == 1
    outcomes = await asyncio.gather(
        *(store.commit([Server(i)]) for i in "314"), return_exceptions=True
    )
    assert [type(each) for each in outcomes] == [NoneType, ConflictError, NoneType]
    assert [(await store.get(Server, i)).revision for i in "1234"] == [1] * 4


async def test_steps_that_read_what_the_other_writes_do_not_both_succeed(wire):
    steps = (
        wire.store.commit([Server(a)], unchanged=[Read((Server, b), 0)]) for a, b in ("12", "21")
    )
    outcomes = await asyncio.gather(*steps, return_exceptions=True)
    assert {type(each) for each in outcomes} == {NoneType, ConflictError}


async def test_a_whole_click_on_a_leaderboard_is_three_round_trips(wire, tmp_path, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", wire.url)
    monkeypatch.chdir(tmp_path)
    async with open_scene(None) as scene:
        ann, book = scene.person("Ann"), {"expert": Tally(1)}  # the default level's is empty
        servers = {str(scene.guild.id): Standing("Ann", 0, "2026-01", book)}
        await wire.store.commit(
            [Player(i, name="Ann", servers=servers) for i in [ann.id, *"123456789", "10"]]
        )
        wire.requests = 0
        page = await ann.slash("crazy8 leaderboard")
        assert (wire.requests, page.text.count("Ann") >= 10) == (3, True)
        await ann.click(page, "Next")
        assert wire.requests == 6


async def test_a_step_whose_answer_is_lost_is_unconfirmed(wire):
    wire.answers = "hang up"
    with pytest.raises(UnconfirmedError):
        await wire.store.commit([Server("9")])
    wire.answers = "pass"
    assert await wire.store.get(Server, "9")


async def test_a_step_that_the_server_rejects_is_known_not_to_be_saved(
    postgres_store, database_url
):
    execute(database_url, "ALTER TABLE crazy8_records ADD CHECK (kind <> 'servers')")
    with pytest.raises(StoreError) as raised:
        await postgres_store.commit([Player("1", name="Ann"), Server("9")])
    assert not isinstance(raised.value, UnconfirmedError)
    assert "Ann" not in str(raised.value)
    assert await postgres_store.get(Player, "1") is None


@pytest.mark.parametrize("as_on_windows", [False, True])
async def test_a_silent_server_is_given_up_on(wire, monkeypatch, as_on_windows):
    if as_on_windows:
        monkeypatch.setattr(connection, "_can_watch_sockets", lambda: False)
    wire.answers = "drop"
    with pytest.raises(StoreError, match="did not answer"):
        await wire.store._fetch("SELECT 1", seconds=0.05)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(wire.store.get(Server, "9"), 0.05)
    wire.answers = "pass"
    assert await wire.store.get(Server, "9") is None


def test_it_works_on_a_loop_that_cannot_watch_sockets(database_url, monkeypatch):
    class AsOnWindows(asyncio.SelectorEventLoop):
        def add_reader(self, *_):
            raise NotImplementedError

        add_writer = add_reader

    async def use():
        async with opened(PostgresStore(database_url)) as store:
            await store.commit([Server("9")])
            return [record.id async for record in store.records()]

    monkeypatch.setattr(connection, "BaseProactorEventLoop", AsOnWindows)
    with asyncio.Runner(loop_factory=AsOnWindows) as runner:
        assert runner.run(use()) == ["9"]


async def test_a_database_that_hung_up_while_idle_costs_no_move(postgres_store, database_url):
    execute(
        database_url,
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
        " WHERE datname = current_database() AND pid <> pg_backend_pid()",
    )
    await postgres_store.commit([Server("9")])
    assert await postgres_store.get(Server, "9")


async def test_a_step_of_several_statements_is_still_all_or_nothing(postgres_store, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 2)
    players = [ranked(number, 1) for number in range(5)]
    await postgres_store.commit([Server("9")])
    with pytest.raises(ConflictError):
        await postgres_store.commit([*players, Server("9")])
    assert await postgres_store.get(Player, "0") is None
    await postgres_store.commit(players)
    assert (await postgres_store.ranking([BOARD], 0, 10, "0")).size == 5


async def test_steps_that_overlap_in_any_way_never_deadlock(postgres_store, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 3)
    rng = Random(0)

    async def step():
        keys = [(Server, str(number)) for number in rng.sample(range(12), 8)]
        split = rng.randint(1, 7)
        await postgres_store.commit(
            purge=keys[:split], unchanged=[Read(k, 0) for k in keys[split:]]
        )

    assert await asyncio.gather(*(step() for _ in range(200))) == [None] * 200


async def test_the_records_are_those_of_one_moment(postgres_store, monkeypatch):
    monkeypatch.setattr(rows, "BATCH", 1)
    await postgres_store.commit([Server(i) for i in "123"])
    records = postgres_store.records()
    seen = [await anext(records)]
    await postgres_store.commit([Server(i, revision=1, season=5) for i in "123"] + [Server("4")])
    seen += [record async for record in records]
    assert [server.season for server in seen] == [0, 0, 0]


@pytest.mark.parametrize("isolation", ["read committed", "repeatable read"])
async def test_milestones_stay_true_under_many_writers(database_url, monkeypatch, isolation):
    monkeypatch.setattr(rows, "MILESTONE_EVERY", 4)
    name = urlsplit(database_url).path[1:]
    execute(database_url, f"ALTER DATABASE {name} SET default_transaction_isolation='{isolation}'")
    rng, stored = Random(0), {}

    def step(ids):
        gone = [stored.pop(i) for i in ids if i in stored and rng.random() < 0.2]
        save = [
            replace(
                ranked(i, rng.randrange(3), 1), revision=stored[i].revision if i in stored else 0
            )
            for i in ids
            if str(i) not in [player.id for player in gone]
        ]
        stored.update({int(p.id): replace(p, revision=p.revision + 1) for p in save})
        return save, gone

    async with opened(PostgresStore(database_url)) as store:
        for turn in range(4):
            ids = rng.sample(range(60), 40)
            await asyncio.gather(*(store.commit(*step(ids[i::20])) for i in range(20)))
            if turn == 1:  # a rebuild counts them in its own way
                await store.close()
                execute(database_url, "UPDATE crazy8_format SET version = 0")
                await store.open()
            index = RankIndex(stored.values())
            for start in range(62):
                page = [BOARD], start, 5, str(start)
                assert await store.ranking(*page) == index.ranking(*page)._replace(players=ANY)
