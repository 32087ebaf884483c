"""Giving a screen the look that its reader needs, and doing without art that Discord refuses."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias, TypeVar

import discord

from cogs.transport.emojis import DeckEmojis
from cogs.views.parts import Look, Render, Screen
from cogs.views.spoken import read_aloud

T = TypeVar("T")
Content: TypeAlias = Screen | Render

INVALID_BODY = 50035
_UNKNOWN_EMOJI = 10014


async def deliver(
    content: Content, deck: DeckEmojis, words: bool, send: Callable[[Screen], Awaitable[T]]
) -> T:
    if words:
        return await send(read_aloud(_rendered(content, Look(words=True))))
    art = deck.art
    try:
        return await send(_rendered(content, Look(art)))
    except discord.HTTPException as error:
        if art is None or not callable(content) or error.code not in (INVALID_BODY, _UNKNOWN_EMOJI):
            raise
    deck.doubt()
    return await send(_rendered(content, Look()))


def _rendered(content: Content, look: Look) -> Screen:
    return content(look) if callable(content) else content
