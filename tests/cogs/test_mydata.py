import json

from tests.cogs.deals import beat, lose, seated, win


async def download(person):
    sent = await person.click(await person.slash("crazy8 mydata"), "Download")
    assert sent.private
    return json.loads(person.scene.env.backend.cdn.get(sent.sent.attachments[0].url))


async def erase(person):
    page = await person.click(await person.slash("crazy8 mydata"), "Erase")
    return await person.click(page, "Erase everything")


def stored(data_dir):
    return "".join(f"{path} {path.read_text('utf-8')}" for path in data_dir.rglob("*.*"))


async def test_the_download_has_everything_but_the_hidden_cards_of_live_games(scene, ann, bob):
    await win(ann)
    await seated(ann, bob)
    data = await download(ann)
    assert data["player"]["totals"]["classic"]["wins"] == 1
    live, finished = data["games"]
    assert len(finished["cards"].split()) == 52
    assert live["your_hand"] == "2C 3C 4C 5C 6C 7C TC"
    assert not {"cards", "salt"} & set(live)


async def test_a_stranger_has_nothing_stored_and_looking_stores_nothing(ann, data_dir):
    for command in "stats", "leaderboard", "help":
        await ann.slash(f"crazy8 {command}")
    assert "Nothing" in (await ann.click(await ann.slash("crazy8 mydata"), "Download")).text
    assert "Erased" in (await erase(ann)).text
    assert ann.id not in stored(data_dir)


async def test_erasing_is_no_way_round_the_daily_limit(ann, bob):
    for _ in range(3):
        await beat(ann, bob)
    await erase(bob)
    assert "Not rated" in (await beat(ann, bob)).text


async def test_an_opponents_damaged_record_does_not_stand_in_the_way(ann, bob, data_dir):
    await beat(ann, bob)
    (data_dir / f"players/{bob.id}.json").write_text("{")
    assert len((await download(ann))["games"]) == 1
    await erase(ann)
    assert ann.id not in stored(data_dir)


async def test_backing_out_erases_nothing(ann):
    await win(ann)
    page = await ann.click(await ann.slash("crazy8 mydata"), "Erase")
    await ann.click(page, "Back")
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
    assert "Ann resigned." in table.text
    for _ in range(2):
        assert ann.id not in stored(data_dir)
        assert "Ann" not in stored(data_dir)
        for level in "classic", "friend":
            assert "Ann" not in (await bob.slash("crazy8 leaderboard", level=level)).text
        await scene.restart()
    for opponent in bob, cat:
        assert "**Friends** · 1 win" in (await opponent.slash("crazy8 stats")).text
    assert "Wins: 0" in (await ann.slash("crazy8 start")).text
