"""Where settings are read from."""

import logging
import os
import re
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values

from cli import envfile

NAMES = (
    "DISCORD_TOKEN",
    "CRAZY8_DATA_DIR",
    "CRAZY8_DATABASE_URL",
    "CRAZY8_SHARD_COUNT",
    "CRAZY8_SHARD_IDS",
)
SCHEME = re.compile(r"(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)  # of a database


class Sources:
    """The environment wins over `./.env`, which wins over the checkout's `.env`."""

    def __init__(self, checkout: Path | None) -> None:
        self.folders = list(dict.fromkeys([(checkout or Path()).absolute(), Path.cwd()]))
        self.lines: dict[str, envfile.Line] = {}
        for folder in self.folders:
            self.lines |= envfile.read_lines(folder / ".env")

    def __getitem__(self, name: str) -> str:
        if typed := os.environ.get(name):
            # `docker --env-file` and panels pass on quotes, comments and a pasted name.
            typed = re.sub(r"\s+#\s.*", "", typed.strip().removeprefix(f"{name}="))
            return envfile.unquote(typed, name)
        return self.lines[name].value(name) if name in self.lines else ""

    def names(self) -> list[str]:
        return [*self.lines, *(n for n in os.environ if os.environ[n] and n not in self.lines)]

    def unmended(self, name: str) -> str:
        """The value by python-dotenv's rules alone, which is how release 1.0 read it."""
        logging.getLogger("dotenv").setLevel(logging.ERROR)  # its complaints name no cure
        texts = (StringIO(envfile.read_text(folder / ".env"), None) for folder in self.folders)
        values = [dotenv_values(stream=text, interpolate=False).get(name) for text in texts]
        return next(filter(None, [os.environ.get(name), *reversed(values)]), "").strip()
