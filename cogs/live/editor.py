"""Editing the messages that nobody has just clicked, by whatever still reaches each."""

import logging
from contextlib import suppress
from functools import partial

import discord

from cogs.live.tracking import PUBLIC, TrackedGame, TrackedMessage
from cogs.transport.background import Background
from cogs.transport.channels import forces_private
from cogs.transport.emojis import DeckEmojis
from cogs.transport.rendering import deliver
from cogs.transport.reply import UNKNOWN_MESSAGE, UNREACHABLE
from cogs.views.parts import Render, Screen, notice
from services import posts
from services.refusals import Refusal
from services.steps import App, Closed
from storage.errors import StoreError
from storage.records import Post

log = logging.getLogger(__name__)

_REFUSED = (401, 403, 404)
_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 60)


class Editor:
    def __init__(
        self, client: discord.Client, app: App, deck: DeckEmojis, background: Background
    ) -> None:
        self._client, self._app, self._deck, self._background = client, app, deck, background

    async def note_post(self, game: TrackedGame, sent: discord.Message) -> None:
        if game.post.message != str(sent.id):
            with suppress(StoreError):
                await posts.note_message(self._app, game.id, str(sent.channel.id), str(sent.id))

    async def update(self, game: TrackedGame, viewer: str | None) -> None:
        message = game.messages[viewer]
        edit = partial(self._edit_board, message) if viewer else partial(self._edit_post, game)
        if self._background.is_waiting(message):  # after a failure
            return
        try:
            while game.needs_edit(viewer) and message is game.messages[viewer]:
                token = message.token
                if not await game.draw(viewer, edit):
                    message.shows = None
                    if message.token is token:  # out of reach, until a click brings another
                        return
                message.failures = 0
        except UNREACHABLE as error:
            log.warning("game %s: a message was not redrawn: %s", game.id, error)
            if message.failures < len(_RETRY_SECONDS):
                again = partial(self.update, game, viewer)
                self._background.start_later(message, _RETRY_SECONDS[message.failures], again)
            message.failures += 1

    async def _edit_board(self, message: TrackedMessage, render: Render) -> bool:
        token = message.token
        assert token
        try:
            await deliver(render, self._deck, token.reader, token.edit)
        except discord.HTTPException as error:
            if error.status not in _REFUSED:
                raise
            if message.token is token:  # dismissed or expired
                message.token = None
        return True

    async def _edit_post(self, game: TrackedGame, render: Render) -> bool:
        token, post = game.messages[PUBLIC].token, game.post
        editors = [token.edit] if token and token.left else []
        if post.bot_present and post.message:
            editors.append(partial(self._edit_as_bot, post))
        for edit in editors:
            try:
                await deliver(render, self._deck, None, edit)
            except discord.HTTPException as error:
                if error.status not in _REFUSED:
                    raise
                if error.code == UNKNOWN_MESSAGE:
                    break
            else:
                return True
        return await self._post_again(game, render)

    async def _edit_as_bot(self, post: Post, screen: Screen) -> None:
        channel = self._client.get_partial_messageable(int(post.channel))
        await channel.get_partial_message(int(post.message or 0)).edit(**screen.fields())

    async def _post_again(self, game: TrackedGame, render: Render) -> bool:
        """The post is gone or out of reach, so a player's token makes another."""
        tokens = [t for t in game.tokens_nearby() if not forces_private(t.interaction)]
        if game.hidden or not tokens or isinstance(game.latest, Closed):
            return False
        sent = await deliver(render, self._deck, None, tokens[0].post)
        token = tokens[0]._replace(followup=sent.id)
        game.hidden = sent.flags.ephemeral
        if game.hidden:
            await deliver(
                partial(notice, Refusal.POST_HIDDEN), self._deck, token.reader, token.edit
            )
            return False
        game.messages[PUBLIC].token = token
        await self.note_post(game, sent)
        return True
