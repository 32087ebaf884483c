"""Calling a player to a game. A ping is deleted once it has served, so the channel stays clear."""

import logging
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord

from cogs.live.tracking import TrackedGame, record_of
from cogs.transport.background import Background
from cogs.transport.reply import UNREACHABLE
from cogs.views.games import GameState
from cogs.views.look import look_for
from cogs.views.parts import Screen
from cogs.views.table import Call, ping_screen
from cogs.views.tournament import starting_call
from services import posts
from services.games import waiting_for
from services.steps import App
from storage.errors import StoreError
from storage.records import GameRecord, Lobby, Seated, Tournament

log = logging.getLogger(__name__)

_RETRY_SECONDS = (2, 10, 60)
MOST_MENTIONS = 70  # that fit in a message


class _Ping(NamedTuple):
    message: discord.PartialMessage
    call: Call

    def still_applies(self, state: GameState) -> bool:
        if isinstance(state, Tournament):
            return state.phase == "running"
        if self.call == "start":
            return isinstance(state, Lobby) and state.open_at is not None
        if not isinstance(state, GameRecord) or state.ending:
            return False
        return self.call == "accepted" or state.clock != "running"


class Pings:
    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        self._client, self._app, self._background = client, app, background
        self._sent: dict[str, dict[str, _Ping]] = {}  # by game, then by player or message

    async def send(self, game: TrackedGame, player: str, call: Call) -> None:
        look = look_for(game.channel_reader, None)
        state = record_of(game.latest)
        assert isinstance(state, Seated)
        if sent := await self._post(game, ping_screen(state, player, call, look), [player]):
            self.withdraw(game.id, player)
            self._sent.setdefault(game.id, {})[player] = _Ping(sent, call)
            if call == "turn" and not isinstance(sent, discord.WebhookMessage):
                with suppress(StoreError):
                    await posts.note_ping(self._app, game.id, str(sent.id))
        self.withdraw_outdated(game.latest)

    def call_to_the_start(self, game: TrackedGame, before: Tournament, after: Tournament) -> None:
        """Those who joined too long before it to be seated unasked."""
        if (before.phase, after.phase) == ("open", "running"):
            absent = [each.player for each in after.entrants if each.player and each.paused]
            self._background.start(self._call(game, absent))

    def adopt(self, record: GameRecord) -> None:
        """Take over a reminder that an earlier run of the bot may have left undeleted."""
        post, player = record.post, waiting_for(record)
        if post and post.ping and player and record.clock != "running":
            channel = self._client.get_partial_messageable(int(post.channel))
            left = _Ping(channel.get_partial_message(int(post.ping)), "turn")
            self._sent.setdefault(record.id, {}).setdefault(player, left)

    def withdraw_outdated(self, state: GameState) -> None:
        game_id = record_of(state).id
        for player, ping in list(self._sent.get(game_id, {}).items()):
            if not ping.still_applies(state):
                self.withdraw(game_id, player)

    def withdraw(self, game_id: str, player: str) -> None:
        sent = self._sent.get(game_id, {})
        if ping := sent.pop(player, None):
            self._background.start(self._delete(ping.message))
        if not sent:
            self._sent.pop(game_id, None)

    async def _call(self, game: TrackedGame, players: list[str]) -> None:
        look = look_for(game.channel_reader, None)
        for start in range(0, len(players), MOST_MENTIONS):
            some = players[start : start + MOST_MENTIONS]
            if sent := await self._post(game, starting_call(game.id, some, look), some):
                self._sent.setdefault(game.id, {})[str(sent.id)] = _Ping(sent, "tournament")

    async def _post(
        self, game: TrackedGame, screen: Screen, players: list[str]
    ) -> discord.Message | None:
        """As the bot if it may, since it can always delete that. Otherwise as a follow-up."""
        channel = self._client.get_partial_messageable(int(game.post.channel))
        for token in [None] * game.post.bot_present + [*game.tokens_nearby()]:
            try:
                sent = await (
                    token.post(screen, players) if token else channel.send(**screen.fields(players))
                )
            except UNREACHABLE as error:
                log.warning("game %s: a ping was not delivered: %s", game.id, error)
                continue
            if not (sent.flags.ephemeral and token and [str(token.interaction.user.id)] != players):
                return sent
            await self._delete(sent)  # Discord showed it only to the token's owner
        return None

    async def _delete(self, message: discord.PartialMessage, failures: int = 0) -> None:
        """An archived thread refuses, until the game's next post has reopened it."""
        try:
            with suppress(discord.NotFound):
                await message.delete()
        except UNREACHABLE:
            if failures < len(_RETRY_SECONDS):
                again = partial(self._delete, message, failures + 1)
                self._background.start_later(message.id, _RETRY_SECONDS[failures], again)
