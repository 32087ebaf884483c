"""`/crazy8 tournament`, and the controls that only a tournament has."""

from contextlib import suppress
from datetime import timedelta
from functools import partial, wraps
from typing import get_args

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.tournaments import admin
from cogs.tournaments.post import tournament_rules
from cogs.transport import arguments
from cogs.transport.channels import new_post
from cogs.transport.options import SETS, choices, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import Handler, control
from cogs.ui.parts import control_id, notice
from engine.rule_sets import PLAIN
from services import servers
from services.refusals import RefusedError
from services.times import parse_time
from services.tournaments import actions
from storage.records import Phase, Tournament

_MINUTES_IN_A_WEEK = 7 * 24 * 60
_PHASE = {phase: phase for phase in get_args(Phase)}.__getitem__


def _refreshing_the_post(handler: Handler) -> Handler:
    """Where the bot cannot post, only a press can reach the post, so every press is used for it."""

    @wraps(handler)
    async def run(cog: BaseCog, reply: Reply, tournament_id: str, *more: object) -> None:
        tournament = await actions.look_up(cog.app, tournament_id)
        await cog.live.catch_up(reply, tournament)
        await handler(cog, reply, tournament_id, *more)
        if not tournament.post.bot_present:
            cog.live.lend_token(reply, tournament)

    return run


class TournamentCog(BaseCog):
    @app_commands.command(description=described("command-tournament"))
    @options(
        minutes="tournament-option-minutes",
        starts_in="tournament-option-starts-in",
        rules="table-option-rules",
    )
    @app_commands.choices(minutes=choices("minutes", actions.LENGTHS))
    @app_commands.choices(rules=SETS)
    async def tournament(
        self,
        interaction: discord.Interaction,
        minutes: int = actions.DEFAULT_LENGTH,
        starts_in: app_commands.Range[int, 0, _MINUTES_IN_A_WEEK] | None = None,
        rules: str = PLAIN.name,
    ) -> None:
        wait = None if starts_in is None else timedelta(minutes=starts_in)
        await self.runtime.answer(
            interaction, partial(self.open, minutes=minutes, wait=wait, rules=rules)
        )

    @control("tournament")
    async def open(
        self,
        reply: Reply,
        minutes: int = actions.DEFAULT_LENGTH,
        wait: timedelta | None = None,
        rules: str = PLAIN.name,
    ) -> None:
        post = await new_post(reply)
        opened = await actions.open_tournament(self.app, reply.caller, post, rules, minutes, wait)
        await self._post(reply, *opened)

    @control("enter", str)
    @_refreshing_the_post
    async def enter(self, reply: Reply, tournament_id: str) -> None:
        await self.live.show_board(
            reply, await actions.enter(self.app, reply.caller, tournament_id)
        )

    @control("entry", str)
    async def show_again(self, reply: Reply, tournament_id: str) -> None:
        await self.live.show_board(reply, await actions.look_up(self.app, tournament_id))

    @control("pause", str)
    async def pause(self, reply: Reply, tournament_id: str) -> None:
        await self.live.show_board(
            reply, await actions.pause(self.app, reply.caller, tournament_id)
        )

    @control("begin", str)
    @_refreshing_the_post
    async def start(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        if tournament.phase == "open" and tournament.starts:  # people have planned for that time
            await reply.send(partial(admin.really_start, tournament))
        else:
            tournament = await actions.start(self.app, reply.caller, tournament_id)
            await self.live.answer(reply, tournament)

    @control("begin!", str)
    @_refreshing_the_post
    async def start_early(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.start(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(admin.outcome, tournament))

    @control("tournament-rules", str)
    @_refreshing_the_post
    async def show_rules(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.look_up(self.app, tournament_id)
        await reply.send(partial(tournament_rules, tournament, 0))

    @control("tournament-page", str, arguments.count)
    async def turn_the_rules(self, reply: Reply, tournament_id: str, page: int) -> None:
        tournament = await actions.look_up(self.app, tournament_id)
        await reply.show_privately(partial(tournament_rules, tournament, page))

    @control("organise", str)
    @_refreshing_the_post
    async def manage(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.send(partial(admin.panel, tournament))

    @control("organise!", str)
    @_refreshing_the_post
    async def back_to_panel(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(admin.panel, tournament))

    @control("move-to", str)
    @control("move-on", str, arguments.weekday)
    async def ask_when(self, reply: Reply, tournament_id: str, weekday: int | None = None) -> None:
        """With a `weekday`, it follows a time that could not be read."""
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        server, at = await servers.load(self.app, reply.caller), None
        if weekday is None:
            local = server.local(tournament.starts or self.app.now())
            weekday, at = local.weekday(), local.time()
        await reply.ask(admin.move_form(tournament_id, weekday, at, server.time_zone, reply.look))

    @control("move-to!", str, arguments.weekday, str)
    @_refreshing_the_post
    async def move(self, reply: Reply, tournament_id: str, weekday: int, typed: str) -> None:
        if (at := parse_time(typed)) is None:
            edit_id = control_id("move-on", tournament_id, weekday)
            await reply.show_privately(partial(admin.not_a_time, typed, edit_id))
        else:
            tournament = await actions.move(self.app, reply.caller, tournament_id, weekday, at)
            await reply.show_privately(partial(admin.outcome, tournament))

    @control("expel", str, arguments.digits)
    @_refreshing_the_post
    async def ask_to_remove(self, reply: Reply, tournament_id: str, player: str) -> None:
        tournament = await actions.removable(self.app, reply.caller, tournament_id, player)
        await reply.show_privately(
            partial(admin.really_remove, tournament, reply.caller.id, player)
        )

    @control("expel!", str, arguments.digits)
    @_refreshing_the_post
    async def remove(self, reply: Reply, tournament_id: str, player: str) -> None:
        await actions.remove(self.app, reply.caller, tournament_id, player)
        await reply.show_privately(partial(notice, "player-expelled"))

    @control("end", str)
    @_refreshing_the_post
    async def ask_to_end(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(admin.really_end, tournament, reply.caller.id))

    @control("end!", str, _PHASE)
    @_refreshing_the_post
    async def end(self, reply: Reply, tournament_id: str, phase: Phase) -> None:
        tournament = await actions.end(self.app, reply.caller, tournament_id, phase)
        await reply.show_privately(partial(admin.outcome, tournament))

    async def _post(self, reply: Reply, tournament: Tournament, is_new: bool) -> None:
        if not is_new:
            await self.live.bring_back(reply, tournament, "one-tournament-a-channel")
            return
        try:
            await self.live.post(reply, tournament)
        except Exception:
            with suppress(RefusedError):
                await actions.end(self.app, reply.caller, tournament.id, tournament.phase)
            raise
