import pytest

from tools.scene import open_scene


@pytest.fixture
async def postgres_scene(database_url, data_dir, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    # If a slow database let that timer fire, the simulated clock would move in mid-click.
    monkeypatch.setattr("cogs.transport.reply._DEFER_AFTER", 60)
    monkeypatch.chdir(data_dir.parent)
    async with open_scene(None) as opened:
        yield opened


@pytest.fixture(params=["scene", "postgres_scene"])
def either(request):
    """A scene on each store in turn."""
    return request.getfixturevalue(request.param)
