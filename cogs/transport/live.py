"""The one owner of a shared game's messages: its public post, and each player's private board.

Whatever changes a game only says so. Each message has one edit under way at a time, and every
edit draws the newest state, so a slow one can never put an older state over a newer.
"""

import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar

import discord

from cogs.transport.background import Background
from cogs.transport.channels import forces_private
from cogs.transport.emojis import DeckEmojis
from cogs.transport.pings import Pings
from cogs.transport.rendering import Content, deliver
from cogs.transport.reply import UNKNOWN_MESSAGE, UNREACHABLE, Reply
from cogs.transport.stages import age, appearance, outlook, record_of
from cogs.transport.tokens import TOKEN_LIFE, Token
from cogs.views.board import Extras
from cogs.views.games import MOVED, Stage, game_screen
from cogs.views.parts import Screen, notice
from cogs.views.refusals import WORDS
from services import posts
from services.games import waiting_for
from services.refusals import Refusal
from services.steps import App, Changed, Closed
from storage.errors import StoreError
from storage.records import GameRecord, Post

log = logging.getLogger(__name__)

PUBLIC = None  # in place of a player's id

T = TypeVar("T")
_Sender: TypeAlias = Callable[[Content], Awaitable[discord.Message | None]]

_REFUSED = (401, 403, 404)
_RENEW_WITHIN = timedelta(minutes=10)
_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 60)


class _Question(NamedTuple):
    """It stays on a board through other people's moves, for as long as it makes sense."""

    screen: Screen
    outlook: object


@dataclass(eq=False)
class _Message:
    token: Token | None = None
    shows: object = None  # or will, once the edit under way is done
    question: _Question | None = None
    busy: bool = False
    failures: int = 0


@dataclass
class _Game:
    newest: Stage
    touched: datetime
    messages: dict[str | None, _Message] = field(default_factory=lambda: defaultdict(_Message))
    hidden: bool = False  # Discord kept its latest post private, so reposting waits to be asked

    @property
    def id(self) -> str:
        return record_of(self.newest).id

    @property
    def post(self) -> Post:
        post = record_of(self.newest).post
        assert post
        return post

    def wanted(self, viewer: str | None, note: str | None = None) -> tuple[Content, object]:
        """What a message should show, and a value by which to tell that it does."""
        question = self.messages[viewer].question
        if question and question.outlook == outlook(self.newest, viewer):
            return question.screen, question
        render = partial(game_screen, self.newest, viewer, extras=Extras(note=note))
        return render, appearance(self.newest)

    def needs_edit(self, viewer: str | None) -> bool:
        message = self.messages[viewer]
        reachable = viewer is PUBLIC or bool(message.token and message.token.left)
        return reachable and not message.busy and message.shows != self.wanted(viewer)[1]

    def has_replaced(self, message: discord.Message | None) -> bool:
        """Whether this is an earlier post, which was out of reach when the present one was made."""
        return message is not None and message.id < int(self.post.message or 0)

    def tokens_nearby(self) -> list[Token]:
        """Those that can post in its channel, the freshest first."""
        held = (message.token for message in self.messages.values())
        nearby = [t for t in held if t and t.left and t.channel == self.post.channel]
        return sorted(nearby, key=lambda token: token.expires, reverse=True)


