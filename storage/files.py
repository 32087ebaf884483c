"""Every change that the JSON store makes to the disk, and the flushes that make one last.

A flushed file's content survives a power cut. Its name, or the loss of it, does so only once
`flush_directory` has returned.

These use bare descriptors. A file object doubles the system calls, and each call hands Python's
lock between the event loop and the writing threads.

Paths are text. `pathlib` interns every name that it sees, and an endless supply of game ids
makes the process grow.
"""

# ruff: noqa: PTH103, PTH122

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice

if sys.platform != "win32":
    import fcntl

_BINARY = getattr(os, "O_BINARY", 0)  # or Windows would translate line ends
_ANEW = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
_CHUNK = 2**16
_OPEN_AT_ONCE = 64  # macOS allows a process 256 files
_UNSUPPORTED = errno.EINVAL, errno.ENOTSUP, errno.ENOTTY
_HELD_ON_WINDOWS = 5, 32  # access denied, sharing violation
_RETRY_SECONDS = 0.01, 0.02, 0.05, 0.1, 0.2, 0.4


def read(path: str) -> bytes:
    with _opened(path, os.O_RDONLY) as descriptor:
        chunks = []
        while chunk := os.read(descriptor, _CHUNK):
            chunks.append(chunk)
        return b"".join(chunks)


def replace(path: str, data: bytes) -> None:
    """All or nothing: after an `OSError` the file is as it was."""
    for error in replace_all({path: data}).values():
        raise error


def replace_all(contents: Mapping[str, bytes | None]) -> dict[str, OSError]:
    """Replace each file, or remove it for None. Returns why any are still as they were."""
    failures: dict[str, OSError] = {}
    paths = iter(contents)
    while group := list(islice(paths, _OPEN_AT_ONCE)):
        _write_drafts({path: contents[path] for path in group}, failures)
        for path in group:
            with _noting(failures, path):
                if contents[path] is None:
                    remove(path)
                elif path not in failures:
                    _retrying(os.replace, _draft(path), path)
    for path in failures:
        with suppress(OSError):
            remove_draft(path)
    return failures


def append(path: str, data: bytes) -> None:
    with _opened(path, os.O_WRONLY | os.O_APPEND) as descriptor:
        _write(descriptor, data)
        flush(descriptor)


def shorten(path: str, limit: int) -> int:
    """Returns the size that is left. A missing file is made, empty."""
    with _opened(path, os.O_WRONLY | os.O_CREAT) as descriptor:
        size = os.fstat(descriptor).st_size
        if size > limit:
            os.ftruncate(descriptor, limit)
        flush(descriptor)
    return min(size, limit)


def remove(path: str) -> None:
    remove_draft(path)
    with suppress(FileNotFoundError):
        _retrying(os.unlink, path)


def remove_draft(path: str) -> None:
    """A crash may have left one, with the same data in it."""
    with suppress(FileNotFoundError):
        _retrying(os.unlink, _draft(path))


def make_directory(path: str) -> None:
    os.makedirs(path, 0o700, exist_ok=True)


def flush(descriptor: int) -> None:
    # On macOS, fsync leaves the data in the drive's own cache.
    if sys.platform != "win32" and hasattr(fcntl, "F_FULLFSYNC"):
        with _unless_unsupported():
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def flush_directory(directory: str) -> None:
    if os.name == "nt":  # Windows cannot open a directory, and NTFS journals renames itself
        return
    with _unless_unsupported(), _opened(directory, os.O_RDONLY) as listing:
        flush(listing)


def _write_drafts(contents: Mapping[str, bytes | None], failures: dict[str, OSError]) -> None:
    """All are written before any is flushed, which takes a third of the processor time."""
    with ExitStack() as opened:
        written = {}
        for path, data in contents.items():
            if data is not None:
                with _noting(failures, path):
                    descriptor = opened.enter_context(_opened(_draft(path), _ANEW))
                    _write(descriptor, data)
                    written[path] = descriptor
        for path, descriptor in written.items():
            with _noting(failures, path):
                flush(descriptor)


@contextmanager
def _noting(failures: dict[str, OSError], path: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        error.filename = error.filename or path
        failures[path] = error


@contextmanager
def _opened(path: str, flags: int) -> Iterator[int]:
    descriptor = os.open(path, flags | _BINARY, 0o600)
    try:
        yield descriptor
    except OSError as error:
        error.filename = path  # calls on a descriptor leave it out
        raise
    finally:
        os.close(descriptor)


@contextmanager
def _unless_unsupported() -> Iterator[None]:
    """Some file systems, such as shared folders, lack a kind of flush."""
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def _write(descriptor: int, data: bytes) -> None:
    while data:
        data = data[os.write(descriptor, data) :]


def _retrying(change: Callable[..., None], *paths: str) -> None:
    """On Windows a virus scanner or an indexer holds a new file for a moment."""
    for seconds in _RETRY_SECONDS:
        try:
            return change(*paths)
        except OSError as error:
            if getattr(error, "winerror", None) not in _HELD_ON_WINDOWS:
                raise
        time.sleep(seconds)
    return change(*paths)


def _draft(path: str) -> str:
    return os.path.splitext(path)[0] + ".tmp"
