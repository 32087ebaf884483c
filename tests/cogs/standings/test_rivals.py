"""Head-to-head records are kept for ever, but not in the record that every click reads."""

import pytest
from msgspec.structs import replace

from services import privacy
from services.games.results import RECENT_RIVALS
from services.standings.stats import stats_of
from services.steps import Caller
from storage.records import PastRivals, Rival
from tests.cogs.deals import beat, stored
from tests.cogs.test_mydata import download

STRANGERS = {str(number): Rival(1, 0) for number in range(RECENT_RIVALS)}


@pytest.fixture
def app(scene):
    return scene.bot.get_cog("MyDataCog").app


@pytest.fixture
async def crowded(scene, ann, bob):
    """Ann has beaten Bob, and has as many rivals as a released format let her gather."""

    async def crowd():
        own = await ann.record()
        await scene.bot.store.commit([replace(own, rivals=own.rivals | STRANGERS)])

    await beat(ann, bob)
    await crowd()
    return crowd


async def head_to_head(app, person):
    return (await stats_of(app, Caller(person.id, "", None), person.id)).rivals


async def test_too_many_move_out_and_still_add_up(app, ann, bob, crowded):
    await beat(bob, ann)
    await crowded()
    await beat(ann, bob)
    assert (await ann.record()).rivals == {}
    await beat(ann, bob)
    assert await head_to_head(app, ann) == [("Bob", Rival(3, 1))]
    past = await app.store.get(PastRivals, ann.id)
    assert past.rivals == {bob.id: Rival(2, 1), **dict.fromkeys(STRANGERS, Rival(2, 0))}
    assert len((await download(ann))["rivals"][0]["rivals"]) == RECENT_RIVALS + 1
    assert (await download(bob))["rivals"] == [
        {"id": ann.id, "against_you": {"wins": 2, "losses": 1}}
    ]


@pytest.mark.usefixtures("crowded")
@pytest.mark.parametrize("who", ["ann", "bob"])
async def test_erasing_reaches_those_that_its_own_resignation_moves(
    app, ann, bob, data_dir, request, who
):
    await bob.click(await ann.slash("crazy8 challenge"), "Accept")
    person = request.getfixturevalue(who)
    assert await privacy.erase(app, person.id) == 0
    await app.store.checkpoint()
    assert person.id not in stored(data_dir)
    assert bool(await app.store.get(PastRivals, ann.id)) == (who == "bob")


@pytest.mark.usefixtures("crowded")
async def test_while_the_older_ones_are_damaged_none_is_lost(app, ann, bob, data_dir):
    path = data_dir / f"rivals/{ann.id}.json"
    path.write_text("{")
    await beat(ann, bob)
    assert (await ann.record()).rivals == {bob.id: Rival(2, 0), **STRANGERS}
    assert path.read_text() == "{"
