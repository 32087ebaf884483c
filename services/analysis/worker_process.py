"""A worker process's whole life. `services.analysis.workers` starts it and gives it jobs."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

MEMORY_LIMIT = 512 * 2**20
NICENESS = 10
WINDOWS_BELOW_NORMAL_PRIORITY = 0x4000


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _limit_resources()
    with suppress(EOFError, OSError):
        while True:
            function, args = pipe.recv()
            pipe.send(_attempt(function, args))


def _attempt(
    function: Callable[..., object], args: tuple[object, ...]
) -> tuple[object, Exception | None]:
    try:
        return function(*args), None
    except Exception as error:
        # The traceback would keep the job's memory alive, and does not pickle anyway.
        return None, error.with_traceback(None)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _limit_resources() -> None:
    # NumPy would start a thread for each core, with buffers that alone can pass the limit.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, WINDOWS_BELOW_NORMAL_PRIORITY)
    else:
        import resource

        with suppress(OSError):
            os.nice(NICENESS)
        # macOS may refuse. There, as on Windows, the solver's cap on its table is the limit.
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
