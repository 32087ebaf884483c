"""The environment and the `.env` files. What cannot be right is refused, and never repaired."""

import os
import re
from io import StringIO
from pathlib import Path

from dotenv.parser import parse_stream

from cli.errors import SettingError
from cli.textfile import read_lines

# `docker run --env-file` and many panels pass on whatever was typed after the first `=`.
_FAULTS = {
    r"[\x00-\x1f]": (
        "holds a control character, which is what a backslash makes between double quotes. "
        "Remove the quotes, or write each backslash as /."
    ),
    r"""^["'“”„‘’]""": "begins with a quote, which has become part of it. Remove the quotes.",
    r"\s#\s": "holds a comment, which has become part of it. Put that on a line of its own.",
    r"^[A-Z0-9_]+=": "holds a name as well as a value. Keep only what follows the =.",
}


class Environment:
    """The environment wins over `./.env`, which wins over the checkout's `.env`."""

    def __init__(self, checkout: Path | None) -> None:
        self.folders = list(dict.fromkeys([(checkout or Path()).absolute(), Path.cwd()]))
        self.values: dict[str, str] = {}
        for source in *(read_env_file(folder / ".env") for folder in self.folders), os.environ:
            self.values |= {name: value for name, value in source.items() if value}

    def __getitem__(self, name: str) -> str:
        """No message quotes the value, which may be a secret."""
        value = self.values.get(name, "").strip()
        for sign, fault in _FAULTS.items():
            if re.search(sign, value):
                raise SettingError(f"{name} {fault}")
        return value


def read_env_file(path: Path) -> dict[str, str]:
    """Not `dotenv_values`, which skips a bad line and reads an unset `${NAME}` as nothing."""
    try:
        text = "".join(read_lines(str(path))) if path.is_file() else ""
    except OSError as error:
        raise SettingError(f"{path} cannot be read: {error.strerror}.") from None
    values = {}
    for name, value, (typed, line), failed in parse_stream(StringIO(text)):
        if failed or (name and (value is None or not re.fullmatch(r"[\w.-]+", name))):
            line += typed.removesuffix(typed.lstrip()).count("\n")  # the blank lines before it
            raise SettingError(
                f"Line {line} of {path} cannot be read. Write it as NAME=VALUE, on one line, "
                "and close or remove any quote."
            )
        if name and value:
            values[name] = value
    return values
