"""`/crazy8 mydata`."""

import re
from functools import partial

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.views import mydata as views
from cogs.views.parts import notice
from engine.wording import ENGLISH
from services import privacy
from services.refusals import Refusal, RefusedError


class MyDataCog(BaseCog):
    @app_commands.command(description=described("command-mydata"))
    async def mydata(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.show)

    @control("mydata")
    async def show(self, reply: Reply) -> None:
        await reply.show_privately(views.my_data)

    @control("download")
    async def download(self, reply: Reply) -> None:
        reply.expect_file()
        data = await privacy.export(self.app, reply.caller.id)
        await reply.send(partial(views.download, data))

    @control("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.ask(views.erasure_form(reply.look))

    @control("erase?", str)
    @control("erase!")  # the button that the form replaced
    async def erase(self, reply: Reply, typed: str | None = None) -> None:
        # In English too, for a keyboard that lacks the word's letters.
        words = {each.say("erase-word").lower() for each in (reply.look, ENGLISH)}
        if typed is not None and re.sub(r"^\W+|\W+$", "", typed).lower() not in words:
            raise RefusedError(Refusal.NOT_CONFIRMED)
        left_behind = await privacy.erase(self.app, reply.caller.id)
        # As the newest message, below any that told of an attempt that failed.
        if left_behind is None:
            await reply.send(partial(notice, "erased-later"))
        else:
            await reply.send(partial(notice, "erased", left=left_behind))
