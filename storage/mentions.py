"""`mentions/`: the records that name each person, so that theirs are found without reading all.

An entry is `TAG KIND/ID`, in the file that the tag's first characters name. A tag is too short to
identify anybody, so an entry is only a candidate. The files are written at checkpoints, and until
then the log holds every record whose entries have changed.

It is not SQLite, which leaves copies of a few deleted keys in its pages, even with `secure_delete`.
"""

import errno
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import msgspec

from storage import files
from storage.formats import encode
from storage.records import KINDS, Key, tag

ANYBODY = ""  # whom a record names if it cannot be read
_FILE_DIGITS = 3  # 4,096 files, of some 300 entries each at 100,000 players


class Backlog(NamedTuple):
    """What the files do not show yet."""

    named: dict[Key, set[str]]
    people: set[str | None]  # whose entries may change; None for everybody


class Mentions:
    def __init__(self, root: Path) -> None:
        self.directory = root / "mentions"
        self._backlog = Backlog({}, set())

    def find(self, person: str) -> set[Key]:
        wanted = {person, ANYBODY}
        found = {key for key, named in self._backlog.named.items() if not wanted.isdisjoint(named)}
        for prefix in map(_tag, wanted):
            entries = self._read(prefix[:_FILE_DIGITS])
            for name in (_record_of(entry) for entry in entries if entry.startswith(prefix)):
                kind, _, record_id = name.partition("/")
                found.add((KINDS[kind], record_id))
        return found

    def note(self, key: Key, before: set[str] | None, after: set[str]) -> None:
        """`before` is None if it is not known whom the record named."""
        if before != after:
            self._backlog.named[key] = after
            self._backlog.people.update([None] if before is None else [*before, *after, ANYBODY])

    def take_backlog(self) -> Backlog:
        """For `write`. Pass it to `settle` afterwards."""
        taken = Backlog(self._backlog.named.copy(), self._backlog.people.copy())
        self._backlog.people.clear()
        return taken

    def settle(self, taken: Backlog, *, written: bool) -> None:
        if not written:
            self._backlog.people.update(taken.people)
            return
        for key, named in taken.named.items():
            if self._backlog.named[key] is named:
                del self._backlog.named[key]

    def write(self, backlog: Backlog) -> None:
        if not backlog.named:
            return
        new, outdated = _by_file(backlog.named.items()), set(map(_name, backlog.named))
        affected = {_tag(person)[:_FILE_DIGITS] for person in backlog.people if person is not None}
        if None in backlog.people:
            affected |= self._existing() | new.keys()
        for file in sorted(affected):
            old = self._read(file)
            entries = {entry for entry in old if _record_of(entry) not in outdated}
            entries.update(new[file].decode().splitlines())
            if entries != old:
                self._write(file, entries)
            else:
                files.remove_draft(self._path(file))
        files.flush_directory(str(self.directory))

    def rebuild(self, records: Iterable[tuple[Key, set[str]]]) -> None:
        new = _by_file(records)
        for file in sorted(self._existing() | new.keys()):
            self._write(file, set(new[file].decode().splitlines()))
        files.flush_directory(str(self.directory))

    def _read(self, file: str) -> set[str]:
        try:
            return msgspec.json.decode(files.read(self._path(file)), type=set[str])
        except FileNotFoundError:
            return set()
        except (msgspec.DecodeError, UnicodeDecodeError):
            cure = f"Stop the bot and delete {self.directory}, which is then built again"
            raise OSError(errno.EIO, f"{self._path(file)} is damaged. {cure}") from None

    def _write(self, file: str, entries: set[str]) -> None:
        if entries:
            files.replace(self._path(file), encode(sorted(entries)))
        else:
            files.remove(self._path(file))

    def _existing(self) -> set[str]:
        return {path.stem for path in self.directory.glob("[0-9a-f]" * _FILE_DIGITS + ".*")}

    def _path(self, file: str) -> str:
        return f"{self.directory}/{file}.json"


def _by_file(records: Iterable[tuple[Key, set[str]]]) -> defaultdict[str, bytearray]:
    """Entries as lines, which take a third of the memory that strings would."""
    lines = defaultdict[str, bytearray](bytearray)
    for key, named in records:
        for prefix in map(_tag, named):
            lines[prefix[:_FILE_DIGITS]] += f"{prefix} {_name(key)}\n".encode()
    return lines


def _tag(person: str) -> str:
    return tag("mentions", person)


def _name(key: Key) -> str:
    return f"{key[0].kind}/{key[1]}"


def _record_of(entry: str) -> str:
    return entry.partition(" ")[2]
