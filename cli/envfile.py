"""Reads `.env` files as people write them.

A value ends with its line, and a lone backslash is a backslash. By python-dotenv's rules, an
unclosed quote drops its line or swallows the next, and `"D:\\new"` holds a line break.
"""

import re
from pathlib import Path
from typing import NamedTuple

from cli.errors import SettingError

# Any name, after whatever a shell or a list would put before it.
_LINE = re.compile(r"""(?:(?:export|set|SET|-)\s+|\$env:)?["']?(\w+)(.*)""")
_ASSIGNMENT = re.compile(r"(?:export\s+)?'?\w+'?\s*=(.*)")
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“”„](.*?)[“”]|[‘’](.*?)[‘’])\s*(?:#.*)?""")
_QUOTES = tuple("\"'“”„‘’")
_ONLY_ESCAPES = re.compile(r"""(?:[^\\]|\\[\\"'])*""")


class Line(NamedTuple):
    """Only a setting that is in effect is judged, so a line is kept as it was typed."""

    text: str
    where: str

    @property
    def is_blank(self) -> bool:
        return re.fullmatch(r"""[^=:]*=\s*(?:""|'')?(?:\s+#.*)?|\w+""", self.text) is not None

    def value(self, name: str) -> str:
        assignment = _ASSIGNMENT.fullmatch(self.text)
        if not assignment:
            raise SettingError(f"{self.where} cannot be read. Write it as {name}=VALUE")
        typed = assignment[1].strip()
        if not typed.startswith(_QUOTES):
            return re.sub(r"\s+#.*", "", typed)
        value = unquote(typed, f"{name}, on {self.where},")
        return re.sub(r"\\(.)", r"\1", value) if _ONLY_ESCAPES.fullmatch(value) else value


def unquote(typed: str, what: str) -> str:
    if not typed.startswith(_QUOTES):
        return typed
    quoted = _QUOTED.fullmatch(typed)
    if not quoted:
        raise SettingError(
            f"{what} opens a quote and does not end with it. Close the quote, or remove it."
        )
    return "".join(quoted.groups("")).strip()


def read_text(path: Path) -> str:
    """Empty if there is no such file."""
    try:
        data = path.read_bytes() if path.is_file() else b""
        # PowerShell's `>` writes UTF-16, and Notepad may add a BOM.
        return data.decode("utf-16" if data.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig")
    except UnicodeError:
        raise SettingError(f"{path.resolve()} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SettingError(f"{path.absolute()} cannot be read: {error.strerror}") from None


def read_lines(path: Path) -> dict[str, Line]:
    """By the name that each begins with. The last wins, and one with no value sets nothing."""
    lines = {}
    for number, text in enumerate(read_text(path).splitlines(), 1):
        if named := _LINE.fullmatch(text.strip()):
            lines[named[1]] = Line(text.strip(), f"line {number} of {path.resolve()}")
    return {name: line for name, line in lines.items() if not line.is_blank}
