import asyncio
import json
from unittest.mock import AsyncMock

import pytest

from services import privacy
from services.games import challenges, playing
from services.steps import Caller
from storage.errors import StoreError
from storage.records import Post
from tests.cogs import wire
from tests.cogs.deals import beat, erase, lose, seated, stored, win
from tests.cogs.evening import table
from tests.cogs.reading import category, resigned, say


async def download(person):
    sent = await person.click(await person.slash("crazy8 mydata"), "Download")
    assert sent.private
    return json.loads(person.scene.env.backend.cdn.get(sent.sent.attachments[0].url))


async def test_the_download_has_everything_but_the_hidden_cards_of_live_games(scene, ann, bob):
    await win(ann)
    await seated(ann, bob)
    data = await download(ann)
    assert data["player"]["totals"]["classic"]["wins"] == 1
    live, finished = sorted(data["games"], key=lambda game: "cards" in game)
    assert len(finished["cards"].split()) == 52
    assert live["your_hand"] == "2C 3C 4C 5C 6C 7C TC"
    assert not {"cards", "salt"} & set(live)


async def test_a_stranger_has_nothing_stored_and_looking_stores_nothing(ann, data_dir):
    for command in "stats", "leaderboard", "help":
        await ann.slash(f"crazy8 {command}")
    assert (await ann.click(await ann.slash("crazy8 mydata"), "Download")).says(
        "refusal-nothing-stored"
    )
    assert (await erase(ann)).says("erased", left=0)
    assert ann.id not in stored(data_dir)


async def test_erasing_is_no_way_round_the_daily_limit(ann, bob):
    for _ in range(3):
        await beat(ann, bob)
    await erase(bob)
    assert (await beat(ann, bob)).says("stakes", stakes="daily-limit")


async def test_one_persons_erasure_leaves_other_peoples_matches_alone(scene, ann, bob):
    for _ in range(3):
        table = await beat(ann, bob)
    await erase(bob)
    assert (await beat(scene.person("Cat"), ann)).says("stakes", stakes="rated")
    assert (await ann.click(table, "Review")).says(
        "review-intro", result="won", name=say("former-player")
    )


async def test_a_rivals_damaged_record_is_owned_up_to(ann, bob, data_dir):
    await beat(ann, bob)
    path = data_dir / f"players/{bob.id}.json"
    sound = path.read_text()
    path.write_text(sound[:-5])
    assert len((await download(ann))["games"]) == 1
    assert (await erase(ann)).says("erased", left=1)
    path.write_text(sound)
    assert list((await download(ann))["players"][0]) == ["id", "against_you"]
    assert (await erase(ann)).says("erased", left=0)
    assert ann.id not in stored(data_dir)


@pytest.mark.parametrize("kind", ["games", "players"])
async def test_damaged_and_replaced_records_of_ones_own_go_too(ann, data_dir, kind):
    await win(ann)
    await ann.slash("crazy8 start")
    for path in (data_dir / kind).iterdir():
        path.write_text(path.read_text()[:-5])
    await ann.slash("crazy8 start")
    assert kind in (await download(ann))["damaged_records"]
    assert (await erase(ann)).says("erased", left=0)
    assert ann.id not in stored(data_dir)


async def test_an_erasure_that_cannot_be_saved_changes_nothing(scene, ann, monkeypatch):
    await ann.slash("crazy8 start")
    before = await ann.record()
    monkeypatch.setattr(scene.bot.store, "commit", AsyncMock(side_effect=StoreError("no space")))
    assert (await erase(ann)).says("refusal-not-saved")
    assert await ann.record() == before


@pytest.mark.parametrize("steps_saved", [1, 2])
@pytest.mark.parametrize("restart", [False, True])
async def test_an_erasure_that_is_cut_short_is_finished(either, monkeypatch, steps_saved, restart):
    ann, bob = either.person("Ann"), either.person("Bob")
    await seated(ann, bob)
    commit, tickets = either.bot.store.commit, list(range(steps_saved))

    async def failing_soon(*step):
        if not tickets:
            raise StoreError("no space")
        tickets.pop()
        await commit(*step)

    with monkeypatch.context() as patch:
        patch.setattr(either.bot.store, "commit", failing_soon)
        assert (await erase(ann)).says("erased-later")
    await (either.restart() if restart else either.env.advance_time(61))
    await either.env.advance_time(1)
    assert ann.id not in str([record async for record in either.bot.store.records()])
    assert (await bob.record()).totals["friend"].wins == 1


async def test_posted_challenges_lose_the_name_and_the_buttons(scene, ann, bob):
    posts = [
        await ann.slash("crazy8 challenge"),
        await bob.slash("crazy8 challenge", player=ann.actor),
    ]
    await erase(ann)
    assert [(post.text, post.buttons) for post in posts] == [
        (say("challenge-closed", reason="erased"), {})
    ] * 2


async def test_a_match_accepted_during_the_erasure_does_not_look_live(scene, ann, bob, data_dir):
    post, page = await ann.slash("crazy8 challenge"), await ann.slash("crazy8 mydata")
    await wire.answers(
        scene, wire.click(ann, page, "c8:erase!"), wire.click(bob, post, post.id_of("Accept"))
    )
    assert "My hand" not in post.buttons
    assert "Ann" not in post.text
    assert ann.id not in stored(data_dir)


