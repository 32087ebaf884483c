"""Calling a player to a game. A ping is deleted once it has served, so the channel stays clear."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.live.tokens import Token
from cogs.transport.background import Background
from cogs.transport.reply import UNREACHABLE
from cogs.views.look import look_for
from cogs.views.table import ping as ping_screen
from services import posts
from services.games import waiting_for
from services.steps import App
from storage.errors import StoreError
from storage.records import GameRecord

log = logging.getLogger(__name__)


class _Ping(NamedTuple):
    message: discord.PartialMessage
    reminder: bool  # of a turn; or else it says that a challenge was accepted


class Pings:
    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        self._client, self._app, self._background = client, app, background
        self._standing: dict[str, dict[str, _Ping]] = {}  # by game, then by player

    async def send(
        self, record: GameRecord, player: str, tokens: Sequence[Token], *, reminder: bool
    ) -> None:
        """As the bot where it can, which lasts; or else by whichever token has a follow-up left."""
        assert record.post
        screen = ping_screen(record, player, look_for(None, None), reminder=reminder)
        channel = self._client.get_partial_messageable(int(record.post.channel))
        for token in [None] * record.post.bot_present + [*tokens]:
            try:
                if token is None:
                    sent = await channel.send(**screen.fields(player))
                else:
                    sent = await token.post(screen, player)
            except UNREACHABLE as error:
                log.warning("game %s: a ping was not delivered: %s", record.id, error)
                continue
            if sent.flags.ephemeral and token and str(token.interaction.user.id) != player:
                await _delete(sent)  # Discord showed it only to the token's owner
                continue
            self.withdraw(record.id, player)
            self._standing.setdefault(record.id, {})[player] = _Ping(sent, reminder)
            if reminder and token is None:
                with suppress(StoreError):
                    await posts.note_ping(self._app, record.id, str(sent.id))
            return

    def adopt(self, record: GameRecord) -> None:
        """Take over a reminder that an earlier run of the bot may have left standing."""
        post, player = record.post, waiting_for(record)
        if post and post.ping and player and record.clock != "running":
            channel = self._client.get_partial_messageable(int(post.channel))
            left = _Ping(channel.get_partial_message(int(post.ping)), reminder=True)
            self._standing.setdefault(record.id, {}).setdefault(player, left)

    def withdraw_outdated(self, record: GameRecord) -> None:
        for player, ping in list(self._standing.get(record.id, {}).items()):
            if record.ending or (ping.reminder and record.clock == "running"):
                self.withdraw(record.id, player)

    def withdraw(self, game_id: str, player: str) -> None:
        standing = self._standing.get(game_id, {})
        if ping := standing.pop(player, None):
            self._background.start(_delete(ping.message))
        if not standing:
            self._standing.pop(game_id, None)


async def _delete(message: discord.PartialMessage) -> None:
    with suppress(*UNREACHABLE):
        await message.delete()
