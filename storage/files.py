"""Writes that are all or nothing, and that survive a power cut once they return."""

import os
from contextlib import suppress
from pathlib import Path

from storage.errors import UnconfirmedError


def write(path: Path, data: bytes) -> None:
    """After an `OSError` the file is as it was."""
    draft = _draft(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_directory(path.parent)


def remove(path: Path) -> None:
    _draft(path).unlink(missing_ok=True)  # a crash may have left one, with the same data in it
    path.unlink(missing_ok=True)
    sync_directory(path.parent)


def sync_directory(directory: Path) -> None:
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


def _draft(path: Path) -> Path:
    return path.with_suffix(".tmp")
