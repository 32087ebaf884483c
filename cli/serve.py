"""`crazy8 run`: connect to Discord and stay connected until told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable

import aiohttp
import discord

from cli.errors import CommandError, SettingError
from cli.host import certificates_cure
from cli.logins import wait_before_login
from cli.logs import start_logging
from cli.settings import TOKEN_CURE, Settings, token_fault
from cli.stores import store_warnings
from cogs.client import Crazy8Bot
from cogs.transport.channels import own_shards
from storage.errors import NewerFormatError, StoreError

log = logging.getLogger(__name__)

_REFUSED = f"Discord refused DISCORD_TOKEN. {TOKEN_CURE}"
_CLOSE_CODES = {
    4004: _REFUSED,
    4010: "Discord refused the shards. Check CRAZY8_SHARD_COUNT and CRAZY8_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise CRAZY8_SHARD_COUNT.",
}
_CLOSING_SECONDS = 4
_ALLOCATIONS_A_COLLECTION = 20_000


def serve(settings: Settings, wire: Callable[[Settings], Crazy8Bot]) -> int:
    start_logging(settings)
    for name, meant in settings.misspelt.items():
        log.warning("%s is not a setting, and is ignored. Is it %s?", name, meant)
    if fault := token_fault(settings.token):
        raise SettingError(f"{fault} {TOKEN_CURE} To play without Discord, run: crazy8 demo")
    try:
        asyncio.run(_until_stopped(wire(settings), settings))
    except discord.LoginFailure:
        raise SettingError(_REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code in _CLOSE_CODES:
            raise SettingError(_CLOSE_CODES[error.code]) from None
        raise CommandError(f"Discord closed the connection with code {error.code}.") from None
    except discord.app_commands.CommandSyncFailure as error:
        raise SettingError(
            "Discord refused the commands. In the Developer Portal, under Installation, tick both "
            f"User Install and Guild Install. It said: {error}"
        ) from None
    except NewerFormatError as error:
        raise SettingError(str(error)) from None
    except StoreError as error:
        raise CommandError(str(error)) from None
    except aiohttp.ClientConnectorCertificateError as error:
        raise CommandError(
            f"Discord's certificate could not be checked: {error.certificate_error}\n"
            + certificates_cure()
        ) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise CommandError(
            f"Could not connect to Discord: {error}. Check the network, and DISCORD_TOKEN."
        ) from None
    return 0


def stop_signal() -> asyncio.Event:
    """Set by SIGTERM, Ctrl-C or, on Windows, Ctrl-Break."""
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in signal.SIGTERM, signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGINT):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


def invite_link(application_id: int) -> str:
    """Replies go through interaction tokens, which need no permission at all.

    The fallback for a match without a token uses whatever the server grants to everyone.
    """
    return discord.utils.oauth_url(application_id, permissions=discord.Permissions.none())


async def _until_stopped(bot: Crazy8Bot, settings: Settings) -> None:
    stopping = asyncio.create_task(stop_signal().wait())
    await bot.__aenter__()
    running = asyncio.create_task(_connect(bot, settings))
    await asyncio.wait([stopping, running], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    try:
        await asyncio.wait_for(bot.close(), _CLOSING_SECONDS)
    except TimeoutError:
        log.warning("Discord did not answer the goodbye in time")
    if running.done():
        running.result()
    running.cancel()
    log.info("Stopped")


async def _connect(bot: Crazy8Bot, settings: Settings) -> None:
    async def announce() -> None:
        assert bot.application_id
        log.info("Connected as %s. Invite it with %s", bot.user, invite_link(bot.application_id))

    # The store comes first, so that a second process is refused before it spends a login.
    await bot.store.open()
    log.info("Storing in %s", bot.store)
    for warning in await store_warnings(settings, bot.store):
        log.warning("%s", warning)
    await bot.login(settings.token)
    await _respect_login_limit(bot)
    bot.add_listener(announce, "on_ready")
    _calm_the_collector()
    await bot.connect()


def _calm_the_collector() -> None:
    """Left alone, it takes a tenth of a busy bot's time, in pauses that grow with the players.

    The code and the leaderboards are here to stay, so it need not look at them again. And at
    its usual pace, it mostly examines clicks that are still being answered.
    """
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)


async def _respect_login_limit(bot: Crazy8Bot) -> None:
    """Discord keeps the count, so this holds even where the disk is wiped at each restart."""
    try:
        limit = await bot.fetch_session_start_limits()
    except (discord.GatewayNotFound, discord.HTTPException) as error:
        log.warning("Discord did not say how many logins are left today: %s", error)
        return
    shards = len(own_shards(bot))
    wait = wait_before_login(limit.total, limit.remaining, limit.reset_after / 1000, shards)
    if wait:
        log.warning(
            "Only %d of today's logins are left. Is the bot crashing? Waiting %.0f s.",
            limit.remaining,
            wait,
        )
        await asyncio.sleep(wait)
