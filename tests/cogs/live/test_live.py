"""One owner redraws a game's messages, however slowly or badly Discord takes the edits."""

import asyncio
from datetime import timedelta
from random import Random
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from msgspec.structs import replace
from simcord.http.client import FakeWebhookAdapter

from cogs.live.tokens import Token
from engine.rules import parse_move
from services import clock
from services.games import playing
from services.steps import App, Caller
from storage.postgres.store import PostgresStore
from storage.records import GameRecord
from storage.store import opened
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN_MOVES, seated
from tests.cogs.evening import table
from tests.cogs.games.test_table import ANN_WINS
from tests.cogs.reading import YOU, drew, played, to_move, won


def edits(scene, since):
    return [
        r for r in scene.env.http_requests[since:] if r.method == "PATCH" or "callback" in r.path
    ]


@pytest.mark.parametrize("seed", range(4))
async def test_edits_delayed_and_reordered_still_end_on_the_final_board(
    scene, ann, bob, monkeypatch, seed
):
    moves = EASY_WIN_MOVES.removesuffix(" 7C draw")
    post, game_id, anns, bobs = await seated(ann, bob, moves=moves)
    request, rng, delays = FakeWebhookAdapter.request, Random(seed), iter([0.2, 0.2, 0.1, 0.1])

    async def slow(adapter, route, *args, **options):
        if route.method == "PATCH":  # the earliest take longest
            await asyncio.sleep(next(delays, 0.02) * rng.uniform(0.7, 1))
        return await request(adapter, route, *args, **options)

    monkeypatch.setattr(FakeWebhookAdapter, "request", slow)
    clicks = [
        (ann, anns, "card:{}:10:7C"),
        (bob, bobs, "move:{}:11:draw"),
        (ann, anns, "card:{}:12:TC"),
    ]
    for made, (who, board, control) in enumerate(clicks, 11):
        wire.click(who, board, "c8:" + control.format(game_id))
        while (await scene.game(game_id)).turn_number < made:
            await asyncio.sleep(0.001)
    await scene.env.settle()
    assert "You win!" in anns.text
    assert won(bobs, "Ann")
    assert won(post, "Ann")


