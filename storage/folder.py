"""The data directory on disk: one file a record, and a journal for steps that span several.

Everything here blocks. `JsonStore` decides what runs in a thread, and holds the locks.
"""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from uuid import uuid4

import msgspec

from storage import files
from storage.errors import UnreadableError
from storage.formats import R, Versioned, decode, decode_record, encode
from storage.records import FORMAT, ID_PATTERN, KINDS, Key, Record
from storage.store import Change

_ID = re.compile(ID_PATTERN)


class _JournalLine(msgspec.Struct):
    kind: str
    id: str
    expected: int | None
    record: dict[str, object] | None


class _Journal(msgspec.Struct):
    format: int
    changes: list[_JournalLine]


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._marker = root / "format.json"
        self._journals = root / "journal"

    def check_format(self) -> None:
        if self._marker.exists():
            decode(Versioned, self._marker.read_bytes(), str(self._marker))

    def prepare(self) -> None:
        for name in (*KINDS, self._journals.name):
            (self.root / name).mkdir(exist_ok=True)
        if not self._marker.exists():
            files.write(str(self._marker), encode(Versioned(FORMAT)))
        for draft in self._journals.glob("*.tmp"):
            draft.unlink()

    def read(self, kind: type[R], record_id: str) -> R | None:
        if not _ID.match(record_id):
            return None
        path = self._path(kind.kind, record_id)
        try:
            data = files.read(path)
        except FileNotFoundError:
            return None
        return decode_record(kind, record_id, data, path)

    def scan(self, kind: type[R]) -> Iterator[R | UnreadableError]:
        with os.scandir(self.root / kind.kind) as listing:
            for entry in listing:
                if not entry.name.endswith(".json"):
                    continue
                try:
                    if record := self.read(kind, entry.name.removesuffix(".json")):
                        yield record
                except UnreadableError as error:
                    yield error
                except OSError as error:
                    yield UnreadableError(f"{entry.path} is unreadable: {error.strerror}")

    def everything(self) -> Iterator[Record | UnreadableError]:
        """Every record, and every journal that is damaged. Needs no lock."""
        for journal in self.journals():
            try:
                self.read_journal(journal)
            except FileNotFoundError:
                pass  # a running bot has just finished with it
            except UnreadableError as error:
                yield error
        for kind in KINDS.values():
            if (self.root / kind.kind).exists():
                yield from self.scan(kind)

    def mentioning(self, text: str) -> list[Key]:
        return [
            (kind, path.stem)
            for kind in KINDS.values()
            for path in (self.root / kind.kind).glob("*.json")
            if text.encode() in path.read_bytes()
        ]

    def write(self, change: Change) -> None:
        kind, record_id = change.key
        path = self._path(kind.kind, record_id)
        if change.record is None:
            files.remove(path)
        else:
            files.write(path, encode(change.record))

    def redo(self, change: Change) -> None:
        """Write a journalled change unless it is written already."""
        current = None if change.expected is None else self.read(*change.key)
        if change.expected in (None, current.revision if current else 0):
            self.write(change)

    def new_journal(self) -> str:
        return self._path(self._journals.name, uuid4().hex)

    def write_journal(self, path: str, changes: Sequence[Change]) -> None:
        lines = [
            _JournalLine(kind.kind, record_id, expected, msgspec.to_builtins(record))
            for (kind, record_id), expected, record in changes
        ]
        files.write(path, encode(_Journal(FORMAT, lines)))

    def journals(self) -> list[str]:
        return sorted(map(str, self._journals.glob("*.json")))

    def read_journal(self, path: str) -> list[Change]:
        changes = []
        for line in decode(_Journal, files.read(path), path).changes:
            kind = KINDS.get(line.kind)
            if kind is None:
                raise UnreadableError(f"{path} is unreadable: no records are called {line.kind}")
            record = None
            if line.record is not None:
                record = decode_record(kind, line.id, encode(line.record), path)
            changes.append(Change((kind, line.id), line.expected, record))
        return changes

    def _path(self, kind: str, record_id: str) -> str:
        return f"{self.root}{os.sep}{kind}{os.sep}{record_id}.json"
