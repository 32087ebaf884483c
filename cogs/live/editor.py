"""Editing the messages that nobody has just clicked, with an interaction token or as the bot."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from cogs.live.tokens import Token
from cogs.live.tracking import PUBLIC, TrackedGame, TrackedMessage
from cogs.transport.background import Background
from cogs.transport.channels import post_at
from cogs.transport.emojis import DeckEmojis
from cogs.transport.rendering import INVALID_BODY, deliver
from cogs.transport.reply import UNKNOWN_MESSAGE, UNREACHABLE
from cogs.ui.look import Reader
from cogs.ui.parts import Render, Screen, notice
from services import posts
from services.refusals import Refusal
from services.steps import App
from storage.errors import StoreError
from storage.records import Post

log = logging.getLogger(__name__)

_RETRY_SECONDS = (1, 2, 4, 8, 15, 30, 60, 60, 60)


class Editor:
    def __init__(
        self, client: discord.Client, app: App, deck: DeckEmojis, background: Background
    ) -> None:
        self._client, self._app, self._deck, self._background = client, app, deck, background

    async def note_post(self, game: TrackedGame, post: Post, *, channel_lost: bool = False) -> None:
        if game.post.message != post.message:
            with suppress(StoreError):
                await posts.note_post(self._app, game.id, post, channel_lost=channel_lost)

    async def update(self, game: TrackedGame, viewer: str | None) -> None:
        message = game.messages[viewer]
        edit = partial(self._edit_board, message) if viewer else partial(self._edit_post, game)
        if self._background.is_waiting(message):  # a retry is scheduled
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

    async def mark_replaced(
        self, message: TrackedMessage, token: Token | None, post: Post | None, render: Render
    ) -> None:
        """Have a message say that another has replaced it, after any edit that is under way."""
        with suppress(*UNREACHABLE):
            async with message.editing:
                await self._edit(render, token, post)

    async def _edit(self, render: Render, token: Token | None, post: Post | None = None) -> bool:
        """By the token, or else as the bot if it is a post. False if it is out of reach."""
        ways: list[tuple[Callable[[Screen], Awaitable[object]], Reader]] = []
        if token and token.left:
            ways.append((token.edit, Reader(post.language) if post else token.reader))
        if post and post.bot_present and post.message:
            message = self._channel(post).get_partial_message(int(post.message))
            ways.append((lambda screen: message.edit(**screen.fields()), Reader(post.language)))
        for edit, reader in ways:
            try:
                await deliver(render, self._deck, reader, edit)
            except discord.HTTPException as error:
                if not _is_final(error):
                    raise
                if error.code == UNKNOWN_MESSAGE:
                    break
            else:
                return True
        return False

    async def _edit_board(self, message: TrackedMessage, render: Render) -> bool:
        token = message.token
        if not await self._edit(render, token) and message.token is token:
            message.token = None  # dismissed or expired
        return True

    async def _edit_post(self, game: TrackedGame, render: Render) -> bool:
        token, post = game.messages[PUBLIC].token, game.post
        if not game.needs_new_post and await self._edit(render, token, post):
            return True
        if game.hidden or game.is_history or not await self._repost(game, render):
            return game.needs_new_post and await self._edit(render, token, post)
        # An archived thread still has the old one, and has now been reopened.
        with suppress(*UNREACHABLE):
            await self._edit(game.post_moved, token, post)
        return True

    async def _repost(self, game: TrackedGame, render: Render) -> bool:
        """In its own channel if that is still possible, and otherwise where a player is."""
        post = game.post
        as_bot = [None] if post.bot_present and (post.message or game.needs_new_post) else []
        nearby = game.tokens_nearby()
        # A follow-up hangs under somebody's private message, which a podium should not.
        here = [*as_bot, *nearby] if game.needs_new_post else [*nearby, *as_bot]
        for token in *here, *game.tokens_elsewhere():
            send = token.post if token else partial(self._send_as_bot, post, game.id)
            try:
                sent = await deliver(render, self._deck, game.channel_reader, send)
            except discord.HTTPException as error:
                if not _is_final(error):
                    raise
                continue
            token = token and token._replace(message=sent.id, is_followup=True)
            if sent.flags.ephemeral:
                game.hidden = True
                await self._edit(partial(notice, Refusal.POST_HIDDEN), token)
                return False
            game.messages[PUBLIC].token = token
            new = replace(post, message=str(sent.id))
            if token:
                new = post_at(token.interaction, sent, post.language)
            await self.note_post(game, new, channel_lost=new.channel != post.channel)
            return True
        return False

    async def _send_as_bot(self, old: Post, game_id: str, screen: Screen) -> discord.Message:
        # By the nonce, Discord drops a repeat, as after a crash before the new post was noted.
        return await self._channel(old).send(**screen.fields(), nonce=old.message or game_id)

    def _channel(self, post: Post) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(post.channel))


def _is_final(error: discord.HTTPException) -> bool:
    """Whether asking again the same way is useless, as with an archived thread or a spent token."""
    return error.status in (400, 401, 403, 404) and error.code != INVALID_BODY
