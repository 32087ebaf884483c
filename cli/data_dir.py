"""Choosing the data directory, without starting empty beside the host's data."""

import os
import re
from contextlib import suppress
from itertools import islice
from pathlib import Path

from platformdirs import user_data_path

from cli.errors import SettingError
from cli.host import why_short_lived
from storage.records import Player

_NAME = "CRAZY8_DATA_DIR"
# Set by the systemd unit and the image, whose `.env` is often a copy of one from somewhere else.
SERVICE_DIR = "CRAZY8_SERVICE_DIR"


def default_data_dir(checkout: Path | None) -> Path:
    if service := os.environ.get(SERVICE_DIR):
        return Path(service)
    return checkout / "data" if checkout else user_data_path("crazy8", appauthor=False)


def expand(typed: str) -> Path:
    """Does what a shell would, since `.env` files, Docker and panels do not."""
    text = os.path.expanduser(os.path.expandvars(typed))
    if os.path.isabs(text) and os.path.isdir(text):  # whatever odd characters its name holds
        return Path(text)
    if "://" in text:
        raise SettingError(f"{_NAME} holds an address. Put that in CRAZY8_DATABASE_URL.")
    if os.name != "nt" and re.search(r"^[A-Za-z]:/|\\", text):
        raise SettingError(f"{_NAME} is a Windows path, {text}. Name a folder of this machine.")
    if unknown := re.search(r"^~[^/\\]*|\$\{?\w+\}?|%\w+%", text):
        raise SettingError(f"{_NAME} uses {unknown[0]}, which is not known here. Give a full path.")
    return Path(text)


def check_setting(chosen: Path, checkout: Path | None) -> list[str]:
    """Raises if JSON must not be kept where the setting says. Returns any warnings."""
    default = default_data_dir(checkout)
    if chosen == default:
        return []
    if os.environ.get(SERVICE_DIR):
        _check_for_service(chosen, default)
    if some_players(chosen):
        return []
    if checkout and some_players(checkout / chosen):
        raise SettingError(
            f"From this folder, {_NAME} means {chosen.absolute()}, and not {checkout / chosen}, "
            "which holds your data. Give a full path."
        )
    if some_players(default):
        return [
            f"{chosen.absolute()} has no players yet, but {default} has. To keep them, "
            f"stop the bot and move all that is in there, or remove {_NAME}."
        ]
    return []


def some_players(directory: Path, count: int = 1) -> list[str]:
    """The ids of up to `count` players who are stored there."""
    with suppress(OSError, ValueError), os.scandir(directory / Player.kind) as listing:
        names = (entry.name for entry in listing if entry.name.endswith(".json"))
        return [name.removesuffix(".json") for name in islice(names, count)]
    return []


def _check_for_service(chosen: Path, default: Path) -> None:
    nearest = next(filter(os.path.exists, [chosen, *chosen.absolute().parents]))
    cure = f"Remove it, and the bot uses {default}."
    if some_players(chosen):
        cure = f"It holds players, so give it to the bot's user, or move them to {default}."
    elif reason := why_short_lived(chosen):
        raise SettingError(f"{_NAME} is {chosen}, which would not last: {reason}. {cure}")
    if not os.access(nearest, os.W_OK):
        raise SettingError(f"{_NAME} is {chosen}, where the bot may not write. {cure}")
