"""From the data directory as it was typed to the one that was meant, without stranding data."""

import os
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from platformdirs import user_data_path

from cli.environment import Environment
from cli.errors import SettingError
from cli.host import why_short_lived
from storage.records import Player

_NAME = "CRAZY8_DATA_DIR"
# Set by the systemd unit and the image, whose `.env` is often a copy of one from somewhere else.
SERVICE_DIR = "CRAZY8_SERVICE_DIR"
_VARIABLE = re.compile(r"\$(?:env:)?([A-Za-z_]\w*)|\$\{(\w+)\}|%([A-Za-z_]\w+)%")


def choose_data_dir(
    environment: Environment, flag: Path | None, checkout: Path | None, *, in_use: bool
) -> tuple[Path, list[str]]:
    """The directory and any warnings. A bad one raises only if `in_use`: not with a database."""
    default = checkout / "data" if checkout else user_data_path("crazy8", appauthor=False)
    default = Path(os.environ.get(SERVICE_DIR) or default)
    as_service = bool(os.environ.get(SERVICE_DIR)) and not flag
    # Data may lie at an earlier reading of the setting: unexpanded, or relative to its `.env`.
    literal = Path(os.path.expanduser(flag or environment.literal(_NAME) or default))
    starts = [Path()] if flag or os.environ.get(_NAME) else environment.folders
    earlier = [(start / literal).absolute() for start in starts if some_players(start / literal)]
    try:
        typed = str(flag or environment[_NAME])
        chosen = _expand(typed) if typed else default
        if as_service and chosen != default:
            _check_for_service(chosen)
    except SettingError as error:
        fault = f"{error}\nThere is data in {_show(earlier[0])}." if earlier else str(error)
        if as_service and (some_players(default) or not earlier):
            return default, [f"{fault} The bot uses {default} instead."]
        if in_use:
            raise SettingError(fault) from None
        return [*earlier, default][0], [fault]
    if warning := _left_behind(chosen, earlier, in_use=in_use):
        return chosen, [warning]
    if in_use and not flag and not some_players(chosen) and some_players(default):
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


def _left_behind(chosen: Path, earlier: list[Path], *, in_use: bool) -> str | None:
    """Raises rather than let the bot start empty beside the data of the same setting."""
    for other in earlier:
        fault = f"{_NAME} means {chosen.absolute()}, but was once read as {_show(other)}, which"
        if not some_players(chosen):
            fault += " holds your data. Stop the bot, and move all that is in there to the first."
            if in_use:
                raise SettingError(fault)
            return fault
        if not other.samefile(chosen):
            return f"{fault} holds other data. Move that folder away if you do not need it."
    return None


def _check_for_service(directory: Path) -> None:
    nearest = next(filter(os.path.exists, [directory, *directory.absolute().parents]))
    if not os.access(nearest, os.W_OK):
        raise SettingError(f"{_NAME} is {directory}, where the bot may not write. Remove it.")
    if not some_players(directory) and (reason := why_short_lived(directory)):
        raise SettingError(f"{_NAME} is {directory}, which would not last: {reason}. Remove it.")


def _expand(typed: str) -> Path:
    """Does what a shell would, since `.env` files, Docker and panels do not."""
    text = _VARIABLE.sub(_variable, typed)
    if re.search(r"[\x00-\x1f]", text):
        raise SettingError(f"{_NAME} holds a control character: {text!r}. Write backslashes as /.")
    if os.name != "nt" and re.search(r"^[A-Za-z]:/|\\", text) and not _really_exists(text):
        raise SettingError(f"{_NAME} is a Windows path, {text}. Name a folder of this machine.")
    if "://" in text:
        raise SettingError(f"{_NAME} holds an address. Put that in CRAZY8_DATABASE_URL.")
    # Windows makes up a home for any name.
    if (user := re.match(r"~[^/\\]+", text)) and not os.path.isdir(os.path.expanduser(user[0])):
        raise SettingError(f"{_NAME} is in the home of no known user. Did you mean ~/{text[1:]}?")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise SettingError(f"This user has no home. Give {_NAME} a full path.") from None


def _variable(found: re.Match[str]) -> str:
    name = "".join(found.groups(""))
    if value := os.environ.get(name):
        return value
    if name in ("HOME", "USERPROFILE") and found.start() == 0:  # each system sets only one
        return "~"
    if _really_exists(found.string):
        return found[0]
    raise SettingError(f"{_NAME} uses {found[0]}, which is not set. Write the path in full.")


def _really_exists(text: str) -> bool:
    """An existing absolute path is taken literally, whatever odd characters its name holds."""
    return os.path.isabs(text) and os.path.isdir(text)


def _show(path: Path) -> str:
    """With any control character in its name made visible."""
    return str(path) if str(path).isprintable() else repr(str(path))
