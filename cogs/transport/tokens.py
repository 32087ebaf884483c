"""Reaching a message after its interaction. Tokens are credentials, so they stay in memory."""

from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from cogs.transport.reply import Reply
from cogs.views.parts import Screen

TOKEN_LIFE = timedelta(minutes=14, seconds=30)  # Discord's fifteen, less a margin


class Token(NamedTuple):
    interaction: discord.Interaction
    followup: int | None  # the message's id, unless it is the original response
    expires: datetime
    words: bool  # whether its reader is in words mode

    @classmethod
    def of(cls, reply: Reply, message: discord.Message | None) -> "Token":
        followup = message.id if message and message.id in reply.followups else None
        return cls(reply.interaction, followup, discord.utils.utcnow() + TOKEN_LIFE, reply.words)

    @property
    def channel(self) -> str:
        return str(self.interaction.channel_id)

    @property
    def left(self) -> timedelta:
        return max(timedelta(), self.expires - discord.utils.utcnow())

    async def edit(self, screen: Screen) -> None:
        if self.followup is None:
            await self.interaction.edit_original_response(view=screen.view)
        else:
            await self.interaction.followup.edit_message(self.followup, view=screen.view)

    async def post(
        self, screen: Screen, mentions: discord.AllowedMentions | None = None
    ) -> discord.WebhookMessage:
        """A new public message in the same channel."""
        return await self.interaction.followup.send(
            view=screen.view, allowed_mentions=mentions or discord.AllowedMentions.none(), wait=True
        )
