import logging
import os
from uuid import uuid4

import pytest
from hypothesis import settings

from rig.postgres import execute
from rig.scene import open_scene

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

SERVER = "TEST_POSTGRES_URL"  # of a throwaway server, without a database name


@pytest.fixture(autouse=True)
def _no_real_settings(monkeypatch):
    for name in list(os.environ):
        if name in ("DISCORD_TOKEN", "DATABASE_URL") or name.startswith("CRAZY8_"):
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def _no_broken_messages(monkeypatch):
    """In play a broken message is only logged."""

    def fail(record):
        raise LookupError(record.getMessage())

    monkeypatch.setattr(logging.getLogger("catalogue"), "filters", [fail])


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
async def scene(data_dir):
    async with open_scene(data_dir) as opened:
        yield opened


@pytest.fixture
def ann(scene):
    return scene.person("Ann")


@pytest.fixture
def bob(scene):
    return scene.person("Bob")


@pytest.fixture
def database_url():
    """An empty database of this test's own."""
    server = os.environ.get(SERVER)
    if not server:
        if os.environ.get("REQUIRE_POSTGRES"):
            pytest.fail(f"{SERVER} is not set, and the PostgreSQL tests may not be skipped")
        pytest.skip(f"set {SERVER} to run the PostgreSQL tests")
    name = f"test_{uuid4().hex}"
    execute(f"{server}/postgres", f"CREATE DATABASE {name}")
    yield f"{server}/{name}"
    execute(f"{server}/postgres", f"DROP DATABASE {name} WITH (FORCE)")
