"""From the data directory as it was typed to the one that was meant, without stranding data."""

import os
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from platformdirs import user_data_path

from cli.environment import Environment
from cli.errors import SettingError
from storage.records import Player

_NAME = "CRAZY8_DATA_DIR"
_VARIABLE = re.compile(r"\$(?:env:)?([A-Za-z_]\w*)|\$\{(\w+)\}|%([A-Za-z_]\w+)%")


def choose_data_dir(
    environment: Environment, flag: Path | None, checkout: Path | None, *, in_use: bool
) -> tuple[Path, list[str]]:
    """With its warnings. Only one that is `in_use` can be refused."""
    default = checkout / "data" if checkout else user_data_path("crazy8", appauthor=False)
    # Where the data is if the setting was ever taken literally, or from its file's folder.
    literal = Path(os.path.expanduser(flag or environment.literal(_NAME) or default))
    starts = [Path()] if flag or os.environ.get(_NAME) else reversed(environment.folders)
    earlier = [(start / literal).absolute() for start in starts if some_players(start / literal)]
    try:
        chosen = _expand(str(flag or environment[_NAME])) or default
    except SettingError as error:
        if literal.is_absolute() and literal != default and os.path.isdir(literal):
            return literal, []  # a folder's name may hold anything, and mistakes seldom exist
        fault = f"{error}\nThere is data in {_show(earlier[0])}." if earlier else str(error)
        if in_use:
            raise SettingError(fault) from None
        return [*earlier, default][0], [fault]
    is_empty = not some_players(chosen)
    for other in earlier:
        fault = f"{_NAME} means {chosen.absolute()}, but was once read as {_show(other)}, which"
        if is_empty:
            fault += " holds your data. Stop the bot, and move all that is in there to the first."
            if in_use:
                raise SettingError(fault)
            return chosen, [fault]
        if not other.samefile(chosen):
            return chosen, [f"{fault} holds other data. Move it away if you do not need it."]
    if in_use and is_empty and not flag and some_players(default):
        return chosen, [
            f"{chosen.absolute()} has no players yet, but {default} has. To keep them, "
            f"stop the bot and move all that is in there, or remove {_NAME}."
        ]
    return chosen, []


def some_players(directory: Path, count: int = 1) -> list[str]:
    """The ids of up to `count` players who are stored there."""
    with suppress(OSError, ValueError), os.scandir(directory / Player.kind) as listing:
        names = (entry.name for entry in listing if entry.name.endswith(".json"))
        return [name.removesuffix(".json") for name in islice(names, count)]
    return []


def _expand(typed: str) -> Path | None:
    """Does what a shell would, since `.env` files, Docker and panels do not."""
    text = _VARIABLE.sub(_variable, typed)
    if re.search(r"[\x00-\x1f]", text):
        raise SettingError(f"{_NAME} holds a control character: {text!r}. Write backslashes as /.")
    if os.name != "nt" and re.search(r"^[A-Za-z]:/|\\", text):
        raise SettingError(f"{_NAME} is a Windows path, {text}. Name a folder of this machine.")
    if "://" in text:
        raise SettingError(f"{_NAME} holds an address. Put that in CRAZY8_DATABASE_URL.")
    # Windows makes up a home for any name.
    if (user := re.match(r"~[^/\\]+", text)) and not os.path.isdir(os.path.expanduser(user[0])):
        raise SettingError(f"{_NAME} is in the home of no known user. Did you mean ~/{text[1:]}?")
    try:
        return Path(text).expanduser() if text else None
    except RuntimeError:
        raise SettingError(f"This user has no home. Give {_NAME} a full path.") from None


def _variable(found: re.Match[str]) -> str:
    name = "".join(found.groups(""))
    if value := os.environ.get(name):
        return value
    if name in ("HOME", "USERPROFILE") and found.start() == 0:  # each system sets only one
        return "~"
    raise SettingError(f"{_NAME} uses {found[0]}, which is not set. Write the path in full.")


def _show(path: Path) -> str:
    """With any control character in its name made visible."""
    return str(path) if str(path).isprintable() else repr(str(path))
