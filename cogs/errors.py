"""The one place where a failure becomes an answer."""

import logging

from club.context import RefusedError
from cogs.reply import UNREACHABLE, Reply
from cogs.views.words import escaped
from engine.notation import PositionError
from storage.errors import NewerFormatError, StoreError, UnconfirmedError, UnreadableError

log = logging.getLogger(__name__)

APOLOGY = "Sorry, something went wrong on our side. It has been logged. Please try again."

_INVALID_BODY = 50035
_STORE_TROUBLE: list[tuple[type[StoreError], str]] = [
    (
        NewerFormatError,
        "This was saved by a newer version of the bot. It is safe, and will open again when "
        "whoever hosts the bot upgrades it.",
    ),
    (
        UnreadableError,
        "A saved record that this needs cannot be read. It has been kept as it is and reported "
        "to whoever hosts the bot.",
    ),
    (
        UnconfirmedError,
        "The bot could not confirm that this was saved. Try again: nothing will count twice.",
    ),
    (
        StoreError,
        "That was not saved, because the bot cannot use its storage right now. Nothing has "
        "changed. Try again in a moment.",
    ),
]


async def explain(reply: Reply, error: Exception) -> bool:
    """Tell the player what happened. False for a surprise, whose traceback the host needs."""
    message, expected = APOLOGY, True
    if isinstance(error, RefusedError):
        message = str(error)
    elif isinstance(error, PositionError):
        message = f"{escaped(str(error))}\n-# A position looks like this:\n`5C / 2S 5S TS / 3C JD`."
    elif isinstance(error, StoreError):
        log.error("%s", error)
        message = next(words for kind, words in _STORE_TROUBLE if isinstance(error, kind))
    elif isinstance(error, UNREACHABLE) and getattr(error, "code", 0) != _INVALID_BODY:
        # What was done is saved, and the next click redraws it.
        log.warning("Discord did not take a reply: %s", error)
        message = "Discord did not take the bot's reply. Try again: nothing will count twice."
    else:
        expected = False
    try:
        await reply.send(message)
    except UNREACHABLE as second:
        log.warning("Discord did not take an error message: %s", second)
    return expected
