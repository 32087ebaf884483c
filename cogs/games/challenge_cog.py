"""`/crazy8 challenge`: inviting, accepting and a rematch. Claim win serves tables too."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.runtime import BaseCog
from cogs.transport.channels import new_post
from cogs.transport.options import CLOCKS, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from services.games import challenges, playing
from services.games.challenges import Accepted, Issued
from services.refusals import Refusal, RefusedError


class ChallengeCog(BaseCog):
    @app_commands.command(description=described("command-challenge"))
    @options(player="challenge-option-player", clock="challenge-option-clock")
    @app_commands.choices(clock=CLOCKS)
    async def challenge(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        clock: int | None = None,
    ) -> None:
        # If it has to wait, it waits privately: the answer may be a hand, and an edit pings nobody.
        await self.runtime.answer(interaction, partial(self.issue, player=player, clock=clock))

    @control("challenge")
    async def issue(
        self, reply: Reply, player: discord.User | None = None, clock: int | None = None
    ) -> None:
        invited = str(player.id) if player else None
        if match := await challenges.current_match(self.app, reply.caller, invited, clock):
            note = "options-ignored" if player or clock is not None else "brought-back"
            note = "brought-back-slow" if match.rules.is_slow else note
            await self.live.bring_back(reply, match, note)
            return
        if player and player.bot:
            raise RefusedError(Refusal.CHALLENGED_BOT)
        if reply.interaction.context.dm_channel:
            raise RefusedError(Refusal.NOBODY_HERE)
        post = await new_post(reply)
        await self._post(
            reply, await challenges.issue(self.app, reply.caller, invited, clock, post)
        )

    @control("accept", str)
    async def accept(self, reply: Reply, challenge_id: str) -> None:
        accepted = await challenges.accept(self.app, reply.caller, challenge_id)
        await self.live.answer(reply, accepted.match)
        await self._call_challenger(accepted)

    @control("decline", str)
    async def decline(self, reply: Reply, challenge_id: str) -> None:
        closed = await challenges.withdraw(self.app, reply.caller, challenge_id, decline=True)
        await self.live.answer(reply, closed)

    @control("cancel", str)
    async def cancel(self, reply: Reply, challenge_id: str) -> None:
        closed = await challenges.withdraw(self.app, reply.caller, challenge_id, decline=False)
        await self.live.answer(reply, closed)

    @control("claim", str)
    async def claim(self, reply: Reply, game_id: str) -> None:
        match, objection = await playing.claim(self.app, reply.caller, game_id)
        await self.live.answer(reply, match)
        if objection:
            raise RefusedError(objection)

    @control("rematch", str)
    async def rematch(self, reply: Reply, game_id: str) -> None:
        outcome = await challenges.rematch(self.app, reply.caller, game_id, await new_post(reply))
        if isinstance(outcome, Issued):
            await self._post(reply, outcome)
        else:
            await self.live.show_board(reply, outcome.match)
            await self._call_challenger(outcome)

    async def _post(self, reply: Reply, issued: Issued) -> None:
        try:
            await self.live.post(reply, *issued)
        except Exception:
            with suppress(RefusedError):  # it may have been accepted by a Rematch already
                await challenges.withdraw(
                    self.app, reply.caller, issued.challenge.id, decline=False
                )
            raise

    async def _call_challenger(self, accepted: Accepted) -> None:
        match, player = accepted
        if player:
            await self.live.ping(match, player, "accepted")
