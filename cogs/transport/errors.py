"""The one place where a failure becomes an answer."""

import logging

from cogs.transport.rendering import INVALID_BODY
from cogs.transport.reply import UNREACHABLE, Reply
from cogs.views import refusals
from engine.rules import IllegalMoveError
from services.refusals import RefusedError
from storage.errors import StoreError

log = logging.getLogger(__name__)


async def explain(reply: Reply, error: Exception) -> bool:
    """Tell the player what happened. False for a surprise, whose traceback the host needs."""
    message, expected = refusals.APOLOGY, True
    if isinstance(error, RefusedError):
        message = refusals.refused(error)
    elif isinstance(error, IllegalMoveError):
        message = str(error)
    elif isinstance(error, StoreError):
        log.error("%s", error)
        message = refusals.store_trouble(error)
    elif isinstance(error, UNREACHABLE) and getattr(error, "code", 0) != INVALID_BODY:
        # What was done is saved, and the next click redraws it.
        log.warning("Discord did not take a reply: %s", error)
        message = refusals.REPLY_LOST
    else:
        expected = False
    try:
        await reply.send(message)
    except UNREACHABLE as second:
        log.warning("Discord did not take an error message: %s", second)
    return expected
