"""Settings, from the environment or a `.env` file."""

import logging
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from difflib import get_close_matches
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from platformdirs import user_data_path

from cli import envfile
from cli.data_dir import data_elsewhere, expand, holds_data, show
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
_MISNAMED_FILES = ".env.txt", ".env.env", "env", "env.txt", ".env.example"
_OTHER_DATABASE_NAMES = "DATABASE_URL", "POSTGRES_URL", "POSTGRESQL_URL"
_SCHEME = re.compile(r"(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://", re.IGNORECASE)


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    token: str = field(default="", repr=False)
    database_url: str = field(default="", repr=False)
    shard_count: int = 1
    shard_ids: list[int] | None = None  # None: all of them
    unknown: tuple[str, ...] = ()  # names that look like ours but are not
    warnings: tuple[str, ...] = ()  # what may not be as the host meant, each with its cure


class _Sources:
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


def load_settings(checkout: Path | None, data_dir: Path | None = None) -> Settings:
    sources = _Sources(checkout)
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
        warnings = list(_stranded_data(directory, earlier, in_use=not url))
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
        unknown=tuple(filter(_is_misspelt, sources.names())),
        warnings=(*warnings, *_misnamed_files(sources), *([] if url else _other_database(sources))),
    )
    if settings.shard_ids and len(settings.shard_ids) < count and not url:
        raise SettingError(
            "CRAZY8_SHARD_IDS leaves shards to other processes, and JSON files serve only one. "
            "Set CRAZY8_DATABASE_URL, or remove CRAZY8_SHARD_IDS."
        )
    return settings


def closest_name(unknown: str) -> str:
    return get_close_matches(unknown.upper(), NAMES, n=1, cutoff=0)[0]


def token_fault(token: str) -> str | None:
    if not token:
        return "DISCORD_TOKEN is not set."
    if not re.fullmatch(r"[!-~]+", token):
        return "DISCORD_TOKEN holds a space or another character that no token has."
    return None


def _token(sources: _Sources) -> str:
    # No token holds a quote, so even an unclosed one in the environment is safe to drop.
    typed = os.environ.get("DISCORD_TOKEN", "").strip()
    token = typed if re.fullmatch(r"""["'][\w. -]+""", typed) else sources["DISCORD_TOKEN"]
    return token.strip("\"'").removeprefix("Bot ")


def _database_url(sources: _Sources) -> str:
    name = "CRAZY8_DATABASE_URL"
    url = sources[name]
    if reference := re.fullmatch(r"\$\{?(\w+)\}?", url):
        url = sources[reference[1]]
        if not url:
            raise SettingError(f"{name} refers to {reference[0]}, which is not set.")
    url = envfile.unquote(url.removeprefix("psql "), name)  # as some dashboards offer it
    scheme = _SCHEME.match(url)
    if url and not scheme:
        raise SettingError(f"{name} must start with postgresql://")
    return f"postgresql://{url[scheme.end() :]}" if scheme else ""


def _stranded_data(directory: Path, earlier: Sequence[Path], *, in_use: bool) -> Iterator[str]:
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


def _is_misspelt(name: str) -> bool:
    return name not in NAMES and bool(re.match(r"CRAZY_?8S?_|DISCORD_?TOKEN$", name.upper()))


def _misnamed_files(sources: _Sources) -> Iterator[str]:
    for path in (folder / name for folder in sources.folders for name in _MISNAMED_FILES):
        with suppress(SettingError):
            lines = envfile.read_lines(path)
            if missed := [name for name in NAMES if name in lines and name not in sources.names()]:
                yield (
                    f"{path} sets {' and '.join(missed)}, but only a file named .env is read. "
                    "Rename it. Windows hides an ending such as .txt until you tick "
                    "View, File name extensions."
                )


def _other_database(sources: _Sources) -> Iterator[str]:
    """Such a database may be another program's, so it is never taken without being asked for."""
    for name in _OTHER_DATABASE_NAMES:
        with suppress(SettingError):
            if _SCHEME.search(sources[name]):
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
