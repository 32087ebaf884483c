"""Format 1's `journal/`, where a crash may have left steps that span several records."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from storage import files
from storage.errors import UnreadableError
from storage.formats import decode, decode_record
from storage.records import KINDS, Id
from storage.store import Change


class _Line(msgspec.Struct):
    kind: Literal["players", "games", "challenges", "servers"]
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
                self.changes += list(_read(path))  # all of a step, or none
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


def _read(path: Path) -> Iterator[Change]:
    for line in decode(_Step, files.read(str(path)), str(path)).changes:
        kind, text = KINDS[line.kind], msgspec.json.encode(line.record)
        record = None if line.record is None else decode_record(kind, line.id, text, str(path))
        yield Change((kind, line.id), line.expected, record)
