"""The daily post comes once a day, whatever happens, and names nobody whom it should not."""

from collections import Counter
from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace
from simcord.components import walk_components

from rig.solving import solve
from storage.errors import StoreError
from storage.records import NO_CLOCK, Post, Schedule, Tally
from tests.cogs.club.club import DAY, daily_posts, panel_of, schedule, sent_at, turn_on, wait_until
from tests.cogs.deals import erase, stored, win
from tests.cogs.evening import table
from tests.cogs.standings.test_champions import also_rans, regular


def posts_tried(scene):
    return sum(r.method == "POST" and r.path.endswith("/messages") for r in scene.env.http_requests)


async def test_it_is_off_until_turned_on_and_then_posts_at_once_and_pings_nobody(scene, boss):
    await panel_of(boss)
    await scene.env.advance_time(2 * DAY)
    assert daily_posts(scene) == []
    panel = await turn_on(boss)
    (post,) = daily_posts(scene)
    assert panel.says("daily-on", time="18:00")
    assert scene.env.http_requests[-1].json["allowed_mentions"] == {"parse": []}
    for label in post.buttons:
        board = await boss.click(post, label)
        assert (board.private, bool(board.cards)) == (True, True)
    await boss.click(panel, "Turn off")
    await scene.env.advance_time(2 * DAY)
    assert len(daily_posts(scene)) == 1


async def test_an_outage_ends_in_one_post(either):
    await turn_on(either.person("Boss", manager=True))
    await either.restart(down_for=5 * DAY - 3600)
    for moment in "05 17:01", "05 18:01", "06 18:01":
        await wait_until(either, f"2026-01-{moment}")
    assert [f"{sent_at(each):%d %H}" for each in daily_posts(either)] == ["31 18", "05 17", "06 18"]


@pytest.mark.parametrize("down_for", [10, 3 * 3600])
async def test_a_post_that_was_sent_but_never_noted_is_not_sent_again(
    scene, boss, monkeypatch, down_for
):
    await turn_on(boss)
    with monkeypatch.context() as patch:
        patch.setattr(
            "services.club.daily.note_posted", AsyncMock(side_effect=StoreError("killed"))
        )
        await scene.env.advance_time(DAY + 5)
    await scene.restart(down_for)
    await scene.env.advance_time(DAY)
    assert [sent_at(each).day for each in daily_posts(scene)] == [31, 1, 2]


async def test_a_post_that_discord_did_not_take_comes_a_little_later(scene, boss):
    await turn_on(boss)
    scene.env.inject_error("POST", "/channels/*/messages", status=503)
    await scene.env.advance_time(DAY + 600)
    assert [sent_at(each).day for each in daily_posts(scene)] == [31, 1]


async def test_a_late_post_that_slips_past_midnight_costs_no_day(scene, boss):
    await wait_until(scene, "2026-01-05 23:58")
    await turn_on(boss)
    await scene.restart(down_for=DAY + 300)
    await scene.env.advance_time(DAY)
    assert [f"{sent_at(each):%d %H}" for each in daily_posts(scene)] == ["05 23", "07 00", "07 23"]


async def test_a_new_zone_keeps_its_moment(scene, boss):
    await turn_on(boss)
    for zone in "Kiritimati", "Pago Pago", "Kolkata":
        await boss.slash("crazy8 server", time_zone=zone)
        await scene.env.advance_time(DAY)
    assert [f"{sent_at(each):%d %H}" for each in daily_posts(scene)] == [
        "31 18",
        "01 18",
        "02 18",
        "03 18",
    ]


@pytest.mark.parametrize(("status", "how"), [(403, "forbidden"), (404, "deleted")])
async def test_it_stops_trying_when_it_loses_its_channel_and_says_why(scene, boss, status, how):
    await turn_on(boss)
    scene.env.inject_error("POST", "/channels/*/messages", status=status)
    await scene.env.advance_time(5 * DAY)
    assert posts_tried(scene) == 2
    assert (await panel_of(boss)).says("daily-lost", how=how)
    await turn_on(boss)
    assert len(daily_posts(scene)) == 2


