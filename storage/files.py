"""Writes that are all or nothing, and that survive a power cut once they return.

These use bare descriptors. A file object doubles the system calls, and each call hands Python's
lock between the event loop and the writing threads.

Paths are text. `pathlib` interns every name that it sees, and an endless supply of game ids
makes the process grow.
"""

# ruff: noqa: PTH105, PTH108, PTH120, PTH122

import os
from contextlib import suppress

from storage.errors import UnconfirmedError

_BINARY = getattr(os, "O_BINARY", 0)  # or Windows would translate line ends
_CHUNK = 2**16


def read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY | _BINARY)
    try:
        data = b""
        while chunk := os.read(descriptor, _CHUNK):
            data += chunk
        return data
    except OSError as error:
        error.filename = path  # which a descriptor does not know
        raise
    finally:
        os.close(descriptor)


def write(path: str, data: bytes) -> None:
    """After an `OSError` the file is as it was."""
    draft = _draft(path)
    try:
        descriptor = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | _BINARY, 0o666)
        try:
            while data:
                data = data[os.write(descriptor, data) :]
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
        os.replace(draft, path)
    except OSError:
        with suppress(OSError):
            os.unlink(draft)
        raise
    sync_directory(os.path.dirname(path))


def remove(path: str) -> None:
    discard(_draft(path))  # a crash may have left one, with the same data in it
    discard(path)
    sync_directory(os.path.dirname(path))


def discard(path: str) -> None:
    """Remove without flushing, so a power cut may bring the file back."""
    with suppress(FileNotFoundError):
        os.unlink(path)


def sync_directory(directory: str) -> None:
    if os.name == "nt":  # Windows cannot open a directory, and NTFS journals renames itself
        return
    try:
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
    except OSError as error:
        raise UnconfirmedError(f"{directory} could not be flushed to disk: {error}") from error


def _draft(path: str) -> str:
    return os.path.splitext(path)[0] + ".tmp"
