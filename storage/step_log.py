"""The write-ahead log: the steps that are saved, but may not be in their records' files yet.

A line is what one flush saved: a CRC-32, then a JSON object that maps `KIND/ID` to the whole
record, or to null for a deletion. A later line replaces an earlier one's record, so
replaying the log twice is harmless.

Everything here blocks, and one thread at a time may call it.
"""

import errno
from pathlib import Path
from typing import TypeAlias
from zlib import crc32

import msgspec

from storage import files
from storage.errors import UnconfirmedError, UnreadableError
from storage.records import KINDS, Key

Texts: TypeAlias = dict[Key, bytes | None]  # each record as JSON on one line; None: deleted

_REFUSALS = errno.ENOSPC, errno.EDQUOT, errno.EROFS


class StepLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0  # in bytes, of the lines that were saved
        self._in_doubt = True  # whether the disk may hold more than those, or less

    @property
    def empty(self) -> bool:
        return not self.size and not self._in_doubt

    def read(self) -> Texts:
        """A torn last line is left out: it was never flushed, so nobody was told of it."""
        try:
            *lines, _ = files.read(str(self.path)).split(b"\n")
        except FileNotFoundError:
            lines = []
        while lines and not _is_whole(lines[-1]):
            lines.pop()
        texts: Texts = {}
        for number, line in enumerate(lines, 1):
            if not _is_whole(line):
                raise UnreadableError(
                    f"{self.path} is unreadable: line {number} is damaged. Restore a backup, or "
                    "delete that line to go on without the moves that it held"
                )
            texts |= _parse(line)
        self.size, self._in_doubt = sum(len(line) + 1 for line in lines), True
        return texts

    def append(self, texts: Texts) -> None:
        """After an `OSError` the log is as it was."""
        self.sync()
        line = _line(texts)
        try:
            files.append(str(self.path), line)
        except OSError as error:
            self._undo_append(line, error)
            raise
        self.size += len(line)

    def restart(self, texts: Texts) -> None:
        """Forget everything but `texts`."""
        line = _line(texts) if texts else b""
        if line:
            files.replace(str(self.path), line)
        self.size, self._in_doubt = len(line), True
        self.sync()

    def sync(self) -> None:
        """Make the disk hold the saved lines durably, and cut off anything after them."""
        if self._in_doubt:
            self.size = files.shorten(str(self.path), self.size)
            files.flush_directory(str(self.path.parent))
            self._in_doubt = False

    def _undo_append(self, line: bytes, cause: OSError) -> None:
        self._in_doubt = True
        try:
            self.sync()
        except OSError as error:
            # After a refusal, such as a full disk, the file's size tells whether the line is
            # there. After an I/O error it may be on the disk whatever the size says.
            refused = cause.errno in _REFUSALS or isinstance(cause, PermissionError)
            if not refused or self._may_reach(self.size + len(line)):
                raise UnconfirmedError(f"a step may or may not be saved: {cause}") from error

    def _may_reach(self, size: int) -> bool:
        try:
            return self.path.stat().st_size >= size
        except OSError:
            return True


def _line(texts: Texts) -> bytes:
    named = {
        f"{kind.kind}/{name}": text and msgspec.Raw(text) for (kind, name), text in texts.items()
    }
    body = msgspec.json.encode(named)
    return b"%08x %b\n" % (crc32(body), body)


def _is_whole(line: bytes) -> bool:
    check, _, body = line.rstrip().partition(b" ")
    return bool(body) and check == b"%08x" % crc32(body)


def _parse(line: bytes) -> Texts:
    texts: Texts = {}
    for name, raw in msgspec.json.decode(line[9:], type=dict[str, msgspec.Raw]).items():
        kind, _, record_id = name.partition("/")
        texts[KINDS[kind], record_id] = None if bytes(raw) == b"null" else bytes(raw)
    return texts
