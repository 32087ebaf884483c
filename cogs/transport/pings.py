"""Calling a player to a game. A ping is deleted once it has served, so the channel stays clear."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.transport.background import Background
from cogs.transport.reply import UNREACHABLE, only_ping
from cogs.transport.tokens import Token
from cogs.views.parts import Screen
from storage.records import GameRecord

log = logging.getLogger(__name__)


class _Ping(NamedTuple):
    message: discord.Message
    holds: Callable[[GameRecord], bool]


class Pings:
    def __init__(self, client: discord.Client, background: Background) -> None:
        self._client = client
        self._background = background
        self._standing: dict[str, dict[str, _Ping]] = {}  # by game, then by player

    async def send(
        self,
        record: GameRecord,
        player: str,
        screen: Screen,
        tokens: Sequence[Token],
        holds: Callable[[GameRecord], bool],
    ) -> None:
        """As the bot where it can, which lasts; or else by whichever token has a follow-up left."""
        assert record.post
        channel = self._client.get_partial_messageable(int(record.post.channel))
        for token in [None] * record.post.bot_present + [*tokens]:
            try:
                if token is None:
                    sent = await channel.send(view=screen.view, allowed_mentions=only_ping(player))
                else:
                    sent = await token.post(screen, only_ping(player))
            except UNREACHABLE as error:
                log.warning("game %s: a ping was not delivered: %s", record.id, error)
                continue
            if sent.flags.ephemeral and token and str(token.interaction.user.id) != player:
                await _delete(sent)  # Discord showed it only to the token's owner
            else:
                self.withdraw(record.id, player)
                self._standing.setdefault(record.id, {})[player] = _Ping(sent, holds)
                return

    def withdraw_outdated(self, record: GameRecord) -> None:
        for player, ping in list(self._standing.get(record.id, {}).items()):
            if record.ending or not ping.holds(record):
                self.withdraw(record.id, player)

    def withdraw(self, game_id: str, player: str) -> None:
        standing = self._standing.get(game_id, {})
        if ping := standing.pop(player, None):
            self._background.start(_delete(ping.message))
        if not standing:
            self._standing.pop(game_id, None)


async def _delete(message: discord.Message) -> None:
    with suppress(*UNREACHABLE):
        await message.delete()
