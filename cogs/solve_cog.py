"""`/solve`, its form, and the "Solve position" entry in a message's menu."""

from collections.abc import Callable

import discord
from discord import app_commands

from club.playout import Playout, unpack
from cogs import arguments
from cogs.desk import Desk, DeskCog
from cogs.reply import Reply
from cogs.router import control
from cogs.views import analysis as views
from cogs.views.parts import Screen
from engine.endgame import Position
from engine.notation import AmbiguousHandsError, parse_parts, parse_position


class SolveCog(DeskCog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.menu = app_commands.ContextMenu(name="Solve position", callback=self.solve_message)

    @app_commands.command(description="Does player 1 win this endgame?", extras={"top_level": True})
    @app_commands.describe(
        position="Current card / player 1 / player 2, like 5C / 2S 5S TS / 3C JD",
        public="Show the answer to the channel",
    )
    async def solve(
        self, interaction: discord.Interaction, position: str | None = None, public: bool = False
    ) -> None:
        async def answer(reply: Reply) -> None:
            if position is None:
                await reply.ask(views.position_form(public))
            else:
                await self._solve(reply, lambda: parse_position(position), public)

        await self.desk.answer(interaction, answer, public=public)

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        forwarded = [snapshot.content for snapshot in message.message_snapshots]
        posted = "\n".join([message.content, *forwarded])
        await self.desk.answer(
            interaction, lambda reply: self._solve(reply, lambda: parse_position(posted, chat=True))
        )

    @control("form", arguments.flag, str, str, str)
    async def solve_form(
        self, reply: Reply, public: bool, current: str, first: str, second: str
    ) -> None:
        await self._solve(reply, lambda: parse_parts(current, first, second), public)

    @control("split", arguments.flag, arguments.count, unpack)
    async def solve_split(self, reply: Reply, public: bool, dropdown: int, chosen: Playout) -> None:
        answer = await self._answer(reply, chosen.start)
        await (reply.send(answer, public=True) if public else reply.show_privately(answer))

    async def _solve(
        self, reply: Reply, parse: Callable[[], Position], public: bool = False
    ) -> None:
        try:
            position = parse()
        except AmbiguousHandsError as ambiguity:
            await reply.send(views.asking_for_split(ambiguity.splits, public))
        else:
            await reply.send(await self._answer(reply, position), public=public)

    async def _answer(self, reply: Reply, position: Position) -> Screen:
        analysis = await self.desk.analyst.analyse(reply.visitor.id, position, reply.defer)
        return views.answer(position, analysis)
