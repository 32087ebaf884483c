"""Keeping the deck on Discord as application emojis.

Discord's own list is the only record of what has been uploaded, so any process can take up the
work wherever another left it.
"""

import asyncio
import logging
import re
from collections import defaultdict
from contextlib import suppress
from subprocess import TimeoutExpired
from typing import TypeAlias

import aiohttp
import discord
from discord.ext import tasks

from cogs import deck
from cogs.deck import Picture
from cogs.transport.shards import own_shards
from cogs.views.look import Art

log = logging.getLogger(__name__)

CHECK_SECONDS = 30 * 60  # Discord sends no event when an application's emoji is deleted
RETRY_SECONDS = 60  # doubled after each check that leaves work undone

_NAME = re.compile(r"c8_(?P<key>\w+)_(?P<edition>[0-9a-f]{6})")
_PICTURES = {key: picture for picture, key in deck.KEYS.items()}
_TRANSIENT_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutExpired)

_Deck: TypeAlias = dict[Picture, discord.Emoji]


class DeckEmojis:
    """`art` is None unless Discord has a whole deck. Screens then use text."""

    def __init__(self, client: discord.Client) -> None:
        self.art: Art | None = None
        self._client = client
        self._edition = deck.edition()
        self._replacing = True  # other editions are deleted once, when ours is first complete
        self._rechecked = False  # since the last regular check
        self._failures = 0  # in a row

    def start(self) -> None:
        self._checking.start()

    def on_refused(self) -> None:
        """Discord refused a message that used the art: do without it, and check again."""
        if self.art is None:
            return
        self.art = None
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
        decks, duplicates = await self._fetch()
        # Of a bot's several processes, only the one with the first shard makes changes.
        if 0 not in own_shards(self._client):
            return self.art is not None
        ours = decks[self._edition]
        if not _is_whole(ours) and (self._replacing or not any(map(_is_whole, decks.values()))):
            await self._upload([picture for picture in deck.KEYS if picture not in ours])
            decks, duplicates = await self._fetch()
        unwanted = duplicates
        # Only once, or two versions of the bot would replace each other's art for ever.
        if self._replacing:
            if not _is_whole(decks.pop(self._edition)):
                return False
            unwanted += [emoji for other in decks.values() for emoji in other.values()]
        for emoji in unwanted:
            with suppress(discord.NotFound):
                await emoji.delete()
        self._replacing = False
        return self.art is not None

    async def _fetch(self) -> tuple[dict[str, _Deck], list[discord.Emoji]]:
        """Brings `art` up to date. Gives our decks by edition, and any duplicates."""
        decks: dict[str, _Deck] = defaultdict(dict, {self._edition: {}})
        duplicates = []
        # Oldest first, so that every process keeps the same one of two copies.
        for emoji in sorted(await self._client.fetch_application_emojis(), key=lambda e: e.id):
            name = _NAME.fullmatch(emoji.name)
            if name and name["key"] in _PICTURES and emoji.user in (None, self._client.user):
                kept = decks[name["edition"]].setdefault(_PICTURES[name["key"]], emoji)
                if kept is not emoji:
                    duplicates.append(emoji)
        # Ours comes first, and another edition serves while ours is not whole.
        self.art = next((Art.of(found) for found in decks.values() if _is_whole(found)), None)
        return decks, duplicates

    async def _upload(self, pictures: list[Picture]) -> None:
        pngs = await asyncio.to_thread(deck.pngs)
        for picture in pictures:
            name = f"c8_{deck.KEYS[picture]}_{self._edition}"
            await self._client.create_application_emoji(name=name, image=pngs[picture])
        log.info("Card pictures uploaded as application emojis: %d", len(pictures))


def _is_whole(found: _Deck) -> bool:
    return len(found) == len(deck.KEYS)
