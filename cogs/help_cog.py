"""`/crazy8 help`, and the words mode that it offers."""

from functools import partial

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.views.help import TOPICS, help_page
from services.players import set_words_mode


class HelpCog(BaseCog):
    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.show)

    @control("help")
    async def show(self, reply: Reply) -> None:
        await reply.send(partial(help_page, TOPICS[0]))

    @control("topic", TOPICS.index)
    async def turn_to(self, reply: Reply, topic: int) -> None:
        await reply.show_privately(partial(help_page, TOPICS[topic]))

    @control("words", arguments.flag)
    async def switch_words_mode(self, reply: Reply, wanted: bool) -> None:
        reply.player = await set_words_mode(self.app, reply.caller, wanted)
        await self.turn_to(reply, 0)
