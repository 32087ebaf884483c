"""The one owner of a shared game's messages: its public post, and each player's private board.

Code that changes a game never edits them. Each message has one edit under way at a time, and every
edit draws the newest state, so a slow one can never put an older state over a newer.
"""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import TypeAlias

import discord

from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.games.table import Call
from cogs.live.editor import Editor
from cogs.live.pings import Pings
from cogs.live.tokens import TOKEN_LIFE, Token
from cogs.live.tournaments import TrackedTournament
from cogs.live.tracking import (
    PUBLIC,
    GameState,
    TrackedGame,
    TrackedMessage,
    record_of,
    visible_part,
)
from cogs.transport.background import Background
from cogs.transport.channels import post_at
from cogs.transport.emojis import DeckEmojis
from cogs.transport.reply import Reply
from cogs.ui.parts import Render
from services.steps import App, Changed, Step
from storage.records import GameRecord, Record, Tournament

_Sender: TypeAlias = Callable[[Render], Awaitable[discord.Message | None]]

_RENEW_WITHIN = timedelta(minutes=10)


class Updater:
    def __init__(
        self, client: discord.Client, app: App, deck: DeckEmojis, background: Background
    ) -> None:
        self._app, self._background = app, background
        self._editor = Editor(client, app, deck, background)
        self.pings = Pings(client, app, background)
        self._games: dict[str, TrackedGame] = {}  # the least recently touched first

    def on_change(self, change: Changed) -> None:
        before, after = change
        if not isinstance(after, GameState) or record_of(after).post is None:
            return
        if _tracked_as(after) in self._games or _shows_on_a_post(before, after):
            self._redraw(self._track(after))

    def on_external_change(self, state: GameState) -> None:
        """For a change that another process may have made."""
        if _tracked_as(state) in self._games:
            self._redraw(self._track(state))

    async def answer(self, reply: Reply, state: GameState) -> None:
        """Answer a click by redrawing the message that it came from."""
        if reply.on_private_message:
            await self.show_board(reply, state)
        elif (game := self._track(state)).has_replaced(reply.interaction.message):
            await reply.edit(game.post_moved, game.channel_reader)
        else:
            await self._respond(game, PUBLIC, reply)

    async def show_board(
        self,
        reply: Reply,
        state: GameState,
        question: Render | None = None,
        note: str | None = None,
    ) -> None:
        """Answer privately: in place if the click came from a private message."""
        player = reply.caller.id
        if not await self._load_tournament(state, player) and isinstance(state, GameRecord):
            await reply.show_privately(question or partial(game_screen, state, player, Extras()))
            return
        is_over = isinstance(state, GameRecord) and state.ending and not state.tournament
        was_tracked = _tracked_as(state) in self._games
        game = self._track(state)
        if is_over and not was_tracked:  # its post has shown the result since long ago
            game.messages[PUBLIC].shows = visible_part(state)
        game.ask(player, question, state)
        old = game.messages[player]
        old_token, old.note = old.token, note
        await self._respond(game, player, reply, None if reply.on_private_message else reply.send)
        new_token = game.messages[player].token
        if old_token and new_token and old_token.message != new_token.message and not is_over:
            mark = self._editor.mark_replaced(old, old_token, None, game.board_moved)
            self._background.start(mark)
        self.pings.withdraw(game.id, player)

    async def post(self, reply: Reply, state: GameState, ping: str | None = None) -> None:
        """Answer with the public message. Refuses if Discord keeps it private."""
        game = self._track(state)
        send = partial(reply.post, language=game.post.language, pings=[ping] if ping else [])
        await self._respond(game, PUBLIC, reply, send)

    async def move_post(self, reply: Reply, state: GameState) -> None:
        """Post it anew, at the end of the channel where the player is."""
        await self.show_board(reply, state)
        game = self._track(state)
        old, old_post = game.messages[PUBLIC], game.post
        await self.post(reply, state)
        await self._editor.mark_replaced(old, old.token, old_post, game.post_moved)

    async def renew_post(self, reply: Reply, state: GameState) -> None:
        """If the post's token is running out, redraw it with this click, which brings a new one."""
        game = self._track(state)
        token = game.messages[PUBLIC].token
        fresh = token and token.left > _RENEW_WITHIN
        if not reply.on_private_message and (
            not fresh or game.has_replaced(reply.interaction.message)
        ):
            await self.answer(reply, state)
            if game.needs_new_post:  # that was the old one, and the same token can post anew
                game.messages[PUBLIC].shows = None
                self._redraw(game)

    async def catch_up(self, reply: Reply, state: GameState) -> None:
        """Where the bot cannot post, a press on the post is its one chance to be redrawn."""
        post, clicked = record_of(state).post, reply.interaction.message
        if post and not post.bot_present and clicked and str(clicked.id) == post.message:
            await self.renew_post(reply, state)

    def lend_token(self, reply: Reply, state: GameState) -> None:
        """Let an answered press post whatever is waiting to be."""
        game = self._track(state)
        game.spare = Token.of(reply, None)
        self._redraw(game)

    async def bring_back(self, reply: Reply, state: GameState, note: str) -> None:
        """Show the private board. The post is redrawn too, which finds out if it is gone."""
        game = self._track(state)
        game.messages[PUBLIC].shows, game.hidden = None, False
        await self.show_board(reply, state, note=note)

    async def ping(self, state: GameState, player: str, call: Call) -> None:
        await self.pings.send(self._track(state), player, call)

    async def _respond(
        self,
        game: TrackedGame,
        viewer: str | None,
        reply: Reply,
        send_new: _Sender | None = None,
    ) -> None:
        """Draw a new message with `send_new`, or else the clicked one, and keep that current."""
        message = game.messages[viewer]
        try:
            if message.editing.locked() and not send_new:
                await reply.defer()  # the edit under way goes first, and this token makes the next
                sent, message.shows = reply.interaction.message, None
            else:
                if send_new:
                    fresh = TrackedMessage(message.token, None, message.question, message.note)
                    message = game.messages[viewer] = fresh
                edit = partial(reply.edit, reader=None if viewer else game.channel_reader)
                sent = await game.draw(viewer, send_new or edit)
            message.token = Token.of(reply, sent)
        finally:
            self._redraw(game, viewer)
        if viewer is PUBLIC and sent:
            await self._editor.note_post(game, post_at(reply.interaction, sent, game.post.language))

    async def _load_tournament(self, state: GameState, player: str) -> bool:
        """A player's message needs both a tournament and their game. False if the first is gone."""
        step, tracked_as = Step(self._app), _tracked_as(state)
        if isinstance(state, Tournament):
            self._track(state)
        elif tracked_as != record_of(state).id and tracked_as not in self._games:
            if (tournament := await step.readable(Tournament, tracked_as)) is None:
                return False
            self._track(tournament)
        game = self._games.get(tracked_as)
        if isinstance(game, TrackedTournament) and (entry := game.entries.get(player)):
            unknown = isinstance(state, Tournament) or entry.entrant.game not in game.games
            if unknown and (own := await step.readable(GameRecord, entry.entrant.game)):
                game.take(own)
        return True

    def _track(self, state: GameState) -> TrackedGame:
        now, games = self._app.now(), self._games
        game = games.pop(_tracked_as(state), None) or (
            TrackedTournament.of(state, now)
            if isinstance(state, Tournament)
            else TrackedGame(state, now)
        )
        while games and now - games[oldest := next(iter(games))].touched > TOKEN_LIFE:
            del games[oldest]
        game.take(state)
        game.touched = now
        games[game.id] = game
        return game

    def _redraw(self, game: TrackedGame, *also: str | None) -> None:
        self.pings.withdraw_outdated(game.latest)
        self.pings.summon(game)
        wait = isinstance(game, TrackedTournament) and game.publish(self._app.now())
        if wait and not self._background.is_waiting(game.id):
            later = partial(self._redraw_later, game)
            self._background.start_later(game.id, wait.total_seconds(), later)
        for viewer in dict.fromkeys([*game.to_redraw(), *also]):
            if game.needs_edit(viewer):
                self._background.start(self._editor.update(game, viewer))

    async def _redraw_later(self, game: TrackedGame) -> None:
        self._redraw(game)


def _tracked_as(state: GameState) -> str:
    """A tournament's games are shown on its messages."""
    return (isinstance(state, GameRecord) and state.tournament) or record_of(state).id


def _shows_on_a_post(before: Record | None, after: GameState) -> bool:
    if isinstance(after, Tournament) or not isinstance(before, GameState):
        return _tracked_as(after) == record_of(after).id
    if isinstance(before, GameRecord) and (before.ending or before.tournament):
        return False  # a finished game's post is history
    return visible_part(before) != visible_part(after)
