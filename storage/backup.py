"""A backup: one gzip file of JSON lines, which either store can be written to or filled from.

The first line gives the format, and each other is `[KIND, RECORD]`. gzip's own checksum and
length show whether the file is whole.
"""

import gzip
import zlib
from collections.abc import AsyncIterator
from pathlib import Path
from uuid import uuid4

import msgspec

from storage import files
from storage.errors import StoreError, UnreadableError
from storage.formats import decode, refuse_newer
from storage.records import FORMAT, KINDS, Key, Record
from storage.store import Source


class _Header(msgspec.Struct):
    crazy8_backup: bool
    format: int


class Backup:
    def __init__(self, path: Path) -> None:
        self._path = path

    async def write(self, source: Source) -> tuple[int, list[UnreadableError]]:
        """Returns how many records it wrote, and the damaged ones that it left out.

        The file appears whole or not at all, and only its owner can read it.
        """
        if self._path.exists():
            raise StoreError(f"{self._path} exists, and is never overwritten. Give a new name.")
        # Not `tempfile`, which on Windows answers a refusal by trying other names, for hours.
        draft = self._path.with_name(f"{self._path.name}.{uuid4().hex}.tmp")
        draft.touch(0o600, exist_ok=False)
        try:
            with draft.open("wb") as raw:
                with gzip.GzipFile("", "wb", compresslevel=1, fileobj=raw) as packed:
                    count, left_out = await _pack(source, packed)
                raw.flush()
                files.flush(raw.fileno())
            if not count:
                raise StoreError(f"There is nothing to back up: no sound records in {source}.")
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
        files.flush_directory(str(self._path.parent))
        return count, left_out

    async def count(self) -> int:
        """Reads it through, and raises unless it can be restored."""
        seen: set[Key] = set()
        async for record in self.records():
            if record.key in seen:
                twice = f"{record.kind}/{record.id}"
                raise UnreadableError(f"{self._path} is damaged: it holds {twice} twice")
            seen.add(record.key)
        if not seen:
            raise UnreadableError(f"{self._path} is damaged: it holds no records")
        return len(seen)

    async def records(self) -> AsyncIterator[Record]:
        try:
            with gzip.open(self._path) as packed:
                header = msgspec.json.decode(packed.readline(), type=_Header)
                refuse_newer(f"{self._path} has format", header.format, FORMAT)
                for line in packed:
                    kind, text = msgspec.json.decode(line, type=tuple[str, msgspec.Raw])
                    yield decode(KINDS[kind], bytes(text), str(self._path))
        except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError, KeyError) as error:
            raise UnreadableError(
                f"{self._path} is damaged, or was not made by `crazy8 backup`: {error}"
            ) from error


async def _pack(source: Source, packed: gzip.GzipFile) -> tuple[int, list[UnreadableError]]:
    count, left_out = 0, []
    packed.write(msgspec.json.encode(_Header(True, FORMAT)) + b"\n")
    async for record in source.records():
        if isinstance(record, UnreadableError):
            left_out.append(record)
        else:
            packed.write(msgspec.json.encode((record.kind, record)) + b"\n")
            count += 1
    return count, left_out
