"""The demo's server: its channel, its four players and the message that it opens on."""

import asyncio
import webbrowser
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

import discord
import simcord
from simcord.backend import Backend
from simcord.backend.models import Message

from catalogue import language_for
from cli.demo.clock import RealTimeEnv
from cli.demo.history import keep_history
from cli.demo.locales import speaking
from cli.demo.page import LivePage
from cli.errors import CommandError
from cli.serve import stop_signal
from cogs import deck
from cogs.client import Crazy8Bot
from cogs.help.pages import welcome
from cogs.transport.emojis import emoji_name
from cogs.ui.look import Art, Look

_ADDRESS = """\
Open this address and press Play now:

    {url}

To try a game with friends, switch "Viewing as" between the four players.
The list beside it sets the language of that player's Discord.
The demo's games are kept in {store}. Press Ctrl-C to stop."""


async def play(bot: Crazy8Bot, folder: Path, port: int, *, open_browser: bool) -> None:
    async with open_demo(bot, folder, port) as page:
        stop = stop_signal()  # only now, so that Ctrl-C interrupts a slow start
        print(_ADDRESS.format(url=page.url, store=bot.store), flush=True)
        if open_browser:
            _open_in_desktop_browser(page.url)
        ends = [asyncio.create_task(end) for end in (stop.wait(), page.wait_closed())]
        await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)


@asynccontextmanager
async def open_demo(bot: Crazy8Bot, folder: Path, port: int = 0) -> AsyncIterator[LivePage]:
    """`folder` is the bot's data directory."""
    env = RealTimeEnv(bot, settle_timeout=60)
    channel, players = _populate(env)
    art = _upload_deck(env.backend)
    first = _post_welcome(env.backend, channel.id, art)
    keep_history(env.backend, first, folder / "channel.json")
    async with env.running(), AsyncExitStack() as stack:
        greeting = bot.get_partial_messageable(channel.id).get_partial_message(first.id)
        locales: dict[int, str] = {}
        stack.enter_context(speaking(locales))

        async def set_locale(player: int, locale: str) -> None:
            """Nothing else is redrawn until a click, so the welcome shows that it has worked."""
            if locales.get(player) != locale:
                locales[player] = locale
                with suppress(discord.NotFound):  # the server's owner can delete it
                    await greeting.edit(**welcome(Look(language_for(locale), art=art)).fields())

        try:
            page = LivePage(env, channel, players, port, set_locale)
            await stack.enter_async_context(page)
        except simcord.SetupError as error:
            if not isinstance(error.__cause__, OSError):
                raise
            raise CommandError(
                f"Port {port} is in use or not allowed. Choose another, or leave out --port."
            ) from None
        yield page


def _populate(env: simcord.Env) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Wins are stored by id. Until its clock moves, simcord counts ids up from a fixed number.

    So whatever is made here keeps its id from run to run, as long as additions come last.
    """
    env.backend.bot_user.name = "Crazy Eights"
    for _ in range(3):  # skips ids, so that Player 1 keeps the one that stored demos have
        env.backend.snowflake()
    users = [env.create_user("Player 1"), env.create_user("Player 2")]
    server = env.create_guild("Crazy Eights demo", owner=users[0])
    channel = server.create_text_channel("games")
    users += [env.create_user("Player 3"), env.create_user("Player 4")]
    return channel, [server.add_member(user) for user in users]


def _upload_deck(backend: Backend) -> Art:
    """Left to the bot, the cards would get new ids in each run, and old messages lose them."""
    art, edition = {}, deck.edition()
    for picture in deck.KEYS:
        emoji = backend.create_application_emoji(emoji_name(picture, edition))
        art[picture] = f"<:{emoji.name}:{emoji.id}>"
    return art


def _post_welcome(backend: Backend, channel: int, art: Art) -> Message:
    """Before the bot starts, so that it stands above whatever the bot posts."""
    message = backend.create_message(
        channel,
        backend.bot_user.id,
        components=welcome(Look(art=art)).fields()["view"].to_components(),
        flags=discord.MessageFlags(components_v2=True).value,
    )
    message.timestamp = datetime.now(UTC).isoformat()
    return message


def _open_in_desktop_browser(url: str) -> None:
    with suppress(webbrowser.Error):
        browser = webbrowser.get()
        # A text browser would take over the terminal, and cannot show the page anyway.
        if type(browser) is not webbrowser.GenericBrowser and browser.name != "elinks":
            browser.open(url)
