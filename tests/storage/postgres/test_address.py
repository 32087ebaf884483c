"""What libpq is asked for, given an address. Nothing here connects."""

import socket

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from storage.errors import StoreError
from storage.postgres.store import PostgresStore

PUBLIC = "93.184.215.14"


@pytest.fixture
def asked(monkeypatch):
    """Every name resolves to `found`, and the driver stops short of opening a socket."""

    async def asked(rest, found="127.0.0.1"):
        async def connect(conninfo, **_):
            parameters.update(conninfo_to_dict(conninfo))
            raise psycopg.OperationalError("a stand-in")

        parameters = {}
        monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: [(0, 0, 0, "", (found, 0))])
        monkeypatch.setattr(psycopg.AsyncConnection, "connect", connect)
        with pytest.raises(StoreError) as raised:
            await PostgresStore(f"postgresql://{rest}").open()
        return parameters or str(raised.value)

    return asked


@pytest.mark.parametrize(
    ("rest", "found", "mode"),
    [
        ("db.example/c8", PUBLIC, "require"),
        ("db.example/c8", "2606:2800::1", "require"),
        (f"10.0.0.2,{PUBLIC}/c8", None, "require"),
        (f"db/c8?hostaddr={PUBLIC}", None, "require"),
        ("db.example/c8?sslmode=disable", PUBLIC, "disable"),
        ("db.example/c8?sslmode=prefer", PUBLIC, "prefer"),
        ("localhost/c8", "127.0.0.1", None),
        ("crazy8@db/crazy8", "172.18.0.2", None),
        ("nas.example/c8", "192.168.1.2", None),
        ("vpn.example/c8", "100.64.0.2", None),
        ("db.internal/c8", "fdaa::2", None),
        ("/c8?host=/run/postgresql", None, None),
    ],
)
async def test_a_public_address_needs_tls_unless_it_names_a_mode(asked, rest, found, mode):
    assert (await asked(rest, found)).get("sslmode") == mode


async def test_a_mode_in_the_environment_is_not_lowered(asked, monkeypatch):
    monkeypatch.setenv("PGSSLMODE", "verify-full")
    assert (await asked("db.example/c8", PUBLIC))["sslmode"] == "verify-full"


@pytest.mark.parametrize(
    ("rest", "password"),
    [
        ("db/c8?password=a+b", "a+b"),
        ("me:a%40b%2F@db/c8?pgbouncer=true&connection_limit=2", "a@b/"),
        ("me:a?b#c@db/c8?schema=public", "a?b#c"),
    ],
)
async def test_a_password_is_read_as_psql_reads_it(asked, rest, password):
    assert (await asked(rest))["password"] == password


@pytest.mark.parametrize(
    "rest",
    [
        "me:pw@127.0.0.1:hunter2/db",
        "me:12/hunter2@127.0.0.1/db",
        "me:12?hunter2=@127.0.0.1/db",
        "me:pw@hunter2@127.0.0.1/db",
        "me:pw@hunter2/x@127.0.0.1/db",
        "me:hunter2%@127.0.0.1/db",
        "me:hunter2%ff@127.0.0.1/db",
        "me:pw@127.0.0.1/db?hunter2",
        "127.0.0.1/db?password=a&hunter2=b",
        "127.0.0.1:5432?password=a@hunter2",
    ],
)
async def test_a_malformed_address_is_not_quoted(asked, rest):
    message = await asked(rest)
    assert "not a valid address" in message
    assert "hunter2" not in message
