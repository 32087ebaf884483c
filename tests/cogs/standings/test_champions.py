"""Months and tournaments have champions, who are remembered until they must not be."""

import json
from datetime import date
from random import Random

import pytest

from services import privacy
from services.steps import App
from storage.records import Champions, Player, Rating, Standing, Tally, Title
from tests.cogs.deals import erase, lose, win
from tests.cogs.game_night import night
from tests.cogs.reading import ranked

MONTH = 31 * 86400


async def champions(person):
    return await person.choose(await person.slash("crazy8 leaderboard"), "champions")


async def titles(scene):
    record = await scene.bot.store.get(Champions, str(scene.guild.id))
    return [(str(t.day), t.category, t.name) for t in record.titles] if record else []


async def regular(scene, player, name, month="2026-01", **tallies):
    """Somebody with these results in that month."""
    standing = Standing(name, 0, month, all_time=tallies, this_month=tallies)
    await scene.bot.store.commit(
        [Player(player, name=name, servers={str(scene.guild.id): standing})]
    )


async def also_rans(scene, *categories, month="2026-01", first=1):
    for number in first, first + 1:
        tallies = dict.fromkeys(categories, Tally(wins=1, losses=5))
        await regular(scene, str(number), f"Guest {number}", month, **tallies)


def rated(mu, wins, games, opponents="abc"):
    return Tally(wins, games - wins, rating=Rating(mu, 80, games, tuple(opponents)))


@pytest.fixture
async def leader(scene, ann):
    """Ann, who led January. Nobody has looked since."""
    await also_rans(scene, "classic")
    await regular(scene, ann.id, "Ann", classic=Tally(wins=4))
    await win(ann)
    await scene.env.advance_time(MONTH)
    return ann


@pytest.fixture
async def crowned(leader):
    assert "Ann" in (await champions(leader)).text
    return leader


async def test_last_month_shows_those_who_have_played_since_and_those_who_have_not(either):
    ann, bob = either.person("Ann"), either.person("Bob")
    for person in ann, ann, bob:
        await win(person)
    await either.restart(down_for=MONTH)
    await win(ann)
    page = await bob.click(await bob.slash("crazy8 leaderboard"), "Last month")
    assert ranked(page, "Ann", place="🥇", wins=2)
    assert ranked(page, "Bob", you=True, wins=1)
    await either.restart(down_for=2 * MONTH)
    await win(ann)
    assert (await bob.slash("crazy8 leaderboard", period="last")).says("nobody-played")


async def test_each_leaderboard_crowns_its_leaders_once_however_late_anybody_looks(either):
    ann, bob = either.person("Ann"), either.person("Bob")
    await also_rans(either, "easy", "classic")
    await regular(either, ann.id, "Ann", classic=Tally(wins=5))
    await regular(either, bob.id, "Bob", classic=Tally(wins=5), easy=Tally(wins=5))
    await lose(ann, "expert")
    assert (await champions(ann)).says("no-champions")
    await either.restart(down_for=5 * MONTH)
    await win(bob)
    page = await champions(ann)
    assert page.says("month", year=2026, month=1)
    assert await titles(either) == [
        ("2026-01-31", "easy", "Bob"),
        ("2026-01-31", "classic", "Ann"),
        ("2026-01-31", "classic", "Bob"),
    ]
    assert (await ann.choose(page, "easy")).says("leaderboard-title", category="easy")


@pytest.mark.parametrize(("bobs_month", "expected"), [("2025-12", ["Bob"]), ("2026-01", [])])
async def test_a_month_from_before_titles_is_crowned_only_if_all_of_it_is_known(
    scene, ann, bobs_month, expected
):
    await also_rans(scene, "classic", month="2025-12")
    await regular(scene, "3", "Cat", "2025-12", classic=Tally(wins=5))
    await regular(scene, "4", "Bob", bobs_month, classic=Tally(wins=6))
    await champions(ann)
    assert [name for *_, name in await titles(scene)] == expected


async def test_a_tournaments_winner_has_a_title_in_their_stats(scene):
    evening = await night(scene, 4)
    game = await evening.play_out(evening.people[0])
    await evening.end()
    await evening.wait(1)
    winner = game.seats[game.ending.winner].name
    assert await titles(scene) == [("2026-01-01", "tournament", winner)]
    for person in evening.people:
        stats = await person.slash("crazy8 stats")
        assert stats.says("tournament-of") == (person.actor.name == winner)


