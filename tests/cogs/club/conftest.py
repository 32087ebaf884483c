import pytest


@pytest.fixture
def boss(scene):
    return scene.person("Boss", manager=True)


@pytest.fixture(autouse=True)
def _months_pass_quickly(monkeypatch):
    monkeypatch.setattr("cogs.transport.emojis.CHECK_SECONDS", 10**8)
