"""The interface that the JSON and PostgreSQL stores both honour."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from storage.errors import UnreadableError
from storage.formats import R
from storage.rankings import Leaderboard, Ranking
from storage.records import Key, Record


class Change(NamedTuple):
    """One record's part in a commit."""

    key: Key
    expected: int | None  # the revision that must be there now; None for a purge
    record: Record | None  # what replaces it; None deletes


class Read(NamedTuple):
    """A record that a step relied on."""

    key: Key
    revision: int  # 0 if it was absent


class Source(Protocol):
    def records(self) -> AsyncIterator[Record | UnreadableError]:
        """Everything stored, with an error in the place of each record that is unreadable."""


class Store(Source, Protocol):
    """Any method may raise `StoreError`."""

    shared: bool  # whether other processes may be writing to it too

    async def open(self) -> None:
        """Does nothing if it is open already."""

    async def close(self) -> None: ...

    async def get(self, kind: type[R], record_id: str) -> R | None: ...

    async def commit(
        self,
        save: Sequence[Record] = (),
        delete: Sequence[Record] = (),
        purge: Sequence[Key] = (),
        unchanged: Sequence[Read] = (),
    ) -> None:
        """Make every change durable, or none.

        Raises `ConflictError` unless each record is still at the revision it carries (0 for
        one that must not exist yet). That is what makes a move or a result happen once.
        The same goes for `unchanged`, the records that the step only read.
        `purge` deletes without looking, so it is the one way to be rid of a damaged record.
        """
        await self._apply(changes(save, delete, purge), unchanged)

    async def _apply(self, step: list[Change], unchanged: Sequence[Read]) -> None: ...

    async def fill(self, batches: AsyncIterator[list[Record]]) -> None:
        """Save new records in an empty store. Even if the process is killed, it is all or none."""

    async def ranking(
        self, boards: list[Leaderboard], start: int, count: int, viewer: str
    ) -> Ranking:
        """`count` players from place `start`, or the last page if that is past the end.

        It is of the first of `boards` that has anybody on it, or else of the last.
        """

    async def watched(self, but_for: type[Record] | None = None) -> list[Record]:
        """The readable records whose `watched` is true, of every kind or all but one."""

    async def naming(self, person: str) -> list[Key]:
        """The records that hold a person's id, damaged ones too, but for those stored under it."""


@asynccontextmanager
async def opened(store: Store) -> AsyncIterator[Store]:
    await store.open()
    try:
        yield store
    finally:
        await store.close()


def changes(
    save: Sequence[Record], delete: Sequence[Record], purge: Sequence[Key] = ()
) -> list[Change]:
    planned = [Change(r.key, r.revision, replace(r, revision=r.revision + 1)) for r in save]
    planned += [Change(r.key, r.revision, None) for r in delete]
    planned += [Change(key, None, None) for key in purge]
    if len({change.key for change in planned}) < len(planned):
        raise ValueError("a commit names each record once")
    return planned


def others_in(record: Record | None) -> set[str]:
    """Whom a record is indexed under. A person's own records are found by their id."""
    return record.named - {record.id} if record else set()
