"""Ways to edit a message later. They hold interaction tokens, so they stay in memory."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from cogs.reply import Reply
from cogs.views.parts import Screen

_TOKEN_LIFE = timedelta(minutes=14, seconds=30)  # Discord's fifteen, less a margin


@dataclass
class Handle:
    interaction: discord.Interaction
    followup: int | None  # the message's id, unless it is the original response
    expires: datetime
    shows: object = None  # which state of the match is on it

    async def edit(self, content: Screen) -> None:
        if self.followup is None:
            await self.interaction.edit_original_response(view=content.view)
        else:
            await self.interaction.followup.edit_message(self.followup, view=content.view)


class Handles:
    """By table, and by player: None for the public message itself."""

    def __init__(self) -> None:
        self._held: dict[tuple[str, str | None], Handle] = {}  # the oldest first

    def keep(
        self,
        table_id: str,
        player: str | None,
        reply: Reply,
        message: discord.Message | None,
        shows: object = None,
    ) -> None:
        now = discord.utils.utcnow()
        while self._held and self._held[oldest := next(iter(self._held))].expires <= now:
            del self._held[oldest]
        self.drop(table_id, player)
        if message is not None:
            followup = message.id if message.id in reply.followups else None
            self._held[table_id, player] = Handle(
                reply.interaction, followup, now + _TOKEN_LIFE, shows
            )

    def get(self, table_id: str, player: str | None) -> Handle | None:
        handle = self._held.get((table_id, player))
        return handle if handle and discord.utils.utcnow() < handle.expires else None

    def drop(self, table_id: str, player: str | None) -> None:
        self._held.pop((table_id, player), None)
