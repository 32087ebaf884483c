"""Work that no interaction waits for."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, TypeAlias

from discord.ext import tasks

log = logging.getLogger(__name__)

Work: TypeAlias = Coroutine[Any, Any, object]


class Background:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()
        self._timers: dict[Hashable, tasks.Loop[Any]] = {}
        self._closed = False

    def start(self, work: Work) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def start_later(self, key: Hashable, seconds: float, work: Callable[[], Work]) -> None:
        """In place of whatever was waiting under the same key."""

        # Not `call_later`: the simulated Discord waits that out, but lets its clock run a loop.
        @tasks.loop(seconds=seconds)
        async def timer() -> None:
            if timer.current_loop:  # the first round comes at once
                timer.stop()
                del self._timers[key]
                self.start(work())

        self.cancel(key)
        if not self._closed:
            self._timers[key] = timer
            timer.start()

    def is_waiting(self, key: Hashable) -> bool:
        return key in self._timers

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    async def close(self, timeout: float) -> None:
        """Drop what is waiting, and give what has begun a moment to finish."""
        self._closed = True
        for key in list(self._timers):
            self.cancel(key)
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=timeout)
        for task in self._tasks:
            task.cancel()

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Work in the background failed", exc_info=error)
