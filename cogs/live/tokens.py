"""Reaching a message after its interaction. Tokens are credentials, so they stay in memory."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

import discord

from cogs.transport.channels import forces_private
from cogs.transport.edits import edit_by_token
from cogs.transport.reply import Reply
from cogs.ui.look import Reader
from cogs.ui.parts import Screen

TOKEN_LIFE = timedelta(minutes=14, seconds=30)  # Discord's fifteen, less a margin

_NO_MORE_FOLLOWUPS = 40094


class Token(NamedTuple):
    interaction: discord.Interaction
    message: int | None
    is_followup: bool  # or else the message is the interaction's original response
    expires: datetime
    reader: Reader  # of its private message

    @classmethod
    def of(cls, reply: Reply, sent: discord.Message | None) -> "Token":
        message, expires = sent.id if sent else None, reply.interaction.created_at + TOKEN_LIFE
        return cls(reply.interaction, message, message in reply.followups, expires, reply.reader)

    @property
    def channel(self) -> str:
        return str(self.interaction.channel_id)

    @property
    def left(self) -> timedelta:
        return max(timedelta(), self.expires - discord.utils.utcnow())

    @property
    def can_post(self) -> bool:
        spent = _NO_MORE_FOLLOWUPS in self.interaction.extras
        return bool(self.left) and not spent and not forces_private(self.interaction)

    async def edit(self, screen: Screen) -> None:
        await edit_by_token(self.interaction, self.message if self.is_followup else None, screen)

    async def post(self, screen: Screen, pings: Sequence[str] = ()) -> discord.Message:
        """A new public message in the same channel."""
        try:
            sent: discord.Message = await self.interaction.followup.send(
                **screen.fields(pings), wait=True
            )
        except discord.HTTPException as error:
            self.interaction.extras[error.code] = True  # for every token of this interaction
            raise
        return sent
