"""Reads a text file or standard input, however an editor or a shell has encoded it."""

import codecs
import errno
import io
import sys
from collections.abc import Generator
from contextlib import nullcontext
from pathlib import Path
from typing import cast

# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_lines(name: str, longest: int) -> Generator[str, None, None]:
    """Each line as it arrives, from standard input if `name` is `-`. Raises `OSError`.

    A line of more than `longest` characters is cut, but left long enough to be seen as too long.
    """
    if name == "-" and sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as source:
        buffer = cast(io.BufferedReader, source)
        text = io.TextIOWrapper(buffer, _encoding(buffer.peek(4)), errors="surrogateescape")
        try:
            while line := text.readline(longest + 1):
                yield _repair(line)
                while line and not line.endswith("\n"):
                    line = text.readline(longest + 1)
        except UnicodeError:
            raise OSError(errno.EILSEQ, f"it is not valid {text.encoding} text") from None
        finally:
            text.detach()  # or it would close standard input


def _encoding(start: bytes) -> str:
    for mark, encoding in _MARKS:
        if start.startswith(mark):
            return encoding
    # Without a mark, UTF-16 gives itself away by the zero half of an ASCII character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(start.find(0), "utf-8-sig")


def _repair(line: str) -> str:
    """What is not UTF-8 is most often from Windows, in its Western code page."""
    if not any("\udc80" <= character <= "\udcff" for character in line):
        return line
    return line.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
