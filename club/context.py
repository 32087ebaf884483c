"""What every action is given, and how it says no."""

import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime
from functools import wraps
from random import Random
from typing import Any, NamedTuple, ParamSpec, TypeVar

from storage.errors import ConflictError, UnreadableError
from storage.formats import R
from storage.store import Store

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

_ATTEMPTS = 20


class Club(NamedTuple):
    store: Store
    rng: Random
    now: Callable[[], datetime]  # in UTC
    shard_count: int = 1


class Visitor(NamedTuple):
    """Who is acting, and in which server (None in a direct message)."""

    id: str
    name: str
    server: str | None


class RefusedError(Exception):
    """An action that is not allowed. The message is for the player, and holds no user's text."""


async def readable(club: Club, kind: type[R], record_id: str | None) -> R | None:
    """A record that the action can do without: if it is damaged, that is logged and passed over."""
    try:
        return await club.store.get(kind, record_id) if record_id else None
    except UnreadableError as error:
        log.error("%s", error)
        return None


def retried(action: Callable[P, Awaitable[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    """Run a read-decide-commit action again whenever somebody else committed first.

    The second run sees what the other did, so a double click finds its move already made.
    """

    @wraps(action)
    async def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(_ATTEMPTS - 1):
            try:
                return await action(*args, **kwargs)
            except ConflictError:
                continue
        return await action(*args, **kwargs)

    return run
