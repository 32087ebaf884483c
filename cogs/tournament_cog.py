"""`/crazy8 tournament`, and the controls that only a tournament has."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import get_args

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.channels import new_post
from cogs.transport.options import choices, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.views import tournament_admin
from cogs.views.parts import notice
from cogs.views.rule_sets import tournament_rules
from engine.rule_sets import PLAIN, RULE_SETS
from services.refusals import RefusedError
from services.tournaments import actions
from storage.records import Phase, Tournament

_MINUTES_IN_A_WEEK = 7 * 24 * 60
_PHASE = {phase: phase for phase in get_args(Phase)}.__getitem__


class TournamentCog(BaseCog):
    @app_commands.command(description=described("command-tournament"))
    @options(
        minutes="tournament-option-minutes",
        starts_in="tournament-option-starts-in",
        rules="table-option-rules",
    )
    @app_commands.choices(minutes=choices("minutes", actions.LENGTHS))
    @app_commands.choices(rules=choices("rules", RULE_SETS, "rule-set"))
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
        post, rule_set = await new_post(reply), RULE_SETS[rules]
        opened = await actions.open_tournament(
            self.app, reply.caller, post, rule_set, minutes, wait
        )
        await self._post(reply, *opened)

    @control("weekly", str)
    async def again_next_week(self, reply: Reply, tournament_id: str) -> None:
        post = await new_post(reply)
        await self._post(reply, *await actions.again(self.app, reply.caller, tournament_id, post))

    @control("enter", str, harmless=True)
    async def enter(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.enter(self.app, reply.caller, tournament_id)
        post, clicked = tournament.post, reply.interaction.message
        if not post.bot_present and clicked and str(clicked.id) == post.message:
            await self.live.renew_post(reply, tournament)
        await self.live.show_board(reply, tournament)

    @control("entry", str)
    async def show_again(self, reply: Reply, tournament_id: str) -> None:
        await self.live.show_board(reply, await actions.look_up(self.app, tournament_id))

    @control("pause", str)
    async def pause(self, reply: Reply, tournament_id: str) -> None:
        await self.live.show_board(
            reply, await actions.pause(self.app, reply.caller, tournament_id)
        )

    @control("begin", str, harmless=True)
    async def start(self, reply: Reply, tournament_id: str) -> None:
        await self.live.answer(reply, await actions.start(self.app, reply.caller, tournament_id))

    @control("tournament-rules", str, harmless=True)
    async def show_rules(self, reply: Reply, tournament_id: str) -> None:
        await reply.send(partial(tournament_rules, await actions.look_up(self.app, tournament_id)))

    @control("organise", str, harmless=True)
    async def manage(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.send(partial(tournament_admin.panel, tournament))

    @control("organise!", str)
    async def back_to_panel(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(tournament_admin.panel, tournament))

    @control("expel", str, arguments.digits)
    async def ask_to_remove(self, reply: Reply, tournament_id: str, player: str) -> None:
        await actions.managed(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(tournament_admin.really_remove, tournament_id, player))

    @control("expel!", str, arguments.digits)
    async def remove(self, reply: Reply, tournament_id: str, player: str) -> None:
        await actions.remove(self.app, reply.caller, tournament_id, player)
        await reply.show_privately(partial(notice, "player-expelled"))

    @control("end", str)
    async def ask_to_end(self, reply: Reply, tournament_id: str) -> None:
        tournament = await actions.managed(self.app, reply.caller, tournament_id)
        await reply.show_privately(partial(tournament_admin.really_end, tournament))

    @control("end!", str, _PHASE)
    async def end(self, reply: Reply, tournament_id: str, phase: Phase) -> None:
        tournament = await actions.end(self.app, reply.caller, tournament_id, phase)
        await reply.show_privately(partial(tournament_admin.after_ending, tournament))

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
