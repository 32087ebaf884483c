"""`/crazy8 leaderboard` and `/crazy8 stats`."""

import discord
from discord import app_commands

from club import standings
from club.context import RefusedError
from club.players import note_name
from club.solo import DEFAULT_LEVEL
from club.standings import Page, Query
from cogs import arguments
from cogs.desk import DeskCog
from cogs.reply import Reply
from cogs.router import control
from cogs.views import standings as views
from cogs.views.parts import Screen
from cogs.views.words import LEVEL_NAMES
from storage.records import Level

_QUERY = arguments.level, arguments.flag, arguments.count


class StandingsCog(DeskCog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        level="Against whom (Classic if you leave it out)",
        period="All time, or this month",
        public="Show it to the channel",
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=name, value=level) for level, name in LEVEL_NAMES.items()],
        period=[
            app_commands.Choice(name="All time", value="all"),
            app_commands.Choice(name="This month", value="month"),
        ],
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        level: str = DEFAULT_LEVEL,
        period: str = "all",
        public: bool = False,
    ) -> None:
        async def show(reply: Reply) -> None:
            await note_name(self.club, reply.visitor)
            if reply.visitor.server is None:
                note = "Leaderboards belong to servers, so here is your own record."
                content = await self._statistics(reply, interaction.user, note)
            else:
                page = await self._page(reply, Query(arguments.level(level), period == "month"))
                content = views.leaderboard(page, _can_manage(reply) and not public)
            await reply.send(content, public=public)

        await self.desk.answer(interaction, show, public=public)

    @app_commands.command(description="Wins, streaks and head-to-head records")
    @app_commands.describe(player="Whose (yours, if you leave it out)")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async def show(reply: Reply) -> None:
            await note_name(self.club, reply.visitor)
            await reply.send(await self._statistics(reply, player or interaction.user))

        await self.desk.answer(interaction, show)

    @control("page", *_QUERY)
    async def turn_page(self, reply: Reply, level: Level, monthly: bool, number: int) -> None:
        page = await self._page(reply, Query(level, monthly, number))
        await reply.show_privately(views.leaderboard(page, _can_manage(reply)))

    @control("level", arguments.flag, arguments.level)
    async def pick_level(self, reply: Reply, monthly: bool, level: Level) -> None:
        await self.turn_page(reply, level, monthly, 0)

    @control("manage", *_QUERY)
    async def manage(self, reply: Reply, level: Level, monthly: bool, number: int) -> None:
        _managed_server(reply)
        await reply.show_privately(
            views.managing(await self._page(reply, Query(level, monthly, number)))
        )

    @control("remove", *_QUERY, arguments.digits)
    async def ask_to_remove(
        self, reply: Reply, level: Level, monthly: bool, number: int, player: str
    ) -> None:
        _managed_server(reply)
        await reply.show_privately(views.confirming_removal(Query(level, monthly, number), player))

    @control("remove!", *_QUERY, arguments.digits)
    async def remove(
        self, reply: Reply, level: Level, monthly: bool, number: int, player: str
    ) -> None:
        await standings.remove(self.club, _managed_server(reply), player)
        page = await self._page(reply, Query(level, monthly, number))
        await reply.show_privately(views.leaderboard(page, True, f"<@{player}> has been removed."))

    @control("reset", *_QUERY)
    async def ask_to_reset(self, reply: Reply, level: Level, monthly: bool, number: int) -> None:
        season = await standings.current_season(self.club, _managed_server(reply))
        await reply.show_privately(views.confirming_reset(Query(level, monthly, number), season))

    @control("reset!", *_QUERY, arguments.count)
    async def reset(
        self, reply: Reply, level: Level, monthly: bool, number: int, season: int
    ) -> None:
        await standings.reset(self.club, _managed_server(reply), season)
        page = await self._page(reply, Query(level, monthly, number))
        await reply.show_privately(views.leaderboard(page, True, "The leaderboard has been reset."))

    async def _page(self, reply: Reply, query: Query) -> Page:
        if reply.visitor.server is None:
            raise RefusedError("Leaderboards belong to servers.")
        return await standings.leaderboard(self.club, reply.visitor.server, reply.visitor.id, query)

    async def _statistics(
        self, reply: Reply, user: discord.abc.User, note: str | None = None
    ) -> Screen:
        visitor = reply.visitor
        stats = await standings.stats(self.club, str(user.id), visitor.server, visitor.id)
        return views.statistics(user.display_name, stats, self.club.now().date(), note)


def _can_manage(reply: Reply) -> bool:
    allowed = reply.interaction.permissions
    return allowed.manage_guild or allowed.administrator


def _managed_server(reply: Reply) -> str:
    if reply.visitor.server is None or not _can_manage(reply):
        raise RefusedError("That needs the Manage Server permission.")
    return reply.visitor.server
