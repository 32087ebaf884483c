"""A data directory as it is at one moment, read without changing it, even beside the bot."""

from collections.abc import AsyncIterator

from filelock import Timeout

from storage.errors import StoreError, UnreadableError
from storage.folder import Folder
from storage.records import Record

_LOCK_SECONDS = 60


class Snapshot:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def __str__(self) -> str:
        return str(self._folder)

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        """Meanwhile a running bot keeps its steps in the log, and leaves the files alone."""
        folder = self._folder
        if not folder.root.exists():
            return
        folder.check_format()
        try:
            with folder.checkpoint_lock.acquire(timeout=_LOCK_SECONDS):
                for record in folder.everything():
                    yield record
        except Timeout:
            raise StoreError(f"Another backup is still reading {folder.root}.") from None
