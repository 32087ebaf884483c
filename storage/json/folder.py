"""The data directory: a file for each record, overlaid by the write-ahead log.

Everything here blocks. `JsonStore` decides what runs in a thread, and when.
"""

import errno
import logging
import os
import re
import stat
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from time import monotonic

import msgspec
from filelock import FileLock, Timeout

from storage import files
from storage.errors import StoreError, UnreadableError
from storage.formats import R, Versioned, decode, decode_record, encode, indented
from storage.json.journal import Journal
from storage.json.people_index import ANYBODY, Backlog, PeopleIndex
from storage.json.staging import Staging, set_aside
from storage.json.step_log import StepLog, Texts
from storage.json.watch_list import WatchList
from storage.records import FORMAT, ID_PATTERN, KINDS, Key, Record
from storage.store import Change, others_in

log = logging.getLogger(__name__)

# All that any format has kept here. The host may keep other things beside it, such as backups.
_CONTENTS = (
    *KINDS,
    *("mentions", "journal", "heartbeats", "import.tmp"),
    *("steps.wal", "steps.tmp", "watched.json", "format.json"),
)
_ID = re.compile(ID_PATTERN)
_LOCK_SECONDS = 60
_OUT_OF_RESOURCES = errno.EMFILE, errno.ENFILE, errno.ENOMEM  # no fault of the file's


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.retired = root / "retired"  # the records, once they have been migrated
        self.log = StepLog(root / "steps.wal")
        self.pending: Texts = {}  # what the log holds and the files do not
        self.watched: set[Key] = set()  # the records that have a due time, and damaged ones
        self.people = PeopleIndex(root)
        self.staging = Staging(root)
        self._watch_list = WatchList(root)
        # No record's file changes while this is held. Older releases lock the same name, so a
        # backup is safe beside them. The mode lets the bot use a file that a backup made as root.
        self.checkpoint_lock = FileLock(
            root / "fold.lock", timeout=0, mode=0o666, thread_local=False
        )
        self._marker = root / "format.json"

    def __str__(self) -> str:
        return f"JSON files in {self.root}"

    def check_format(self) -> int | None:
        """The directory's format, if it has one. Raises if this release must not touch it."""
        if not self._marker.exists():
            return None
        return decode(Versioned, self._marker.read_bytes(), str(self._marker)).format

    def claim(self) -> AbstractContextManager[object]:
        """Keep every other process from writing here, until the context ends."""
        self.check_format()
        try:
            return FileLock(self.root / "lock", timeout=0, mode=0o600, thread_local=False).acquire()
        except Timeout:
            raise StoreError(
                f"Another crazy8 process is already using {self.root}. Stop it, or give this "
                "one a directory of its own with CRAZY8_DATA_DIR."
            ) from None

    def recover(self) -> list[UnreadableError]:
        """Prepare for writing, after a clean stop or a crash. Returns the damaged journal files."""
        self._make_private()
        found, started = self.check_format(), monotonic()
        if converting := found not in (None, FORMAT):
            log.info("Converting the data from format %d to %d", found, FORMAT)
        if found != FORMAT:
            with suppress(PermissionError):
                files.flush_directory(str(self.root.absolute().parent))  # the directory may be new
            # Before anything else, so that an older release never misreads what follows.
            files.replace(str(self._marker), encode(Versioned(FORMAT)))
        files.flush_directory(str(self.root))  # the last start may have been killed before it did
        self.staging.recover()
        if self._changed_by_hand():
            files.remove(str(self._watch_list.path))  # without it, both indexes are built again
        for name in *KINDS, self.people.directory.name:
            files.make_directory(str(self.root / name))
        files.remove_draft(str(self.log.path))
        journal = Journal(self.root)
        self.pending = self.log.recover()
        if unfinished := self._unfinished(journal):
            self.log.append(unfinished)
            self.pending |= unfinished
        journal.discard()
        self._load_indexes()
        if converting:
            log.info("Converted the data in %.1f s", monotonic() - started)
        return journal.damage

    def is_retired(self) -> bool:
        return os.path.isdir(self.retired)  # noqa: PTH112  (pathlib raises for a hidden folder)

    def retire(self) -> None:
        with self._unchanging():
            set_aside([self.root / name for name in _CONTENTS], self.retired)

    def everything(self) -> Iterator[Record | UnreadableError]:
        """All that the bot would find if it started now. It writes nothing."""
        if self.staging.committed.exists():
            raise StoreError(
                f"A restore or migration into {self.root} was cut short at its last step. "
                "Start the bot, which finishes it."
            )
        journal = Journal(self.root)
        yield from journal.damage
        try:
            self.pending = self.log.read()
        except UnreadableError as error:
            yield error
        self.pending |= self._unfinished(journal)
        for kind in KINDS.values():
            yield from self.scan(kind)

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        """A consistent snapshot. Meanwhile a running bot keeps its steps in the log."""
        if not self.root.exists():
            return
        self.check_format()
        with self._unchanging():
            for record in self.everything():
                yield record

    def damaged_index(self) -> list[str]:
        """The files of that index by which an erasure would fail, or would miss a record."""
        if self._watch_list.read() is None or not self.people.directory.is_dir():
            return []  # the next start builds it
        with self._unchanging():
            return self.people.damaged(
                (record.key, others_in(record))
                for record in self.everything()
                if isinstance(record, Record) and record.key not in self.pending
            )

    def read(self, kind: type[R], record_id: str) -> R | None:
        if not _ID.match(record_id):
            return None
        text = self._text((kind, record_id))
        if text is None:
            return None
        return decode_record(kind, record_id, text, self._path((kind, record_id)))

    def scan(self, kind: type[R], only: Iterable[str] = ()) -> Iterator[R | UnreadableError]:
        for record_id in only or self._ids(kind):
            try:
                if record := self.read(kind, record_id):
                    yield record
            except UnreadableError as error:
                yield error

    def naming(self, person: str) -> list[Key]:
        wanted, found = f'"{person}"'.encode(), []
        for key in sorted(self.people.find(person), key=self._path):
            with suppress(UnreadableError):
                if key[1] != person and wanted in (self._text(key) or b""):
                    found.append(key)
        return found

    def write(self, texts: Texts, watched: set[Key], backlog: Backlog) -> dict[Key, OSError]:
        """Bring the files up to date, durably. Returns why any could not be."""
        keys = {self._path(key): key for key in texts}
        contents = {self._path(key): text and indented(text) for key, text in texts.items()}
        failures = {keys[path]: error for path, error in files.replace_all(contents).items()}
        for kind in dict.fromkeys(kind for kind, _ in texts):
            try:
                files.flush_directory(str(self.root / kind.kind))
            except OSError as error:
                failures |= {key: error for key in texts if key[0] is kind}
        try:
            self._watch_list.write(watched)
        except OSError as error:
            failures |= dict.fromkeys(watched & texts.keys(), error)
        try:
            self.people.write(backlog)
        except OSError as error:
            failures |= dict.fromkeys(backlog, error)
        return failures

    @contextmanager
    def _unchanging(self) -> Iterator[None]:
        try:
            with self.checkpoint_lock.acquire(timeout=_LOCK_SECONDS):
                yield
        except Timeout:
            raise StoreError(f"A backup is still reading {self.root}.") from None

    def _make_private(self) -> None:
        """A checkout, a copy or an older release leaves the hands open to every account."""
        for path in *(self.root / name for name in _CONTENTS), self.root:
            try:
                if os.name != "nt" and path.exists() and _is_open(path):
                    # A folder comes after its files, so that it shows when they are all done.
                    for each in *(() if path == self.root else path.glob("*")), path:
                        each.chmod(each.stat().st_mode & 0o700)
            except OSError as error:  # another user's, or on a file system without modes
                log.warning("Other accounts may be able to read %s: %s", path, error.strerror)

    def _changed_by_hand(self) -> bool:
        """Whether a file has been added, removed or replaced since the bot last wrote."""
        folders = [self.people.directory, *(self.root / name for name in KINDS)]
        try:
            changed = max(folder.stat().st_mtime for folder in folders)
            log, listing = self.log.path.stat(), self._watch_list.path.stat()
        except FileNotFoundError:
            return True
        # A checkpoint ends by emptying the log. One that was cut short leaves the folders newer.
        return not log.st_size and changed > max(log.st_mtime, listing.st_mtime)

    def _load_indexes(self) -> None:
        files.remove_draft(str(self._watch_list.path))
        listed = self._watch_list.read()
        self.watched = set()
        if listed is None:
            self.people.rebuild((key, self._examine(key)) for key in self._keys())
            self._watch_list.write(self.watched)  # last, since it shows that both are complete
            return
        for key in listed - self.pending.keys():
            self._examine(key)
        for key in self.pending:
            self.people.note(key, None, self._examine(key))

    def _examine(self, key: Key) -> set[str]:
        """Watch a record if it may be due. Returns whom it is to be indexed under."""
        try:
            record = self.read(*key)
        except UnreadableError:
            self.watched.add(key)  # it may need its timer once it is repaired
            return {ANYBODY}
        if record and record.watched:
            self.watched.add(key)
        return others_in(record)

    def _text(self, key: Key) -> bytes | None:
        with suppress(KeyError):  # not `in` first, since a checkpoint may drop it meanwhile
            return self.pending[key]
        path = self._path(key)
        try:
            return files.read(path)
        except FileNotFoundError:
            return None
        except OSError as error:
            if error.errno in _OUT_OF_RESOURCES:
                raise
            raise UnreadableError(f"{path} is unreadable: {error.strerror}") from error

    def _keys(self) -> Iterator[Key]:
        return ((kind, record_id) for kind in KINDS.values() for record_id in self._ids(kind))

    def _ids(self, kind: type[Record]) -> Iterator[str]:
        logged = {record_id for of, record_id in self.pending.copy() if of is kind}
        yield from logged
        with suppress(FileNotFoundError), os.scandir(self.root / kind.kind) as listing:
            for entry in listing:
                record_id, _, extension = entry.name.rpartition(".")
                if extension == "json" and record_id not in logged:
                    yield record_id

    def _unfinished(self, journal: Journal) -> Texts:
        def is_unapplied(change: Change) -> bool:
            try:
                found = self.read(*change.key)
            except UnreadableError:
                return True  # the journal has the whole record
            return change.expected == (found.revision if found else 0)

        return texts_of([change for change in journal.changes if is_unapplied(change)])

    def _path(self, key: Key) -> str:
        return f"{self.root}{os.sep}{key[0].kind}{os.sep}{key[1]}.json"


def _is_open(path: Path) -> bool:
    """A sticky folder, such as /tmp, is everybody's, and not ours to close."""
    mode = path.stat().st_mode
    return bool(mode & 0o077) and not mode & stat.S_ISVTX


def texts_of(step: list[Change]) -> Texts:
    return {key: msgspec.json.encode(record) if record else None for key, _, record in step}
