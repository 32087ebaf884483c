import asyncio
import logging
import re
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import discord
import pytest
from PIL import Image

from bot import create_bot
from cogs import deck
from cogs.deck import BACK
from cogs.transport.emojis import CHECK_SECONDS, RETRY_SECONDS, DeckEmojis
from engine.cards import Play, Suit, parse_card

ROOT = Path(__file__).parents[3]
ROUTE = "/applications/*/emojis"
WHOLE = sorted(f"c8_{key}_{deck.edition()}" for key in deck.KEYS.values())


def emojis(scene):
    return scene.env.backend.application_emojis


def names(scene):
    return sorted(emoji.name for emoji in emojis(scene).values())


def requests(scene, method):
    return sum(r.method == method and "/emojis" in r.path for r in scene.env.http_requests)


def in_use(uploader):
    markup = [uploader.art[picture] for picture in deck.KEYS]
    return {discord.PartialEmoji.from_str(one).id for one in markup}


def delete(scene, key):
    (found,) = (
        emoji for emoji in emojis(scene).values() if emoji.name == f"c8_{key}_{deck.edition()}"
    )
    del emojis(scene)[found.id]


async def as_bot(scene, *calls):
    """simcord waits only for work that the bot began."""
    with scene.env._bot_scope():
        for call in calls:
            call()
    await scene.env.settle()


def test_every_picture_is_a_different_emoji_that_discord_would_take():
    pngs = deck.pngs()
    assert len(set(pngs.values())) == len(WHOLE) > 52
    for png in pngs.values():
        image = Image.open(BytesIO(png))
        assert (image.format, image.size, image.getpixel((0, 0))[3]) == ("PNG", (128, 128), 0)
        assert len(png) <= 256 * 1024
    assert all(re.fullmatch(r"\w{2,32}", name) for name in WHOLE)


def test_drawing_leaves_pillow_out_of_the_process_wherever_it_was_started(tmp_path):
    code = "import sys, cogs.deck; assert cogs.deck.pngs() and 'PIL' not in sys.modules"
    path = f"import sys; sys.path.insert(0, {str(ROOT)!r}); "
    subprocess.run([sys.executable, "-c", path + code], cwd=tmp_path, check=True)


async def test_the_deck_is_uploaded_once_and_a_restart_draws_nothing(scene, monkeypatch):
    assert names(scene) == WHOLE
    ids = {emoji.name[3:-7]: emoji.id for emoji in emojis(scene).values()}
    monkeypatch.delattr(deck, "pngs")
    await scene.restart()
    await scene.env.advance_time(2 * CHECK_SECONDS)
    assert (requests(scene, "POST"), requests(scene, "DELETE")) == (len(WHOLE), 0)
    art = scene.bot.deck.art
    named = Play(parse_card("8C"), Suit.HEARTS)
    for picture, key in (parse_card("TH"), "TH"), (named, "8C_hearts"), (BACK, "back"):
        assert art[picture] == f"<:c8_{key}_{deck.edition()}:{ids[key]}>"


@pytest.mark.parametrize(
    ("method", "status"), [("POST", 429), ("POST", 403), ("POST", 400), ("GET", 503)]
)
async def test_a_refused_upload_leaves_a_game_in_text_and_goes_on_later(
    scene, ann, caplog, method, status
):
    emojis(scene).clear()
    scene.env.inject_error(method, ROUTE, status=status, times=3)
    await scene.restart()
    assert scene.bot.deck.art == {}
    assert "<:" not in (await ann.slash("crazy8 start")).text
    await scene.env.advance_time((1 + 2 + 4) * RETRY_SECONDS - 1)
    assert scene.bot.deck.art == {}
    await scene.env.advance_time(2)
    assert names(scene) == WHOLE
    assert in_use(scene.bot.deck) == set(emojis(scene))
    assert [r.levelno for r in caplog.records if "card pictures" in r.message] == [logging.WARNING]


async def test_a_failed_drawing_is_logged_with_its_cause_and_tried_again(
    scene, monkeypatch, tmp_path, caplog
):
    (tmp_path / "PIL.py").write_text("raise ImportError('Pillow is broken')")
    emojis(scene).clear()
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(tmp_path))
        patch.setattr(deck, "pngs", deck.pngs.__wrapped__)
        await scene.restart()
    assert scene.bot.deck.art == {}
    assert "Pillow is broken" in caplog.text
    await scene.env.advance_time(RETRY_SECONDS + 1)
    assert names(scene) == WHOLE


