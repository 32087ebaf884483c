"""One suite for every store."""

import asyncio
from datetime import UTC, datetime
from random import Random
from unittest.mock import ANY

import pytest
from msgspec.structs import replace

from storage.errors import ConflictError, StoreError
from storage.rankings import Leaderboard, Ranking
from storage.records import Challenge, Player, Post, Rival, Seat, Server, Standing, Tally

BOARD = Leaderboard("7", 0, "classic", None)


def ranked(player_id, wins, losses=0):
    book = {"classic": Tally(wins, losses)}
    return Player(str(player_id), name="P", servers={"7": Standing("P", 0, "2026-01", book, book)})


async def reopen(store):
    await store.close()
    await store.open()


async def test_a_record_comes_back_as_saved_after_reopening(store):
    player = Player("1", name='Zoë "♠" \\ \x00 🂡')
    await store.commit([player])
    await reopen(store)
    assert await store.get(Player, "1") == replace(player, revision=1)


@pytest.mark.parametrize("record_id", ["2", "", "../format", "a\x00", "1\n", "x" * 300])
async def test_an_unknown_or_impossible_id_finds_nothing(store, record_id):
    await store.commit([Player("1", name="Ann")])
    assert await store.get(Player, record_id) is None


async def test_one_stale_record_refuses_the_whole_step(store):
    await store.commit([Server("9")])
    with pytest.raises(ConflictError):
        await store.commit([ranked(1, 3), Server("9", season=5)])
    assert await store.get(Player, "1") is None
    assert (await store.get(Server, "9")).season == 0
    assert (await store.ranking([BOARD], 0, 10, "1")).size == 0


async def test_a_stale_record_is_not_deleted(store):
    await store.commit([Server("9")])
    stale = await store.get(Server, "9")
    await store.commit([replace(stale, season=1)])
    with pytest.raises(ConflictError):
        await store.commit(delete=[stale])
    await store.commit(delete=[await store.get(Server, "9")])
    assert [record async for record in store.records()] == []


async def test_of_many_writers_from_one_revision_exactly_one_succeeds(store):
    await store.commit([Server("1"), Server("2")])
    both = [await store.get(Server, "1"), await store.get(Server, "2")]
    steps = [[replace(r, season=n) for r in both[:: 1 if n % 2 else -1]] for n in range(1, 9)]
    results = await asyncio.gather(*map(store.commit, steps), return_exceptions=True)
    assert sum(isinstance(result, ConflictError) for result in results) == 7
    winner = results.index(None) + 1
    assert [(await store.get(Server, i)).season for i in "12"] == [winner, winner]


async def test_rankings_match_a_plain_sort_through_changes_and_a_restart(store):
    rng, scores = Random(0), {}
    for _ in range(120):
        who = str(rng.randrange(25))
        old = await store.get(Player, who)
        if old and rng.random() < 0.2:
            await store.commit(delete=[old])
            del scores[who]
            continue
        wins, losses = rng.randrange(4), rng.randrange(1, 3)
        await store.commit(
            [replace(ranked(who, wins, losses), revision=old.revision if old else 0)]
        )
        scores[who] = (-wins, wins + losses, who)
    order = sorted(scores.values())
    ranks = [1 + sum(other[:2] < entry[:2] for other in order) for entry in order]
    for _ in range(2):
        for rank, (*_, who) in zip(ranks, order, strict=True):
            found = await store.ranking([BOARD], 5, 10, who)
            assert found == Ranking(BOARD, 5, order[5:15], len(order), ranks[5], rank, ANY)
            assert {player.id for player in found.players} == {who, *(e[2] for e in order[5:15])}
        assert (await store.ranking([BOARD], 0, 1, "99")).viewer_rank is None
        await reopen(store)


async def test_a_ranking_passes_over_empty_leaderboards_and_stops_at_the_last_page(store):
    await store.commit([ranked(number, 1) for number in range(4)])
    easy, hard = (BOARD._replace(category=category) for category in ("easy", "hard"))
    found = await store.ranking([easy, BOARD, hard], 4, 2, "0")
    assert (found.board, found.start, [e.player for e in found.entries]) == (BOARD, 2, ["2", "3"])
    assert await store.ranking([easy, hard], 4, 2, "9") == Ranking(hard, 0, [], 0, 1, None, [])


async def test_watched_records_are_found_until_they_are_gone(store):
    expires = datetime(2026, 1, 1, tzinfo=UTC)
    challenge = Challenge(
        "c",
        seats=(Seat("1", "Ann"),),
        invited=None,
        server=None,
        post=Post("5"),
        expires=expires,
    )
    await store.commit([challenge, Player("1", name="Ann")])
    await reopen(store)
    (found,) = await store.watched()
    assert found.id == "c"
    await store.commit(delete=[found])
    assert await store.watched() == []


def rival_of(player_id, *others, revision=0):
    return Player(player_id, revision=revision, name="P", rivals=dict.fromkeys(others, Rival()))


async def test_records_are_found_by_whom_they_name_and_purged_unread(store):
    await store.commit([rival_of("1", "2"), rival_of("2", "1", "3"), rival_of("3", "2")])
    await reopen(store)
    await store.commit([rival_of("1", "3", revision=1)], purge=[(Player, "2"), (Player, "4")])
    for _ in range(2):
        found = [await store.naming(person) for person in "123"]
        assert found == [[], [(Player, "3")], [(Player, "1")]]
        await reopen(store)
    assert await store.get(Player, "2") is None


async def test_a_closed_store_saves_nothing(store):
    await store.close()
    with pytest.raises(StoreError, match="closed"):
        await store.commit([Server("1")])