async def test_a_winner_who_is_kept_off_the_leaderboards_gets_no_title(scene):
    evening = await night(scene, 4)
    game = await evening.play_out(evening.people[0])
    boss, winner = scene.person("Boss", manager=True), game.seats[game.ending.winner]
    page = await boss.click(await boss.slash("crazy8 leaderboard", level="table"), "Manage")
    await boss.click(await boss.choose(page, winner.player), "Remove and keep off")
    await evening.end()
    await evening.wait(1)
    assert (await evening.record()).phase == "over"
    assert await titles(scene) == []


async def test_a_long_history_has_pages(scene, ann):
    won = [Title(date(2000 + year, 1, 31), "classic", "1", f"P{year}.") for year in range(10)]
    await scene.bot.store.commit([Champions(str(scene.guild.id), titles=tuple(won))])
    page = await champions(ann)
    assert ("P9." in page.text, "P0." in page.text) == (True, False)
    await ann.click(page, "Next")
    assert ("P9." in page.text, "P0." in page.text) == (False, True)


async def test_titles_are_downloaded_and_erased(scene, crowned):
    app = App(scene.bot.store, Random(0), scene.env.now, [])
    (found,) = json.loads(await privacy.export(app, crowned.id))["champions"]
    assert [title["day"] for title in found["titles"]] == ["2026-01-31"]
    await erase(crowned)
    assert await titles(scene) == []


@pytest.mark.parametrize("how", ["removal", "reset"])
async def test_a_manager_takes_titles_away_with_the_results(scene, crowned, how):
    boss = scene.person("Boss", manager=True)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    if how == "removal":
        await boss.click(await boss.choose(page, crowned.id), "Remove")
    else:
        await boss.click(await boss.click(page, "Reset leaderboard"), "Reset")
    assert (await champions(boss)).says("no-champions")


async def test_a_damaged_record_delays_a_title_and_no_game(scene, crowned, bob, data_dir):
    await also_rans(scene, "classic", month="2026-02", first=3)
    await regular(scene, bob.id, "Bob", "2026-02", classic=Tally(wins=5))
    await scene.bot.close()
    path = data_dir / Champions.kind / f"{scene.guild.id}.json"
    whole = path.read_text()
    path.write_text(whole[:-9])
    await scene.restart(down_for=MONTH)
    assert (await win(bob)).says("winner", you=True)
    await scene.bot.close()
    path.write_text(whole)
    await scene.restart()
    await champions(bob)
    assert (await titles(scene))[1:] == [("2026-02-28", "classic", "Bob")]


async def test_a_settled_loser_does_not_stand_above_a_new_winner(either):
    await regular(either, "1", "Loser", table=rated(1449, wins=0, games=5))
    await regular(either, "2", "Newcomer", table=rated(1525, wins=3, games=4))
    await regular(either, "3", "Proven", table=rated(1510, wins=3, games=5))
    page = (await either.person("Ann").slash("crazy8 leaderboard", level="table")).text
    assert page.index("Proven") < page.index("Newcomer") < page.index("Loser")


@pytest.mark.parametrize(
    ("category", "tally", "others", "wins_it"),
    [
        ("classic", Tally(wins=5), True, True),
        ("classic", Tally(wins=4), True, False),
        ("classic", Tally(wins=9), False, False),
        ("table", rated(1520, wins=3, games=5), True, True),
        ("table", rated(1470, wins=1, games=5), True, False),
        ("table", rated(1560, wins=5, games=5, opponents="a"), True, False),
    ],
)
async def test_what_a_months_title_takes(scene, ann, category, tally, others, wins_it):
    await regular(scene, "9", "Cat", **{category: tally})
    if others:
        await also_rans(scene, category)
    await scene.env.advance_time(MONTH)
    assert ("Cat" in (await champions(ann)).text) == wins_it


@pytest.mark.parametrize("how", ["erasure", "removal"])
async def test_a_title_passes_to_nobody_even_before_anybody_has_looked(scene, leader, how):
    await also_rans(scene, "classic", first=3)
    boss = scene.person("Boss", manager=True)
    if how == "erasure":
        await erase(leader)
    else:
        page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
        await boss.click(await boss.choose(page, leader.id), "Remove")
    assert (await champions(boss)).says("no-champions")


async def test_a_title_won_after_a_reset_is_in_stats_too(scene):
    evening = await night(scene, 4)
    game = await evening.play_out(evening.people[0])
    boss = scene.person("Boss", manager=True)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    await boss.click(await boss.click(page, "Reset leaderboard"), "Reset")
    await evening.end()
    await evening.wait(1)
    winner = next(p for p in evening.people if p.id == game.seats[game.ending.winner].player)
    assert (await winner.slash("crazy8 stats")).says("tournament-of")
