"""Whatever goes wrong, the player gets an answer and nothing is lost."""

import asyncio
import errno
import os
from random import Random

import pytest
import simcord

from bot import create_bot
from cogs.transport import reply as reply_module
from rig.scene import answer
from storage.errors import StoreError
from storage.records import FORMAT, GameRecord
from tests.cogs import wire
from tests.cogs.deals import one_card_from_winning, resign, seated, win
from tests.cogs.reading import YOU, drew, ranked, resigned, say

JUNK = ["", "-1", "9" * 30, "٣", "../format", "x", "8H>", "pass", "0", "friend", "a" * 19, "@here"]


def snapshot(data_dir):
    return {path: path.read_bytes() for path in data_dir.rglob("*.json")}


async def test_forged_ids_and_values_are_all_answered_and_harm_nobody(scene, ann, bob, data_dir):
    _, match_id, _, _ = await seated(ann, bob)
    await ann.slash("crazy8 start")
    await ann.slash("crazy8 tournament")
    await ann.choose(await ann.slash("crazy8 leaderboard"), "champions")  # notes the month
    words = [*JUNK, match_id, (await ann.record()).solo, ann.id, "2C", "draw", "classic"]
    before, forger, rng = snapshot(data_dir), scene.person("Forger"), Random(0)
    page = await forger.slash("crazy8 help")
    for action, (_, converters, _) in [*scene.bot._router._routes.items(), ("unknown", (0, (), 0))]:
        for _ in range(5):
            count = len(converters) if rng.random() < 0.8 else rng.randrange(5)
            parts = [rng.choice(words) for _ in range(count)]
            values = [parts.pop()] if parts and rng.random() < 0.3 else None
            result = wire.click(forger, page, ":".join(["c8", action, *parts]), values)
            await scene.env.settle(idle=0.001)  # the default would add 50 ms to each of hundreds
            assert result.acknowledged
            assert result.modal or answer(result).private or action in ("table", "challenge")
    after = snapshot(data_dir)
    assert {path: after[path] for path in before} == before


@pytest.mark.parametrize("values", [[], ["stars"], ["clubs", "spades"], [7], [None]])
async def test_a_forged_suit_plays_nothing(scene, ann, values):
    board = await ann.start_with("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H KH AC", "9D")
    await ann.click(board, "8♥")
    refusal = await wire.press(ann, board, board.dropdowns[0]["custom_id"], values)
    assert refusal.says("refusal-unknown-control")
    assert (await scene.game((await ann.record()).solo)).moves == ""


@pytest.mark.parametrize(
    ("card", "reason"), [("AS", "illegal-not-held"), ("KS", "illegal-does-not-fit")]
)
async def test_a_forged_card_is_refused_by_the_rules(ann, card, reason):
    board = await ann.start_with("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H KH AC", "9D")
    assert (await wire.press(ann, board, board.id_of("9♣")[:-2] + card)).says(reason, card=card)


async def test_somebody_elses_id_is_left_to_them(scene, ann):
    result = wire.click(ann, await ann.slash("crazy8 help"), "another-feature:1")
    await scene.env.settle()
    assert not result.acknowledged


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("label", ["Draw", "10♣"])
async def test_a_move_that_cannot_be_saved_is_not_made(ann, data_dir, monkeypatch, code, label):
    def refuse(descriptor):
        raise OSError(code, os.strerror(code))

    board = await one_card_from_winning(ann)
    before, shown = snapshot(data_dir), board.text
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", refuse)
        assert (await ann.click(board, label)).says("refusal-not-saved")
    assert (snapshot(data_dir), board.text) == (before, shown)
    assert "Wins: 1" in (await ann.click(board, "10♣")).text


async def test_a_move_is_on_disk_even_if_its_reply_is_lost(scene, ann):
    board = await one_card_from_winning(ann)
    scene.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062, times=2)
    assert not (await ann.actor.click(board.sent, custom_id=board.id_of("10♣"))).acknowledged
    await scene.restart()
    assert "Wins: 1" in (await ann.click(board, "10♣")).text


async def test_a_board_that_has_gone_is_posted_anew(scene, ann):
    board = await one_card_from_winning(ann)
    scene.env.inject_error("POST", "/interactions/*/callback", status=404, code=10008)
    new = await ann.click(board, "10♣")
    assert new.id != board.id
    assert new.private
    assert "You win!" in new.text


async def test_a_damaged_player_is_told_and_the_others_play_on(scene, ann, bob, data_dir):
    await win(ann)
    await win(bob)
    path = data_dir / f"players/{ann.id}.json"
    path.write_text("{")
    for _ in range(2):
        assert (await ann.slash("crazy8 start")).says("refusal-unreadable")
        assert ranked(await bob.slash("crazy8 leaderboard"), "Bob", you=True)
        await scene.restart()
    assert path.read_text() == "{"


async def test_a_damaged_opponent_holds_nobody_hostage_and_is_counted_once_mended(
    scene, ann, bob, data_dir
):
    _, _, anns, _ = await seated(ann, bob)
    path = data_dir / f"players/{bob.id}.json"
    sound = path.read_bytes()
    path.write_text("{")
    assert resigned(await resign(ann, anns), YOU)
    assert path.read_text() == "{"
    path.write_bytes(sound)
    await scene.env.advance_time(200)
    tallies = [(await who.record()).totals["friend"] for who in (ann, bob)]
    assert [(tally.wins, tally.losses) for tally in tallies] == [(0, 1), (1, 0)]


