"""Giving a screen the look that its reader needs, and doing without art that Discord refuses."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from cogs.transport.emojis import DeckEmojis
from cogs.views.look import Reader, look_for
from cogs.views.parts import Render, Screen

T = TypeVar("T")

INVALID_BODY = 50035
_UNKNOWN_EMOJI = 10014


async def deliver(
    render: Render, deck: DeckEmojis, reader: Reader, send: Callable[[Screen], Awaitable[T]]
) -> T:
    look = look_for(reader, deck.art)
    screen = render(look)
    try:
        return await send(screen)
    except discord.HTTPException as error:
        may_have_art = look.art and screen.content is None
        if not may_have_art or error.code not in (INVALID_BODY, _UNKNOWN_EMOJI):
            raise
    deck.on_refused()
    return await send(render(look_for(reader, None)))
