"""How a step reaches the disk.

One task appends all waiting steps to the log, with a single flush. Another makes checkpoints: it
writes the logged records to their own files and empties the log. Each has a thread for its
blocking calls, and runs only while it has work.
"""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from time import perf_counter
from typing import NamedTuple

from filelock import Timeout

from storage.errors import ConflictError, StoreError
from storage.json.folder import Folder, texts_of
from storage.records import Key, Record
from storage.store import Change, Read

log = logging.getLogger(__name__)

LOG_LIMIT = 32 * 2**20  # bytes; reached only if checkpoints fail, or a backup holds them up
_BUSY_STEPS = 2  # saved during one checkpoint, or during one pause after it
_PAUSE = 0.25  # seconds, in which a backup can get the lock
# A busy bot puts a checkpoint off, so that one write covers many moves, until one of these is met.
_MOST_SECONDS = 30
_MOST_RECORDS = 2000  # which a stop must have time to write
_MOST_BYTES = LOG_LIMIT // 4
_RETRY = 1.0  # seconds after a checkpoint that failed


class _Step(NamedTuple):
    changes: list[Change]
    unchanged: Sequence[Read]
    saved: asyncio.Future[None]

    def finish(self, error: Exception | None) -> None:
        if self.saved.cancelled():
            return
        if error:
            self.saved.set_exception(error)
        else:
            self.saved.set_result(None)