async def test_a_damaged_server_record_stops_no_game(scene, ann, data_dir):
    (data_dir / f"servers/{scene.guild.id}.json").write_text("")
    assert "Wins: 1" in (await win(ann)).text


@pytest.mark.parametrize(
    "damage", [lambda _: "", lambda text: text.replace('"2C draw', '"AS draw')]
)
async def test_a_damaged_game_is_kept_and_does_not_lock_its_player_out(ann, data_dir, damage):
    board = await one_card_from_winning(ann)
    path = data_dir / f"games/{(await ann.record()).solo}.json"
    path.write_text(damaged := damage(path.read_text()))
    assert (await ann.click(board, "Draw")).says("refusal-unreadable")
    assert (await ann.slash("crazy8 start")).says("last-game-unreadable")
    assert path.read_text() == damaged


async def test_a_game_from_a_newer_release_is_neither_touched_nor_replaced(ann, data_dir):
    await ann.slash("crazy8 start")
    path = data_dir / f"games/{(await ann.record()).solo}.json"
    path.write_text(path.read_text().replace(f'"format": {FORMAT}', f'"format": {FORMAT + 1}'))
    before = snapshot(data_dir)
    assert (await ann.slash("crazy8 start")).says("refusal-newer-format")
    assert snapshot(data_dir) == before


@pytest.fixture
def slow_store(scene, monkeypatch):
    commit = scene.bot.store.commit

    async def slow_commit(*args, **kwargs):
        await asyncio.sleep(0.05)
        await commit(*args, **kwargs)

    monkeypatch.setattr(reply_module, "_DEFER_AFTER", 0.01)
    monkeypatch.setattr(scene.bot.store, "commit", slow_commit)


@pytest.mark.usefixtures("slow_store")
async def test_a_slow_challenge_is_still_a_new_public_message_that_pings(scene, ann, bob):
    post = await ann.slash("crazy8 challenge", player=bob.actor)
    assert [(message.id, message.private) for message in scene.messages()] == [(post.id, False)]
    posted = [request for request in scene.env.http_requests if request.method == "POST"][-1]
    assert posted.json["allowed_mentions"]["users"] == [bob.actor.id]
    await scene.env.advance_time(1)
    assert "My hand" in (await bob.click(post, "Accept")).buttons


async def test_a_refusal_stays_private_after_thinking_in_public(scene, ann, monkeypatch):
    async def full_disk(*args, **kwargs):
        await asyncio.sleep(0.05)
        raise StoreError("no space")

    monkeypatch.setattr(reply_module, "_DEFER_AFTER", 0.01)
    monkeypatch.setattr(scene.bot.store, "commit", full_disk)
    refusal = await ann.slash("crazy8 start", public=True)
    assert refusal.says("refusal-not-saved")
    assert [(message.id, message.private) for message in scene.messages()] == [(refusal.id, True)]


@pytest.mark.usefixtures("slow_store")
@pytest.mark.parametrize("public", [False, True])
async def test_a_slow_store_is_acknowledged_first_and_answered_after(scene, ann, public):
    before = len(scene.env.http_requests)
    board = await ann.slash("crazy8 start", public=public)
    assert (await ann.click(board, "Draw")).id == board.id
    assert board.private != public
    assert drew(board, YOU)
    assert [request.method for request in scene.env.http_requests[before:]] == ["POST", "PATCH"] * 2
    hand = board.cards
    assert (await ann.click(board, "Draw")).cards != hand


async def test_a_surprise_gets_an_apology_and_a_traceback_in_the_log(data_dir, monkeypatch, caplog):
    def explode(*args):
        raise RuntimeError("private detail")

    bot = create_bot(data_dir)
    async with simcord.run(bot) as env:
        user = env.create_user("ann")
        board = answer(await user.slash("crazy8 start"))
        monkeypatch.setattr(GameRecord, "game", property(explode))
        replies = await user.click(board.sent, label="Draw"), await user.slash("crazy8 start")
        await bot.close()
        assert len(env.errors) == 2
    for reply in map(answer, replies):
        assert reply.text == say("refusal-surprise")
        assert "private detail" not in reply.text
    assert caplog.text.count("RuntimeError: private detail") >= 2


async def test_commands_are_registered_again_only_when_they_differ(scene):
    def syncs():
        return sum(request.method == "PUT" for request in scene.env.http_requests)

    await scene.restart()
    assert syncs() == 1
    scene.env.backend.find_command("crazy8", None, type=1)["options"][0]["description"] = "Old"
    await scene.restart()
    assert syncs() == 2


async def test_a_win_is_shown_even_if_the_store_fails_just_after_saving_it(scene, ann, monkeypatch):
    board, commit = await one_card_from_winning(ann), scene.bot.store.commit

    async def down(*args):
        raise StoreError("no connection")

    async def last_commit(*args):
        await commit(*args)
        monkeypatch.setattr(scene.bot.store, "get", down)

    monkeypatch.setattr(scene.bot.store, "commit", last_commit)
    assert "You win!" in (await ann.click(board, "10♣")).text
