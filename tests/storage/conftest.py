import pytest

from storage.json.store import JsonStore
from storage.postgres.store import PostgresStore


@pytest.fixture
async def json_store(data_dir):
    store = JsonStore(data_dir)
    await store.open()
    yield store
    await store.close()


@pytest.fixture
async def postgres_store(database_url):
    store = PostgresStore(database_url)
    await store.open()
    yield store
    await store.close()


@pytest.fixture(params=["json_store", "postgres_store"])
def store(request):
    return request.getfixturevalue(request.param)
