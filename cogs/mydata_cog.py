"""`/crazy8 mydata`."""

import discord
from discord import app_commands

from club import privacy
from club.context import RefusedError
from cogs.desk import DeskCog
from cogs.reply import Reply
from cogs.router import control
from cogs.views import mydata as views


class MyDataCog(DeskCog):
    @app_commands.command(description="Download or erase what the bot stores about you")
    async def mydata(self, interaction: discord.Interaction) -> None:
        await self.desk.answer(interaction, self.show)

    @control("mydata")
    async def show(self, reply: Reply) -> None:
        await reply.show_privately(views.my_data())

    @control("download")
    async def download(self, reply: Reply) -> None:
        reply.expect_file()
        data = await privacy.export(self.club, reply.visitor.id)
        if data is None:
            raise RefusedError("Nothing is stored about you.")
        await reply.send(views.download(data))

    @control("erase")
    async def ask_to_erase(self, reply: Reply) -> None:
        await reply.show_privately(views.confirming_erasure())

    @control("erase!")
    async def erase(self, reply: Reply) -> None:
        # The opponent is shown the win while there is still a game to draw it from.
        for sitting in await privacy.resign_all(self.club, reply.visitor):
            if sitting.record.is_match:
                await self.desk.tables.refresh(sitting.record.id)
        await privacy.erase(self.club, reply.visitor)
        await reply.show_privately(views.erased())
