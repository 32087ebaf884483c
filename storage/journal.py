"""Format 1's `journal/`, where a crash may have left steps that span several records."""

from pathlib import Path

import msgspec

from storage import files
from storage.errors import UnreadableError
from storage.formats import decode, decode_record
from storage.records import KINDS, Id
from storage.store import Change


class _Line(msgspec.Struct):
    kind: str
    id: Id
    expected: int
    record: dict[str, object] | None


class _Step(msgspec.Struct):
    format: int
    changes: list[_Line]


class Journal:
    def __init__(self, root: Path) -> None:
        self.changes: list[Change] = []  # some may be in their files already, or long outdated
        self.damage: list[UnreadableError] = []
        self._directory = root / "journal"
        self._finished = list(self._directory.glob("*.tmp"))
        for path in sorted(self._directory.glob("*.json")):
            try:
                self.changes += _read(path)
                self._finished.append(path)
            except FileNotFoundError:
                pass  # a running bot has just finished with it
            except UnreadableError as error:
                self.damage.append(error)

    def discard(self) -> None:
        """Remove all but the damaged steps, durably: one could bring back a deleted record."""
        for path in self._finished:
            files.remove(str(path))
        if self._directory.is_dir():
            files.flush_directory(str(self._directory))


def _read(path: Path) -> list[Change]:
    changes = []
    for line in decode(_Step, files.read(str(path)), str(path)).changes:
        kind = KINDS.get(line.kind)
        if kind is None:
            raise UnreadableError(f"{path} is unreadable: no records are called {line.kind}")
        record = None
        if line.record is not None:
            record = decode_record(kind, line.id, msgspec.json.encode(line.record), str(path))
        changes.append(Change((kind, line.id), line.expected, record))
    return changes
