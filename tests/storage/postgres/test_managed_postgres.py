"""Addresses as people paste them, against real TLS and a real pooler."""

import asyncio
import os
import shutil
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import pytest

import bot
from rig.postgres import free_port
from storage.errors import StoreError
from storage.postgres import address
from storage.postgres.store import PostgresStore
from storage.rankings import tallies
from storage.records import Player
from tests.storage.postgres.provider import find_pooler, open_provider
from tests.storage.test_stores import ranked

NAME = "Zoë 🂡 \\ '%s' \x00"


@pytest.fixture(scope="module")
def provider():
    if not (os.environ.get("TEST_POSTGRES_URL") and find_pooler()):
        refuse = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
        refuse("these need PgBouncer, and to be run through rig.postgres")
    with open_provider() as opened:
        yield opened


@pytest.fixture(autouse=True)
def _empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="module")
def database(provider):
    return create(provider, "OWNER app")


@pytest.fixture
def trusted(provider, monkeypatch):
    """The machine trusts the server's authority, as it would a public one."""
    monkeypatch.setenv("SSL_CERT_FILE", str(provider.home / "server.crt"))


def create(provider, how):
    name = f"db_{uuid4().hex}"
    provider.admin(f"CREATE DATABASE {name} {how}")
    return name


async def saves_a_name(url):
    store, player = PostgresStore(url), Player(uuid4().hex, name=NAME)
    await store.open()
    try:
        await store.commit([player])
        return (await store.get(*player.key)).name == NAME
    finally:
        await store.close()


async def doctor(url, monkeypatch, capsys):
    monkeypatch.setattr(bot, "__file__", str(Path.cwd() / "bot.py"))
    monkeypatch.setenv("DISCORD_TOKEN", "made.up")
    monkeypatch.setenv("CRAZY8_DATABASE_URL", url)
    return await asyncio.to_thread(bot.main, ["doctor"]), capsys.readouterr().out


@pytest.mark.parametrize(
    "query",
    [
        "",
        "sslmode=require&channel_binding=require",
        "connect_timeout=10",
        "pgbouncer=true&connection_limit=1&schema=public",
        "sslrootcert=system",
        "sslmode=verify-full",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=verify-ca&sslrootcert={home}/server.crt",
        "sslrootcert={home}/server.crt",
        "ssl=true",
        "sslmode=require&ssl_min_protocol_version=TLSv1.2",
        "sslmode=require&application_name=my+bot&",
        "options=-c%20lock_timeout%3D5000",
        "target_session_attrs=read-write",
    ],
)
async def test_an_address_works_as_pasted(provider, database, trusted, query):
    assert await saves_a_name(f"{provider.address(database)}?{query.format(home=provider.home)}")


@pytest.mark.parametrize(
    "url",
    [
        "postgres://127.0.0.1:{port}/?user=lax&password=100%25@x&dbname={database}",
        "postgresql://lax:100%25%40x@127.0.0.1:{closed},127.0.0.1:{port}/{database}",
        "postgresql://app:p%40ss%20word%2F100%25@/{database}?host={home}&port={port}",
        "postgresql://app:p%40ss%20word%2F100%25@/{database}?port={port}",
    ],
)
async def test_every_form_of_address_works(provider, database, monkeypatch, url):
    monkeypatch.setattr(address, "_SOCKET_FOLDERS", [str(provider.home)])
    parts = {"port": provider.cluster.port, "home": provider.home, "closed": free_port()}
    assert await saves_a_name(url.format(database=database, **parts))


async def test_a_search_path_in_the_address_chooses_the_schema(provider, database):
    provider.admin("CREATE SCHEMA mine AUTHORIZATION app", database)
    assert await saves_a_name(f"{provider.address(database)}?options=-csearch_path%3Dmine")
    assert provider.admin("SELECT count(*) FROM mine.crazy8_records", database) == [(1,)]


async def test_a_certificate_in_the_home_folder_is_used(provider, database, tmp_path):
    (tmp_path / ".postgresql").mkdir()
    shutil.copy(provider.home / "server.crt", tmp_path / ".postgresql/root.crt")
    assert await saves_a_name(f"{provider.address(database)}?sslmode=verify-full")


async def test_a_home_folder_that_is_hidden_stops_nothing(provider, database, trusted, tmp_path):
    """As under systemd's ProtectHome. Nothing is hidden from root, so it steps down meanwhile."""
    url = f"{provider.address(database)}?sslmode=verify-full"
    await saves_a_name(url)  # while it may still read this code
    user = os.geteuid()
    tmp_path.chmod(0)
    os.seteuid(provider.home.stat().st_uid)
    try:
        assert await saves_a_name(url)
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o700)