async def test_a_move_costs_each_message_one_edit_and_the_next_player_goes_first(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await game.play(0, "2♣")
    since = len(scene.env.http_requests)
    await game.play(1, "Draw")
    made = edits(scene, since)
    assert len(made) == len(scene.env.http_requests[since:]) == 4
    first = next(request for request in made if request.method == "PATCH")
    assert ":QD" in str(first.json)  # a card of Cat's


@pytest.mark.parametrize("status", [429, 500])
async def test_refused_edits_are_tried_again_with_the_newest_state(scene, status):
    game = await table(scene, 3, deal=ANN_WINS)
    scene.env.inject_error("PATCH", "/webhooks/*", status=status, code=0, times=7)
    await game.play(0, "2♣")
    await game.play(1, "Refresh")
    await game.play(1, "Draw")
    assert not game.post.says("turn", name="Bob")
    await scene.env.advance_time(30)
    for message in game.post, game.boards[0], game.boards[2]:
        assert drew(message, "Bob")


async def test_a_repost_that_discord_keeps_private_is_owned_up_to_once(scene, ann, bob):
    post, _, anns, bobs = await seated(ann, bob)
    scene.env.backend.delete_message(scene.channel.id, post.id)
    with wire.forced_private(scene):
        await ann.click(anns, "2♣")
        await bob.click(bobs, "Draw")
    assert sum(message.says("refusal-post-hidden") for message in scene.messages()) == 1
    await ann.slash("crazy8 challenge")
    assert [m for m in scene.messages() if to_move(m, "Ann") and not m.private]


async def test_a_click_on_a_long_finished_game_posts_nothing(scene, ann, bob):
    post, _, anns, bobs = await seated(ann, bob, moves=EASY_WIN_MOVES)
    stale = bobs.id_of("Refresh")
    await ann.click(anns, "10♣")
    scene.env.backend.delete_message(scene.channel.id, post.id)
    await scene.restart()
    await wire.press(bob, bobs, stale)
    assert all(message.private for message in scene.messages())


async def test_a_click_that_read_the_game_before_a_move_does_not_put_it_back(
    scene, ann, bob, monkeypatch
):
    post, _, anns, bobs = await seated(ann, bob)
    get, delays = scene.bot.store.get, iter([0.2])
    read = asyncio.Event()

    async def slow_once(kind, record_id):
        record = await get(kind, record_id)
        if kind is GameRecord:
            read.set()
            await asyncio.sleep(next(delays, 0))
        return record

    monkeypatch.setattr(scene.bot.store, "get", slow_once)
    wire.click(bob, bobs, bobs.id_of("Refresh"))
    await read.wait()
    await wire.press(ann, anns, anns.id_of("2♣"))
    for message in post, anns, bobs:
        assert message.says("top-card", card="2C")


async def test_a_dismissed_board_is_tried_once(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    scene.env.backend.delete_message(scene.channel.id, game.boards[2].id)
    costs = []
    for seat, label in (0, "2♣"), (1, "Draw"):
        since = len(scene.env.http_requests)
        await game.play(seat, label)
        costs.append(len(edits(scene, since)))
    assert costs == [4, 3]


async def test_a_deleted_post_never_comes_back_in_another_channel(scene, ann, bob):
    post, *_ = await seated(ann, bob)
    scene.env.backend.delete_message(scene.channel.id, post.id)
    await scene.restart()
    scene.channel = scene.guild.create_text_channel("elsewhere")
    await ann.slash("crazy8 challenge")
    assert [message.private for message in scene.messages()] == [True]


async def test_my_hand_renews_the_token_that_keeps_the_post_up_to_date(scene, ann, bob):
    post, game_id, anns, _ = await seated(ann, bob)
    tokens_only = replace((await scene.game(game_id)).post, bot_present=False)
    await scene.rewrite(game_id, post=tokens_only)
    await scene.env.advance_time(600)
    await bob.click(post, "My hand")
    await scene.env.advance_time(600)
    await ann.click(anns, "2♣")
    assert played(post, "Ann", "2C")


async def test_moves_made_through_another_process_reach_the_boards_and_the_clock(
    postgres_scene, database_url, monkeypatch
):
    scene = postgres_scene
    ann, bob = scene.person("Ann"), scene.person("Bob")
    post, game_id, anns, bobs = await seated(ann, bob)
    async with opened(PostgresStore(database_url)) as store:
        elsewhere = App(store, Random(0), scene.env.now, [])
        await scene.env.advance_time(60)
        await playing.move(elsewhere, Caller(ann.id, "Ann", None), game_id, 0, parse_move("2C"))
        await scene.env.advance_time(11)
        assert to_move(bobs, YOU)
        monkeypatch.setattr(clock, "due", asked := Mock(wraps=clock.due))
        await scene.env.advance_time(50)
        assert not asked.called  # nothing has changed, so nothing is replayed
        await scene.env.advance_time(50)
        assert scene.messages()[-1].says("ping", call="turn", mention=f"<@{bob.id}>")
        await playing.resign(elsewhere, Caller(bob.id, "Bob", None), game_id)
        await scene.env.advance_time(11)
    assert "You win!" in anns.text
    assert [message.id for message in scene.messages() if not message.private] == [post.id]


async def test_a_tokens_life_is_counted_from_its_interaction(scene):
    made = scene.env.now() - timedelta(minutes=14)
    interaction = SimpleNamespace(created_at=made)
    reply = SimpleNamespace(interaction=interaction, followups=(), reader=None)
    assert Token.of(reply, None).expires <= made + timedelta(minutes=15)
