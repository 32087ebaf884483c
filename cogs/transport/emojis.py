"""Keeping the deck on Discord as application emojis.

Discord's own list is the only record of what has been uploaded, so any process can take up the
work wherever another left it.
"""

import asyncio
import logging
import re
from contextlib import suppress
from typing import NamedTuple

import aiohttp
import discord
from discord.ext import tasks

from cogs import deck
from cogs.deck import Picture
from cogs.transport import own_shards
from cogs.ui.look import Art

log = logging.getLogger(__name__)

CHECK_SECONDS = 30 * 60  # Discord sends no event when an application's emoji is deleted
RETRY_SECONDS = 60  # doubled after each check that leaves work undone

_NAME = re.compile(r"c8_(?P<key>\w+)_(?P<edition>[0-9a-f]{6})")
_PICTURES = {key: picture for picture, key in deck.KEYS.items()}
_TRANSIENT_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


def emoji_name(picture: Picture, edition: str) -> str:
    return f"c8_{deck.KEYS[picture]}_{edition}"


class _Listing(NamedTuple):
    """The emojis that the bot has uploaded."""

    current: dict[Picture, str]
    duplicates: list[discord.Emoji]
    outdated: list[discord.Emoji]  # of another edition, or of a picture that the deck has lost


class DeckEmojis:
    """`art` grows as the pictures are uploaded, which may take hours."""

    def __init__(self, client: discord.Client) -> None:
        self.art: Art = {}
        self._client = client
        self._edition = deck.edition()
        self._replacing = True  # what we no longer use is deleted once, when ours is first complete
        self._rechecked = False  # since the last regular check
        self._failures = 0  # in a row

    def start(self) -> None:
        self._checking.start()

    def on_refused(self) -> None:
        """Discord refused a message that used the art: do without it, and check again."""
        if not self.art:
            return
        self.art = {}
        # If the art is refused although it is all there, checking at once every time would
        # cost every click a failed request.
        if not self._rechecked:
            self._rechecked = True
            self._checking.restart()

    async def close(self) -> None:
        while (task := self._checking.get_task()) and not task.done():  # a refusal restarts it
            self._checking.cancel()
            await asyncio.wait([task])

    @tasks.loop(seconds=CHECK_SECONDS)
    async def _checking(self) -> None:
        if self._checking.current_loop:
            self._rechecked = False
        done = False
        try:
            done = await self._check()
        except _TRANSIENT_ERRORS as error:
            level = logging.DEBUG if self._failures else logging.WARNING
            log.log(level, "The card pictures will be checked again later: %s", error)
        pause = CHECK_SECONDS if done else min(RETRY_SECONDS << self._failures, CHECK_SECONDS)
        self._failures = 0 if done else self._failures + 1
        self._checking.change_interval(seconds=pause)

    async def _check(self) -> bool:
        """Whether nothing is left to do."""
        listing = await self._fetch()
        # Of a bot's several processes, only the one with the first shard makes changes.
        if 0 not in own_shards(self._client):
            return len(self.art) == len(deck.KEYS)
        # Only once, or two versions of the bot would replace each other's art for ever.
        have = listing.current if self._replacing else self.art
        if missing := [picture for picture in deck.KEYS if picture not in have]:
            await self._upload(missing)
            listing = await self._fetch()
        if self._replacing and len(listing.current) < len(deck.KEYS):
            return False
        for emoji in listing.duplicates + (listing.outdated if self._replacing else []):
            with suppress(discord.NotFound):
                await emoji.delete()
        self._replacing = False
        return len(self.art) == len(deck.KEYS)

    async def _fetch(self) -> _Listing:
        """Also brings `art` up to date. Another edition's picture serves while ours is missing."""
        listing, stand_ins = _Listing({}, [], []), {}
        # Oldest first, so that every process keeps the same one of two copies.
        for emoji in sorted(await self._client.fetch_application_emojis(), key=lambda e: e.id):
            name = _NAME.fullmatch(emoji.name)
            if not name or emoji.user not in (None, self._client.user):
                continue
            picture = _PICTURES.get(name["key"])
            if picture is None or name["edition"] != self._edition:
                listing.outdated.append(emoji)
                if picture is not None:
                    stand_ins[picture] = str(emoji)
            elif picture in listing.current:
                listing.duplicates.append(emoji)
            else:
                listing.current[picture] = str(emoji)
        self.art = stand_ins | listing.current
        return listing

    async def _upload(self, pictures: list[Picture]) -> None:
        pngs = await asyncio.to_thread(deck.pngs)
        for picture in pictures:
            name = emoji_name(picture, self._edition)
            emoji = await self._client.create_application_emoji(name=name, image=pngs[picture])
            self.art = {**self.art, picture: str(emoji)}
        log.info("Card pictures uploaded as application emojis: %d", len(pictures))
