"""The environment and the `.env` files, read as people write them."""

import os
import re
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import parse_stream

from cli.errors import SettingError
from cli.textfile import encoding_of

# A line is known by its name, after whatever a shell or a list would put before that.
_NAME = re.compile(r"""(?:(?:export|set|SET|-)\s+|\$env:)?["']?(\w+)""")
_BLANK = re.compile(r"""[^=:]*=\s*(?:""|'')?(?:\s+#.*)?|\w+""")
_QUOTED = re.compile(r"""[^=]*=\s*["'“”„‘’]""")
_ENDING = r"\s*(?:#|$)"  # what follows the quote that closes a value
_ONLY_ESCAPES = re.compile(r"""(?:[^\\]|\\[\\"'])*""")


class Line(NamedTuple):
    """A line is parsed only when it is used, and alone, so an unclosed quote spoils no other."""

    name: str
    text: str
    where: str

    def literal(self) -> str | None:
        binding = next(parse_stream(StringIO(self.text)))
        return binding.value if binding.key == self.name else None

    def value(self) -> str:
        quoted = _QUOTED.match(self.text)
        line = self._replace(text=_escaped(self.text, quoted.end())) if quoted else self
        if (value := line.literal()) is None:
            cure = "Close the quote, or remove it." if quoted else f"Write it as {self.name}=VALUE"
            raise SettingError(f"{self.name} cannot be read from {self.where}. {cure}")
        return value.strip()


class Environment:
    """The environment wins over `./.env`, which wins over the checkout's `.env`."""

    def __init__(self, checkout: Path | None) -> None:
        self.folders = list(dict.fromkeys([(checkout or Path()).absolute(), Path.cwd()]))
        self.lines: dict[str, Line] = {}
        for folder in self.folders:
            self.lines |= read_env_file(folder / ".env")
        self.names = {*self.lines, *filter(os.environ.get, os.environ)}

    def __getitem__(self, name: str) -> str:
        if typed := os.environ.get(name):
            # `docker --env-file` and panels pass on quotes, comments and a pasted name.
            typed = re.sub(r"\s+#\s.*", "", typed.strip().removeprefix(f"{name}="))
            line = Line(name, f"{name}={typed}", "the environment")
            return line.value() if _QUOTED.match(line.text) else typed
        return self.lines[name].value() if name in self.lines else ""

    def literal(self, name: str) -> str:
        """The value with nothing corrected, which is how release 1.0 read it."""
        in_file = self.lines[name].literal() if name in self.lines else None
        return (os.environ.get(name) or in_file or "").strip()


def read_env_file(path: Path) -> dict[str, Line]:
    """By name. The last line wins, and one with no value sets nothing."""
    try:
        data = path.read_bytes() if path.is_file() else b""
        texts = [text.strip() for text in data.decode(encoding_of(data)).splitlines()]
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}") from None
    lines = {
        named[1]: Line(named[1], text, f"line {number} of {path}")
        for number, text in enumerate(texts, 1)
        if (named := _NAME.match(text))
    }
    return {name: line for name, line in lines.items() if not _BLANK.fullmatch(line.text)}


def _escaped(line: str, start: int) -> str:
    """People escape nothing: `"D:\\new"` holds no line break, and `'Bob's'` is one word."""
    name, quote, value = line[: start - 1], line[start - 1], line[start:]
    if not _ONLY_ESCAPES.fullmatch(value):
        value = value.replace("\\", "\\\\")
    if quote not in "\"'":  # a phone or a word processor has curled them
        quote, value = '"', re.sub(rf"[“”‘’](?={_ENDING})", '"', value)
    return name + quote + re.sub(rf"(?<!\\){quote}(?!{_ENDING})", rf"\\{quote}", value)
