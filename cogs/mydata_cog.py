"""`/crazy8 mydata`: downloading and erasing one's own data."""

import re
from functools import partial

import discord
from discord import ButtonStyle, app_commands, ui

from cogs.runtime import BaseCog
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.look import Look
from cogs.ui.parts import Screen, attached_file, button, control_id, form, notice, row, screen, text
from engine.wording import ENGLISH
from services import privacy
from services.refusals import Refusal, RefusedError


class MyDataCog(BaseCog):
    @app_commands.command(description=described("command-mydata"))
    async def mydata(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.show)

    @control("mydata")
    async def show(self, reply: Reply) -> None:
        await reply.show_privately(my_data)

    @control("download")
    async def download(self, reply: Reply) -> None:
        reply.expect_file()
        data = await privacy.export(self.app, reply.caller.id)
        await reply.send(partial(download, data))

    @control("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.ask(erasure_form(reply.look))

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


_FILE = "crazy8-my-data.json"


def my_data(look: Look) -> Screen:
    return screen(
        text(look.say("my-data")),
        row(
            button(look.say("download"), control_id("download"), ButtonStyle.primary),
            button(look.say("erase"), control_id("erase"), ButtonStyle.danger),
        ),
    )


def download(data: bytes, look: Look) -> Screen:
    page = screen(text(look.say("downloaded")), attached_file(_FILE))
    return page._replace(files=((_FILE, data),))


def erasure_form(look: Look) -> ui.Modal:
    box = ui.TextInput[ui.Modal](custom_id="word", placeholder=look.say("erase-word"))
    return form(look.say("really-erase"), control_id("erase?"), (look.say("erase-prompt"), box))
