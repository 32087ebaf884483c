"""The Discord client: its cogs, its start and its end."""

import asyncio
import logging
from random import Random

import discord
import msgspec
from discord import app_commands
from discord.ext import commands

from cogs.analysis.playout_cog import PlayoutCog
from cogs.analysis.review_cog import ReviewCog
from cogs.analysis.solve_cog import SolveCog
from cogs.clock_cog import ClockCog
from cogs.club.server_cog import ServerCog
from cogs.game_cog import GameCog
from cogs.games.challenge_cog import ChallengeCog
from cogs.games.options_cog import OptionsCog
from cogs.games.table_cog import TableCog
from cogs.help.help_cog import HelpCog
from cogs.mydata_cog import MyDataCog
from cogs.runtime import Runtime
from cogs.standings.standings_cog import StandingsCog
from cogs.tournaments.tournament_cog import TournamentCog
from cogs.transport import router
from cogs.transport.command_sync import sync_if_changed
from cogs.transport.emojis import DeckEmojis
from cogs.transport.errors import explain
from cogs.transport.options import described
from cogs.transport.reply import Reply
from services.steps import App
from storage.store import Store

log = logging.getLogger(__name__)

# A stop should take five seconds at most, and the store needs the last of them.
_DRAIN_SECONDS = 2.5
_LEAVING_SECONDS = 3.5  # to drain and then disconnect


class Tree(app_commands.CommandTree["Crazy8Bot"]):
    async def on_error(
        self, interaction: "discord.Interaction[Crazy8Bot]", error: app_commands.AppCommandError, /
    ) -> None:
        log.error("A command failed", exc_info=error)
        # `Runtime.answer` has replied already, unless the command never reached it.
        if not isinstance(error, app_commands.CommandInvokeError):
            await explain(Reply(interaction, self.client.store, self.client.deck), error)


class Crazy8Bot(commands.AutoShardedBot):
    def __init__(
        self, store: Store, rng: Random, shard_count: int = 1, shard_ids: list[int] | None = None
    ) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            max_messages=None,
            shard_count=shard_count,
            shard_ids=shard_ids or list(range(shard_count)),
        )
        # discord.py writes a Russian letter as an escape of six bytes, which takes a large board
        # past the size of a body. With orjson it would not, but that lacks wheels for some hosts.
        discord.utils._to_json = lambda obj: msgspec.json.encode(obj).decode()
        self.store = store
        self.deck = DeckEmojis(self)
        # Looked up at each call, because the simulated Discord swaps in a clock of its own.
        self._runtime = Runtime(
            self, App(store, rng, lambda: discord.utils.utcnow(), []), self.deck
        )
        self._router = router.Router()
        self._playout = PlayoutCog(self._runtime)
        self._stopping: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.store.open()
        runtime, solve = self._runtime, SolveCog(self._runtime)
        group = app_commands.Group(name="crazy8", description=described("command-crazy8"))
        for cog in [
            GameCog(runtime),
            ChallengeCog(runtime),
            TableCog(runtime),
            OptionsCog(runtime),
            TournamentCog(runtime),
            self._playout,
            ReviewCog(runtime),
            StandingsCog(runtime),
            ServerCog(runtime),
            HelpCog(runtime),
            MyDataCog(runtime),
            ClockCog(runtime),
            solve,
        ]:
            await self.add_cog(cog)
            self._router.add(cog)
            # discord.py ties a group to one cog, so `/crazy8` is gathered by hand.
            for command in cog.get_app_commands():
                if not command.extras.get("top_level"):
                    self.tree.remove_command(command.name)
                    group.add_command(command)
        self.tree.add_command(group)
        self.tree.add_command(solve.menu)
        await sync_if_changed(self, self.tree)
        self.deck.start()

    async def connect(self, *, reconnect: bool = True) -> None:
        self._playout.prepare_puzzles.start()
        await super().connect(reconnect=reconnect)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if router.is_ours(interaction):
            await self._runtime.answer(interaction, self._router.dispatch)

    async def close(self) -> None:
        if self._stopping is None:
            self._stopping = asyncio.create_task(self._stop())
        await self._stopping

    async def _stop(self) -> None:
        try:
            async with asyncio.timeout(_LEAVING_SECONDS):
                await self.deck.close()
                await self._runtime.close(_DRAIN_SECONDS)
                self._runtime.abandon()  # before the connection is closed under a reply
                await super().close()
        except TimeoutError:
            log.warning("Discord did not confirm the disconnection in time")
        finally:
            self._runtime.abandon()
            await self.store.close()  # however slow the disk, so that the files hold everything
