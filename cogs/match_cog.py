"""`/crazy8 challenge`, and every control on the public table."""

from datetime import timedelta
from functools import partial

import discord
from discord import app_commands

from club import challenges, games, turn_clock
from club.context import RefusedError
from club.games import Sitting
from cogs.boards import load_board
from cogs.desk import DeskCog
from cogs.places import forces_private, place_of
from cogs.reply import UNREACHABLE, Reply
from cogs.router import control
from cogs.views.board import board
from cogs.views.parts import notice
from cogs.views.table import challenge_closed, challenge_post
from storage.records import Challenge

_FORCED_PRIVATE = (
    "A challenge cannot be posted here: Discord would show it to you alone, because this "
    "channel does not let your own apps post (Use External Apps). Ask an admin to add the bot "
    "to the server, or challenge your friend in a DM with them."
)
_NOBODY_HERE = (
    "Nobody else can see this chat. Challenge a friend in a server, or add the app to your "
    "account and use it in your DM with them."
)
_RENEW_WITHIN = timedelta(minutes=10)


class MatchCog(DeskCog):
    @app_commands.command(description="Play a friend, or bring back your match in progress")
    @app_commands.describe(player="Whom to challenge (anybody, if you leave it out)")
    async def challenge(
        self, interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async def post(reply: Reply) -> None:
            if sitting := await challenges.current_match(self.club, reply.visitor):
                await self._bring_back(reply, sitting)
            elif player and player.bot:
                raise RefusedError("A bot cannot accept. `/crazy8 start` plays the computer.")
            else:
                await self._post(reply, str(player.id) if player else None)

        # If it has to wait, it waits privately: the answer may be a hand, and an edit pings nobody.
        await self.desk.answer(interaction, post)

    @control("accept", str)
    async def accept(self, reply: Reply, challenge_id: str) -> None:
        try:
            sitting = await challenges.accept(self.club, reply.visitor, challenge_id)
        except challenges.ChallengeGoneError as gone:
            await reply.edit(notice(str(gone)))
            return
        await self.desk.tables.show_table(reply, await load_board(self.club, sitting))

    @control("decline", str)
    async def decline(self, reply: Reply, challenge_id: str) -> None:
        closed = await challenges.withdraw(self.club, reply.visitor, challenge_id, decline=True)
        await reply.edit(challenge_closed(closed, "was declined"))

    @control("cancel", str)
    async def cancel(self, reply: Reply, challenge_id: str) -> None:
        closed = await challenges.withdraw(self.club, reply.visitor, challenge_id, decline=False)
        await reply.edit(challenge_closed(closed, "was cancelled"))

    @control("hand", str)
    async def my_hand(self, reply: Reply, game_id: str) -> None:
        tables = self.desk.tables
        try:
            sitting = await games.load(self.club, reply.visitor, game_id)
        except games.NotSeatedError as refusal:
            await reply.send(str(refusal))
            await tables.refresh(game_id)
            return
        shown = await load_board(self.club, sitting)
        held = tables.handles.get(game_id, None)
        if not reply.on_private_message and (
            held is None or held.expires - self.club.now() < _RENEW_WITHIN
        ):
            await tables.show_table(reply, shown)
        await tables.show_board(reply, shown, board(shown))

    @control("claim", str)
    async def claim(self, reply: Reply, game_id: str) -> None:
        sitting, objection = await turn_clock.claim(self.club, reply.visitor, game_id)
        # Redrawn even if the claim fails: the button may be all that a stale board has left.
        shown = await load_board(self.club, sitting)
        if reply.on_private_message:
            await self.desk.tables.show_board(reply, shown, board(shown))
        else:
            await self.desk.tables.show_table(reply, shown)
            await self.desk.tables.refresh(game_id)
        if objection:
            await reply.send(objection)

    @control("rematch", str)
    async def rematch(self, reply: Reply, game_id: str) -> None:
        terms = await challenges.rematch_terms(self.club, reply.visitor, game_id)
        if not isinstance(terms, Challenge):
            await self._post(reply, *terms)
            return
        shown = await load_board(
            self.club, await challenges.accept(self.club, reply.visitor, terms.id)
        )
        await self.desk.tables.show_board(reply, shown, board(shown))

    async def _bring_back(self, reply: Reply, sitting: Sitting) -> None:
        if held := self.desk.tables.handles.get(sitting.record.id, None):
            held.shows = None  # redraw it, to find out whether it has been deleted
        shown = await load_board(self.club, sitting)
        content = board(shown, "↩️ Here is your match in progress.")
        await self.desk.tables.show_board(reply, shown, content)

    async def _post(self, reply: Reply, invited: str | None, first: int | None = None) -> None:
        interaction, tables = reply.interaction, self.desk.tables
        if interaction.context.dm_channel:
            raise RefusedError(_NOBODY_HERE)
        if forces_private(interaction):
            raise RefusedError(_FORCED_PRIVATE)
        challenge, earlier = await challenges.issue(
            self.club, reply.visitor, invited, place_of(interaction), first
        )
        interaction.client.dispatch("clock_started")
        withdraw = partial(
            challenges.withdraw, self.club, reply.visitor, challenge.id, decline=False
        )
        try:
            message = await reply.send(challenge_post(challenge), public=True, ping=invited)
        except UNREACHABLE:
            await withdraw()
            raise
        await tables.adopt(challenge.id, reply, message)
        if message and message.flags.ephemeral:  # for a reason that the payload did not show
            await withdraw()
            await interaction.followup.edit_message(message.id, view=notice(_FORCED_PRIVATE).view)
        if earlier:
            await tables.close_challenge(earlier, "was replaced by a new one")
