"""`/crazy8 leaderboard` and `/crazy8 stats`."""

from functools import partial

import discord
from discord import app_commands

from cogs.transport import arguments
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.transport.runtime import BaseCog
from cogs.views import standings as views
from cogs.views.parts import Screen
from cogs.views.stats import NO_SERVER, statistics
from cogs.views.words import category_name
from services import standings
from services.standings import CATEGORIES, Query
from services.stats import stats_of

_QUERY = arguments.category, arguments.flag, arguments.count


class StandingsCog(BaseCog):
    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        level="Against whom", period="All time, or this month", public="Show it to the channel"
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=category_name(each), value=each) for each in CATEGORIES],
        period=[
            app_commands.Choice(name="All time", value="all"),
            app_commands.Choice(name="This month", value="month"),
        ],
    )
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        period: str = "all",
        public: bool = False,
    ) -> None:
        show = partial(self.open, category=level, monthly=period == "month", public=public)
        await self.runtime.answer(interaction, show, public=public)

    @app_commands.command(description="Wins, streaks and head-to-head records")
    @app_commands.describe(player="Whose (yours, if you leave it out)")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async def show(reply: Reply) -> None:
            await standings.refresh_name(self.app, reply.caller)
            await reply.send(await self._statistics(reply, player or interaction.user))

        await self.runtime.answer(interaction, show)

    @control("leaderboard")
    async def open(
        self, reply: Reply, category: str | None = None, monthly: bool = False, public: bool = False
    ) -> None:
        caller = reply.caller
        await standings.refresh_name(self.app, caller)
        if caller.server is None:
            content = await self._statistics(reply, reply.interaction.user, NO_SERVER)
        else:
            page = await (
                standings.leaderboard(self.app, caller, Query(category, monthly))
                if category
                else standings.first_page(self.app, caller, monthly)
            )
            viewer = None if public else caller.id
            content = views.leaderboard(page, viewer, caller.manages_server and not public)
        await reply.show(content, public=public)

    @control("page", *_QUERY)
    async def turn_page(self, reply: Reply, category: str, monthly: bool, page: int) -> None:
        await self._show(reply, Query(category, monthly, page))

    @control("level", arguments.flag, arguments.category)
    async def pick_category(self, reply: Reply, monthly: bool, category: str) -> None:
        await self._show(reply, Query(category, monthly))

    @control("manage", *_QUERY)
    async def manage(self, reply: Reply, category: str, monthly: bool, page: int) -> None:
        standings.require_manager(reply.caller)
        shown = await standings.leaderboard(self.app, reply.caller, Query(category, monthly, page))
        await reply.show_privately(views.managing(shown))

    @control("remove", *_QUERY, arguments.digits)
    async def ask_to_remove(
        self, reply: Reply, category: str, monthly: bool, page: int, player: str
    ) -> None:
        query = Query(category, monthly, page)
        if (name := await standings.listed_name(self.app, reply.caller, player)) is None:
            await self._show(reply, query, views.removed(None))
        else:
            await reply.show_privately(views.really_remove(query, player, name))

    @control("remove!", *_QUERY, arguments.digits)
    async def remove(
        self, reply: Reply, category: str, monthly: bool, page: int, player: str, bar: bool = False
    ) -> None:
        name = await standings.remove(self.app, reply.caller, player, bar=bar)
        await self._show(reply, Query(category, monthly, page), views.removed(name, barred=bar))

    @control("bar!", *_QUERY, arguments.digits)
    async def bar(self, reply: Reply, category: str, monthly: bool, page: int, player: str) -> None:
        await self.remove(reply, category, monthly, page, player, bar=True)

    @control("unbar", *_QUERY, str)
    async def let_back(
        self, reply: Reply, category: str, monthly: bool, page: int, tag: str
    ) -> None:
        await standings.let_back(self.app, reply.caller, tag)
        await self._show(reply, Query(category, monthly, page), views.LET_BACK)

    @control("reset", *_QUERY)
    async def ask_to_reset(self, reply: Reply, category: str, monthly: bool, page: int) -> None:
        standings.require_manager(reply.caller)
        shown = await standings.leaderboard(self.app, reply.caller, Query(category, monthly, page))
        await reply.show_privately(views.really_reset(shown.query, shown.server.season))

    @control("reset!", *_QUERY, arguments.count)
    async def reset(
        self, reply: Reply, category: str, monthly: bool, page: int, season: int
    ) -> None:
        done = await standings.reset(self.app, reply.caller, season)
        await self._show(
            reply, Query(category, monthly, page), views.RESET if done else views.RESET_ALREADY
        )

    async def _show(self, reply: Reply, query: Query, note: str | None = None) -> None:
        caller = reply.caller
        page = await standings.leaderboard(self.app, caller, query)
        await reply.show_privately(views.leaderboard(page, caller.id, caller.manages_server, note))

    async def _statistics(
        self, reply: Reply, user: discord.abc.User, note: str | None = None
    ) -> Screen:
        stats = await stats_of(self.app, reply.caller, str(user.id))
        return statistics(user.display_name, stats, self.app.now().date(), note)
