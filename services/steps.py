"""An action reads, decides and saves as one step, which happens whole or not at all."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine
from datetime import datetime
from functools import wraps
from random import Random
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast
from weakref import WeakValueDictionary

from msgspec.structs import replace

from storage.errors import ConflictError, UnreadableError
from storage.formats import R
from storage.records import Invitation, Key, Record
from storage.store import Read, Store

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

ClosingReason: TypeAlias = Literal["lapsed", "declined", "cancelled", "replaced", "erased"]

_ATTEMPTS = 30
_LOCKS: WeakValueDictionary[Key, asyncio.Lock] = WeakValueDictionary()


class Closed(NamedTuple):
    """An invitation that came to nothing. It is stored no more, but its post must say so."""

    invitation: Invitation
    reason: ClosingReason


class Changed(NamedTuple):
    before: Record | None
    after: Record | Closed


class App(NamedTuple):
    """What every action is given."""

    store: Store
    rng: Random
    now: Callable[[], datetime]  # in UTC
    listeners: list[Callable[[Changed], None]]  # told of each change, once it is durable


class Caller(NamedTuple):
    """Who is acting, and in which server (None in a direct message)."""

    id: str
    name: str
    server: str | None
    manages_server: bool = False


class Step:
    """Gathers an action's changes. Its reads see them, and nobody else does until it commits."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.now = app.now()
        self._stored: dict[Key, Record | None] = {}
        self._saved: dict[Key, Record] = {}
        self._deleted: dict[Key, Record] = {}
        self._purged: list[Key] = []
        self._last_states: list[Changed] = []
        self._held: asyncio.Lock | None = None

    async def lock(self, key: Key) -> None:
        """Queue for a record that crowds change at once, where retries alone could starve a step.

        The lock is this process's only, and is held until `atomic` ends the step. A step takes no
        second one, so none can deadlock.
        """
        if self._held is None:
            lock = _LOCKS.setdefault(key, asyncio.Lock())
            await lock.acquire()
            self._held = lock

    def unlock(self) -> None:
        if self._held:
            self._held.release()

    async def get(self, kind: type[R], record_id: str | None) -> R | None:
        if record_id is None:
            return None
        key = kind, record_id
        if key in self._deleted or key in self._purged:
            return None
        if key not in self._saved and key not in self._stored:
            self._stored[key] = await self.app.store.get(kind, record_id)
        return cast("R | None", self._saved.get(key) or self._stored[key])

    async def readable(self, kind: type[R], record_id: str | None) -> R | None:
        """A record that the action can do without: a damaged one is logged and passed over."""
        try:
            return await self.get(kind, record_id)
        except UnreadableError as error:
            log.error("%s", error)
            return None

    @property
    def saved_keys(self) -> list[Key]:
        return list(self._saved)

    def save(self, record: R) -> R:
        self._saved[record.key] = record
        return record

    def delete(self, record: Record) -> None:
        self._saved.pop(record.key, None)
        if record.revision:
            self._deleted[record.key] = record

    def purge(self, key: Key) -> None:
        """Delete a record that cannot be read."""
        self._purged.append(key)

    def close(self, invitation: Invitation, reason: ClosingReason) -> Closed:
        self.delete(invitation)
        self._last_states.append(Changed(invitation, closed := Closed(invitation, reason)))
        return closed

    def delete_as(self, record: Record) -> None:
        """Delete a record, and tell the listeners of this last state, which is never stored."""
        self.delete(record)
        self._last_states.append(self._change_to(record))

    async def commit(self) -> None:
        """Raises `ConflictError` if it has changes to save, and anything that it read is stale."""
        saved = list(self._saved.values())
        if written := {*self._saved, *self._deleted, *self._purged}:
            unchanged = [
                Read(key, record.revision if record else 0)
                for key, record in self._stored.items()
                if key not in written
            ]
            deleted = list(self._deleted.values())
            await self.app.store.commit(saved, deleted, self._purged, unchanged)
        for change in *map(self._change_to, saved), *self._last_states:
            for listener in self.app.listeners:
                try:
                    listener(change)
                except Exception:  # the step has happened, and the player must be told so
                    log.exception("A saved change could not be followed up")

    def _change_to(self, record: Record) -> Changed:
        return Changed(self._stored.get(record.key), replace(record, revision=record.revision + 1))


def atomic(
    action: Callable[Concatenate[Step, P], Awaitable[T]],
) -> Callable[Concatenate[App, P], Coroutine[Any, Any, T]]:
    """Run an action as one step, and again whenever somebody else committed first.

    The second run sees what the other did, so a double click finds its move already made.
    An action that raises saves nothing.
    """

    @wraps(action)
    async def run(app: App, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for _ in range(_ATTEMPTS):
            step = Step(app)
            try:
                outcome = await action(step, *args, **kwargs)
                await step.commit()
            except ConflictError:
                continue
            finally:
                step.unlock()
            return outcome
        raise ConflictError(f"{action.__name__} kept meeting other changes")

    return run


def new_id() -> str:
    """Unrelated to any deal, since clients see it."""
    return secrets.token_hex(8)