async def test_it_goes_quiet_after_two_weeks_until_somebody_plays(scene, boss, ann):
    await turn_on(boss)
    await scene.env.advance_time(23 * DAY)
    assert len(daily_posts(scene)) in (14, 15)
    assert (await panel_of(boss)).says("daily-quiet")
    await win(ann)
    before = len(daily_posts(scene))
    await scene.env.advance_time(DAY)
    assert len(daily_posts(scene)) == before + 1


@pytest.mark.parametrize("how", ["erasure", "removal"])
async def test_names_follow_erase_and_removal(scene, boss, ann, bob, data_dir, how):
    await wait_until(scene, "2026-01-31 09:00")
    await also_rans(scene, "classic")
    await regular(scene, ann.id, "Ann", classic=Tally(wins=5))
    await win(ann)
    await turn_on(boss)
    for person in ann, bob:
        await solve(person, await person.slash("crazy8 puzzle"))
    await scene.env.advance_time(DAY)
    post = daily_posts(scene)[-1]
    assert post.says("daily-solvers", names="Ann and Bob")
    assert post.says("month", month=1)
    if how == "erasure":
        await erase(ann)
    else:
        page = await boss.click(await panel_of(boss), "Leaderboard")
        await boss.click(await boss.choose(page, ann.id), "Remove")
    await scene.env.advance_time(1)
    assert ("Ann" in post.text, "Bob" in post.text) == (False, True)
    await scene.bot.store.checkpoint()
    assert how == "removal" or ann.id not in stored(data_dir)
    await scene.env.advance_time(DAY)
    assert "Bob" not in post.text


async def test_a_solver_who_is_on_no_leaderboard_can_be_removed(scene, boss, ann):
    await turn_on(boss)
    await solve(ann, await ann.slash("crazy8 puzzle"))
    await scene.env.advance_time(DAY)
    post = daily_posts(scene)[-1]
    assert "Ann" in post.text
    page = await boss.click(await panel_of(boss), "Leaderboard")
    (members,) = (part for part in walk_components(page.sent.components) if "placeholder" in part)
    await boss.actor.select(page.sent, [ann.actor], custom_id=members["custom_id"])
    await boss.click(page, "Remove")
    await scene.env.advance_time(1)
    assert "Ann" not in post.text


async def test_servers_that_chose_the_same_minute_are_spread_out(scene, boss):
    await turn_on(boss)
    daily = replace((await schedule(scene)).daily, latest=None, post=Post(str(scene.channel.id)))
    await scene.bot.store.commit([Schedule(str(n), daily=daily) for n in range(1, 60)])
    await scene.restart()
    await scene.env.advance_time(DAY + 10)
    seconds = Counter(sent_at(each).replace(microsecond=0) for each in daily_posts(scene)[1:])
    assert (seconds.total(), max(seconds.values()) <= 16) == (60, True)


async def test_a_slow_game_is_play_too(scene, boss):
    await turn_on(boss)
    game = await table(scene, 2, clock=NO_CLOCK)
    await scene.env.advance_time(10 * DAY)
    await game.play_turn()
    await scene.env.advance_time(10 * DAY)
    assert not (await panel_of(boss)).says("daily-quiet")


async def test_a_damaged_count_does_not_silence_it(scene, boss, ann, data_dir):
    await win(ann)
    await turn_on(boss)
    await scene.bot.close()
    (data_dir / f"activity/{scene.guild.id}.json").write_text("{")
    await scene.restart(down_for=20 * DAY)
    await scene.env.advance_time(1)
    assert len(daily_posts(scene)) == 2


async def test_it_follows_the_servers_language_there_and_back(scene, boss):
    panel = await turn_on(boss)
    for language, word in ("de", "Rätsel"), ("auto", "puzzle"):
        await boss.choose(panel, language)
        await scene.env.advance_time(DAY)
        assert word in scene.messages()[-1].text


async def test_turning_it_off_takes_the_news_off_the_last_post(scene, boss):
    await boss.click(await turn_on(boss), "Turn off")
    await scene.env.advance_time(1)
    assert not daily_posts(scene)[0].says("daily-date")
