"""The write-ahead log: the steps that are saved, but may not be in their records' files yet.

A line is what one flush saved: a CRC-32, then a JSON object that maps `KIND/ID` to the whole
record, or to null for a deletion. A later line replaces an earlier one's record, so
replaying the log twice is harmless.

Everything here blocks, and one thread at a time may call it.
"""

import errno
import logging
import re
from pathlib import Path
from typing import TypeAlias
from zlib import crc32

import msgspec

from storage import files
from storage.errors import DamagedLogError, UnconfirmedError
from storage.records import KINDS, Key

log = logging.getLogger(__name__)

Texts: TypeAlias = dict[Key, bytes | None]  # each record as JSON on one line; None: deleted

_REFUSALS = errno.ENOSPC, errno.EDQUOT, errno.EROFS
_BEFORE_A_LINE = re.compile(rb'(?=[0-9a-f]{8} \{"\w+/)')  # even if the line end before it is lost
_BEGINNING = re.compile(rb'^[0-9a-f]{8} |\{"\w+/')  # one damaged byte cannot spoil both


class StepLog:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.size = 0  # in bytes, of the lines that were saved
        self._needs_sync = True  # whether the disk may hold more than those, or less

    @property
    def empty(self) -> bool:
        return not self.size and not self._needs_sync

    def read(self) -> Texts:
        return _parse(self._valid_lines(self._content()))

    def recover(self) -> Texts:
        """Read it, and leave only its valid lines on the disk, ready for the next."""
        content = self._content()
        lines = self._valid_lines(content)
        kept = b"".join(lines)
        if not content.startswith(kept):  # a line end is missing or damaged
            files.replace(str(self.path), kept)
        elif torn := len(content) - len(kept):
            log.warning("Dropped a torn line of %d bytes from the end of %s", torn, self.path)
        self.size, self._needs_sync = len(kept), True
        self.sync()
        return _parse(lines)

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
        self.size, self._needs_sync = len(line), True
        self.sync()

    def sync(self) -> None:
        """Make the disk hold the saved lines durably, and cut off anything after them."""
        if self._needs_sync:
            self.size = files.shorten(str(self.path), self.size)
            files.flush_directory(str(self.path.parent))
            self._needs_sync = False

    def _content(self) -> bytes:
        try:
            return files.read(str(self.path))
        except FileNotFoundError:
            return b""

    def _valid_lines(self, content: bytes) -> list[bytes]:
        """Only the last line can be torn by a crash, since each is flushed before the next.

        That one was never acknowledged, so it is dropped. Any other damage has lost a saved step.
        """
        valid: list[bytes] = []
        damaged: list[tuple[int, bytes]] = []
        damaged_earlier = False
        for number, text in enumerate(content.split(b"\n"), 1):
            for piece in filter(bytes.strip, _BEFORE_A_LINE.split(text)):
                if line := _validated(piece):
                    valid.append(line)
                    damaged_earlier = bool(damaged)
                else:
                    damaged.append((number, piece))
        # A torn line may hold stray line ends, so it is the beginnings that are counted.
        if damaged_earlier or sum(bool(_BEGINNING.search(piece)) for _, piece in damaged) > 1:
            raise DamagedLogError(self.path, sorted({number for number, _ in damaged}))
        return valid

    def _undo_append(self, line: bytes, cause: OSError) -> None:
        self._needs_sync = True
        try:
            self.sync()
        except OSError as error:
            # After a refusal, such as a full disk, the file's size tells whether the line is
            # there. After an I/O error it may be on the disk whatever the size says.
            refused = cause.errno in _REFUSALS or isinstance(cause, PermissionError)
            if not refused or self._may_be_as_long_as(self.size + len(line.rstrip())):
                raise UnconfirmedError(f"a step may or may not be saved: {cause}") from error

    def _may_be_as_long_as(self, size: int) -> bool:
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


def _validated(piece: bytes) -> bytes | None:
    """The line as it was written, if its checksum holds. Its line end may have become any byte."""
    for text in piece.rstrip(), piece[:-1]:
        check, _, body = text.partition(b" ")
        if body and check == b"%08x" % crc32(body):
            return text + b"\n"
    return None


def _parse(lines: list[bytes]) -> Texts:
    texts: Texts = {}
    for line in lines:
        for name, raw in msgspec.json.decode(line[9:], type=dict[str, msgspec.Raw]).items():
            kind, _, record_id = name.partition("/")
            texts[KINDS[kind], record_id] = None if bytes(raw) == b"null" else bytes(raw)
    return texts
