"""All that a run needs: Discord, the store and the bot's processes."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from simcord.backend.models import Channel

from rig.loopback import DEADLINE, Loopback, open_loopback
from rig.postgres import Cluster, throwaway_cluster
from rig.process import CHECKOUT, BotProcess, until

_SETTLING = 3  # seconds for the bot to prepare its puzzles, and for discord.py to call it ready


class Setup(NamedTuple):
    command: Sequence[str] = "bot", "run"  # the launcher's: a module and its arguments
    postgres: bool = False
    processes: int = 1  # each runs one shard
    art: bool = False  # whether Discord lets the bot keep card pictures
    checkout: Path = CHECKOUT  # whose code runs


class Stage:
    def __init__(
        self, discord: Loopback, setup: Setup, home: Path, cluster: Cluster | None
    ) -> None:
        self.discord = discord
        self.cluster = cluster
        self._setup = setup
        self._servers = 0
        self.bots = []
        for shard in range(setup.processes):
            settings = {"CRAZY8_SHARD_COUNT": str(setup.processes), "CRAZY8_SHARD_IDS": str(shard)}
            if cluster:
                settings["CRAZY8_DATABASE_URL"] = self.database_url
            self.bots.append(
                BotProcess(discord, home / str(shard), setup.command, setup.checkout, **settings)
            )

    @property
    def database_url(self) -> str:
        assert self.cluster
        return f"{self.cluster.url}/postgres"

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


@asynccontextmanager
async def open_stage(setup: Setup, deadline: float = DEADLINE) -> AsyncIterator[Stage]:
    """Make its servers, and then start it."""
    async with open_loopback(setup.processes, deadline) as discord:
        discord.keeps_emojis = setup.art
        with ExitStack() as running:
            home = Path(running.enter_context(TemporaryDirectory(prefix="crazy8-stage-")))
            cluster = running.enter_context(throwaway_cluster()) if setup.postgres else None
            stage = Stage(discord, setup, home, cluster)
            for bot in stage.bots:
                running.enter_context(bot)
            yield stage