class Writer:
    """`on_change` is told of each change, and what it replaced, as it becomes visible."""

    def __init__(self, folder: Folder, on_change: Callable[[Change, Record | None], None]) -> None:
        self._folder = folder
        self._on_change = on_change
        self._waiting: list[_Step] = []
        self._steps_since_checkpoint = 0
        self._log_holds_erased = False
        self._last_error = ""
        self._closing = threading.Event()
        self._logging: asyncio.Task[None] | None = None
        self._checkpointing: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._log_lock, self._one_checkpoint = asyncio.Lock(), asyncio.Lock()
        self._log_thread = ThreadPoolExecutor(1, "log")
        self._checkpoint_thread = ThreadPoolExecutor(1, "checkpoint")

    async def save(self, changes: list[Change], unchanged: Sequence[Read]) -> None:
        """Returns once they are durable. If the caller is cancelled, they go ahead."""
        step = _Step(changes, unchanged, asyncio.get_running_loop().create_future())
        self._waiting.append(step)
        if self._logging is None or self._logging.done():
            self._logging = asyncio.create_task(self._log_waiting())
        await step.saved

    async def checkpoint(self) -> None:
        await asyncio.shield(self._checkpoint())

    async def close(self) -> None:
        self._closing.set()
        if self._logging:
            await asyncio.wait([self._logging])
        if self._checkpointing:
            await asyncio.wait([self._checkpointing])
        await self.checkpoint()
        self._log_thread.shutdown()
        self._checkpoint_thread.shutdown()

    async def _log_waiting(self) -> None:
        while self._waiting:
            if self._folder.log.size > LOG_LIMIT:
                await self._checkpoint()
            async with self._log_lock:
                batch, before = self._next_batch()
                failure = None
                try:
                    await self._log([change for step in batch for change in step.changes], before)
                except Exception as error:
                    failure = error
            self._steps_since_checkpoint += len(batch)
            for step in batch:
                step.finish(failure)
            self._checkpoint_soon()

    def _next_batch(self) -> tuple[list[_Step], dict[Key, Record | None]]:
        """The steps that can be saved together, and the records that they replace."""
        batch: list[_Step] = []
        before: dict[Key, Record | None] = {}
        waiting, self._waiting = self._waiting, []
        for step in waiting:
            if any(key in before for key, *_ in (*step.changes, *step.unchanged)):
                self._waiting.append(step)  # it can be checked only once this batch is saved
                continue
            try:
                for key, revision in step.unchanged:
                    self._checked(key, revision)
                before |= {key: self._checked(key, expected) for key, expected, _ in step.changes}
                batch.append(step)
            except Exception as error:
                step.finish(error)
        return batch, before

    def _checked(self, key: Key, expected: int | None) -> Record | None:
        """The record as it is now. Reading it also keeps a damaged file from being overwritten."""
        if expected is None:
            return None
        found = self._folder.read(*key)
        if expected != (found.revision if found else 0):
            raise ConflictError(f"{key[0].kind}/{key[1]} has changed")
        return found

    async def _log(self, changes: list[Change], before: dict[Key, Record | None]) -> None:
        folder = self._folder
        if not changes:
            return
        if folder.log.size > LOG_LIMIT:
            raise StoreError(f"{folder.log.path} is full: {self._last_error}")
        texts = texts_of(changes)
        await asyncio.get_running_loop().run_in_executor(self._log_thread, folder.log.append, texts)
        folder.pending |= texts
        for change in changes:
            self._on_change(change, before[change.key])
            self._log_holds_erased |= _erases(change, before[change.key])

    def _checkpoint_soon(self) -> None:
        idle = self._checkpointing is None or self._checkpointing.done()
        if idle and not self._closing.is_set():
            self._checkpointing = asyncio.create_task(self._keep_checkpointing())

    async def _keep_checkpointing(self) -> None:
        while True:
            await self._checkpoint()
            if not self._steps_since_checkpoint:
                return
            await self._wait_while_busy()

    async def _wait_while_busy(self) -> None:
        began, counted = perf_counter(), 0
        while self._steps_since_checkpoint - counted >= _BUSY_STEPS:
            counted = self._steps_since_checkpoint
            # In a thread: a timer would move the simulated Discord's clock, and may hang it.
            closing = await asyncio.to_thread(self._closing.wait, _PAUSE)
            full = len(self._folder.pending) > _MOST_RECORDS or self._folder.log.size > _MOST_BYTES
            urgent = closing or self._log_holds_erased or self._last_error
            if full or urgent or perf_counter() - began > _MOST_SECONDS:
                return

    async def _checkpoint(self) -> None:
        """What cannot be written stays in the log, where it is safe, until the next try."""
        async with self._one_checkpoint:
            self._steps_since_checkpoint, self._log_holds_erased = 0, False
            if self._folder.log.empty:
                return
            try:
                with self._folder.checkpoint_lock:
                    await self._write_files()
                self._last_error = ""
            except Timeout:
                self._try_again(logging.INFO, "a backup is reading the files")
            except OSError as error:
                self._try_again(logging.ERROR, str(error))

    async def _write_files(self) -> None:
        folder, in_thread = self._folder, asyncio.get_running_loop().run_in_executor
        texts, watched = folder.pending.copy(), folder.watched.copy()
        backlog = folder.people.backlog.copy()
        failures = await in_thread(self._checkpoint_thread, folder.write, texts, watched, backlog)
        if failures.keys().isdisjoint(backlog):
            folder.people.forget(backlog)
        async with self._log_lock:
            for key, text in texts.items():
                if key not in failures and folder.pending[key] == text:
                    del folder.pending[key]
            await in_thread(self._log_thread, folder.log.restart, folder.pending)
        if failures:
            raise next(iter(failures.values()))

    def _try_again(self, level: int, error: str) -> None:
        if error != self._last_error:
            log.log(level, "The latest steps wait in %s: %s", self._folder.log.path, error)
        self._last_error = error
        if self._retry:
            self._retry.cancel()
        # In a context of its own, so that nothing waits for it as part of some click.
        later = asyncio.get_running_loop().call_later
        self._retry = Context().run(later, _RETRY, self._checkpoint_soon)


def _erases(change: Change, before: Record | None) -> bool:
    """Whether it deletes a person's own record, or a damaged one."""
    return change.record is None and (before is None or before.id in before.named)