class LiveMessages:
    def __init__(
        self, client: discord.Client, app: App, deck: DeckEmojis, background: Background
    ) -> None:
        self._client, self._app, self._deck, self._background = client, app, deck, background
        self.pings = Pings(client, app, background)
        self._games: dict[str, _Game] = {}  # the least recently touched first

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
        game.messages[player].question = question and _Question(question, outlook(stage, player))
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
        game: _Game,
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
                    message = game.messages[viewer] = _Message(
                        message.token, None, message.question
                    )
                sent = await _draw(game, viewer, send_new or reply.edit, note)
            message.token = Token.of(reply, sent)
        finally:
            self._redraw(game)
        if viewer is PUBLIC and sent:
            await self._note_post(game, sent)

    async def _note_post(self, game: _Game, sent: discord.Message) -> None:
        if game.post.message != str(sent.id):
            with suppress(StoreError):
                await posts.note_message(self._app, game.id, str(sent.channel.id), str(sent.id))

    def _note(self, stage: Stage) -> _Game:
        now, games = self._app.now(), self._games
        game = games.pop(record_of(stage).id, None) or _Game(stage, now)
        while games and now - games[oldest := next(iter(games))].touched > TOKEN_LIFE:
            del games[oldest]
        game.newest, game.touched = max(game.newest, stage, key=age), now
        games[game.id] = game
        return game

    def _redraw(self, game: _Game) -> None:
        waited_for = None
        if isinstance(game.newest, GameRecord):
            waited_for = waiting_for(game.newest)
            self.pings.withdraw_outdated(game.newest)
        for viewer in dict.fromkeys([waited_for, PUBLIC, *game.messages]):
            if game.needs_edit(viewer):
                self._background.start(self._catch_up(game, viewer))

    async def _catch_up(self, game: _Game, viewer: str | None) -> None:
        message = game.messages[viewer]
        edit = partial(self._edit_board, message) if viewer else partial(self._edit_post, game)
        if self._background.is_waiting(message):  # after a failure
            return
        try:
            while game.needs_edit(viewer) and message is game.messages[viewer]:
                token = message.token
                if not await _draw(game, viewer, edit):
                    message.shows = None
                    if message.token is token:  # out of reach, until a click brings another
                        return
                message.failures = 0
        except UNREACHABLE as error:
            log.warning("game %s: a message was not redrawn: %s", game.id, error)
            if message.failures < len(_RETRY_SECONDS):
                again = partial(self._catch_up, game, viewer)
                self._background.start_later(message, _RETRY_SECONDS[message.failures], again)
            message.failures += 1

    async def _edit_board(self, message: _Message, content: Content) -> bool:
        token = message.token
        assert token
        try:
            await deliver(content, self._deck, token.words, token.edit)
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise
            if message.token is token:  # dismissed or expired
                message.token = None
        return True

    async def _edit_post(self, game: _Game, content: Content) -> bool:
        token, post = game.messages[PUBLIC].token, game.post
        editors = [token.edit] if token and token.left else []
        if post.bot_present and post.message:
            editors.append(partial(self._edit_as_bot, post))
        for edit in editors:
            try:
                await deliver(content, self._deck, False, edit)
            except discord.HTTPException as error:
                if error.status not in _REFUSED:
                    raise
                if error.code == UNKNOWN_MESSAGE:
                    break
            else:
                return True
        return await self._post_again(game, content)

    async def _edit_as_bot(self, post: Post, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(int(post.channel))
        await channel.get_partial_message(int(post.message or 0)).edit(view=screen.view)

    async def _post_again(self, game: _Game, content: Content) -> bool:
        """The post is gone or out of reach, so a player's token makes another."""
        tokens = [t for t in game.tokens_nearby() if not forces_private(t.interaction)]
        if game.hidden or not tokens or isinstance(game.newest, Closed):
            return False
        sent = await deliver(content, self._deck, False, tokens[0].post)
        token = tokens[0]._replace(followup=sent.id)
        game.hidden = sent.flags.ephemeral
        if game.hidden:
            await token.edit(notice(WORDS[Refusal.POST_HIDDEN]))
            return False
        game.messages[PUBLIC].token = token
        await self._note_post(game, sent)
        return True


async def _draw(
    game: _Game,
    viewer: str | None,
    send: Callable[[Content], Awaitable[T]],
    note: str | None = None,
) -> T:
    message = game.messages[viewer]
    content, message.shows = game.wanted(viewer, note)
    message.busy = True
    try:
        return await send(content)
    except BaseException:
        message.shows = None
        raise
    finally:
        message.busy = False
