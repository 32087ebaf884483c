"""Answering one interaction, in time, whatever has been sent for it so far."""

import asyncio
import logging
from contextlib import suppress
from io import BytesIO
from typing import Any

import aiohttp
import discord

from club.context import Visitor
from cogs.views.parts import Screen
from cogs.views.words import legible

log = logging.getLogger(__name__)

UNREACHABLE = (discord.HTTPException, aiohttp.ClientError, OSError)
UNKNOWN_MESSAGE = 10008
_ALREADY_ACKNOWLEDGED = 40060
_PATIENCE = 1.5  # of Discord's three seconds; the rest is for the acknowledgement to travel
_LEAST_PATIENCE = 0.25  # so that a fast system clock does not defer every reply


class Reply:
    """If no answer is ready in time, it acknowledges first and delivers the answer after."""

    def __init__(self, interaction: discord.Interaction, *, public: bool = False) -> None:
        self.interaction = interaction
        user, server = interaction.user, interaction.guild_id
        self.visitor = Visitor(str(user.id), user.display_name, str(server) if server else None)
        self.followups: set[int] = set()  # the messages that are not the original response
        self._public = public  # what "thinking…" must be, since that cannot change later
        self._lock = asyncio.Lock()
        self._anew = interaction.message is None
        self._acknowledged = False
        self._thinking = False
        self._deferring: asyncio.Task[None] | None = None
        age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
        patience = min(_PATIENCE, max(_LEAST_PATIENCE, _PATIENCE - age))
        self._timer = asyncio.get_running_loop().call_later(patience, self._defer_soon)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    def expect_file(self) -> None:
        """Wait as a new message, since Discord's documentation allows no file in a V2 follow-up."""
        self._anew = True

    def finish(self) -> None:
        self._timer.cancel()

    async def defer(self) -> None:
        self._timer.cancel()
        async with self._lock:
            if self._acknowledged:
                return
            await self.interaction.response.defer(thinking=self._anew, ephemeral=not self._public)
            self._acknowledged, self._thinking = True, self._anew

    async def send(
        self, content: Screen | str, *, public: bool = False, ping: str | None = None
    ) -> discord.Message | None:
        """Post a new message. Only the user whose id is `ping` is notified."""
        interaction = self.interaction
        self._timer.cancel()
        async with self._lock:
            if not self._acknowledged:
                try:
                    sent = await interaction.response.send_message(
                        **_body(content, ping), ephemeral=not public
                    )
                except discord.HTTPException as error:
                    self._unless_acknowledged(error)
                else:
                    self._acknowledged = True
                    return sent.resource if isinstance(sent.resource, discord.Message) else None
            if not self._thinking:
                return await self._follow_up(content, public, ping)
            self._thinking = False
            if public == self._public:
                body = _body(content, ping, files_as="attachments")
                return await interaction.edit_original_response(**body)
            # Until "thinking…" has been edited, Discord takes a follow-up for that edit, and shows
            # it to the same people whatever it asks for.
            await interaction.edit_original_response(content="One moment…")
            followup = await self._follow_up(content, public, ping)
            with suppress(*UNREACHABLE):
                await interaction.delete_original_response()
            return followup

    async def edit(self, content: Screen) -> discord.Message | None:
        """Replace the message that was clicked, or post a new one if that is gone."""
        self._timer.cancel()
        try:
            async with self._lock:
                if not self._acknowledged:
                    try:
                        await self.interaction.response.edit_message(view=content.view)
                    except discord.HTTPException as error:
                        self._unless_acknowledged(error)
                    else:
                        self._acknowledged = True
                        return self.interaction.message
                return await self.interaction.edit_original_response(view=content.view)
        except discord.NotFound as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        return await self.send(content, public=not self.on_private_message)

    async def show_privately(self, content: Screen) -> discord.Message | None:
        """In place if only this player sees the clicked message; otherwise in a new one."""
        return await (self.edit if self.on_private_message else self.send)(content)

    async def ask(self, form: discord.ui.Modal) -> None:
        self._timer.cancel()
        await self.interaction.response.send_modal(form)
        self._acknowledged = True

    async def _follow_up(
        self, content: Screen | str, public: bool, ping: str | None
    ) -> discord.Message:
        followup: discord.Message = await self.interaction.followup.send(
            **_body(content, ping), ephemeral=not public, wait=True
        )
        self.followups.add(followup.id)
        return followup

    def _unless_acknowledged(self, error: discord.HTTPException) -> None:
        if error.code != _ALREADY_ACKNOWLEDGED:
            raise error
        log.warning("An interaction was answered twice. Is a second bot using this token?")
        self._acknowledged = True

    def _defer_soon(self) -> None:
        self._deferring = asyncio.create_task(self._defer_quietly())

    async def _defer_quietly(self) -> None:
        try:
            await self.defer()
        except UNREACHABLE as error:
            log.warning("Could not acknowledge an interaction: %s", error)


def only_ping(user: str) -> discord.AllowedMentions:
    return discord.AllowedMentions(
        everyone=False, roles=False, replied_user=False, users=[discord.Object(int(user))]
    )


def _body(content: Screen | str, ping: str | None, files_as: str = "files") -> dict[str, Any]:
    body: dict[str, Any] = {"allowed_mentions": only_ping(ping)} if ping else {}
    if isinstance(content, str):
        return {**body, "content": legible(content)}
    if content.files:
        body[files_as] = [discord.File(BytesIO(data), name) for name, data in content.files]
    return {**body, "view": content.view}
