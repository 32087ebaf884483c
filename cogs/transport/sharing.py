"""Posting a result in the channel, once."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from cogs.transport.channels import new_post
from cogs.transport.rendering import Content
from cogs.transport.reply import Reply

T = TypeVar("T")


async def share(
    reply: Reply, mark: Callable[..., Awaitable[T]], view: Callable[[T], Content]
) -> None:
    """It is marked first, so a double click posts once, and unmarked if nobody gets to see it."""
    new_post(reply.interaction)
    result = await mark(shared=True)
    try:
        await reply.post(view(result))
    except Exception:
        await mark(shared=False)
        raise
