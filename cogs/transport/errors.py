"""The one place where a failure becomes an answer."""

import logging

from cogs.transport.rendering import INVALID_BODY
from cogs.transport.reply import UNREACHABLE, Reply
from cogs.ui.parts import classic
from engine.rules import IllegalMoveError
from engine.wording import Fact
from services.analysis.workers import PoolBusyError, WorkerDiedError
from services.refusals import Refusal, RefusedError
from storage.errors import NewerFormatError, StoreError, UnconfirmedError, UnreadableError

log = logging.getLogger(__name__)

# The first that matches applies.
_FAILURES = {
    NewerFormatError: Refusal.NEWER_FORMAT,
    UnreadableError: Refusal.UNREADABLE,
    UnconfirmedError: Refusal.UNCONFIRMED,
    StoreError: Refusal.NOT_SAVED,
    PoolBusyError: Refusal.BUSY,
    WorkerDiedError: Refusal.WORKER_DIED,
    Exception: Refusal.SURPRISE,
}


async def explain(reply: Reply, error: Exception) -> bool:
    """Tell the player what happened. False for a surprise, whose traceback the host needs."""
    fact = Fact(next(why for kind, why in _FAILURES.items() if isinstance(error, kind)))
    if isinstance(error, RefusedError | IllegalMoveError):
        fact = error.fact
    elif isinstance(error, StoreError):
        log.error("%s", error)
    elif isinstance(error, UNREACHABLE) and getattr(error, "code", 0) != INVALID_BODY:
        # What was done is saved, and the next click redraws it.
        log.warning("Discord did not take a reply: %s", error)
        fact = Fact(Refusal.REPLY_LOST)
    try:
        await reply.send(lambda look: classic(look.tell(fact)))
    except UNREACHABLE as second:
        log.warning("Discord did not take an error message: %s", second)
    return fact.kind is not Refusal.SURPRISE
