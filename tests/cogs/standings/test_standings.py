import re

import pytest

from rig.scene import answer
from storage.records import Player, Server, Standing, Tally
from tests.cogs import wire
from tests.cogs.deals import beat, erase, lose, one_card_from_winning, resign, seated, stored, win
from tests.cogs.reading import category, ranked, say


@pytest.fixture
def boss(scene):
    return scene.person("Boss", manager=True)


async def leaderboard(person):
    return await person.slash("crazy8 leaderboard")


async def headings(person):
    return re.findall("### (.*)", (await person.slash("crazy8 stats")).text)


async def test_an_empty_leaderboard_says_how_to_get_on_it(ann):
    page = await leaderboard(ann)
    assert page.says("leaderboard-empty")
    assert page.says("way-in", category="classic")


async def test_players_are_ranked_by_wins_with_games_rate_and_streak(ann, bob):
    for result, who in [(win, ann), (win, bob), (lose, bob), (win, bob), (win, bob)]:
        await result(who)
    page = await leaderboard(ann)
    assert ranked(page, "Bob", place="🥇", wins=3)
    assert page.row("Bob").says("record", games=4, share=0.75, streak=2)
    assert ranked(page, "Ann", you=True, place="🥈", wins=1)
    assert page.row("Ann").says("record", games=1, share=1, streak=1)
    assert f"{page.row('Bob').text}\n{page.row('Ann').text}" in page.text


async def test_levels_never_mix(ann):
    await win(ann, "easy")
    page = await ann.slash("crazy8 leaderboard", level="classic")
    assert "Ann" not in page.text
    assert ranked(await ann.choose(page, "easy"), "Ann", you=True, wins=1)
    assert "Wins: 0" in (await ann.slash("crazy8 start")).text


async def test_the_month_starts_afresh(scene, ann, bob):
    await win(ann)
    await win(bob)
    await scene.env.advance_time(31 * 86400)
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert page.says("wins", wins=2)
    await ann.click(page, "This month")
    assert ranked(page, "Ann", you=True, wins=1)
    assert "Bob" not in page.text


async def test_every_page_shows_ones_own_row(scene, ann):
    for number in range(2, 25):
        standing = Standing(f"P{number}", 0, "2026-01", {"classic": Tally(wins=number)})
        player = Player(str(number), name="P", servers={str(scene.guild.id): standing})
        await scene.bot.store.commit([player])
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert page.buttons["Previous"]["disabled"]
    for first in "P24", "P14", "P4":
        assert ranked(page, first)
        assert ranked(page, "Ann", you=True, place=24)
        assert page.text.count("Ann") == 1
        assert page.row(first).says("record") == (first == "P4")  # a full page is briefer
        if first != "P4":
            await ann.click(page, "Next")
    assert page.buttons["Next"]["disabled"]
    assert (await wire.press(ann, page, "c8:page:classic:0:999")).says("page-of", page=3, pages=3)


async def test_a_game_counts_where_it_began(scene, ann):
    await one_card_from_winning(ann)
    other = scene.env.create_guild("Other")
    channel, there = other.create_text_channel("play"), other.add_member(ann.actor.user, nick="A2")
    board = answer(await there.slash(channel, "crazy8 start"))
    await there.click(board.sent, custom_id=board.id_of("10♣"))
    assert "Wins: 1" in board.text
    assert answer(await there.slash(channel, "crazy8 leaderboard")).says("leaderboard-empty")
    assert ranked(await leaderboard(scene.person("Bob")), "Ann", wins=1)


async def test_a_row_follows_a_change_of_name_as_plain_text(scene, ann, bob):
    await win(ann)
    scene.env.backend.get_guild(scene.guild.id).members[ann.actor.id].nick = "**@everyone"
    await ann.slash("crazy8 stats")
    assert "\\*\\*@\u200beveryone" in (await leaderboard(bob)).text


async def test_a_click_on_a_public_leaderboard_opens_a_private_one(ann, bob):
    await win(ann)
    page = await ann.slash("crazy8 leaderboard", public=True)
    assert (await bob.click(page, "This month")).private
    assert page.says("period", period="all")
    assert ranked(page, "Ann", you=False)
    assert not page.says("way-in")


async def test_a_manager_can_remove_a_player_who_keeps_their_wins(ann, bob, boss):
    await win(ann)
    await win(bob)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    assert (await boss.choose(page, ann.id)).says("really-remove", name="Ann")
    assert "Ann" in (await leaderboard(bob)).text
    await boss.click(page, "Remove")
    assert "Ann" not in (text := (await leaderboard(bob)).text)
    assert "Bob" in text
    assert "Wins: 1" in (await ann.slash("crazy8 start")).text


async def test_a_reset_happens_once_and_lasts(scene, ann, boss):
    await win(ann)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    await boss.click(page, "Reset leaderboard")
    confirm = page.id_of("Reset")
    assert (await boss.click(page, "Reset")).says("leaderboard-empty")
    await scene.restart()
    assert await headings(ann) == [say("stats-everywhere")]
    assert "Wins: 2" in (await win(ann)).text
    stale = await wire.press(boss, page, confirm)
    assert ranked(stale, "Ann", wins=1)
    assert stale.says("was-reset-already")


