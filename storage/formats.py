"""Records to JSON and back. One of an older format is converted on the way in."""

from contextlib import suppress
from typing import TypeVar

import msgspec

from storage.errors import NewerFormatError, UnreadableError
from storage.migrations.records import upgraded
from storage.records import FORMAT, Record

R = TypeVar("R", bound=Record)
T = TypeVar("T")

_BOM = b"\xef\xbb\xbf"  # Windows editors add one


class Versioned(msgspec.Struct):
    """The one field that every version has, so it is read before the rest is judged."""

    format: int


def encode(value: object) -> bytes:
    return indented(msgspec.json.encode(value))


def indented(text: bytes) -> bytes:
    return msgspec.json.format(text, indent=2) + b"\n"


def decode(kind: type[T], data: bytes, where: str) -> T:
    """`where` names the file or row in an error."""
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        found = msgspec.json.decode(data, type=kind)
        if isinstance(found, Record) and found.format == FORMAT and b'"format"' in data:
            return found  # as nearly every record is, so that it is decoded only once
    data = data.removeprefix(_BOM)
    try:
        version = msgspec.json.decode(data, type=Versioned).format
        refuse_newer(f"{where} has format", version, FORMAT)
        if version < FORMAT and issubclass(kind, Record):
            data = _upgraded(kind.kind, data)
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        reason = str(error) if data.strip() else "it is empty"
        raise UnreadableError(f"{where} is unreadable: {reason}") from error


def decode_record(kind: type[R], record_id: str, data: bytes, where: str) -> R:
    record = decode(kind, data, where)
    if record.id != record_id:
        raise UnreadableError(f"{where} is unreadable: it holds the id {record.id}")
    if record.revision < 1:
        raise UnreadableError(f"{where} is unreadable: its revision must be at least 1")
    return record


def refuse_newer(what: str, found: int, known: int) -> None:
    if found > known:
        raise NewerFormatError(
            f"{what} {found}, and this release reads up to {known}. "
            "Upgrade the bot; the data has not been touched."
        )


def _upgraded(kind: str, data: bytes) -> bytes:
    fields = msgspec.json.decode(data)
    try:
        return msgspec.json.encode(upgraded(kind, fields))
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise msgspec.DecodeError(f"it is not laid out as its format was: {error!r}") from error
