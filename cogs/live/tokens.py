"""Reaching a message after its interaction. Tokens are credentials, so they stay in memory."""

from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from cogs.transport.reply import Reply
from cogs.views.parts import Screen
from storage.records import Player

TOKEN_LIFE = timedelta(minutes=14, seconds=30)  # Discord's fifteen, less a margin


class Token(NamedTuple):
    interaction: discord.Interaction
    followup: int | None  # the message's id, unless it is the original response
    expires: datetime
    reader: Player | None  # whose settings decide how a private message looks

    @classmethod
    def of(cls, reply: Reply, message: discord.Message | None) -> "Token":
        followup = message.id if message and message.id in reply.followups else None
        return cls(reply.interaction, followup, discord.utils.utcnow() + TOKEN_LIFE, reply.player)

    @property
    def channel(self) -> str:
        return str(self.interaction.channel_id)

    @property
    def left(self) -> timedelta:
        return max(timedelta(), self.expires - discord.utils.utcnow())

    async def edit(self, screen: Screen) -> None:
        if self.followup is None:
            await self.interaction.edit_original_response(**screen.fields())
        else:
            await self.interaction.followup.edit_message(self.followup, **screen.fields())

    async def post(self, screen: Screen, ping: str | None = None) -> discord.Message:
        """A new public message in the same channel."""
        sent: discord.Message = await self.interaction.followup.send(
            **screen.fields(ping), wait=True
        )
        return sent
