"""`/crazy8 review`, and the Review button."""

import asyncio

import discord
from discord import app_commands

from club.reviews import review_game
from cogs.desk import DeskCog
from cogs.reply import Reply
from cogs.router import control
from cogs.views.chart import win_chance_chart
from cogs.views.review import review_page


class ReviewCog(DeskCog):
    @app_commands.command(description="See where your last game was won or lost")
    async def review(self, interaction: discord.Interaction) -> None:
        await self.desk.answer(interaction, self.show)

    @control("review", str)
    async def show(self, reply: Reply, game_id: str | None = None) -> None:
        reply.expect_file()
        sitting, review = await review_game(self.club, reply.visitor, game_id)
        chart = await asyncio.to_thread(win_chance_chart, review, won=sitting.won)
        await reply.send(review_page(sitting, review, chart))
