import pytest

from storage.records import Player, Standing, Tally
from tests.cogs import wire
from tests.cogs.deals import lose, one_card_from_winning, resign, win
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
    page = await ann.slash("crazy8 leaderboard")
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


async def test_a_manager_can_remove_a_player_who_keeps_their_wins(ann, bob, boss):
    await win(ann)
    await win(bob)
    page = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
    await boss.choose(page, ann.id)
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
    assert "In this server" not in (await ann.slash("crazy8 stats")).text
    assert "Wins: 2" in (await win(ann)).text
    assert "**Ann** · 1 win" in (await wire.press(boss, page, confirm)).text


@pytest.mark.parametrize("action", ["manage", "reset", "reset!", "remove!"])
async def test_others_cannot_manage(ann, action):
    await win(ann)
    page = await ann.slash("crazy8 leaderboard")
    assert "Manage" not in page.buttons
    extra = {"reset!": ":0", "remove!": f":{ann.id}"}.get(action, "")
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
