"""Reads text as editors and shells save it: UTF-8, with or without a mark, or UTF-16 with one."""

import errno
import io
import sys
from collections.abc import Generator
from pathlib import Path
from typing import Any

import webencodings

_NOT_TEXT = errno.EILSEQ, "it is not valid text in UTF-8 or UTF-16. Save it as UTF-8"


def read_lines(name: str, longest: int = sys.maxsize - 1) -> Generator[str, None, None]:
    """Each line as it arrives, from standard input if `name` is `-`. Raises `OSError`.

    A line of more than `longest` characters is cut, but left long enough to be seen as too long.
    """
    if name == "-" and sys.stdin is None:
        raise OSError(errno.EBADF, "standard input is closed")
    source: Any = sys.stdin.buffer if name == "-" else Path(name).open("rb")  # noqa: SIM115
    with source:
        start, encoding = webencodings.decode(source.peek(), webencodings.UTF8)
        if "\0" in start.partition("\n")[0]:  # UTF-32, or UTF-16 without its mark
            raise OSError(*_NOT_TEXT)
        text = io.TextIOWrapper(source, encoding.name)
        try:
            while line := text.readline(longest + 1):
                yield line.removeprefix("\ufeff") if len(line) <= longest else line
                while line and not line.endswith("\n"):
                    line = text.readline(longest + 1)
        except UnicodeError:
            raise OSError(*_NOT_TEXT) from None
