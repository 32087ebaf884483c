"""From a database's address to libpq's connection parameters.

libpq reads the address. Whatever is added here keeps the security that it asks for, or raises it.
"""

import os
import re
import ssl
from collections.abc import Mapping
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

import certifi
from psycopg import ProgrammingError, pq
from psycopg.conninfo import conninfo_attempts_async, conninfo_to_dict

from storage.errors import StoreError

# A bare @ or / in a password does not match. libpq would take the rest for a host, and quote it.
_ADDRESS = re.compile(r"(\w+://(?:[^@/]*@)?[^@?]*)(?:\?(.*))?")
_MALFORMED = (
    "CRAZY8_DATABASE_URL is not a valid address. It looks like "
    "postgresql://USER:PASSWORD@HOST/DATABASE?NAME=VALUE&NAME=VALUE. In a password or a value, "
    "write % as %25, @ as %40, / as %2F, & as %26, = as %3D and a space as %20."
)
# What providers add for other clients. libpq would refuse them.
_NOT_FOR_LIBPQ = re.compile(
    r"(connection_limit|pgbouncer|pool_timeout|statement_cache_size|supa|uselibpqcompat)=.*"
    r"|schema=public|"
)
_SOCKET_FOLDERS = "/run/postgresql", "/var/run/postgresql", "/tmp", "/private/tmp"
_CONNECTIONS = 10
# Keepalives stop a router from forgetting an idle connection.
_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "60",
    "fallback_application_name": "crazy8",
}


class Address(NamedTuple):
    parameters: Mapping[str, str]
    connection_limit: int


def parse(url: str) -> Address:
    """Its errors never quote a value, which could be part of a password."""
    parts = _ADDRESS.fullmatch(url)
    if not parts or re.search(r"\?\w+=", parts[1]):  # an option with an @, taken for a user
        raise StoreError(_MALFORMED)
    options = (parts[2] or "").split("&")
    limit = dict(option.partition("=")[::2] for option in options).get("connection_limit")
    if limit is not None and not re.fullmatch(r"[1-9][0-9]{0,3}", limit):
        raise StoreError("In CRAZY8_DATABASE_URL, connection_limit must be a number from 1.")
    given = _read(parts[1], [option for option in options if not _NOT_FOR_LIBPQ.fullmatch(option)])
    if not any(_setting(given, name) for name in ("host", "hostaddr", "service")):
        given["host"] = _local_server(_setting(given, "port") or "5432")
    parameters = _DEFAULTS | given | _certificates(given) | {"client_encoding": "UTF8"}
    return Address(parameters, int(limit or _CONNECTIONS))


async def secured(parameters: Mapping[str, str]) -> Mapping[str, str]:
    """With TLS required if the server's address is public, and the host has chosen no mode."""
    if _setting(parameters, "sslmode") or _setting(parameters, "service"):
        return parameters
    for attempt in await conninfo_attempts_async(parameters):
        if (found := _setting(attempt, "hostaddr")) and ip_address(found).is_global:
            return {**parameters, "sslmode": "require"}
    return parameters


def _read(server: str, options: list[str]) -> dict[str, str]:
    try:
        given = conninfo_to_dict(f"{server}?{'&'.join(options)}")
    except (ProgrammingError, UnicodeError):  # whose text quotes the address
        raise StoreError(_unknown_option(options) or _MALFORMED) from None
    if not re.fullmatch(r"[0-9,]*", str(given.get("port", ""))):
        raise StoreError(_MALFORMED)
    return {name: str(value) for name, value in given.items()}


def _unknown_option(options: list[str]) -> str | None:
    known = {"ssl", *(option.keyword.decode() for option in pq.Conninfo.get_defaults())}
    for name, equals, _ in (option.partition("=") for option in options):
        if name.endswith("password") or "@" in "".join(options):  # the rest may be part of one
            break
        if equals and name not in known:
            return (
                f"CRAZY8_DATABASE_URL has the option {name}, which libpq does not know. Correct or "
                "remove it. A setting for the server is written as options=-cNAME%3DVALUE"
            )
    return None


def _setting(given: Mapping[str, object], name: str) -> str:
    """As libpq finds it: in the address, or else in the environment."""
    return str(given.get(name) or os.environ.get(f"PG{name.upper()}", ""))


def _local_server(port: str) -> str:
    """The driver's own copy of libpq need not look for the socket where the server puts it."""
    sockets = (Path(folder, f".s.PGSQL.{port}") for folder in _SOCKET_FOLDERS)
    return next((str(path.parent) for path in sockets if _is_there(path)), "localhost")


def _certificates(given: Mapping[str, str]) -> dict[str, str]:
    if _setting(given, "service"):  # its file may ask for more than shows here
        return {}
    mode, roots = _setting(given, "sslmode"), _setting(given, "sslrootcert")
    folder = _certificate_folder()
    has_roots = roots or (folder and _is_there(folder / "root.crt"))
    added = {}
    if roots == "system" or (mode.startswith("verify-") and not has_roots):
        # Anybody can get a certificate from a public authority, so the name must match too.
        added = {"sslmode": "verify-full", "sslrootcert": _system_roots()}
    elif roots and mode != "disable":
        # With no mode, libpq would answer a failed check by trying again in plain text.
        added = {"sslmode": mode or "verify-ca", "sslrootcert": _existing("sslrootcert", roots)}
    if "sslcrl" in given:
        added["sslcrl"] = _existing("sslcrl", given["sslcrl"])
    if folder is None and not _setting(given, "sslcert"):
        # libpq gives up if it may not even look for a client certificate, as under ProtectHome.
        added["sslcert"] = f"{os.devnull}/none"
    return added


def _certificate_folder() -> Path | None:
    """Where libpq looks by itself. None if this user may not."""
    try:
        appdata = os.name == "nt" and os.environ.get("APPDATA")
        folder = Path(appdata, "postgresql") if appdata else Path.home() / ".postgresql"
        (folder / "postgresql.crt").stat()
    except (PermissionError, RuntimeError):
        return None
    except OSError:
        pass
    return folder


def _system_roots() -> str:
    """The driver's own OpenSSL does not know where they are. Windows keeps them in no file."""
    bundles = ssl.get_default_verify_paths().cafile, "/etc/ssl/certs/ca-certificates.crt"
    return next((path for path in bundles if path and _is_there(Path(path))), certifi.where())


def _existing(key: str, name: str) -> str:
    """libpq would go on without it, and check nothing."""
    path = Path(os.path.expanduser(name))  # noqa: PTH111
    if not _is_there(path):
        raise StoreError(
            f"CRAZY8_DATABASE_URL's {key}, {path.absolute()}, is missing or hidden from this user. "
            "A service cannot see home folders: put the file in /etc."
        )
    return str(path)


def _is_there(path: Path) -> bool:
    return os.access(path, os.R_OK)
