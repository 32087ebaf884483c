"""Reads text however an editor or a shell has encoded it."""

import codecs
import errno
import io
import math
import re
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

from charset_normalizer import from_bytes

# Latin-1 takes any bytes, so there is always a reading.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]
_NOT_ASCII_TEXT = re.compile(r"[^ -~\r\n]")
_SAMPLE_BYTES = 2**20


def encoding_of(data: bytes) -> str:
    """The library's own ranking is for prose, and can take a few suit symbols for Chinese."""
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    plainest = min(readings, key=lambda reading: len(_NOT_ASCII_TEXT.findall(str(reading))))
    if "\0" in str(plainest).partition("\n")[0]:
        raise OSError(errno.EILSEQ, "it is not valid text")
    return plainest.encoding.replace("utf_8", "utf_8_sig")


def read_lines(name: str, longest: int) -> Generator[str, None, None]:
    """Each line as it arrives, from standard input if `name` is `-`. Raises `OSError`.

    A line of more than `longest` characters is cut, but left long enough to be seen as too long.
    """
    if name == "-" and sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    source: Any = sys.stdin.buffer if name == "-" else Path(name).open("rb")  # noqa: SIM115
    with source, io.BufferedReader(source.raw, _SAMPLE_BYTES) as buffer:
        arrived = buffer.peek()
        _, whole = codecs.utf_8_decode(arrived, "ignore")  # it may end within a character
        text = io.TextIOWrapper(buffer, encoding_of(arrived[:whole]), errors="replace")
        while line := text.readline(longest + 1):
            yield line
            while line and not line.endswith("\n"):
                line = text.readline(longest + 1)
