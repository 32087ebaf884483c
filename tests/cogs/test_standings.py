import re

import pytest

from storage.records import Player, Server, Standing, Tally
from tests.cogs import wire
from tests.cogs.deals import beat, erase, lose, one_card_from_winning, resign, seated, stored, win
from tools.scene import answer


@pytest.fixture
def boss(scene):
    return scene.person("Boss", manager=True)


async def board_text(person, **options):
    return (await person.slash("crazy8 leaderboard", **options)).text


async def test_an_empty_leaderboard_says_how_to_get_on_it(ann):
    assert "Nobody is on this leaderboard yet" in (text := await board_text(ann))
    assert "/crazy8 start" in text


async def test_players_are_ranked_by_wins_with_games_rate_and_streak(ann, bob):
    for result, who in [(win, ann), (win, bob), (lose, bob), (win, bob), (win, bob)]:
        await result(who)
    assert (
        "🥇 **Bob** · 3 wins\n-# 4 games · 75% won · streak 2\n"
        "🥈 **Ann** (you) · 1 win\n-# 1 game · 100% won · streak 1"
    ) in await board_text(ann)


async def test_levels_never_mix(ann):
    await win(ann, "easy")
    page = await ann.slash("crazy8 leaderboard", level="classic")
    assert "Ann" not in page.text
    assert "**Ann** (you) · 1 win" in (await ann.choose(page, "easy")).text
    assert "Wins: 0" in (await ann.slash("crazy8 start")).text


async def test_the_month_starts_afresh(scene, ann, bob):
    await win(ann)
    await win(bob)
    await scene.env.advance_time(31 * 86400)
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert "2 wins" in page.text
    await ann.click(page, "This month")
    assert "**Ann** (you) · 1 win" in page.text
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
        assert f"**{first}**" in page.text
        assert page.text.count("`#24` **Ann** (you)") == 1
        if first != "P4":
            await ann.click(page, "Next")
    assert page.buttons["Next"]["disabled"]
    assert "page 3 of 3" in (await wire.press(ann, page, "c8:page:classic:0:999")).text


async def test_a_game_counts_where_it_began(scene, ann):
    await one_card_from_winning(ann)
    other = scene.env.create_guild("Other")
    channel, there = other.create_text_channel("play"), other.add_member(ann.actor.user, nick="A2")
    board = answer(await there.slash(channel, "crazy8 start"))
    await there.click(board.sent, custom_id=board.id_of("10♣"))
    assert "Wins: 1" in board.text
    assert "Nobody" in answer(await there.slash(channel, "crazy8 leaderboard")).text
    assert "**Ann** · 1 win" in await board_text(scene.person("Bob"))


async def test_a_row_follows_a_change_of_name_as_plain_text(scene, ann, bob):
    await win(ann)
    scene.env.backend.get_guild(scene.guild.id).members[ann.actor.id].nick = "**@everyone"
    await ann.slash("crazy8 stats")
    assert "\\*\\*@\u200beveryone" in await board_text(bob)


async def test_a_click_on_a_public_leaderboard_opens_a_private_one(ann, bob):
    await win(ann)
    page = await ann.slash("crazy8 leaderboard", public=True)
    assert (await bob.click(page, "This month")).private
    assert "All time" in page.text
    assert "you" not in page.text.lower()


async def test_a_manager_can_remove_a_player_who_keeps_their_wins(ann, bob, boss):
    await win(ann)
    await win(bob)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    assert "Remove Ann?" in (await boss.choose(page, ann.id)).text
    assert "Ann" in await board_text(bob)
    await boss.click(page, "Remove")
    assert "Ann" not in (text := await board_text(bob))
    assert "Bob" in text
    assert "Wins: 1" in (await ann.slash("crazy8 start")).text


async def test_a_reset_happens_once_and_lasts(scene, ann, boss):
    await win(ann)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    await boss.click(page, "Reset leaderboard")
    confirm = page.id_of("Reset")
    assert "Nobody" in (await boss.click(page, "Reset")).text
    await scene.restart()
    assert re.findall("### (.*)", (await ann.slash("crazy8 stats")).text) == ["Everywhere"]
    assert "Wins: 2" in (await win(ann)).text
    stale = await wire.press(boss, page, confirm)
    assert "**Ann** · 1 win" in stale.text
    assert "Nothing was changed" in stale.text


