"""Giving a screen the look that its reader needs, and doing without art that Discord refuses."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from cogs.transport.emojis import DeckEmojis
from cogs.ui.look import Reader, look_for
from cogs.ui.parts import Render, Screen

log = logging.getLogger(__name__)

T = TypeVar("T")

INVALID_BODY = 50035
_UNKNOWN_EMOJI = 10014


async def deliver(
    render: Render, deck: DeckEmojis, reader: Reader, send: Callable[[Screen], Awaitable[T]]
) -> T:
    screen = render(look_for(reader, deck.art))
    try:
        return await send(screen)
    except discord.HTTPException as error:
        if error.code not in (INVALID_BODY, _UNKNOWN_EMOJI):
            raise
        if (plain := render(look_for(reader, None))) == screen:
            raise
        log.warning("Discord refused a message, which is sent again in text: %s", error)
        # Any other fault is this one message's, and no reason to take everybody's pictures away.
        if error.code == _UNKNOWN_EMOJI or "emoji" in error.text.lower():
            deck.on_refused()
    return await send(plain)
