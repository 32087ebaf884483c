import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from importlib.resources import files
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import aiohttp
import pytest
from discord.ext import tasks

from bot import create_bot, main
from catalogue import translate
from cli.demo.page import PATCHES
from cli.demo.server import open_demo
from cogs import deck
from cogs.deck import BACK
from cogs.ui.parts import screen, text

ROOT = Path(__file__).parents[2]


class Tab:
    """Asks the demo what a browser would."""

    def __init__(self, http):
        self.http = http

    async def open(self):
        self.state = await (await self.http.post("/api/pages", json={})).json()
        self.http.headers["X-Simcord-Context"] = self.state["context"]["id"]

    async def poll(self):
        self.state = await (await self.http.get("/api/state")).json()
        return str(self.state["messages"])


@pytest.fixture
async def demo(data_dir):
    opened, done = asyncio.Future(), asyncio.Event()

    async def run():  # in one task, which a fixture's two halves are not
        async with open_demo(create_bot(data_dir), data_dir) as page:
            opened.set_result(page)
            await done.wait()

    running = asyncio.create_task(run())
    await asyncio.wait([opened, running], return_when=asyncio.FIRST_COMPLETED)
    yield opened.result() if opened.done() else running.result()
    done.set()
    await running


@pytest.fixture
async def tab(demo):
    address, key = demo.url.split("#")
    async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as http:
        opened = Tab(http)
        await opened.open()
        yield opened


def test_without_a_token_the_run_script_falls_back_to_a_demo_with_its_own_data(tmp_path, data_dir):
    # A copy of the entry point has no checkout beside it, so no real `.env` can be found.
    (tmp_path / "bot.py").write_bytes((ROOT / "bot.py").read_bytes())
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "BROWSER": "true"}
    command = [sys.executable, "bot.py", "run", "--or-demo", "--data-dir", str(data_dir)]
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as demo:
        try:
            printed = b"".join(demo.stdout.readline() for _ in range(4)).decode()
            assert "DISCORD_TOKEN is not set" in printed
            url = re.search(r"http://127\.0\.0\.1:\d+/", printed)[0]
            assert build_opener(ProxyHandler({})).open(url, timeout=30).status == 200
        finally:
            demo.terminate()
    assert [path.name for path in data_dir.iterdir()] == ["demo"]


def test_a_busy_port_gets_one_line(data_dir, capfd):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["demo", "--no-browser", "--port", str(port), "--data-dir", str(data_dir)]) == 1
    (line,) = capfd.readouterr().err.splitlines()
    assert f"Port {port} is in use" in line


async def test_it_opens_on_play_now_for_the_players_whose_wins_are_stored(demo, tab):
    assert "Play now" in await tab.poll()
    assert [player.name for player in demo.viewers] == [f"Player {n}" for n in (1, 2, 3, 4)]
    made = [*demo.viewers, demo.channel.guild, demo.channel]
    assert [one.id - 1456074443980800000 for one in made] == [5, 6, 10, 11, 7, 9]


async def test_each_viewer_can_have_a_language(demo, tab):
    first, second, *_ = demo.viewers
    assert '<option value="de">Deutsch</option>' in await (await tab.http.get("/")).text()
    tab.http.headers["X-Demo-Locales"] = json.dumps({first.id: "de"})
    assert translate("de", "play-now") in await tab.poll()
    for player, language in (first, "de"), (second, "en"):
        page = (await player.slash(demo.channel, "crazy8 help")).response
        assert translate(language, "play-now") in str(page.components)


async def test_time_passes_by_itself_and_a_click_does_not_wait_for_it(demo):
    woken = asyncio.Event()

    @tasks.loop(seconds=0.1, count=2)
    async def beat():
        await asyncio.sleep(0.1)
        if beat.current_loop:
            woken.set()
            await asyncio.sleep(30)

    with demo.env._bot_scope():
        beat.start()
    await asyncio.wait_for(woken.wait(), 20)
    assert abs(demo.env.now() - datetime.now(UTC)) < timedelta(seconds=20)
    assert (await demo.viewers[0].slash(demo.channel, "crazy8 help")).acknowledged
    assert beat.is_running()


