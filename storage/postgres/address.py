"""From an address as a provider hands it out, to libpq's connection parameters.

libpq's own parser refuses what dashboards add for other clients and a bare `%`, ends a password at
its first `@`, and quotes it in its errors.
Whatever is adjusted here keeps the security that the address asks for, or raises it.
"""

import os
import re
import ssl
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, unquote

import certifi
from psycopg import pq

from storage.errors import StoreError

_ADDRESS = re.compile(
    r"postgres(?:ql)?://(?:(?P<user>[^:/?#]*)(?::(?P<password>[^/?#]*))?@)?(?P<hosts>[^/?#]*)"
    r"(?:/(?P<dbname>[^?#]*))?(?:\?(?P<query>[^#]*))?(?:#[^@]*)?"
)
_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:\[\]]*))(?::([0-9]*))?")
_MALFORMED = (
    "CRAZY8_DATABASE_URL is not a valid address. It looks like "
    "postgresql://USER:PASSWORD@HOST/DATABASE. In a password, write / as %2F, ? as %3F, # as %23."
)
_SYNONYMS = {"database": "dbname", "schema": "search_path", "currentschema": "search_path"}
# Hints for other clients, and settings that nothing here depends on. A pooler would refuse them.
_IGNORED = {
    *("pgbouncer", "pool_timeout", "statement_cache_size", "supa", "uselibpqcompat"),
    *("datestyle", "timezone", "standard_conforming_strings", "ssl_renegotiation_limit"),
}
_SECURITY = "sslmode", "sslrootcert", "channel_binding", "require_auth"
_ENCRYPTED = "require", "verify-ca", "verify-full"
_SOCKET_FOLDERS = "/run/postgresql", "/var/run/postgresql", "/tmp", "/private/tmp"
_HOST_VARIABLES = {"PGHOST", "PGHOSTADDR", "PGSERVICE"}
_NO_FILE = f"{os.devnull}/none"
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
    if not parts or _has_unescaped_password(parts):
        raise StoreError(_MALFORMED)
    given = _query(parts["query"] or "")
    given |= {key: unquote(parts[key]) for key in ("user", "password", "dbname") if parts[key]}
    if hosts := parts["hosts"] or given.get("host"):
        given |= _hosts(hosts)
    elif not (given.keys() & {"service", "hostaddr"} or os.environ.keys() & _HOST_VARIABLES):
        given["host"] = _local_server(given.get("port") or os.environ.get("PGPORT", "5432"))
    limit = given.pop("connection_limit", str(_CONNECTIONS))
    if not re.fullmatch(r"[1-9][0-9]{0,3}", limit):
        raise StoreError("In CRAZY8_DATABASE_URL, connection_limit must be a number from 1.")
    given = _with_server_settings(_with_tls(given))
    return Address(_DEFAULTS | given | {"client_encoding": "UTF8"}, int(limit))


def _has_unescaped_password(parts: re.Match[str]) -> bool:
    """A bare / or ? in a password ends the host early, and leaves the @ further on."""
    if parts["user"] is None:
        return "@" in parts.string and not re.search("[?&](user|password)=", parts.string)
    return bool(re.search("@.*/", parts["dbname"] or ""))


def _query(text: str) -> dict[str, str]:
    text = re.sub(r"&amp;|\?(?=\w+=)", "&", text).strip("&")  # copied from a page, or appended
    try:
        pairs = [(key.lower(), value) for key, value in parse_qsl(text, strict_parsing=True)]
    except ValueError:
        raise StoreError(_MALFORMED) from None
    if not all(re.fullmatch(r"[\w.]+", key) for key, _ in pairs):
        raise StoreError(_MALFORMED)
    return {
        _SYNONYMS.get(key, key): value
        for key, value in pairs
        if key not in _IGNORED and (key, value) != ("schema", "public")
    }


def _hosts(text: str) -> dict[str, str]:
    if socket_file := re.fullmatch(r"(/.*)/\.s\.PGSQL\.([0-9]+)", unquote(text)):
        return {"host": socket_file[1], "port": socket_file[2]}
    hosts = [host for part in text.split(",") if (host := _HOST.fullmatch(part))]
    if len(hosts) <= text.count(","):
        raise StoreError(_MALFORMED)
    found = {"host": ",".join(unquote(host[1] or host[2]) for host in hosts)}
    if any(host[3] for host in hosts):
        found["port"] = ",".join(host[3] or "" for host in hosts)
    return {key: value for key, value in found.items() if value}


def _local_server(port: str) -> str:
    """The driver's own copy of libpq need not look for the socket where the server puts it."""
    sockets = (Path(folder, f".s.PGSQL.{port}") for folder in _SOCKET_FOLDERS)
    return next((str(path.parent) for path in sockets if _is_there(path)), "localhost")


def _with_tls(given: dict[str, str]) -> dict[str, str]:
    given = dict(given)
    # A service file may ask for more than shows here, and it outranks the environment.
    by_service = "service" in given or "PGSERVICE" in os.environ
    environment = {} if by_service else dict(os.environ)
    mode = given.get("sslmode", environment.get("PGSSLMODE", "")).replace("_", "-")
    roots = given.get("sslrootcert", environment.get("PGSSLROOTCERT", ""))
    for key in given.keys() & {"ssl_min_protocol_version", "ssl_max_protocol_version"}:
        # Python's names for them are TLSv1_2 and MINIMUM_SUPPORTED.
        given[key] = re.sub(r"M..IMUM.SUPPORTED", "", given[key].replace("_", "."))
    for switch in "ssl", "requiressl":  # as other clients say it
        value = given.pop(switch, "false").lower()
        if value not in ("false", "0") and mode not in _ENCRYPTED[1:]:
            mode = "require" if value in ("true", "1") else value
    folder = _certificate_folder()
    has_roots = roots or by_service or (folder and _is_there(folder / "root.crt"))
    if roots == "system" or (mode.startswith("verify-") and not has_roots):
        # Anybody can get a certificate from a public authority, so the name must match too.
        mode, given["sslrootcert"] = "verify-full", _system_roots()
    elif roots and mode in _ENCRYPTED:
        given["sslrootcert"] = _existing_file("sslrootcert", roots)
    elif mode not in _ENCRYPTED and not by_service:
        # If that check failed, libpq would try again with no encryption at all.
        given["sslrootcert"] = _NO_FILE
    if "sslcrl" in given and mode in _ENCRYPTED:
        given["sslcrl"] = _existing_file("sslcrl", given["sslcrl"])
    if folder is None and not by_service and "PGSSLCERT" not in environment:
        # libpq gives up if it may not even look for a client certificate, as under ProtectHome.
        given.setdefault("sslcert", _NO_FILE)
    return given | ({"sslmode": mode} if mode else {})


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


def _existing_file(key: str, name: str) -> str:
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


def _with_server_settings(given: dict[str, str]) -> dict[str, str]:
    """What libpq does not know is a setting for the server, such as `search_path`."""
    known = {option.keyword.decode() for option in pq.Conninfo.get_defaults()}
    parameters = {key: value for key, value in given.items() if key in known}
    for key in sorted(given.keys() - known):
        # The server would refuse it too, but only after the password had been sent.
        if key.startswith("ssl") or get_close_matches(key, _SECURITY, cutoff=0.75):
            meant = get_close_matches(key, _SECURITY, cutoff=0)[0]
            raise StoreError(f"CRAZY8_DATABASE_URL has the unknown option {key}. Is it {meant}?")
        value = re.sub(r"[\s\\]", r"\\\g<0>", given[key])
        parameters["options"] = f"{parameters.get('options', '')} -c {key}={value}".lstrip()
    return parameters
