"""`/crazy8 help`, and the settings that it offers: words mode and the language."""

from functools import partial

import discord
from discord import app_commands

from cogs.help.pages import TOPICS, help_page, language_page
from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.languages import chosen_language
from services import players
from services.games.solo import last_level


class HelpCog(BaseCog):
    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.show)

    @control("help")
    async def show(self, reply: Reply) -> None:
        await reply.send(partial(help_page, TOPICS[0], last_level(reply.player)))

    @control("topic", TOPICS.index)
    async def turn_to(self, reply: Reply, topic: int) -> None:
        await reply.show_privately(partial(help_page, TOPICS[topic], last_level(reply.player)))

    @control("words", arguments.flag)
    async def switch_words_mode(self, reply: Reply, wanted: bool) -> None:
        reply.player = await players.set_words_mode(self.app, reply.caller, wanted)
        await self.turn_to(reply, 0)

    @control("languages")
    async def show_languages(self, reply: Reply) -> None:
        own = reply.player.language if reply.player else None
        await reply.show_privately(partial(language_page, own))

    @control("language", chosen_language)
    async def choose_language(self, reply: Reply, language: str | None) -> None:
        reply.player = await players.set_language(self.app, reply.caller, language)
        await self.show_languages(reply)
