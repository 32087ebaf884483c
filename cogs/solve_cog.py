"""`/solve`, its form, and the "Solve position" entry in a message's menu."""

from collections.abc import Callable, Sequence
from functools import partial

import discord
from discord import app_commands

from cogs.runtime import BaseCog, Runtime
from cogs.transport import arguments
from cogs.transport.options import described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.views import analysis as views
from cogs.views.parts import Render
from engine.endgame import Position
from engine.notation import AmbiguousHandsError, PositionError, Reading, read_parts, read_position
from services.playout import Playout, unpack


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
                await self._solve(reply, lambda: read_position(position), public)

        await self.runtime.answer(interaction, answer, public=public)

    async def solve_message(
        self, interaction: discord.Interaction, message: discord.Message
    ) -> None:
        posted = "\n".join([views.text_of(message), *map(views.text_of, message.message_snapshots)])
        await self.runtime.answer(
            interaction, lambda reply: self._solve(reply, lambda: read_position(posted, chat=True))
        )

    @control("solve")
    async def open_form(self, reply: Reply, public: bool = False) -> None:
        await reply.ask(views.position_form(public, (), reply.look))

    @control("edit", arguments.flag)
    async def reopen_form(self, reply: Reply, public: bool) -> None:
        typed = views.typed_before(reply.interaction.message)
        await reply.ask(views.position_form(public, typed, reply.look))

    @control("amend", arguments.flag, unpack)
    async def edit_position(self, reply: Reply, public: bool, playout: Playout) -> None:
        await reply.ask(views.position_form(public, str(playout.start).split(" / "), reply.look))

    @control("swap", unpack)
    async def swap_hands(self, reply: Reply, swapped: Playout) -> None:
        """In place for whoever asked. Anybody else gets an answer of their own."""
        message = reply.interaction.message
        asked = message.interaction_metadata if message else None
        own = asked is not None and asked.user == reply.interaction.user
        doubt = views.Doubt(public=own and not reply.on_private_message)
        await (reply.edit if own else reply.show_privately)(
            await self._answer(reply, swapped.start, doubt)
        )

    @control("form", arguments.flag, str, str, str)
    async def solve_form(self, reply: Reply, public: bool, *typed: str) -> None:
        await self._solve(reply, lambda: read_parts(*typed), public, typed)

    @control("split", arguments.flag, arguments.count, unpack)
    async def solve_split(self, reply: Reply, public: bool, dropdown: int, chosen: Playout) -> None:
        answer = await self._answer(reply, chosen.start, views.Doubt(public))
        await (reply.show(answer, public=True) if public else reply.show_privately(answer))

    @control("answer", unpack)
    async def show_answer(self, reply: Reply, playout: Playout) -> None:
        await reply.send(await self._answer(reply, playout.start))

    async def _solve(
        self,
        reply: Reply,
        read: Callable[[], Reading],
        public: bool = False,
        typed: Sequence[str] = (),
    ) -> None:
        try:
            position, unused = read()
        except AmbiguousHandsError as ambiguity:
            await reply.send(partial(views.asking_for_split, ambiguity, public))
        except PositionError as error:
            await reply.send(partial(views.mistyped, error, public, typed))
        else:
            doubt = views.Doubt(public, unused) if unused else None
            await reply.show(await self._answer(reply, position, doubt), public=public)

    async def _answer(
        self, reply: Reply, position: Position, doubt: views.Doubt | None = None
    ) -> Render:
        analysis = await self.runtime.analyst.analyse(reply.caller.id, position, reply.defer)
        return partial(views.answer, position, analysis, doubt)
