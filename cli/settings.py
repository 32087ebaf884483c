"""Settings, from the environment or a `.env` file."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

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


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    token: str = field(default="", repr=False)
    database_url: str = field(default="", repr=False)
    shard_count: int = 1
    shard_ids: list[int] | None = None  # None: all of them
    unknown: tuple[str, ...] = ()  # names that look like ours but are not


def load_settings(checkout: Path | None, data_dir: Path | None = None) -> Settings:
    """The environment wins over `./.env`, which wins over the checkout's `.env`."""
    values: dict[str, str] = {}
    for source in [_env_file(checkout) if checkout else {}, _env_file(Path()), os.environ]:
        values.update({name: value.strip() for name, value in source.items() if value})
    default_dir = checkout / "data" if checkout else user_data_path("crazy8", appauthor=False)
    count = _shard_count(values.get("CRAZY8_SHARD_COUNT") or "1")
    ids = values.get("CRAZY8_SHARD_IDS")
    url = values.get("CRAZY8_DATABASE_URL", "")
    if url and not url.startswith(("postgresql://", "postgres://")):
        raise SettingError("CRAZY8_DATABASE_URL must start with postgresql://")
    settings = Settings(
        data_dir=Path(data_dir or values.get("CRAZY8_DATA_DIR") or default_dir).expanduser(),
        token=values.get("DISCORD_TOKEN", "").strip("\"'").removeprefix("Bot "),
        database_url=url,
        shard_count=count,
        shard_ids=_shard_ids(ids, count) if ids else None,
        unknown=tuple(n for n in values if n.startswith("CRAZY8_") and n not in NAMES),
    )
    if settings.shard_ids and len(settings.shard_ids) < count and not url:
        raise SettingError(
            "CRAZY8_SHARD_IDS leaves shards to other processes, and JSON files serve only one. "
            "Set CRAZY8_DATABASE_URL, or remove CRAZY8_SHARD_IDS."
        )
    return settings


def token_fault(token: str) -> str | None:
    if not token:
        return "DISCORD_TOKEN is not set."
    if not re.fullmatch(r"[!-~]+", token):
        return "DISCORD_TOKEN holds a space or another character that no token has."
    return None


def _env_file(directory: Path) -> Mapping[str, str | None]:
    path = directory / ".env"
    try:
        if not path.is_file():
            return {}
        # PowerShell's `>` writes UTF-16, and Notepad may add a BOM.
        wide = path.read_bytes().startswith((b"\xff\xfe", b"\xfe\xff"))
        return dotenv_values(path, encoding="utf-16" if wide else "utf-8-sig", interpolate=False)
    except UnicodeError:
        raise SettingError(f"{path.resolve()} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise SettingError(f"{path.resolve()} cannot be read: {error.strerror}") from None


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
