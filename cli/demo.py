"""`crazy8 demo`: the real bot in a browser, with simcord standing in for Discord."""

from __future__ import annotations

import asyncio
import logging
import webbrowser
from contextlib import suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cli.errors import CommandError
from cli.serve import stop_signal
from cogs.client import Crazy8Bot
from storage.errors import StoreError

if TYPE_CHECKING:
    import simcord

_WELCOME = """\
Open this address and type /crazy8 start in the message box:

    {url}

To try a match, use /crazy8 challenge and switch "Viewing as" to the other player.
The demo's games are kept in {store}. Press Ctrl-C to stop."""


def demo(bot: Crazy8Bot, port: int | None, *, open_browser: bool) -> int:
    if not (find_spec("simcord") and find_spec("markdown_it")):
        raise CommandError(
            'The demo is not installed. In the project\'s folder, run: pip install ".[demo]"'
        )
    if port is not None and not 0 <= port <= 65535:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.")
    logging.basicConfig(level=logging.ERROR)  # simcord warns about a probe of its own
    try:
        asyncio.run(_play(bot, port, open_browser))
    except (StoreError, OSError) as error:
        raise CommandError(f"The demo cannot start: {error}") from None
    return 0


async def _play(bot: Crazy8Bot, port: int | None, open_browser: bool) -> None:
    import simcord

    stop = stop_signal()
    async with simcord.run(bot, settle_timeout=60, check_errors=False) as env:
        try:
            # The ids come from the simulated clock. Making everybody before it is set gives
            # them the same ids every time, so their wins are still theirs.
            env.backend.bot_user.name = "Crazy Eights"
            host, guest = env.create_user("Player 1"), env.create_user("Player 2")
            server = env.create_guild("Crazy Eights demo", owner=host)
            channel = server.create_text_channel("games")
            players = [server.add_member(host), server.add_member(guest)]
            _catch_up(env)
            async with env.preview(channel, viewers=players, layout="channel", port=port) as page:
                print(_WELCOME.format(url=page.url, store=bot.store), flush=True)
                if open_browser:
                    _open_in_desktop_browser(page.url)
                closed = asyncio.create_task(page.wait_closed())
                while not (stop.is_set() or closed.done()):
                    with suppress(TimeoutError):
                        await asyncio.wait_for(stop.wait(), 1)
                    _catch_up(env)
        finally:
            await bot.close()


def _catch_up(env: simcord.Env) -> None:
    """simcord's clock stands still, and `advance_time` would clash with a click under way."""
    env.backend.advance_clock(max(0.0, (datetime.now(UTC) - env.now()).total_seconds()))


def _open_in_desktop_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # A text browser would take over the terminal, and cannot show the page anyway.
        if type(browser) is not webbrowser.GenericBrowser and browser.name != "elinks":
            browser.open(url)
