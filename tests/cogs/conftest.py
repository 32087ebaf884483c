import pytest

from tools.scene import open_scene


@pytest.fixture
async def postgres_scene(database_url, data_dir, monkeypatch):
    monkeypatch.setenv("CRAZY8_DATABASE_URL", database_url)
    monkeypatch.chdir(data_dir.parent)
    async with open_scene(None) as opened:
        yield opened


@pytest.fixture(params=["scene", "postgres_scene"])
def either(request):
    """A scene on each store in turn."""
    return request.getfixturevalue(request.param)
