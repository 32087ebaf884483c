"""`watched.json`: the records that have a due time, so that start-up need not read every game.

It is written at checkpoints, so a record that is due is always either listed or in the log.
"""

from pathlib import Path

import msgspec

from storage import files
from storage.formats import encode
from storage.records import FORMAT, KINDS, Key


class _Listing(msgspec.Struct):
    format: int
    records: list[tuple[str, str]]  # the kind and the id


class WatchList:
    def __init__(self, root: Path) -> None:
        self.path = root / "watched.json"
        self._on_disk: set[Key] | None = None  # None: not known

    def read(self) -> set[Key] | None:
        """None if it must be built anew: it is missing, damaged or of another format."""
        try:
            listing = msgspec.json.decode(files.read(str(self.path)), type=_Listing)
            keys = {(KINDS[kind], record_id) for kind, record_id in listing.records}
            self._on_disk = keys if listing.format == FORMAT else None
        except (OSError, ValueError, KeyError, msgspec.DecodeError):
            self._on_disk = None
        return self._on_disk

    def write(self, keys: set[Key]) -> None:
        if keys != self._on_disk:
            self._on_disk = None
            records = sorted((kind.kind, record_id) for kind, record_id in keys)
            files.replace(str(self.path), encode(_Listing(FORMAT, records)))
            files.flush_directory(str(self.path.parent))
            self._on_disk = keys.copy()
