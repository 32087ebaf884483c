"""`mentions/`: the records that name each person, so that theirs are found without reading all.

An entry is `TAG KIND/ID`, in the file that the tag's first characters name. A tag is too short to
identify anybody, so an entry is only a candidate. The files are written at checkpoints, and until
then the log holds every record whose entries have changed.

It is not SQLite, which leaves copies of a few deleted keys in its pages, even with `secure_delete`.
"""

import errno
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeAlias

import msgspec

from storage import files
from storage.formats import encode
from storage.records import KINDS, Key, tag

ANYBODY = ""  # whom a record names if it cannot be read
_FILE_DIGITS = 3  # 4,096 files, of some 300 entries each at 100,000 players
_FILES_IN_MEMORY = 64


class _Change(NamedTuple):
    named: set[str]
    affected: set[str] | None  # the people whose entries it may change; None for everybody


Backlog: TypeAlias = dict[Key, _Change]


class PeopleIndex:
    def __init__(self, root: Path) -> None:
        self.directory = root / "mentions"
        self.backlog: Backlog = {}  # what the files do not show yet

    def find(self, person: str) -> set[Key]:
        wanted = {person, ANYBODY}
        found = {key for key, change in self.backlog.items() if wanted & change.named}
        for prefix in map(_tag, wanted):
            entries = self._read(prefix[:_FILE_DIGITS])
            for name in (_record_of(entry) for entry in entries if entry.startswith(prefix)):
                kind, _, record_id = name.partition("/")
                found.add((KINDS[kind], record_id))
        return found

    def note(self, key: Key, before: set[str] | None, after: set[str]) -> None:
        """`before` is None if it is not known whom the record named."""
        if before != after:
            earlier = self.backlog[key].affected if key in self.backlog else {ANYBODY}
            affected = None if earlier is None or before is None else earlier | before | after
            self.backlog[key] = _Change(after, affected)

    def forget(self, written: Backlog) -> None:
        for key, change in written.items():
            if self.backlog[key] is change:
                del self.backlog[key]

    def write(self, backlog: Backlog) -> None:
        """It runs in a thread, so it is given a copy of the backlog."""
        if not backlog:
            return
        new = _by_file((key, change.named) for key, change in backlog.items())
        affected = [change.affected for change in backlog.values()]
        stale = {_tag(person)[:_FILE_DIGITS] for people in affected for person in people or ()}
        if None in affected:
            stale |= self._existing() | new.keys()
        outdated = set(map(_name, backlog))

        def updated(file: str) -> set[str]:
            kept = {entry for entry in self._read(file) if _record_of(entry) not in outdated}
            return kept.union(new[file].decode().splitlines())

        self._write(stale, updated)

    def rebuild(self, records: Iterable[tuple[Key, set[str]]]) -> None:
        new = _by_file(records)
        self._write(self._existing() | new.keys(), lambda file: new[file].decode().splitlines())

    def damaged(self, records: Iterable[tuple[Key, set[str]]]) -> list[str]:
        """The files that cannot be read, or that lack an entry for one of these records."""
        needed = _by_file(records)

        def is_sound(file: str) -> bool:
            try:
                return set(self._read(file)).issuperset(needed[file].decode().splitlines())
            except OSError:
                return False

        every_file = sorted(self._existing() | needed.keys())
        return [self._path(file) for file in every_file if not is_sound(file)]

    def _read(self, file: str) -> list[str]:
        try:
            entries = msgspec.json.decode(files.read(self._path(file)), type=list[str])
            if not {_record_of(entry).partition("/")[0] for entry in entries} <= KINDS.keys():
                raise msgspec.DecodeError("an entry names no kind of record")
            return entries
        except FileNotFoundError:
            return []
        except (msgspec.DecodeError, UnicodeDecodeError):
            cure = f"Stop the bot and delete {self.directory}, which is then built again"
            raise OSError(errno.EIO, f"{self._path(file)} is damaged. {cure}") from None

    def _content(self, file: str) -> bytes | None:
        try:
            return files.read(self._path(file))
        except FileNotFoundError:
            return None

    def _write(self, stale: set[str], entries_of: Callable[[str], Iterable[str]]) -> None:
        remaining = iter(sorted(stale))
        while group := list(islice(remaining, _FILES_IN_MEMORY)):
            contents = {}
            for file in group:
                entries = sorted(entries_of(file))
                content = encode(entries) if entries else None
                if content != self._content(file):
                    contents[self._path(file)] = content
                else:
                    files.remove_draft(self._path(file))
            for error in files.replace_all(contents).values():
                raise error
        files.flush_directory(str(self.directory))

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