async def test_what_the_bot_does_unasked_is_shown_with_its_art_and_spoils_no_click(demo, tab):
    bot, revision = demo.env.bot, tab.state["publishedRevision"]
    before = set(tab.state["assets"])
    news = screen(text(f"Your turn {bot.deck.art[BACK]}"))
    await bot.get_channel(demo.channel.id).send(**news.fields())
    assert "Your turn" in await tab.poll()
    assert tab.state["publishedRevision"] == revision
    (picture,) = tab.state["assets"].keys() - before
    assert await (await tab.http.get(f"/api/assets/{picture}")).read() == deck.pngs()[BACK]


async def test_a_card_is_served_although_its_message_has_just_changed(demo, tab):
    bot, before = demo.env.bot, set(tab.state["assets"])
    table = screen(text("Table"), text(bot.deck.art[BACK]))
    sent = await bot.get_channel(demo.channel.id).send(**table.fields())
    await tab.poll()
    (picture,) = tab.state["assets"].keys() - before
    await sent.edit(**screen(text("Over")).fields())
    assert await (await tab.http.get(f"/api/assets/{picture}")).read() == deck.pngs()[BACK]


async def test_the_language_can_be_set_with_the_welcome_deleted(demo, tab):
    demo.env.backend.delete_message(demo.channel.id, demo.channel.last_message.id)
    tab.http.headers["X-Demo-Locales"] = json.dumps({demo.viewers[0].id: "de"})
    assert (await tab.http.get("/api/state")).status == 200


async def test_a_restart_keeps_the_public_messages_under_the_welcome_and_their_art(data_dir):
    async with open_demo(create_bot(data_dir), data_dir) as page:
        host, art = page.viewers[0], page.env.bot.deck.art
        await host.slash(page.channel, "crazy8 tournament")
        panel = (await host.slash(page.channel, "crazy8 server")).response
        await host.click(panel, label="Post here daily")
        async with asyncio.timeout(20):
            while "Today's puzzle" not in str(page.channel.last_message.components):
                await asyncio.sleep(0.05)
        public = [(m.id, str(m.components)) for m in page.channel.history()]
    async with open_demo(create_bot(data_dir), data_dir) as page:
        assert page.env.bot.deck.art == art
        assert [(m.id, str(m.components)) for m in page.channel.history()] == public
        welcome, tournament, daily = page.channel.history()
        assert welcome.created_at < tournament.created_at < daily.created_at
        joined = await page.viewers[1].click(tournament, label="Join")
        assert "You are in" in str(joined.response.components)


async def test_a_damaged_history_leaves_only_the_welcome(data_dir):
    data_dir.mkdir(exist_ok=True)
    (data_dir / "channel.json").write_text('[{"id": 1')
    async with open_demo(create_bot(data_dir), data_dir) as page:
        assert len(page.channel.history()) == 1


async def test_every_patch_fits_the_preview_in_one_place_and_is_served(tab):
    for name, patches in PATCHES.items():
        original = (files("simcord.preview") / "static" / name).read_text("utf-8")
        served = await (await tab.http.get(f"/{name}")).text()
        for old, new in patches.items():
            assert original.count(old) == 1, old
            assert served.count(new) == original.count(new) + 1, old
    for addition in (files("cli.demo") / "static").iterdir():
        served = await (await tab.http.get(f"/{addition.name}")).text()
        assert served.endswith(addition.read_text("utf-8"))


async def test_it_starts_however_long_that_takes(data_dir, monkeypatch):
    pngs, began = deck.pngs(), time.perf_counter()

    def slowly():
        time.sleep(max(0, began + 6 - time.perf_counter()))  # simcord allows five seconds
        return pngs

    monkeypatch.setattr(deck, "pngs", slowly)
    async with open_demo(create_bot(data_dir), data_dir) as page:
        assert page.env.bot.deck.art
