"""A bounded pool of worker processes, so that long searches never hold up a click.

Each worker has a thread of its own, which starts it and waits on it. The libraries will not do:
`ProcessPoolExecutor` cannot stop a job that has begun. Pebble 5.2 can, but its busy workers outlive
a killed parent, and the death of an idle one breaks its pool. Neither stops an idle worker.
"""

import asyncio
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import TypeVar, TypeVarTuple, cast

from services.analysis.worker_process import serve

IDLE_SECONDS = 60.0

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class PoolBusyError(Exception):
    """Every worker is busy and the queue is full, or the pool has been closed."""


class WorkerDiedError(Exception):
    """The job's worker was killed, or ran out of time or memory. The next job gets a new one."""


class WorkerPool:
    """Runs up to `size` jobs at once, with up to `queue` more waiting their turn.

    A job is killed `seconds` after its turn comes, which includes the time to start a worker.
    """

    def __init__(self, size: int, queue: int, seconds: float = 60.0) -> None:
        self._capacity = size + queue
        self._jobs = 0
        self._closed = False
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="worker")
        self._workers = [_Worker(seconds) for _ in range(size)]
        # A stack, so that a quiet bot keeps reusing one process and never starts the others.
        self._idle = list(self._workers)

    @property
    def full(self) -> bool:
        return self._closed or self._jobs >= self._capacity

    async def run(self, function: Callable[[*Arguments], Result], *args: *Arguments) -> Result:
        """`function(*args)` in a worker. The function, its arguments and its result must pickle."""
        if self.full:
            raise PoolBusyError
        self._jobs += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._threads, self._call, function, args)
        finally:
            self._jobs -= 1

    async def close(self) -> None:
        """Kills the workers. Jobs still running or waiting raise `WorkerDiedError`."""
        self._closed = True
        await asyncio.to_thread(self._shut_down)

    def _call(self, function: Callable[..., Result], args: tuple[object, ...]) -> Result:
        worker = self._idle.pop()  # never empty: there are as many workers as threads
        try:
            return worker.call(function, args)
        finally:
            self._idle.append(worker)

    def _shut_down(self) -> None:
        for worker in self._workers:
            worker.retire()
        self._threads.shutdown()
        for worker in self._workers:
            worker.discard_process()


class _Worker:
    """One slot in the pool. Its process is started on demand, and replaced when it dies."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._lock = threading.Lock()  # the timer and `retire` kill from other threads
        self._retired = False
        self._running: tuple[BaseProcess, Connection] | None = None
        self._timer: threading.Timer | None = None

    def call(self, function: Callable[..., Result], args: tuple[object, ...]) -> Result:
        try:
            pipe = self._connect()
            self._kill_after(self._seconds)
            pipe.send((function, args))
            value, error = pipe.recv()
        except (EOFError, OSError) as cause:
            self.discard_process()
            raise WorkerDiedError("the worker process ended, or ran out of time") from cause
        finally:
            self._kill_after(IDLE_SECONDS)
        if isinstance(error, MemoryError):
            self.discard_process()
            raise WorkerDiedError("the worker process ran out of memory")
        if error is not None:
            raise error
        return cast(Result, value)

    def retire(self) -> None:
        self._retired = True
        self._kill()

    def discard_process(self) -> None:
        self._stop_timer()
        self._kill()
        if self._running:
            self._running[1].close()
        with self._lock:
            self._running = None

    def _connect(self) -> Connection:
        self._stop_timer()
        with self._lock:
            if self._retired:
                raise WorkerDiedError("the pool is closed")
            if self._running and not self._running[0].is_alive():
                self._running[1].close()
                self._running = None
            self._running = self._running or _spawn()
            return self._running[1]

    def _kill(self) -> None:
        with self._lock:
            if self._running:
                self._running[0].kill()
                self._running[0].join()

    def _kill_after(self, seconds: float) -> None:
        # Not `pipe.poll(seconds)`: that reads time.monotonic, which a simulated Discord freezes.
        self._stop_timer()
        self._timer = threading.Timer(seconds, self._kill)
        self._timer.daemon = True
        self._timer.start()

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()  # it may have gone off, and must not kill the next job


def _spawn() -> tuple[BaseProcess, Connection]:
    if sys.platform != "win32":
        # The child inherits this thread's mask, which keeps Ctrl-C from printing a traceback
        # while it starts up. The tracker goes first, because starting that clears the mask.
        resource_tracker.ensure_running()
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    # A forked worker would inherit the data directory's lock and the gateway's socket.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with theirs:
        process = context.Process(target=serve, args=(theirs,), daemon=True)
        process.start()
    return process, ours
