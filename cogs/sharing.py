"""Posting a result in the channel, once."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from club.context import RefusedError
from cogs.places import forces_private
from cogs.reply import UNREACHABLE, Reply
from cogs.views.parts import Screen

T = TypeVar("T")


async def share(
    reply: Reply, mark: Callable[..., Awaitable[T]], view: Callable[[T], Screen]
) -> None:
    """It is marked first, so a double click posts once, and unmarked if the post fails."""
    if forces_private(reply.interaction):
        raise RefusedError("This channel does not let your own apps post, so nobody would see it.")
    result = await mark(shared=True)
    try:
        await reply.send(view(result), public=True)
    except UNREACHABLE:
        await mark(shared=False)
        raise
