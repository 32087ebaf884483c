"""Settings, from the environment or a `.env` file."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from cli import envfile
from cli.data_dir import data_elsewhere, expand, holds_data, show
from cli.errors import SettingError
from cli.slips import is_misspelt, misnamed_files, other_database, stranded_data
from cli.sources import SCHEME, Sources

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
    warnings: tuple[str, ...] = ()  # what may not be as the host meant, each with its cure


def load_settings(checkout: Path | None, data_dir: Path | None = None) -> Settings:
    sources = Sources(checkout)
    default_dir = checkout / "data" if checkout else user_data_path("crazy8", appauthor=False)
    as_typed = Path(data_dir or sources.unmended("CRAZY8_DATA_DIR") or default_dir)
    with suppress(RuntimeError):
        as_typed = as_typed.expanduser()
    # Where data would be if the setting had been taken literally. A path in a file may also have
    # been used from that file's folder.
    in_file = not (data_dir or os.environ.get("CRAZY8_DATA_DIR"))
    earlier = [as_typed, *(folder / as_typed for folder in sources.folders if in_file)]
    url = ""
    try:
        url = _database_url(sources)
        typed = str(data_dir or sources["CRAZY8_DATA_DIR"])
        directory = expand(typed) if typed else default_dir
    except SettingError as error:
        found = data_elsewhere(None, earlier)
        fault = f"{error}\nThere is data in {show(found)}." if found else str(error)
        if not url:
            raise SettingError(fault) from None
        directory, warnings = found or default_dir, [fault]  # only `migrate` will look there
    else:
        warnings = list(stranded_data(directory, earlier, in_use=not url))
        if not (url or data_dir or holds_data(directory)) and holds_data(default_dir):
            warnings.append(
                f"{directory.absolute()} has no players yet, but {default_dir} has. To keep them, "
                "stop the bot and move all that is in there, or remove CRAZY8_DATA_DIR."
            )

    count = _shard_count(sources["CRAZY8_SHARD_COUNT"] or "1")
    ids = sources["CRAZY8_SHARD_IDS"]
    settings = Settings(
        data_dir=directory,
        token=_token(sources),
        database_url=url,
        shard_count=count,
        shard_ids=_shard_ids(ids, count) if ids else None,
        unknown=tuple(filter(is_misspelt, sources.names())),
        warnings=(*warnings, *misnamed_files(sources), *([] if url else other_database(sources))),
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


def _token(sources: Sources) -> str:
    # No token holds a quote, so even an unclosed one in the environment is safe to drop.
    typed = os.environ.get("DISCORD_TOKEN", "").strip()
    token = typed if re.fullmatch(r"""["'][\w. -]+""", typed) else sources["DISCORD_TOKEN"]
    return token.strip("\"'").removeprefix("Bot ")


def _database_url(sources: Sources) -> str:
    name = "CRAZY8_DATABASE_URL"
    url = sources[name]
    if reference := re.fullmatch(r"\$\{?(\w+)\}?", url):
        url = sources[reference[1]]
        if not url:
            raise SettingError(f"{name} refers to {reference[0]}, which is not set.")
    url = envfile.unquote(url.removeprefix("psql "), name)  # as some dashboards offer it
    scheme = SCHEME.match(url)
    if url and not scheme:
        raise SettingError(f"{name} must start with postgresql://")
    return f"postgresql://{url[scheme.end() :]}" if scheme else ""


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
