"""Answering one interaction, in time, whatever has been sent for it so far."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

import aiohttp
import discord

from cogs.transport.edits import answer_by_editing, edit_by_token
from cogs.transport.emojis import DeckEmojis
from cogs.transport.rendering import deliver
from cogs.ui.look import Look, Reader, look_for
from cogs.ui.parts import Render, Screen
from services.refusals import Refusal, RefusedError
from services.steps import Caller
from storage.errors import StoreError
from storage.records import Player, Server
from storage.store import Store

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_MESSAGE = 10008
_ALREADY_ACKNOWLEDGED = 40060
_DEFER_AFTER = 2.0  # of Discord's three seconds; the rest is for the acknowledgement to travel
_MIN_DELAY = 0.25  # so that a fast system clock does not defer every reply


class Reply:
    """If no answer is ready in time, it acknowledges first and delivers the answer after."""

    def __init__(
        self,
        interaction: discord.Interaction,
        store: Store,
        deck: DeckEmojis,
        *,
        public: bool = False,
    ) -> None:
        self.interaction = interaction
        user, server = interaction.user, interaction.guild_id
        manages = interaction.permissions.manage_guild or interaction.permissions.administrator
        self.caller = Caller(
            str(user.id), user.display_name, str(server) if server else None, manages
        )
        self.player: Player | None = None  # the caller's record, as it was when they acted
        self._store, self._deck = store, deck
        self.followups: set[int] = set()  # the messages that are not the original response
        self._public = public  # what "thinking…" must be, since that cannot change later
        self._lock = asyncio.Lock()
        self._anew = interaction.message is None
        self._acknowledged = False
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        delay = min(_DEFER_AFTER, max(_MIN_DELAY, _DEFER_AFTER - age))
        self._timer = asyncio.get_running_loop().call_later(delay, self._defer_soon)

    @property
    def reader(self) -> Reader:
        player, locale = self.player, self.interaction.locale.value
        return Reader(player.language or locale, player.words_mode) if player else Reader(locale)

    @property
    def look(self) -> Look:
        return look_for(self.reader, self._deck.art)

    async def public_language(self) -> str:
        """The server's choice, or else this player's."""
        server = None
        with suppress(StoreError):
            server = self.caller.server and await self._store.get(Server, self.caller.server)
        return (server and server.language) or self.reader.language

    async def reader_of(self, *, public: bool) -> Reader:
        """Of a message that is this player's own, though the channel may watch it."""
        return Reader(await self.public_language(), self.reader.words) if public else self.reader

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def expect_file(self) -> None:
        """Wait as a new message, since Discord's documentation allows no file in a V2 follow-up."""
        self._anew = True

    def finish(self) -> None:
        self._timer.cancel()

    def abandon(self) -> None:
        """At a stop, a deferral would go on trying after the connection has closed."""
        if self._deferring:
            self._deferring.cancel()

    async def defer(self) -> None:
        self._timer.cancel()
        async with self._lock:
            if self._acknowledged:
                return
            await self.interaction.response.defer(thinking=self._anew, ephemeral=not self._public)
            self._acknowledged, self._thinking = True, self._anew

    async def send(self, render: Render) -> discord.Message | None:
        """A new message that only the player sees."""
        return await self.show(render, public=False)

    async def post(
        self, render: Render, language: str, pings: Sequence[str] = ()
    ) -> discord.Message | None:
        """A new public message. Only the users in `pings` are notified.

        Discord may keep it private, for reasons that the interaction does not show. It is then
        taken back, and the action refused.
        """
        sent = await deliver(render, self._deck, Reader(language), partial(self._send, True, pings))
        if sent and sent.flags.ephemeral:
            with suppress(*UNREACHABLE):
                await sent.delete()
            raise RefusedError(Refusal.POST_HIDDEN)
        return sent

    async def show(self, render: Render, *, public: bool) -> discord.Message | None:
        """A new message. Unlike a `post`, it stays even if Discord keeps it private."""
        reader = await self.reader_of(public=public)
        return await deliver(render, self._deck, reader, partial(self._send, public, ()))

    async def edit(self, render: Render, reader: Reader | None = None) -> discord.Message | None:
        """Replace the message that was clicked, or post a new one if that is gone.

        One that belongs to everybody has a `reader` of its own, in place of this player.
        """
        reader = reader or await self.reader_of(public=not self.on_private_message)
        try:
            return await deliver(render, self._deck, reader, self._edit)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        send = partial(self._send, not self.on_private_message, ())
        return await deliver(render, self._deck, reader, send)

    async def show_privately(self, render: Render) -> discord.Message | None:
        """In place if only this player sees the clicked message; otherwise in a new one."""
        return await (self.edit if self.on_private_message else self.send)(render)

    async def ask(self, form: discord.ui.Modal) -> None:
        self._timer.cancel()
        if self._deferring:  # a form can only be the first answer
            await self._deferring
            raise RefusedError(Refusal.TOO_SLOW)
        await self.interaction.response.send_modal(form)
        self._acknowledged = True

    async def _send(
        self, public: bool, pings: Sequence[str], screen: Screen
    ) -> discord.Message | None:
        interaction = self.interaction
        self._timer.cancel()
        async with self._lock:
            if not self._acknowledged:
                with self._acknowledging():
                    sent = await interaction.response.send_message(
                        **screen.fields(pings), ephemeral=not public
                    )
                    return sent.resource if isinstance(sent.resource, discord.Message) else None
            if not self._thinking:
                return await self._follow_up(screen, public, pings)
            if public == self._public:
                body = screen.fields(pings, files_as="attachments")
                edited = await interaction.edit_original_response(**body)
                self._thinking = False
                return edited
            # Until "thinking…" has been edited, Discord takes a follow-up for that edit, and shows
            # it to the same people whatever it asks for.
            await interaction.edit_original_response(content=self.look.say("one-moment"))
            self._thinking = False
            followup = await self._follow_up(screen, public, pings)
            with suppress(*UNREACHABLE):
                await interaction.delete_original_response()
            return followup

    async def _edit(self, screen: Screen) -> discord.Message | None:
        self._timer.cancel()
        async with self._lock:
            if not self._acknowledged:
                with self._acknowledging():
                    await answer_by_editing(self.interaction, screen)
                    return self.interaction.message
            if screen.files or self._anew:
                fields = screen.fields(files_as="attachments")
                return await self.interaction.edit_original_response(**fields)
            await edit_by_token(self.interaction, None, screen)
            return self.interaction.message

    async def _follow_up(
        self, screen: Screen, public: bool, pings: Sequence[str]
    ) -> discord.Message:
        followup: discord.Message = await self.interaction.followup.send(
            **screen.fields(pings), ephemeral=not public, wait=True
        )
        self.followups.add(followup.id)
        return followup

    @contextmanager
    def _acknowledging(self) -> Iterator[None]:
        """Around a first answer. If Discord has had one already, the caller goes on to the next."""
        try:
            yield
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:
                raise
            log.warning("An interaction was answered twice. Is a second bot using this token?")
        self._acknowledged = True

    def _defer_soon(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        try:
            await self.defer()
        except UNREACHABLE as error:
            log.warning("Could not acknowledge an interaction: %s", error)