async def test_the_bot_plays_during_a_slow_upload_and_a_restart_finishes_it(scene, ann, data_dir):
    await scene.bot.close()
    emojis(scene).clear()
    slow = create_bot(data_dir)
    create = slow.create_application_emoji

    async def rate_limited(**emoji):
        if len(emojis(scene)) == 20:
            await asyncio.sleep(3600)
        return await create(**emoji)

    slow.create_application_emoji = rate_limited
    await scene.env.restart_bot(slow)
    board = await ann.start_with("2C 3C 4C 5C 6C 7C 9C", "2H 3H 4H 5H 6H 7H 9H", "KS")
    assert board.text.count(":c8_back_") == 7
    assert "# K♠" in board.text
    assert len(slow.deck.art) == len(emojis(scene)) == 20
    await scene.restart()
    assert (names(scene), requests(scene, "POST")) == (WHOLE, 2 * len(WHOLE))


async def test_a_deleted_emoji_is_noticed_and_replaced(scene):
    delete(scene, "5S")
    scene.env.inject_error("POST", ROUTE, status=429)
    await scene.env.advance_time(CHECK_SECONDS + 1)
    assert deck.KEYS.keys() - scene.bot.deck.art.keys() == {parse_card("5S")}
    await scene.env.advance_time(RETRY_SECONDS)
    assert in_use(scene.bot.deck) == set(emojis(scene))


async def test_a_refusal_drops_the_art_at_once_and_checks_but_not_at_every_click(scene):
    uploader = scene.bot.deck

    def refuse():
        uploader.on_refused()
        assert uploader.art == {}

    delete(scene, "5S")
    await as_bot(scene, refuse, refuse)
    assert in_use(uploader) == set(emojis(scene))
    await as_bot(scene, refuse)
    assert uploader.art == {}
    await scene.env.advance_time(CHECK_SECONDS + 1)
    await as_bot(scene, refuse)
    assert uploader.art


async def test_closing_just_after_a_refusal_leaves_nothing_running(scene):
    scene.bot.deck.on_refused()
    await scene.bot.deck.close()
    before = requests(scene, "GET")
    await scene.env.advance_time(2 * CHECK_SECONDS)
    assert requests(scene, "GET") == before
    assert not scene.bot.deck._checking.is_running()


async def test_two_uploads_at_once_leave_one_deck_that_both_use(scene):
    await scene.bot.deck.close()
    emojis(scene).clear()
    first, second = DeckEmojis(scene.bot), DeckEmojis(scene.bot)
    await as_bot(scene, first.start, second.start)
    assert requests(scene, "DELETE") >= len(WHOLE)  # simcord lets a name be taken twice
    assert names(scene) == WHOLE
    assert in_use(first) == in_use(second) == set(emojis(scene))


async def test_a_process_without_the_first_shard_waits_for_the_one_with_it(scene, monkeypatch):
    await scene.bot.deck.close()
    delete(scene, "5S")
    monkeypatch.setattr(scene.bot, "shard_ids", [1])
    other = DeckEmojis(scene.bot)
    await as_bot(scene, other.start)
    assert len(other.art) == len(emojis(scene)) == len(WHOLE) - 1
    scene.env.backend.create_application_emoji(f"c8_5S_{deck.edition()}")
    await scene.env.advance_time(RETRY_SECONDS + 1)
    assert in_use(other) == set(emojis(scene))


async def test_changed_art_replaces_only_our_own_and_the_old_serves_until_then(
    scene, ann, monkeypatch
):
    old = set(emojis(scene))
    strangers = ["c8_5S_abcdef", "c8_5S", "party"]
    by_the_host, *_ = [scene.env.backend.create_application_emoji(name) for name in strangers]
    by_the_host.user_id = ann.actor.id
    monkeypatch.setattr(deck, "edition", lambda: "0a0a0a")
    scene.env.inject_error("POST", ROUTE, status=429)
    scene.env.inject_error("DELETE", f"{ROUTE}/*", status=503)
    await scene.restart()
    assert in_use(scene.bot.deck) == old
    await scene.env.advance_time(3 * RETRY_SECONDS + 1)
    assert names(scene) == sorted([*strangers, *(name[:-6] + "0a0a0a" for name in WHOLE)])
    assert in_use(scene.bot.deck) <= set(emojis(scene))


async def test_a_picture_that_the_deck_no_longer_has_is_deleted(scene):
    for edition in deck.edition(), "abcdef":
        scene.env.backend.create_application_emoji(f"c8_3C_hearts_{edition}")
    await scene.restart()
    assert names(scene) == WHOLE


async def test_two_versions_of_the_bot_settle_on_one_deck(scene, monkeypatch):
    monkeypatch.setattr(deck, "edition", lambda: "0a0a0a")
    newer = DeckEmojis(scene.bot)
    await as_bot(scene, newer.start)
    await scene.env.advance_time(4 * CHECK_SECONDS)
    assert (requests(scene, "POST"), requests(scene, "DELETE")) == (2 * len(WHOLE), len(WHOLE))
    assert in_use(scene.bot.deck) == in_use(newer) == set(emojis(scene))
