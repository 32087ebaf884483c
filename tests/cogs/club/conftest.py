import pytest


@pytest.fixture
def boss(scene):
    return scene.person("Boss", manager=True)
