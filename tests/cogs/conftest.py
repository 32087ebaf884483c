from functools import partialmethod

import pytest
from psycopg import AsyncConnection

from rig.scene import open_scene


@pytest.fixture
async def postgres_scene(database_url, data_dir, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    # If a slow database let our timer or the driver's fire, the simulated clock would move in
    # mid-click, and the next click could be taken for a double tap.
    monkeypatch.setattr("cogs.transport.reply._DEFER_AFTER", 60)
    monkeypatch.setattr("psycopg.connection_async._WAIT_INTERVAL", 60)  # while it connects
    monkeypatch.setattr(AsyncConnection, "wait", partialmethod(AsyncConnection.wait, interval=60))
    monkeypatch.chdir(data_dir.parent)
    async with open_scene(None) as opened:
        yield opened


@pytest.fixture(params=["scene", "postgres_scene"])
def either(request):
    """A scene on each store in turn."""
    return request.getfixturevalue(request.param)