def after_the_first_search(scene, monkeypatch, action):
    """Runs an action between an erasure's search and its step."""
    search, actions = scene.bot.store.naming, [action]

    async def overtaken(text):
        found = await search(text)
        if actions:
            await actions.pop()()
        return found

    monkeypatch.setattr(scene.bot.store, "naming", overtaken)


@pytest.mark.parametrize("meanwhile", ["ends", "begins", "begins and ends", "is offered"])
async def test_a_first_match_during_the_erasure_leaves_no_trace(either, monkeypatch, meanwhile):
    ann, bob = either.person("Ann"), either.person("Bob")
    app, post = either.bot.get_cog("MyDataCog").app, Post(str(either.channel.id))
    as_ann, as_bob = (Caller(who.id, "Somebody", str(either.guild.id)) for who in (ann, bob))

    async def offer():
        return (await challenges.issue(app, as_bob, ann.id, None, post)).challenge.id

    async def begin():
        await challenges.accept(app, as_ann, await offer())

    async def end():
        await playing.resign(app, as_bob, (await bob.record()).match)

    async def both():
        await begin()
        await end()

    await (begin() if meanwhile == "ends" else win(ann))
    actions = {"ends": end, "begins": begin, "begins and ends": both, "is offered": offer}
    after_the_first_search(either, monkeypatch, actions[meanwhile])
    assert await privacy.erase(app, ann.id) == 0
    assert ann.id not in str([record async for record in either.bot.store.records()])
    assert (await bob.record()).match is None


async def test_backing_out_erases_nothing(ann):
    await win(ann)
    refusal = await ann.fill_in(await ann.slash("crazy8 mydata"), "Erase", word="no")
    assert refusal.says("refusal-not-confirmed")
    assert (await ann.record()).totals["classic"].wins == 1


async def test_erasing_resigns_leaves_no_trace_and_spares_opponents_totals(
    scene, ann, bob, data_dir
):
    cat = scene.person("Cat")
    await beat(cat, ann)
    for _ in range(10):  # from now on only Cat keeps that match
        await lose(ann)
    await cat.slash("crazy8 challenge", player=ann.actor)
    await ann.slash("crazy8 start")
    table, *_ = await seated(ann, bob)
    assert ann.id in stored(data_dir)

    await erase(ann)
    assert resigned(table, say("former-player"))
    for _ in range(2):
        assert ann.id not in stored(data_dir)
        assert "Ann" not in stored(data_dir)
        for level in "classic", "friend":
            assert "Ann" not in (await bob.slash("crazy8 leaderboard", level=level)).text
        await scene.restart()
    for opponent in bob, cat:
        assert (await opponent.slash("crazy8 stats")).row(category("friend")).says("wins", wins=1)
    assert "Wins: 0" in (await ann.slash("crazy8 start")).text


async def test_the_download_shows_the_second_seat_its_own_hand(ann, bob):
    await seated(ann, bob)
    (live,) = (await download(bob))["games"]
    assert live["your_hand"] == "JH QH KH AH JD QD KD"


async def test_the_download_tells_nothing_of_a_rivals_other_matches(scene, ann, bob):
    cat = scene.person("Cat")
    await beat(ann, bob)
    await beat(bob, cat)
    data = await download(ann)
    assert data["players"] == [{"id": bob.id, "against_you": {"wins": 0, "losses": 1}}]
    assert cat.id not in json.dumps(data)


async def test_the_download_does_not_say_who_else_is_kept_off_a_leaderboard(scene, ann, bob):
    boss = scene.person("Boss", manager=True)
    for who in ann, bob:
        await win(who)
        page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
        await boss.click(await boss.choose(page, who.id), "Remove and keep off")
    (server,) = (await download(ann))["servers"]
    assert [seat["name"] for seat in server["barred"]] == ["Ann"]


async def test_a_table_of_computers_does_not_look_live_after_its_person_erases(scene, data_dir):
    game = await table(scene, 1, computers=2)
    await erase(game.people[0])
    assert game.post.says("no-result", kind="table")
    assert (game.boards[0].cards, list((data_dir / "games").iterdir())) == ([], [])


async def test_a_match_that_does_not_replay_is_no_obstacle(scene, ann, bob, data_dir):
    _, game_id, *_ = await seated(ann, bob)
    path = data_dir / f"games/{game_id}.json"
    path.write_text(path.read_text().replace('"moves": ""', '"moves": "AS"'))
    assert (await erase(ann)).says("erased", left=0)
    assert ann.id not in stored(data_dir)


async def test_a_form_that_comes_too_late_is_explained(scene, ann, monkeypatch):
    page, get = await ann.slash("crazy8 mydata"), scene.bot.store.get

    async def slow(*key):
        await asyncio.sleep(0.05)
        return await get(*key)

    monkeypatch.setattr("cogs.transport.reply._DEFER_AFTER", 0.01)
    monkeypatch.setattr(scene.bot.store, "get", slow)
    assert (await ann.click(page, "Erase")).says("refusal-too-slow")


async def test_erasing_does_not_post_a_long_finished_match_again(scene, ann, bob):
    post = await beat(ann, bob)
    scene.env.backend.delete_message(scene.channel.id, post.id)
    await scene.restart()
    await erase(ann)
    assert [message for message in scene.messages() if not message.private] == []
