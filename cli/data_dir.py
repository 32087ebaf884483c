"""From the data directory as it was typed to the one that was meant, without stranding data."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cli.errors import SettingError
from storage.records import Player

_VARIABLE = re.compile(r"\$(?:env:)?([A-Za-z_]\w*)|\$\{(\w+)\}|%([A-Za-z_]\w+)%")
_HOME_VARIABLES = "HOME", "USERPROFILE"  # each system sets only one of them


def expand(typed: str) -> Path:
    """Does what a shell would, since `.env` files, Docker and panels do not."""
    text = _VARIABLE.sub(_variable, typed)
    if re.search(r"[\x00-\x1f]", text):
        raise SettingError(
            f"CRAZY8_DATA_DIR holds a control character: {text!r}. Write its backslashes as /."
        )
    if os.name != "nt" and re.search(r"^[A-Za-z]:/|\\", text) and not _really_exists(text):
        raise SettingError(
            f"CRAZY8_DATA_DIR is a Windows path, {text}, and this is not Windows. "
            "Name a folder of this machine, or remove the setting."
        )
    if "://" in text:
        raise SettingError("CRAZY8_DATA_DIR holds an address. Put that in CRAZY8_DATABASE_URL.")
    if user := re.match(r"~[^/\\]+", text):
        # Windows makes up a home for any name.
        home = os.path.expanduser(user[0])  # noqa: PTH111
        if home == user[0] or not Path(home).exists():
            raise SettingError(
                f"CRAZY8_DATA_DIR begins with {user[0]}, the home of a user that this machine "
                f"does not have. Did you mean ~/{text[1:]}?"
            )
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise SettingError("This user has no home. Give CRAZY8_DATA_DIR a full path.") from None


def some_players(directory: Path, count: int) -> list[str]:
    """The ids of up to `count` players who are stored there."""
    with suppress(OSError, ValueError), os.scandir(directory / Player.kind) as listing:
        names = (entry.name for entry in listing if entry.name.endswith(".json"))
        return [name.removesuffix(".json") for name in islice(names, count)]
    return []


def holds_data(directory: Path) -> bool:
    return bool(some_players(directory, 1))


def data_elsewhere(chosen: Path | None, candidates: Iterable[Path]) -> Path | None:
    for candidate in filter(holds_data, candidates):
        if not (chosen and holds_data(chosen) and candidate.samefile(chosen)):
            return candidate.absolute()
    return None


def show(path: Path) -> str:
    """With any control character in its name made visible."""
    return str(path) if str(path).isprintable() else repr(str(path))


def _really_exists(text: str) -> bool:
    """A folder's name may hold any character, but a mistake seldom gives a full path."""
    return Path(text).is_absolute() and os.path.isdir(text)  # noqa: PTH112


def _variable(found: re.Match[str]) -> str:
    name = "".join(found.groups(""))
    if value := os.environ.get(name):
        return value
    if name in _HOME_VARIABLES and found.start() == 0:
        return "~"
    if _really_exists(found.string):
        return found[0]
    raise SettingError(
        f"CRAZY8_DATA_DIR uses {found[0]}, which is not set. Write the folder's path in full."
    )