@pytest.mark.parametrize(
    ("query", "cure"),
    [
        ("sslmode=verify-full", "add sslrootcert=FILE"),
        ("sslmode=verify-ca", "add sslrootcert=FILE"),
        ("sslrootcert=system", "add sslrootcert=FILE"),
        ("sslmode=require&sslrootcert=system", "add sslrootcert=FILE"),
        ("application_name=x?sslmode=verify-full", "not a valid address"),
        ("sslrootcert={home}/stranger.crt", "add sslrootcert=FILE"),
        ("sslmode=require&sslrootcert={home}/stranger.crt", "add sslrootcert=FILE"),
        ("sslmode=require&sslrootcert=missing.crt", "missing or hidden"),
        ("sslmode=require&sslcrl=missing.crl", "missing or hidden"),
        ("sslmod=verify-full", "sslmod, which libpq does not know"),
        ("schema=mine", "schema, which libpq does not know"),
        ("sslmode=verify", "invalid sslmode"),
    ],
)
async def test_an_unproved_server_is_refused(provider, database, query, cure):
    with pytest.raises(StoreError, match=cure):
        await saves_a_name(f"{provider.address(database)}?{query.format(home=provider.home)}")


@pytest.mark.parametrize("mode", ["verify-full", "verify-ca"])
async def test_a_public_certificate_for_another_name_is_refused(provider, database, trusted, mode):
    url = provider.address(database).replace("127.0.0.1", "localhost")
    with pytest.raises(StoreError, match="the name that its certificate has"):
        await saves_a_name(f"{url}?sslmode={mode}&hostaddr=127.0.0.1")


async def test_what_a_service_file_asks_for_holds(provider, database, tmp_path, monkeypatch):
    asked = f"[mine]\nsslmode=require\nsslrootcert={provider.home}/stranger.crt\n"
    (tmp_path / ".pg_service.conf").write_text(asked)
    monkeypatch.setenv("PGSSLMODE", "prefer")
    with pytest.raises(StoreError, match="certificate verify failed"):
        await saves_a_name(f"{provider.address(database)}?service=mine")


async def test_channel_binding_is_never_dropped(provider, database):
    url = f"postgresql://lax:100%25%40x@127.0.0.1:{provider.cluster.port}/{database}"
    with pytest.raises(StoreError, match="cannot do what channel_binding=require asks"):
        await saves_a_name(f"{url}?channel_binding=require")


@pytest.mark.parametrize("query", ["sslmode=require", "ssl=true", "sslrootcert=system"])
async def test_tls_is_never_dropped(database_url, query):
    with pytest.raises(StoreError, match="asks for TLS"):
        await saves_a_name(f"{database_url}?{query}")


async def test_a_public_server_without_tls_is_refused_with_a_cure(database_url, monkeypatch):
    monkeypatch.setattr(address, "ip_address", lambda _: SimpleNamespace(is_global=True))
    with pytest.raises(StoreError, match="give sslmode=disable"):
        await saves_a_name(database_url)
    assert await saves_a_name(f"{database_url}?sslmode=disable")


async def test_a_wrong_password_is_named_but_not_shown(provider, database):
    with pytest.raises(StoreError, match="Check the user and the password") as raised:
        await saves_a_name(provider.address(database).replace("app:", "app:hunter2"))
    assert "hunter2" not in str(raised.value)


async def test_everything_works_through_a_pooler(provider, trusted):
    url = provider.address(create(provider, "OWNER app"), pooled=True)
    stores = [PostgresStore(f"{url}?pgbouncer=true&sslmode=verify-full") for _ in range(2)]
    await asyncio.gather(*(store.open() for store in stores))
    ((board, _), *_) = tallies(ranked(0, 1))

    async def play(number):
        store = stores[number % 2]
        await store.commit([ranked(number, wins=1 + number)])
        assert (await store.get(Player, str(number))).revision == 1
        assert (await store.ranking([board], 0, 10, str(number))).viewer_rank

    await asyncio.gather(*map(play, range(40)))
    assert len([record async for record in stores[0].records()]) == 40
    assert (await stores[1].ranking([board], 0, 10, "0")).viewer_rank == 40
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_latin1_database_is_named_and_holds_any_name(provider, monkeypatch, capsys):
    url = provider.address(create(provider, "OWNER app ENCODING LATIN1 TEMPLATE template0"))
    status, printed = await doctor(url, monkeypatch, capsys)
    assert status == 0
    assert "encoding is LATIN1" in printed
    assert await saves_a_name(url)


@pytest.mark.parametrize("revoke", ["CREATE", "ALL"])
async def test_a_role_without_rights_is_given_a_cure_that_works(
    provider, monkeypatch, capsys, revoke
):
    database = create(provider, "")
    provider.admin(f"REVOKE {revoke} ON SCHEMA public FROM PUBLIC", database)
    status, printed = await doctor(provider.address(database), monkeypatch, capsys)
    assert status == 1
    provider.admin(printed.partition("run: ")[2].partition("\n")[0], database)
    assert await saves_a_name(provider.address(database))
