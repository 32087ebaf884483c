"""What a timed run needs around it: Discord, the store, the bot's processes, and their meters."""

import asyncio
import gc
from collections.abc import AsyncIterator, Awaitable, Sequence
from contextlib import ExitStack, asynccontextmanager
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from simcord.backend.models import Channel

from tools.postgres import throwaway_cluster
from tools.rig.loopback import DEADLINE, Loopback, open_loopback
from tools.rig.process import BotProcess, RigError, until

_SETTLING = 3  # seconds for the bot to prepare its puzzles, and for discord.py to call it ready


class Setup(NamedTuple):
    command: Sequence[str] = "bot", "run"  # the launcher's: a module and its arguments
    postgres: bool = False
    processes: int = 1  # each runs one shard
    art: bool = False  # whether Discord lets the bot keep card pictures


class Usage(NamedTuple):
    seconds: float
    bot_cpu: float  # seconds, over all its processes
    rig_cpu: float
    rss_mb: float  # the most seen in one process, without solver workers


class Stage:
    def __init__(self, discord: Loopback, setup: Setup, home: Path, url: str | None) -> None:
        self.discord = discord
        self.database_url = url
        self._setup = setup
        self._servers = 0
        self.bots = [
            BotProcess(discord, home / str(shard), setup.command, **_settings(setup, url, shard))
            for shard in range(setup.processes)
        ]

    def new_server(self) -> Channel:
        """On each shard in turn."""
        self._servers += 1
        return self.discord.new_server(self._servers % self._setup.processes)

    async def start(self) -> None:
        first, *others = self.bots
        await first.start()
        if self._setup.art:
            await until(lambda: "Card pictures uploaded" in first.log, "the card pictures")
        await asyncio.gather(*(bot.start() for bot in others))
        await asyncio.sleep(_SETTLING)

    async def metered(self, play: Awaitable[object]) -> Usage:
        # The rig's own pauses to collect garbage would be timed as the bot's.
        gc.collect()
        gc.disable()
        try:
            began, bot_cpu, rig_cpu, rss = perf_counter(), self._cpu_seconds(), process_time(), 0
            playing = asyncio.ensure_future(play)
            while not playing.done():
                await asyncio.wait([playing], timeout=0.25)
                for bot in self.bots:
                    bot.check_alive()
                    rss = max(rss, bot.process.memory_info().rss)
            playing.result()
            bot_cpu, rig_cpu = self._cpu_seconds() - bot_cpu, process_time() - rig_cpu
            return Usage(perf_counter() - began, bot_cpu, rig_cpu, rss / 1e6)
        finally:
            gc.enable()

    def _cpu_seconds(self) -> float:
        return sum(sum(bot.process.cpu_times()[:2]) for bot in self.bots)


@asynccontextmanager
async def open_stage(setup: Setup, deadline: float = DEADLINE) -> AsyncIterator[Stage]:
    """Make its servers, and then start it."""
    async with open_loopback(setup.processes, deadline) as discord:
        discord.keeps_emojis = setup.art
        with ExitStack() as running:
            home = Path(running.enter_context(TemporaryDirectory(prefix="crazy8-load-")))
            cluster = running.enter_context(throwaway_cluster()) if setup.postgres else None
            stage = Stage(discord, setup, home, f"{cluster.url}/postgres" if cluster else None)
            for bot in stage.bots:
                running.enter_context(bot)
            yield stage


def percentile_ms(seconds: list[float], share: float) -> float:
    if not seconds:
        raise RigError("no click was answered")
    return 1000 * sorted(seconds)[ceil(share * len(seconds)) - 1]


def _settings(setup: Setup, url: str | None, shard: int) -> dict[str, str]:
    shards = {"CRAZY8_SHARD_COUNT": str(setup.processes), "CRAZY8_SHARD_IDS": str(shard)}
    return {**shards, "CRAZY8_DATABASE_URL": url} if url else shards
