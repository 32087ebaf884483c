"""The one owner of a shared game's messages: its public post, and each player's private board.

Whatever changes a game only says so. Each message has one edit under way at a time, and every
edit draws the newest state, so a slow one can never put an older state over a newer.
"""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import TypeAlias

import discord

from cogs.transport.background import Background
from cogs.transport.editor import Editor
from cogs.transport.emojis import DeckEmojis
from cogs.transport.live_game import PUBLIC, LiveGame, LiveMessage, Question
from cogs.transport.pings import Pings
from cogs.transport.rendering import Content
from cogs.transport.reply import Reply
from cogs.transport.stages import age, appearance, outlook, record_of
from cogs.transport.tokens import TOKEN_LIFE, Token
from cogs.views.games import MOVED, Stage
from cogs.views.parts import Screen, notice
from services.games import waiting_for
from services.steps import App, Changed
from storage.records import GameRecord

_Sender: TypeAlias = Callable[[Content], Awaitable[discord.Message | None]]

_RENEW_WITHIN = timedelta(minutes=10)


class LiveMessages:
    def __init__(
        self, client: discord.Client, app: App, deck: DeckEmojis, background: Background
    ) -> None:
        self._app, self._background = app, background
        self._editor = Editor(client, app, deck, background)
        self.pings = Pings(client, app, background)
        self._games: dict[str, LiveGame] = {}  # the least recently touched first

    def on_change(self, change: Changed) -> None:
        before, after = change
        if not isinstance(after, Stage) or record_of(after).post is None:
            return
        visible = not isinstance(before, Stage) or appearance(before) != appearance(after)
        if visible or record_of(after).id in self._games:
            self._redraw(self._note(after))

    def on_sighting(self, stage: Stage) -> None:
        """For a change that another process may have made."""
        game = self._games.get(record_of(stage).id)
        if game and age(stage) > age(game.newest):
            self._redraw(self._note(stage))

    async def answer(self, reply: Reply, stage: Stage) -> None:
        """Answer a click by redrawing the message that it came from."""
        if reply.on_private_message:
            await self.show_board(reply, stage)
        elif (game := self._note(stage)).has_replaced(reply.interaction.message):
            await reply.edit(notice(MOVED))
        else:
            await self._respond(game, PUBLIC, reply)

    async def show_board(
        self, reply: Reply, stage: Stage, question: Screen | None = None, note: str | None = None
    ) -> None:
        """Answer privately: in place if the click came from a private message."""
        long_over = isinstance(stage, GameRecord) and stage.ending and stage.id not in self._games
        game, player = self._note(stage), reply.caller.id
        if long_over:
            game.messages[PUBLIC].shows = appearance(stage)
        game.messages[player].question = question and Question(question, outlook(stage, player))
        await self._respond(
            game, player, reply, None if reply.on_private_message else reply.send, note
        )
        self.pings.withdraw(game.id, player)

    async def post(self, reply: Reply, stage: Stage, ping: str | None = None) -> None:
        """Answer with the public message. Refuses if Discord keeps it private."""
        await self._respond(self._note(stage), PUBLIC, reply, partial(reply.post, ping=ping))

    async def renew_post(self, reply: Reply, stage: Stage) -> None:
        """Spend a click on the public message on a fresh token for it, if it needs one."""
        game = self._note(stage)
        token = game.messages[PUBLIC].token
        fresh = token and token.left > _RENEW_WITHIN
        if not reply.on_private_message and (
            not fresh or game.has_replaced(reply.interaction.message)
        ):
            await self.answer(reply, stage)

    async def bring_back(self, reply: Reply, stage: Stage, note: str) -> None:
        """The private board, and a redraw of the post, to find out whether it is still there."""
        game = self._note(stage)
        game.messages[PUBLIC].shows, game.hidden = None, False
        await self.show_board(reply, stage, note=note)

    async def ping(self, record: GameRecord, player: str, *, reminder: bool) -> None:
        game = self._note(record)
        await self.pings.send(record, player, game.tokens_nearby(), reminder=reminder)
        if isinstance(game.newest, GameRecord):
            self.pings.withdraw_outdated(game.newest)

    async def _respond(
        self,
        game: LiveGame,
        viewer: str | None,
        reply: Reply,
        send_new: _Sender | None = None,
        note: str | None = None,
    ) -> None:
        """Without `send_new`, the message that was clicked is the one to keep up from now on."""
        message = game.messages[viewer]
        try:
            if message.busy and not send_new:
                await reply.defer()  # the edit under way goes first, and this token makes the next
                sent, message.shows = reply.interaction.message, None
            else:
                if send_new:
                    message = game.messages[viewer] = LiveMessage(
                        message.token, None, message.question
                    )
                sent = await game.draw(viewer, send_new or reply.edit, note)
            message.token = Token.of(reply, sent)
        finally:
            self._redraw(game)
        if viewer is PUBLIC and sent:
            await self._editor.note_post(game, sent)

    def _note(self, stage: Stage) -> LiveGame:
        now, games = self._app.now(), self._games
        game = games.pop(record_of(stage).id, None) or LiveGame(stage, now)
        while games and now - games[oldest := next(iter(games))].touched > TOKEN_LIFE:
            del games[oldest]
        game.newest, game.touched = max(game.newest, stage, key=age), now
        games[game.id] = game
        return game

    def _redraw(self, game: LiveGame) -> None:
        waited_for = None
        if isinstance(game.newest, GameRecord):
            waited_for = waiting_for(game.newest)
            self.pings.withdraw_outdated(game.newest)
        for viewer in dict.fromkeys([waited_for, PUBLIC, *game.messages]):
            if game.needs_edit(viewer):
                self._background.start(self._editor.catch_up(game, viewer))
