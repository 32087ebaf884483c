"""`/solve`, its form, and the "Solve position" entry in a message's menu."""

import asyncio
from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from cogs.analysis import answers as views
from cogs.runtime import BaseCog, Runtime
from cogs.transport import arguments
from cogs.transport.options import described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.parts import Render
from engine.endgame import Position
from engine.notation import PositionError, parse_parts, parse_position
from services.analysis.playout import Playout, unpack


class SolveCog(BaseCog):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self.menu = app_commands.ContextMenu(
            name=described("command-solve-position"), callback=self.solve_message
        )

    @app_commands.command(description=described("command-solve"), extras={"top_level": True})
    @options(position="solve-option-position", public="solve-option-public")
    async def solve(
        self, interaction: discord.Interaction, position: str | None = None, public: bool = False
    ) -> None:
        async def answer(reply: Reply) -> None:
            if position is None:
                await self.open_form(reply, public)
            else:
                await self.solve_text(reply, public, position)

        await self.runtime.answer(interaction, answer, public=public)

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        posted = "\n".join([views.text_of(message), *map(views.text_of, message.message_snapshots)])
        await self.runtime.answer(interaction, lambda reply: self.solve_text(reply, False, posted))

    @control("solve")
    async def open_form(self, reply: Reply, public: bool = False) -> None:
        await reply.ask(views.position_form(public, ("", "", ""), reply.look))

    @control("retype", arguments.flag, arguments.count)
    async def reopen_form(self, reply: Reply, public: bool, boxes: int) -> None:
        typed = views.typed_before(reply.interaction.message, boxes)
        await reply.ask(views.position_form(public, typed, reply.look))

    @control("text", arguments.flag, str)
    async def solve_text(self, reply: Reply, public: bool, typed: str) -> None:
        await self._solve(reply, public, parse_position, typed)

    @control("form", arguments.flag, str, str, str)
    async def solve_form(self, reply: Reply, public: bool, *typed: str) -> None:
        await self._solve(reply, public, parse_parts, *typed)

    @control("exchange", arguments.flag, arguments.count, unpack)
    async def swap_hands(self, reply: Reply, public: bool, boxes: int, swapped: Playout) -> None:
        kept = views.kept_in(reply.interaction.message)
        await reply.edit(partial(views.best_reading, swapped.start, public, boxes, *kept))

    @control("confirm", arguments.flag, unpack)
    async def confirm(self, reply: Reply, public: bool, chosen: Playout) -> None:
        answer = await self._answer(reply, chosen.start)
        await reply.show_privately(answer)  # in the question's place, so that it is answered once
        if public:
            await reply.show(answer, public=True)

    @control("answer", unpack)
    async def show_answer(self, reply: Reply, playout: Playout) -> None:
        await reply.send(await self._answer(reply, playout.start))

    async def _solve(
        self, reply: Reply, public: bool, parse: Callable[..., Position], *typed: str
    ) -> None:
        try:
            # The first text with words in it loads every language's, which would hold up games.
            position = await asyncio.to_thread(parse, *typed)
        except PositionError as error:
            await reply.send(partial(views.no_verdict, error, public, typed))
        else:
            await reply.show(await self._answer(reply, position), public=public)

    async def _answer(self, reply: Reply, position: Position) -> Render:
        found = await self.runtime.analyst.analyse(reply.caller.id, position, reply.defer)
        return partial(views.answer, position, *found)
