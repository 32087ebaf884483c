"""`/crazy8 server`: all that a manager can set."""

import asyncio
from datetime import time
from functools import partial

import discord
from discord import app_commands

from cogs.club import panel
from cogs.runtime import BaseCog
from cogs.tournaments.admin import not_a_time
from cogs.transport import arguments
from cogs.transport.channels import lasting_post
from cogs.transport.options import described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.languages import chosen_language
from cogs.ui.parts import MOST_OPTIONS, control_id
from engine.rule_sets import PLAIN
from services import times
from services.club import daily, settings
from services.tournaments import actions, weekly

_FRIDAY, _EVENING = 4, time(20)


def _length(text: str) -> int:
    return actions.LENGTHS[actions.LENGTHS.index(arguments.count(text))]


class ServerCog(BaseCog):
    @app_commands.command(description=described("command-server"))
    @options(time_zone="server-option-time-zone")
    async def server(
        self,
        interaction: discord.Interaction,
        time_zone: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        await self.runtime.answer(interaction, partial(self.show, zone=time_zone))

    @server.autocomplete("time_zone")
    async def complete_zone(
        self, interaction: discord.Interaction, typed: str
    ) -> list[app_commands.Choice[str]]:
        found = await asyncio.to_thread(times.zones_like, typed)  # the first call reads the disk
        return [app_commands.Choice(name=zone, value=zone) for zone in found[:MOST_OPTIONS]]

    @control("server")
    @control("zone!", str)
    async def show(self, reply: Reply, zone: str | None = None) -> None:
        overview = await settings.overview(self.app, reply.caller)
        if zone is not None:
            zone = await asyncio.to_thread(times.parse_zone, zone)
            await settings.set_time_zone(self.app, reply.caller, zone)
            overview = await settings.overview(self.app, reply.caller)
        await reply.show_privately(
            partial(panel.panel, overview, str(reply.interaction.channel_id))
        )

    @control("zone")
    async def ask_for_the_zone(self, reply: Reply) -> None:
        overview = await settings.overview(self.app, reply.caller)
        await reply.ask(panel.zone_form(overview.server.time_zone, reply.look))

    @control("server-language", chosen_language)
    async def choose_language(self, reply: Reply, language: str | None) -> None:
        await settings.set_language(self.app, reply.caller, language)
        await self.show(reply)

    @control("daily")
    async def post_here_daily(self, reply: Reply) -> None:
        await daily.turn_on(self.app, reply.caller, await lasting_post(reply))
        await self.show(reply)

    @control("daily-off")
    async def stop_the_daily_post(self, reply: Reply) -> None:
        await daily.turn_off(self.app, reply.caller)
        await self.show(reply)

    @control("weekly?")
    @control("weekly", str)
    async def plan_the_weekly(self, reply: Reply, like: str | None = None) -> None:
        """From a podium, the form is filled in `like` that tournament."""
        server, schedule, *_ = await settings.overview(self.app, reply.caller)
        plan = weekly.Plan(_FRIDAY, _EVENING, actions.DEFAULT_LENGTH, PLAIN.name)
        if like:
            last = await actions.look_up(self.app, like)
            local = server.local(last.starts or last.opened)
            plan = weekly.Plan(
                local.weekday(), local.time(), last.minutes, last.rules.rule_set.name
            )
        elif old := schedule.weekly:
            plan = weekly.Plan(old.weekday, old.at, old.minutes, old.rules.rule_set.name)
        await lasting_post(reply)  # so that nobody fills it in for nothing
        await reply.ask(panel.weekly_form(*plan, server.time_zone, reply.look))

    @control("weekly-on", arguments.weekday, _length, arguments.rule_set)
    async def correct_the_time(self, reply: Reply, weekday: int, minutes: int, rules: str) -> None:
        zone = (await settings.overview(self.app, reply.caller)).server.time_zone
        await reply.ask(panel.weekly_form(weekday, None, minutes, rules, zone, reply.look))

    @control("weekly!", arguments.weekday, str, _length, arguments.rule_set)
    async def arrange_the_weekly(
        self, reply: Reply, weekday: int, typed: str, minutes: int, rules: str
    ) -> None:
        if (at := times.parse_time(typed)) is None:
            edit_id = control_id("weekly-on", weekday, minutes, rules)
            await reply.show_privately(partial(not_a_time, typed, edit_id))
            return
        plan = weekly.Plan(weekday, at, minutes, rules)
        await weekly.arrange(self.app, reply.caller, await lasting_post(reply), plan)
        await self.show(reply)

    @control("weekly-off")
    async def stop_the_weekly(self, reply: Reply) -> None:
        await weekly.stop(self.app, reply.caller)
        await self.show(reply)
