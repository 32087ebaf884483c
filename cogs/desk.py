"""What the cogs share, and the frame around every interaction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord.ext import commands

from club.analyst import Analyst
from club.context import Club, RefusedError
from cogs.errors import explain
from cogs.reply import Reply
from cogs.tables import Tables


class Desk:
    def __init__(self, client: discord.Client, club: Club) -> None:
        self.club = club
        self.analyst = Analyst(club.now)
        self.tables = Tables(client, club)
        self._closing = False
        self._in_flight = 0
        self._idle = asyncio.Event()

    async def answer(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Reply], Awaitable[object]],
        *,
        public: bool = False,
    ) -> None:
        """Run a handler so that the player gets an answer on every path."""
        reply = Reply(interaction, public=public)
        self._in_flight += 1
        try:
            if self._closing:
                raise RefusedError("The bot is restarting. Try again in a moment.")
            await handler(reply)
        except Exception as error:
            if not await explain(reply, error):
                raise
        finally:
            reply.finish()
            self._in_flight -= 1
            if self._closing and not self._in_flight:
                self._idle.set()

    async def close(self, patience: float) -> None:
        """Turn newcomers away, stop the searches, and let the moves in flight finish."""
        self._closing = True
        await self.analyst.close()
        if self._in_flight:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), patience)


class DeskCog(commands.Cog):
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.club = desk.club
