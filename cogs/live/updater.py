"""The one owner of a shared game's messages: its public post, and each player's private board.

Code that changes a game never edits them. Each message has one edit under way at a time, and every
edit draws the newest state, so a slow one can never put an older state over a newer.
"""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import TypeAlias

import discord

from cogs.live.editor import Editor
from cogs.live.pings import Pings
from cogs.live.tokens import TOKEN_LIFE, Token
from cogs.live.tracking import PUBLIC, TrackedGame, TrackedMessage, record_of, version, visible_part
from cogs.transport.background import Background
from cogs.transport.channels import post_at
from cogs.transport.emojis import DeckEmojis
from cogs.transport.reply import Reply
from cogs.views.games import GameState
from cogs.views.parts import Render, notice
from cogs.views.table import Call, replaced_board
from services.games import waiting_for
from services.steps import App, Changed
from storage.records import GameRecord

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
        visible = not isinstance(before, GameState) or visible_part(before) != visible_part(after)
        was_over = isinstance(before, GameRecord) and before.ending  # its post is history
        if (visible and not was_over) or record_of(after).id in self._games:
            self._redraw(self._track(after))

    def on_external_change(self, state: GameState) -> None:
        """For a change that another process may have made."""
        game = self._games.get(record_of(state).id)
        if game and version(state) > version(game.latest):
            self._redraw(self._track(state))

    async def answer(self, reply: Reply, state: GameState) -> None:
        """Answer a click by redrawing the message that it came from."""
        if reply.on_private_message:
            await self.show_board(reply, state)
        elif (game := self._track(state)).has_replaced(reply.interaction.message):
            await reply.edit(_moved(game), game.channel_reader)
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
        is_over = isinstance(state, GameRecord) and state.ending
        was_tracked = record_of(state).id in self._games
        game, player = self._track(state), reply.caller.id
        if is_over and not was_tracked:  # its post has shown the result since long ago
            game.messages[PUBLIC].shows = visible_part(state)
        game.ask(player, question, state)
        old = game.messages[player]
        old_token, old.note = old.token, note
        await self._respond(game, player, reply, None if reply.on_private_message else reply.send)
        new_token = game.messages[player].token
        if old_token and new_token and old_token.message != new_token.message and not is_over:
            replaced = partial(replaced_board, game.id)
            self._background.start(self._editor.mark_replaced(old, old_token, None, replaced))
        self.pings.withdraw(game.id, player)

    async def post(self, reply: Reply, state: GameState, ping: str | None = None) -> None:
        """Answer with the public message. Refuses if Discord keeps it private."""
        game = self._track(state)
        send = partial(reply.post, language=game.post.language, ping=ping)
        await self._respond(game, PUBLIC, reply, send)

    async def move_post(self, reply: Reply, state: GameState) -> None:
        """Post it anew, at the end of the channel where the player is."""
        await self.show_board(reply, state)
        game = self._track(state)
        old, old_post = game.messages[PUBLIC], game.post
        await self.post(reply, state)
        await self._editor.mark_replaced(old, old.token, old_post, _moved(game))

    async def renew_post(self, reply: Reply, state: GameState) -> None:
        """If the post's token is running out, redraw it with this click, which brings a new one."""
        game = self._track(state)
        token = game.messages[PUBLIC].token
        fresh = token and token.left > _RENEW_WITHIN
        if not reply.on_private_message and (
            not fresh or game.has_replaced(reply.interaction.message)
        ):
            await self.answer(reply, state)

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
            self._redraw(game)
        if viewer is PUBLIC and sent:
            await self._editor.note_post(game, post_at(reply.interaction, sent, game.post.language))

    def _track(self, state: GameState) -> TrackedGame:
        now, games = self._app.now(), self._games
        game = games.pop(record_of(state).id, None) or TrackedGame(state, now)
        while games and now - games[oldest := next(iter(games))].touched > TOKEN_LIFE:
            del games[oldest]
        game.latest, game.touched = max(game.latest, state, key=version), now
        games[game.id] = game
        return game

    def _redraw(self, game: TrackedGame) -> None:
        self.pings.withdraw_outdated(game.latest)
        waited_for = waiting_for(game.latest) if isinstance(game.latest, GameRecord) else None
        for viewer in dict.fromkeys([waited_for, PUBLIC, *game.messages]):
            if game.needs_edit(viewer):
                self._background.start(self._editor.update(game, viewer))


def _moved(game: TrackedGame) -> Render:
    return partial(notice, "post-moved", channel=game.post.channel)