@pytest.mark.parametrize(
    "action", ["manage", "reset", "reset!", "remove", "remove!", "bar!", "unbar"]
)
async def test_others_cannot_manage(ann, action):
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert "Manage" not in page.buttons
    extra = {"reset!": ":0", "manage": "", "reset": ""}.get(action, f":{ann.id}")
    assert "Manage Server" in (await wire.press(ann, page, f"c8:{action}:classic:0:0{extra}")).text
    assert "1 win" in await board_text(ann)


async def test_stats_show_each_level_for_oneself_or_another(ann, bob):
    await win(ann)
    await resign(ann, await ann.slash("crazy8 start", level="expert"))
    text = (await bob.slash("crazy8 stats", player=ann.actor)).text
    assert "## Ann" in text
    assert "**Classic** · 1 win\n-# 1 game · 100% won · streak 1 (best 1)" in text
    assert "**Expert** · 0 wins" in text
    assert "No finished games" in (await bob.slash("crazy8 stats")).text


async def test_equal_records_share_a_rank_and_no_medal_goes_with_no_wins(scene, ann, bob):
    cat = scene.person("Cat")
    for result, who in (win, ann), (win, bob), (lose, cat):
        await result(who)
    text = await board_text(cat)
    for row in "🥇 **Ann**", "🥇 **Bob**", "`#3` **Cat**":
        assert row in text


async def test_a_shared_rank_carries_over_a_page(scene, ann):
    for number in range(12):
        standing = Standing(f"P{number}", 0, "2026-01", {"classic": Tally(wins=2 - number // 11)})
        await scene.bot.store.commit(
            [Player(str(number), name="P", servers={str(scene.guild.id): standing})]
        )
    text = (await ann.click(await ann.slash("crazy8 leaderboard"), "Next")).text
    assert text.count("🥇") == text.count("`#12`") == 1


async def test_both_players_of_a_short_match_are_listed_with_the_winner_first(ann, bob):
    await resign(bob, (await seated(ann, bob))[3])
    text = await board_text(ann)
    assert "Leaderboard · Friends" in text
    assert "`#1` **Ann** (you) · no rating yet\n-# 1 game · 100% won" in text
    assert "`#2` **Bob**" in text


async def test_beating_a_second_account_buys_no_place_above_a_settled_rating(scene, ann, bob):
    friends = [bob, scene.person("Cat"), scene.person("Dev")]
    for number in range(5):
        assert "🥇" not in await board_text(ann)
        await beat(*[ann, friends[number % 3]][:: -1 if number else 1])
    farmer, throwaway = scene.person("Farmer"), scene.person("Alt")
    for _ in range(2):
        for _ in range(3):
            await beat(farmer, throwaway)
        await scene.env.advance_time(86400)
    text = await board_text(ann)
    assert "🥇 **Ann** (you) · rating 14" in text
    assert "`#2` **Farmer** · rating 15" in text


async def test_stats_count_a_hinted_win_among_the_games(ann):
    await lose(ann)
    board = await one_card_from_winning(ann)
    for label in "Hint", "Show Hint", "10♣":
        await ann.click(board, label)
    assert "1 win (1 with hints)\n-# 2 games · 50% won" in (await ann.slash("crazy8 stats")).text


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
    assert "**Ann** (you) · 1 win" in await board_text(ann)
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
    assert "Ann" not in (text := await board_text(ann))
    assert "keeping you off" in text
    await boss.click(page, "Manage")
    await boss.choose(page, page.dropdowns[-1]["options"][0]["value"])
    await win(ann)
    assert "**Ann** (you) · 1 win" in await board_text(ann)


async def test_stats_repeat_the_results_for_a_server_only_once_they_differ(scene, ann):
    async def headings():
        return re.findall("### (.*)", (await ann.slash("crazy8 stats")).text)

    await win(ann)
    assert await headings() == ["Results"]
    await ann.click(await ann.start_from(server=None), "Resign")
    await ann.click(scene.messages()[-1], "Resign")
    assert await headings() == ["Everywhere", "In this server"]
