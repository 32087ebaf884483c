"""Signs that a setting was meant, but will not take effect."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path

from cli import envfile
from cli.data_dir import data_elsewhere, holds_data, show
from cli.errors import SettingError
from cli.sources import NAMES, SCHEME, Sources

_MISNAMED_FILES = ".env.txt", ".env.env", "env", "env.txt", ".env.example"
_OTHER_DATABASE_NAMES = "DATABASE_URL", "POSTGRES_URL", "POSTGRESQL_URL"


def closest_name(unknown: str) -> str:
    return get_close_matches(unknown.upper(), NAMES, n=1, cutoff=0)[0]


def is_misspelt(name: str) -> bool:
    return name not in NAMES and bool(re.match(r"CRAZY_?8S?_|DISCORD_?TOKEN$", name.upper()))


def stranded_data(directory: Path, earlier: Sequence[Path], *, in_use: bool) -> Iterator[str]:
    """Raises rather than let the bot start empty beside the data of the same setting."""
    chosen = directory.absolute()
    if found := data_elsewhere(directory, earlier):
        fault = f"CRAZY8_DATA_DIR means {chosen}, but was once read as {show(found)}, which"
        if holds_data(directory):
            yield f"{fault} holds other data. Move that folder away if you do not need it."
            return
        fault += f" holds your data. Stop the bot, and move all that is in there to {chosen}."
        if in_use:
            raise SettingError(fault)
        yield fault


def misnamed_files(sources: Sources) -> Iterator[str]:
    for path in (folder / name for folder in sources.folders for name in _MISNAMED_FILES):
        with suppress(SettingError):
            lines = envfile.read_lines(path)
            if missed := [name for name in NAMES if name in lines and name not in sources.names()]:
                yield (
                    f"{path} sets {' and '.join(missed)}, but only a file named .env is read. "
                    "Rename it. Windows hides an ending such as .txt until you tick "
                    "View, File name extensions."
                )


def other_database(sources: Sources) -> Iterator[str]:
    """Such a database may be another program's, so it is never taken without being asked for."""
    for name in _OTHER_DATABASE_NAMES:
        with suppress(SettingError):
            if SCHEME.search(sources[name]):
                yield (
                    f"{name} is set, but the bot does not read it, and stores JSON files. "
                    f"To use that database, set CRAZY8_DATABASE_URL=${name}"
                )
                return
    for scheme in "postgresql", "postgres":
        if line := sources.lines.get(scheme):
            yield (
                f"The address on {line.where} is not read, so the bot stores JSON files. "
                "Put CRAZY8_DATABASE_URL= before it, on the same line."
            )