@pytest.mark.parametrize(
    "action", ["manage", "reset", "reset!", "remove", "remove!", "bar!", "unbar"]
)
async def test_others_cannot_manage(ann, action):
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert "Manage" not in page.buttons
    extra = {"reset!": ":0", "manage": "", "reset": ""}.get(action, f":{ann.id}")
    assert (await wire.press(ann, page, f"c8:{action}:classic:0:0{extra}")).says(
        "refusal-not-manager"
    )
    assert (await leaderboard(ann)).says("wins", wins=1)


async def test_stats_show_each_level_for_oneself_or_another(ann, bob):
    await win(ann)
    await resign(ann, await ann.slash("crazy8 start", level="expert"))
    page = await bob.slash("crazy8 stats", player=ann.actor)
    assert "## Ann" in page.text
    classic = page.row(category("classic"))
    assert classic.says("wins", wins=1, hinted=0)
    assert classic.says("record-with-best", games=1, share=1, streak=1, best=1)
    assert page.row(category("expert")).says("wins", wins=0)
    assert (await bob.slash("crazy8 stats")).says("stats-none")


async def test_equal_records_share_a_rank_and_no_medal_goes_with_no_wins(scene, ann, bob):
    cat = scene.person("Cat")
    for result, who in (win, ann), (win, bob), (lose, cat):
        await result(who)
    page = await leaderboard(cat)
    for name, place in ("Ann", "🥇"), ("Bob", "🥇"), ("Cat", 3):
        assert ranked(page, name, you=name == "Cat", place=place)


async def test_a_shared_rank_carries_over_a_page(scene, ann):
    for number in range(12):
        standing = Standing(f"P{number}", 0, "2026-01", {"classic": Tally(wins=2 - number // 11)})
        await scene.bot.store.commit(
            [Player(str(number), name="P", servers={str(scene.guild.id): standing})]
        )
    page = await ann.click(await leaderboard(ann), "Next")
    assert page.text.count("🥇") == len(page.find("place", place=12)) == 1


async def test_both_players_of_a_short_match_are_listed_with_the_winner_first(ann, bob):
    await resign(bob, (await seated(ann, bob))[3])
    page = await leaderboard(ann)
    assert page.says("leaderboard-title", category="friend")
    assert ranked(page, "Ann", you=True, place=1)
    assert page.row("Ann").says("unrated")
    assert page.row("Ann").says("record", games=1, share=1)
    assert ranked(page, "Bob", place=2)


async def test_beating_a_second_account_buys_no_place_above_a_proven_rating(scene, ann, bob):
    friends = [bob, scene.person("Cat"), scene.person("Dev")]
    for number in range(5):
        assert "🥇" not in (await leaderboard(ann)).text
        await beat(*[ann, friends[number % 3]][:: -1 if number < 2 else 1])
    farmer, throwaway = scene.person("Farmer"), scene.person("Alt")
    for _ in range(2):
        for _ in range(3):
            await beat(farmer, throwaway)
        await scene.env.advance_time(86400)
    page = await leaderboard(ann)
    assert ranked(page, "Ann", you=True, place="🥇")
    assert ranked(page, "Farmer", place=2)
    for name, ratings in ("Ann", range(1501, 1530)), ("Farmer", range(1530, 1600)):
        assert any(page.row(name).says("rating", rating=rating) for rating in ratings)


async def test_stats_count_a_hinted_win_among_the_games(ann):
    await lose(ann)
    board = await one_card_from_winning(ann)
    for label in "Hint", "Show Hint", "10♣":
        await ann.click(board, label)
    row = (await ann.slash("crazy8 stats")).row(category("classic"))
    assert row.says("wins", wins=1, hinted=1)
    assert row.says("record-with-best", games=2, share=0.5)


async def test_a_win_during_damage_to_the_servers_record_lands_in_the_right_season(
    scene, ann, data_dir
):
    await scene.bot.store.commit([Server(str(scene.guild.id), season=3)])
    await scene.bot.store.checkpoint()
    path = data_dir / f"servers/{scene.guild.id}.json"
    sound = path.read_bytes()
    path.write_text("{")
    assert "Wins: 1" in (await win(ann)).text
    await scene.env.advance_time(200)
    path.write_bytes(sound)
    await scene.restart()
    await scene.env.advance_time(200)
    assert ranked(await leaderboard(ann), "Ann", you=True, wins=1)
    assert (await ann.record()).totals["classic"].wins == 1
    assert not list((data_dir / "results").iterdir())


@pytest.mark.parametrize("erases", [False, True])
async def test_a_manager_can_keep_somebody_off_until_let_back(ann, boss, data_dir, erases):
    await win(ann)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    await boss.click(await boss.choose(page, ann.id), "Remove and keep off")
    if erases:
        await erase(ann)
        assert ann.id not in stored(data_dir)
    await win(ann)
    own = await leaderboard(ann)
    assert "Ann" not in own.text
    assert own.says("you-are-kept-off")
    await boss.click(page, "Manage")
    await boss.choose(page, page.dropdowns[-1]["options"][0]["value"])
    await win(ann)
    assert ranked(await leaderboard(ann), "Ann", you=True, wins=1)


async def test_stats_repeat_the_results_for_a_server_only_once_they_differ(scene, ann):
    await win(ann)
    assert await headings(ann) == [say("stats-results")]
    await ann.click(await ann.start_from(server=None), "Resign")
    await ann.click(scene.messages()[-1], "Resign")
    assert await headings(ann) == [say("stats-everywhere"), say("stats-here")]
