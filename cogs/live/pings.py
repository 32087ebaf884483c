"""Calling a player to a game. A ping is deleted once it has served, so the channel stays clear."""

import logging
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple

import discord

from cogs.games.table import Call, ping_screen
from cogs.live.tracking import GameState, TrackedGame, record_of
from cogs.tournaments.post import summons_screen
from cogs.transport.background import Background
from cogs.transport.reply import UNREACHABLE
from cogs.ui.look import look_for
from cogs.ui.parts import Screen
from services import posts
from services.games.playing import waiting_for
from services.steps import App
from services.tournaments.actions import note_summoned
from storage.errors import StoreError
from storage.records import GameRecord, Lobby, Seated, Summons, Tournament

log = logging.getLogger(__name__)

_RETRY_SECONDS = (2, 10, 60)
MOST_MENTIONS = 70  # that fit in a message


class _Ping(NamedTuple):
    message: discord.PartialMessage
    call: Call | Summons
    until: datetime | None = None  # the start that it tells of

    def still_applies(self, state: GameState) -> bool:
        if isinstance(state, Tournament):
            if self.call == "soon":
                return state.phase == "open" and state.until == self.until
            return state.phase == "running" or (self.call != "start" and not state.ended)
        if self.call == "start":
            return isinstance(state, Lobby) and state.open_at is not None
        if not isinstance(state, GameRecord) or state.ending:
            return False
        return self.call == "accepted" or state.clock != "running"


class Pings:
    def __init__(self, client: discord.Client, app: App, background: Background) -> None:
        self._client, self._app, self._background = client, app, background
        self._sent: dict[str, dict[str, _Ping]] = {}  # by game, then by player or message
        self._summoning: set[str] = set()  # tournaments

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

    def summon(self, game: TrackedGame) -> None:
        """Ping a tournament's players who are owed that. It is tried again at every change."""
        state, key = game.latest, (game.id, "summons")
        if not isinstance(state, Tournament) or game.id in self._summoning:
            return
        if _owed(state) and not self._background.is_waiting(key):
            self._summoning.add(game.id)
            self._background.start(self._summon(game, state))

    def adopt(self, record: GameRecord) -> None:
        """Take over a reminder that an earlier run of the bot may have left undeleted."""
        post, player = record.post, waiting_for(record)
        if post and post.ping and player and record.clock != "running":
            channel = self._client.get_partial_messageable(int(post.channel))
            left = _Ping(channel.get_partial_message(int(post.ping)), "turn")
            self._sent.setdefault(record.id, {}).setdefault(player, left)

    def adopt_calls(self, tournament: Tournament) -> None:
        channel = self._client.get_partial_messageable(int(tournament.post.channel))
        known = self._calls(tournament.id)
        for message, why in tournament.calls.items():
            if message not in known and tournament.post.bot_present:
                left = _Ping(channel.get_partial_message(int(message)), why, tournament.until)
                self._sent.setdefault(tournament.id, {})[message] = left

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

    async def _summon(self, game: TrackedGame, tournament: Tournament) -> None:
        owed, told = _owed(tournament), []
        try:
            for why, players in owed.items():
                for start in range(0, len(players), MOST_MENTIONS):
                    told += await self._call(game, players[start : start + MOST_MENTIONS], why)
            if told:
                with suppress(StoreError):
                    await note_summoned(self._app, game.id, told, self._calls(game.id))
        finally:
            self._summoning.discard(game.id)
        if len(told) < sum(map(len, owed.values())) and game.post.bot_present:
            # Not at the very next change, since Discord bans a bot that repeats what it refuses.
            again = partial(self._summon_again, game)
            self._background.start_later((game.id, "summons"), _RETRY_SECONDS[1], again)

    def _calls(self, tournament_id: str) -> dict[str, Summons]:
        sent = self._sent.get(tournament_id, {}).values()
        return {str(each.message.id): each.call for each in sent if each.call in ("soon", "start")}

    async def _summon_again(self, game: TrackedGame) -> None:
        self.summon(game)

    async def _call(self, game: TrackedGame, players: list[str], why: Summons) -> list[str]:
        """Those who now know: by the ping, or failing that, by a board that works."""
        tournament = game.latest
        assert isinstance(tournament, Tournament)
        screen = summons_screen(tournament, players, why, look_for(game.channel_reader, None))
        if not (sent := await self._post(game, screen, players)):
            return [player for player in players if game.reaches(player)]
        # A ping for one player is filed under them, so that their answer withdraws it.
        key = str(sent.id) if players[1:] else players[0]
        self.withdraw(game.id, key)
        self._sent.setdefault(game.id, {})[key] = _Ping(sent, why, tournament.until)
        return players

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


def _owed(tournament: Tournament) -> dict[Summons, list[str]]:
    owed: dict[Summons, list[str]] = {}
    for each in () if tournament.ended else tournament.entrants:
        stands = tournament.phase != "finishing" or each.game in tournament.tables
        if each.summons and each.player and stands:
            owed.setdefault(each.summons, []).append(each.player)
    return owed
