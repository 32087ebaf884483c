"""Posting a result in the channel, once."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from cogs.transport.channels import new_post
from cogs.transport.reply import Reply
from cogs.views.look import Look
from cogs.views.parts import Screen

T = TypeVar("T")


async def share(
    reply: Reply, mark: Callable[..., Awaitable[T]], view: Callable[[T, Look], Screen]
) -> None:
    """It is marked first, so a double click posts once, and unmarked if nobody gets to see it."""
    post = await new_post(reply)
    result = await mark(shared=True)
    try:
        await reply.post(partial(view, result), post.language)
    except Exception:
        await mark(shared=False)
        raise
