"""The settings, and the signs that one was meant but will not take effect."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from cli.data_dir import SERVICE_DIR, check_setting, default_data_dir, expand
from cli.environment import Environment, read_env_file
from cli.errors import SettingError

NAMES = (
    "DISCORD_TOKEN",
    "CRAZY8_DATA_DIR",
    "CRAZY8_DATABASE_URL",
    "CRAZY8_SHARD_COUNT",
    "CRAZY8_SHARD_IDS",
)
TOKEN_CURE = (
    "In the Discord Developer Portal, open your application, choose Bot, then Reset Token, "
    "and put DISCORD_TOKEN=... in the environment or in a .env file."
)
_SCHEMES = "postgresql://", "postgres://"
_MISNAMED_FILES = ".env.txt", ".env.env", "env", "env.txt", ".env.example"


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    token: str = field(default="", repr=False)
    database_url: str = field(default="", repr=False)
    shard_count: int = 1
    shard_ids: list[int] | None = None  # None: all of them
    misspelt: Mapping[str, str] = field(default_factory=dict)  # each with the name it is nearest
    warnings: tuple[str, ...] = ()  # what may not be as the host meant, each with its cure
    data_dir_chosen: bool = True  # False: it is the default


def load_settings(checkout: Path | None, data_dir: Path | None = None) -> Settings:
    environment = Environment(checkout)
    url = _database_url(environment)
    typed = str(data_dir or environment["CRAZY8_DATA_DIR"])
    directory = expand(typed) if typed else default_data_dir(checkout)
    warnings = [] if url or data_dir else check_setting(directory, checkout)
    count = _shard_count(environment["CRAZY8_SHARD_COUNT"] or "1")
    ids = _shard_ids(text, count) if (text := environment["CRAZY8_SHARD_IDS"]) else None
    if ids and len(ids) < count and not url:
        raise SettingError(
            "CRAZY8_SHARD_IDS leaves shards to other processes, and JSON files serve only one. "
            "Set CRAZY8_DATABASE_URL, or remove CRAZY8_SHARD_IDS."
        )
    misspelt = {
        name: get_close_matches(name.upper(), NAMES, cutoff=0)[0]
        for name in sorted(environment.values.keys() - {*NAMES, SERVICE_DIR})
        if re.match(r"CRAZY_?8S?_|DISCORD_?TOKEN$", name.upper())
    }
    warnings += [*_misnamed_files(environment), *([] if url else _unused_databases(environment))]
    token = environment["DISCORD_TOKEN"]
    return Settings(directory, token, url, count, ids, misspelt, tuple(warnings), bool(typed))


def token_fault(token: str) -> str | None:
    if not token:
        return "DISCORD_TOKEN is not set."
    if not re.fullmatch(r"[!-~]+", token):
        return "DISCORD_TOKEN holds a space or another character that no token has."
    return None


def _database_url(environment: Environment) -> str:
    url = environment["CRAZY8_DATABASE_URL"]
    if reference := re.fullmatch(r"\$\{?(\w+)\}?", url):
        url = environment[reference[1]]
        if not url:
            raise SettingError(f"CRAZY8_DATABASE_URL refers to {reference[0]}, which is not set.")
    if url and not url.startswith(_SCHEMES):
        raise SettingError("CRAZY8_DATABASE_URL must start with postgresql://")
    return url


def _shard_count(text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,4}", text):
        raise SettingError(f"CRAZY8_SHARD_COUNT must be a whole number from 1, not {text!r}.")
    return int(text)


def _shard_ids(text: str, count: int) -> list[int]:
    words = text.replace(",", " ").split()
    if not words or not all(re.fullmatch(r"[0-9]{1,5}", w) and int(w) < count for w in words):
        raise SettingError(
            f"CRAZY8_SHARD_IDS must list numbers below CRAZY8_SHARD_COUNT ({count}), "
            f"such as 0,1. It is {text!r}."
        )
    return sorted(set(map(int, words)))


def _misnamed_files(environment: Environment) -> Iterator[str]:
    for path in (folder / name for folder in environment.folders for name in _MISNAMED_FILES):
        with suppress(SettingError):
            if missed := sorted((read_env_file(path).keys() & NAMES) - environment.values.keys()):
                yield (
                    f"{path} sets {' and '.join(missed)}, but only a file named .env is read. "
                    "Rename it. Windows hides an ending such as .txt until you tick "
                    "View, File name extensions."
                )


def _unused_databases(environment: Environment) -> Iterator[str]:
    """Such a database may be another program's, so it is never taken without being asked for."""
    for name in "DATABASE_URL", "POSTGRES_URL", "POSTGRESQL_URL":
        if environment.values.get(name, "").startswith(_SCHEMES):
            yield (
                f"{name} is set, but the bot does not read it, and stores JSON files. "
                f"To use that database, set CRAZY8_DATABASE_URL=${name}"
            )
