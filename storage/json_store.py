"""The default store: a directory of JSON files, for one process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import cast

from filelock import FileLock, Timeout

from storage import files
from storage.errors import ConflictError, StoreError, UnconfirmedError, UnreadableError
from storage.folder import Folder
from storage.formats import R
from storage.locks import KeyedLocks
from storage.rankings import Leaderboard, RankIndex, Ranking
from storage.records import KINDS, GameRecord, Key, Player, Record
from storage.store import Change, changes

log = logging.getLogger(__name__)


class JsonStore:
    """A change to one file commits by its rename; any other step, by its journal's.

    Reads go straight to the files, on the event loop: they are small and cached by the
    system, so a thread would cost more than it saves. Writes wait for the disk, in a thread.
    """

    shared = False

    def __init__(self, directory: Path) -> None:
        self._folder = Folder(directory)
        self._process_lock = FileLock(directory / "lock", timeout=0, thread_local=False)
        self._locks = KeyedLocks()
        self._commits: set[asyncio.Task[None]] = set()
        self._ranks = RankIndex()
        self._watched: set[Key] = set()
        # Changes that a journal holds but their own files do not yet, because a write failed.
        self._owed: dict[Key, tuple[Change, str]] = {}
        self._open = False

    def __str__(self) -> str:
        return f"JSON files in {self._folder.root}"

    async def open(self) -> None:
        if not self._open:
            await asyncio.to_thread(self._lock_and_load)
            self._open = True

    async def close(self) -> None:
        self._open = False
        await asyncio.gather(*self._commits, return_exceptions=True)
        self._process_lock.release()

    async def get(self, kind: type[R], record_id: str) -> R | None:
        # Waiting for the lock keeps a reader from seeing half of a step.
        async with self._locks[kind, record_id]:
            return self._current(kind, record_id)

    async def commit(
        self, save: Sequence[Record] = (), delete: Sequence[Record] = (), purge: Sequence[Key] = ()
    ) -> None:
        if not self._open:
            raise StoreError("the store is closed")
        # A thread cannot be cancelled, so the locks must outlive a cancelled caller.
        task = asyncio.create_task(self._commit(changes(save, delete, purge)))
        self._commits.add(task)
        task.add_done_callback(self._commits.discard)
        await asyncio.shield(task)

    async def ranking(self, board: Leaderboard, start: int, count: int, viewer: str) -> Ranking:
        return self._ranks.ranking(board, start, count, viewer)

    async def watched(self) -> list[Record]:
        found = []
        for key in list(self._watched):
            try:
                if (record := await self.get(*key)) and record.watched:
                    found.append(record)
            except StoreError as error:  # one bad file must not stop every other clock
                log.error("%s", error)
        return found

    async def mentioning(self, text: str) -> list[Key]:
        with _as_store_error():
            return await asyncio.to_thread(self._folder.mentioning, text)

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        for _, journal in list(self._owed.values()):
            yield UnreadableError(f"{journal} holds a step that could not be written out")
        for record in self._folder.everything():
            yield record

    def _current(self, kind: type[R], record_id: str) -> R | None:
        if owed := self._owed.get((kind, record_id)):
            return cast("R | None", owed[0].record)
        with _as_store_error():
            return self._folder.read(kind, record_id)

    async def _commit(self, step: list[Change]) -> None:
        async with AsyncExitStack() as held:
            for change in step:
                await held.enter_async_context(self._locks[change.key])
            # Reading first also means that an unreadable file is never overwritten.
            before = [self._current(*c.key) if c.expected is not None else None for c in step]
            for change, old in zip(step, before, strict=True):
                if change.expected not in (None, old.revision if old else 0):
                    raise ConflictError(f"{change.key[0].kind}/{change.key[1]} has changed")
            try:
                await asyncio.to_thread(self._write, step)
            except UnconfirmedError:
                self._index(step, before)
                raise
            self._index(step, before)

    def _write(self, step: list[Change]) -> None:
        with _as_store_error():
            for change in step:
                if change.key in self._owed:
                    self._pay(change.key)
            if len(step) == 1 and step[0].record is not None:
                self._folder.write(step[0])
                return
            journal = self._folder.new_journal()
            try:
                self._folder.write_journal(journal, step)
            except UnconfirmedError:
                self._carry_out(journal, step)
                raise
        self._carry_out(journal, step)

    def _carry_out(self, journal: str, step: list[Change]) -> None:
        """The step is committed by now, so a failure here only leaves a debt."""
        self._owed.update({change.key: (change, journal) for change in step})
        for change in step:
            try:
                self._pay(change.key)
            except (OSError, StoreError) as error:
                log.error("Saved in %s, but not yet in its own file: %s", journal, error)

    def _pay(self, key: Key) -> None:
        change, journal = self._owed[key]
        self._folder.redo(change)
        del self._owed[key]
        # No flush: redoing is harmless until something is deleted, and a deletion writes a
        # journal of its own, which flushes this directory first.
        if all(other != journal for _, other in list(self._owed.values())):
            files.discard(journal)

    def _index(self, step: list[Change], before: list[Record | None]) -> None:
        for change, old in zip(step, before, strict=True):
            self._ranks.update(change.key[1], old, change.record)
            if change.record and change.record.watched:
                self._watched.add(change.key)
            else:
                self._watched.discard(change.key)

    def _lock_and_load(self) -> None:
        root = self._folder.root
        with _as_store_error(f"The data directory {root} cannot be used: "):
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._folder.check_format()
            try:
                self._process_lock.acquire()
            except Timeout:
                raise StoreError(
                    f"Another crazy8 process is already using {root}. Stop it, or give this "
                    "one a directory of its own with CRAZY8_DATA_DIR."
                ) from None
            try:
                self._folder.prepare()
                self._recover()
                self._load_indexes()
            except BaseException:
                self._process_lock.release()
                raise

    def _recover(self) -> None:
        self._owed.clear()
        for journal in self._folder.journals():
            try:
                self._carry_out(journal, self._folder.read_journal(journal))
            except UnreadableError as error:
                log.error("%s", error)

    def _load_indexes(self) -> None:
        self._ranks = RankIndex()
        for kind in (kind for kind in KINDS.values() if kind is Player or kind.always_watched):
            for record in self._folder.scan(kind):
                if isinstance(record, UnreadableError):
                    log.error("%s", record)
                elif isinstance(record, Player):
                    self._ranks.load(record)
                    self._watched.update((GameRecord, game) for game in record.shared_games)
                else:
                    self._watched.add(record.key)
        self._ranks.sort()


@contextmanager
def _as_store_error(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{prefix}{error}") from error
