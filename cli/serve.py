"""`crazy8 run`: connect to Discord and stay connected until told to stop."""

import asyncio
import gc
import logging
import signal
from collections.abc import Callable

import aiohttp
import discord

from catalogue.locale_data import load_lightly
from cli.errors import CommandError, SettingError
from cli.host import certificates_cure
from cli.logs import start_logging
from cli.settings import TOKEN_CURE, Settings, token_fault
from cli.stores import store_warnings, summary
from cogs.client import Crazy8Bot
from cogs.transport import own_shards
from storage.errors import NewerFormatError, StoreError

log = logging.getLogger(__name__)

_REFUSED = f"Discord refused DISCORD_TOKEN. {TOKEN_CURE}"
_CLOSE_CODES = {
    4004: _REFUSED,
    4010: "Discord refused the shards. Check CRAZY8_SHARD_COUNT and CRAZY8_SHARD_IDS.",
    4011: "The bot is in too many servers for its shards. Raise CRAZY8_SHARD_COUNT.",
}
_SPARE_LOGINS = 20  # never used by a start, so that a running bot can still reconnect
_ALLOCATIONS_A_COLLECTION = 20_000


def serve(settings: Settings, wire: Callable[[Settings], Crazy8Bot]) -> int:
    start_logging(settings)
    log.info("%s", summary(settings))
    for warning in settings.warnings:
        log.warning("%s", warning)
    for name, meant in settings.misspelt.items():
        log.warning("%s is not a setting, and is ignored. Is it %s?", name, meant)
    if fault := token_fault(settings.token):
        raise SettingError(f"{fault} {TOKEN_CURE} To play without Discord, run: crazy8 demo")
    load_lightly()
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


async def _until_stopped(bot: Crazy8Bot, settings: Settings) -> None:
    stopping = asyncio.create_task(stop_signal().wait())
    await bot.__aenter__()
    running = asyncio.create_task(_connect(bot, settings))
    await asyncio.wait([stopping, running], return_when=asyncio.FIRST_COMPLETED)
    stopping.cancel()
    await bot.close()
    if running.done():
        running.result()
    running.cancel()
    log.info("Stopped")


async def _connect(bot: Crazy8Bot, settings: Settings) -> None:
    async def announce() -> None:
        assert bot.application_id
        # Tokens need no permission, and without one the bot uses what a server grants to everyone.
        link = discord.utils.oauth_url(bot.application_id, permissions=discord.Permissions.none())
        log.info("Connected as %s. Invite it with %s", bot.user, link)

    # The store comes first, so that a second process is refused before it spends a login.
    await bot.store.open()
    for warning in await store_warnings(settings, bot.store):
        log.warning("%s", warning)
    await bot.login(settings.token)
    await _respect_login_limit(bot)
    bot.add_listener(announce, "on_ready")
    _tune_garbage_collection()
    await bot.connect()


def _tune_garbage_collection() -> None:
    """By default it takes a tenth of a busy bot's time, in pauses that grow with the players.

    The code and the leaderboards are here to stay, so it need not look at them again. And at
    its usual pace, it mostly examines clicks that are still being answered.
    """
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_A_COLLECTION)


async def _respect_login_limit(bot: Crazy8Bot) -> None:
    """Using the day's last login resets the token, so the second half of them are spread out.

    Discord keeps the count, so this holds even where the disk is wiped at each restart.
    """
    try:
        limit = await bot.fetch_session_start_limits()
    except (discord.GatewayNotFound, discord.HTTPException) as error:
        log.warning("Discord did not say how many logins are left today: %s", error)
        return
    shards = len(own_shards(bot))
    if limit.remaining - shards < limit.total / 2:
        starts_left = max(0, limit.remaining - _SPARE_LOGINS) // shards
        wait = limit.reset_after / 1000 / (starts_left + 1)
        log.warning(
            "Only %d of today's logins are left. Is the bot crashing? Waiting %.0f s.",
            limit.remaining,
            wait,
        )
        await asyncio.sleep(wait)
