"""What the cogs share, and the error handling around every interaction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands

from cogs.live.updater import Updater
from cogs.transport.background import Background
from cogs.transport.emojis import DeckEmojis
from cogs.transport.errors import explain
from cogs.transport.reply import Reply
from services.analysis.analyst import Analyst
from services.refusals import Refusal, RefusedError
from services.steps import App
from storage.errors import StoreError
from storage.records import Player

_LAST_REDRAWS = 0.5  # seconds
_ADMITTED_AT_ONCE = 8  # in one round of the event loop


class Runtime:
    def __init__(self, client: discord.Client, app: App, deck: DeckEmojis) -> None:
        self.client = client
        self.app = app
        self.analyst = Analyst(app.now)
        self.background = Background()
        self.live = Updater(client, app, deck, self.background)
        app.listeners.append(self.live.on_change)
        self._deck = deck
        self._closing = self._gone = False
        self._admission = asyncio.Semaphore(_ADMITTED_AT_ONCE)
        self._in_flight: set[asyncio.Task[object]] = set()

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Reply], Awaitable[object]],
        *,
        public: bool = False,
    ) -> None:
        """Run a handler so that the player gets an answer on every path."""
        if self._gone:
            return
        reply = Reply(interaction, self.app.store, self._deck, public=public)
        task = asyncio.current_task()
        assert task
        self._in_flight.add(task)
        try:
            await self._wait_in_line()
            if self._closing:
                raise RefusedError(Refusal.RESTARTING)
            with suppress(StoreError):  # a handler that needs the record will say so
                reply.player = await self.app.store.get(Player, reply.caller.id)
            await handler(reply)
        except Exception as error:
            if not await explain(reply, error):
                raise
        finally:
            reply.finish()
            if self._gone:
                reply.abandon()
            self._in_flight.remove(task)

    async def _wait_in_line(self) -> None:
        """Let a crowd in a few at a time, so that the first are answered while the rest wait.

        Otherwise all go through each stage together, and all are answered as late as the last.
        """
        async with self._admission:
            await asyncio.sleep(0)

    async def close(self, timeout: float) -> None:
        """Refuse new interactions, stop the searches, and let the moves in flight finish."""
        self._closing = True
        await self.analyst.close()
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=timeout)
        await self.background.close(_LAST_REDRAWS)

    def abandon(self) -> None:
        """Drop what is unanswered or still arrives, rather than log a failure for each."""
        self._gone = True
        for task in self._in_flight:
            task.cancel()


class BaseCog(commands.Cog):
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.app = runtime.app
        self.live = runtime.live
