"""`/crazy8 leaderboard` and `/crazy8 stats`."""

from functools import partial

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.standings import leaderboard as views
from cogs.standings.admin import managing, really_remove, really_reset
from cogs.standings.champions import champions_page
from cogs.standings.stats import statistics
from cogs.transport import arguments
from cogs.transport.options import choices, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.parts import Render
from services.refusals import Refusal, RefusedError
from services.servers import require_manager
from services.standings import admin, champions, leaderboards
from services.standings.leaderboards import Period, Query
from services.standings.stats import stats_of
from storage.modes import CATEGORIES

_PERIODS = {period.name.lower(): period for period in Period}
_CHOICES = *CATEGORIES, views.CHAMPIONS
_QUERY = Query, arguments.category, arguments.period, arguments.count


class StandingsCog(BaseCog):
    @app_commands.command(description=described("command-leaderboard"))
    @options(
        level="leaderboard-option-level",
        period="leaderboard-option-period",
        public="leaderboard-option-public",
    )
    @app_commands.choices(level=choices("category", CATEGORIES), period=choices("period", _PERIODS))
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        period: str = "all",
        public: bool = False,
    ) -> None:
        show = partial(self.open, category=level, period=_PERIODS[period], public=public)
        await self.runtime.answer(interaction, show, public=public)

    @app_commands.command(description=described("command-stats"))
    @options(player="stats-option-player")
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async def show(reply: Reply) -> None:
            await leaderboards.refresh_name(self.app, reply.caller, reply.player)
            await reply.send(await self._statistics(reply, player or interaction.user))

        await self.runtime.answer(interaction, show)

    @control("stats", arguments.digits, arguments.count)
    async def turn_stats(self, reply: Reply, player: str, page: int) -> None:
        if (stats := await stats_of(self.app, reply.caller, player)) is None:
            raise RefusedError(Refusal.UNKNOWN_CONTROL)  # they have erased their data since
        name, today = leaderboards.name_in(stats.player, reply.caller.server), self.app.now().date()
        await reply.show_privately(partial(statistics, name, stats, today, None, page=page))

    @control("leaderboard")
    async def open(
        self,
        reply: Reply,
        category: str | None = None,
        period: Period = Period.ALL,
        public: bool = False,
    ) -> None:
        caller = reply.caller
        await leaderboards.refresh_name(self.app, caller, reply.player)
        if caller.server is None:
            render = await self._statistics(reply, reply.interaction.user, "own-record-instead")
        else:
            page = await (
                leaderboards.leaderboard(self.app, caller, Query(category, period))
                if category
                else leaderboards.first_page(self.app, caller, period)
            )
            viewer = None if public else caller.id
            render = partial(views.leaderboard, page, viewer, caller.manages_server and not public)
        await reply.show(render, public=public)

    @control("page", _QUERY)
    async def show_page(self, reply: Reply, query: Query, note: str = "", name: str = "") -> None:
        caller = reply.caller
        page = await leaderboards.leaderboard(self.app, caller, query)
        await reply.show_privately(
            partial(views.leaderboard, page, caller.id, caller.manages_server, note=note, name=name)
        )

    @control("level", arguments.period, _CHOICES.index)
    async def pick_category(self, reply: Reply, period: Period, choice: int) -> None:
        if _CHOICES[choice] == views.CHAMPIONS:
            await self.show_champions(reply, 0)
        else:
            await self.show_page(reply, Query(_CHOICES[choice], period))

    @control(views.CHAMPIONS, arguments.count)
    async def show_champions(self, reply: Reply, page: int) -> None:
        titles = await champions.titles(self.app, reply.caller)
        await reply.show_privately(partial(champions_page, titles, page))

    @control("manage", _QUERY)
    async def manage(self, reply: Reply, query: Query) -> None:
        require_manager(reply.caller)
        shown = await leaderboards.leaderboard(self.app, reply.caller, query)
        await reply.show_privately(partial(managing, shown))

    @control("manage-boards")
    async def manage_from_the_panel(self, reply: Reply) -> None:
        page = await leaderboards.first_page(self.app, reply.caller, Period.ALL)
        await self.manage(reply, page.query)

    @control("remove", _QUERY, arguments.digits)
    async def ask_to_remove(self, reply: Reply, query: Query, player: str) -> None:
        if (name := await admin.listed_name(self.app, reply.caller, player)) is None:
            await self.show_page(reply, query, "nobody-removed")
        else:
            await reply.show_privately(partial(really_remove, query, player, name))

    @control("remove!", _QUERY, arguments.digits)
    async def remove(self, reply: Reply, query: Query, player: str, bar: bool = False) -> None:
        name = await admin.remove(self.app, reply.caller, player, bar=bar)
        note = "nobody-removed" if name is None else "removed-and-kept-off" if bar else "removed"
        await self.show_page(reply, query, note, name or "")

    @control("bar!", _QUERY, arguments.digits)
    async def bar(self, reply: Reply, query: Query, player: str) -> None:
        await self.remove(reply, query, player, bar=True)

    @control("unbar", _QUERY, str)
    async def let_back(self, reply: Reply, query: Query, tag: str) -> None:
        await admin.let_back(self.app, reply.caller, tag)
        await self.show_page(reply, query, "let-back")

    @control("reset", _QUERY)
    async def ask_to_reset(self, reply: Reply, query: Query) -> None:
        require_manager(reply.caller)
        shown = await leaderboards.leaderboard(self.app, reply.caller, query)
        await reply.show_privately(partial(really_reset, shown.query, shown.server.season))

    @control("reset!", _QUERY, arguments.count)
    async def reset(self, reply: Reply, query: Query, season: int) -> None:
        done = await admin.reset(self.app, reply.caller, season)
        await self.show_page(reply, query, "was-reset" if done else "was-reset-already")

    async def _statistics(
        self, reply: Reply, user: discord.abc.User, note: str | None = None
    ) -> Render:
        stats = await stats_of(self.app, reply.caller, str(user.id))
        return partial(statistics, user.display_name, stats, self.app.now().date(), note)
