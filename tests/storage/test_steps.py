"""A step fails if anything that it read has changed, on every store."""

import asyncio
from datetime import UTC, datetime
from random import Random

import pytest
from msgspec.structs import replace

from services.steps import App, Step
from storage.errors import ConflictError
from storage.records import Server


@pytest.fixture
def app(store):
    return App(store, Random(0), lambda: datetime.now(UTC), [])


async def reading(app, read, then_save):
    step = Step(app)
    await step.get(Server, read)
    step.save(Server(then_save))
    return step


async def outcomes(*steps):
    results = await asyncio.gather(*(step.commit() for step in steps), return_exceptions=True)
    return [result and type(result) for result in results]


@pytest.mark.parametrize("fate", ["made", "changed", "deleted"])
async def test_a_record_that_was_only_read_is_checked_too(app, store, fate):
    if fate != "made":
        await store.commit([Server("1")])
    step, server = await reading(app, "1", then_save="2"), await store.get(Server, "1")
    if fate == "deleted":
        await store.commit(delete=[server])
    else:
        await store.commit([replace(server or Server("1"), season=1)])
    with pytest.raises(ConflictError, match="servers/1"):
        await step.commit()
    assert await store.get(Server, "2") is None


async def test_of_two_steps_that_each_rely_on_the_other_not_happening_one_fails(app):
    for number in range(60):
        one, other = f"a{number}", f"b{number}"
        steps = await reading(app, one, then_save=other), await reading(app, other, then_save=one)
        assert set(await outcomes(*steps)) == {None, ConflictError}


@pytest.mark.parametrize("read", ["1", "absent", "no\0id"])
async def test_steps_that_read_the_same_record_do_not_conflict(app, store, read):
    await store.commit([Server("1")])
    steps = [await reading(app, read, then_save=f"a{number}") for number in range(12)]
    assert await outcomes(*steps) == [None] * 12
    assert (await store.get(Server, "1")).revision == 1
