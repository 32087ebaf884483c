"""The weekly tournament, bookings, and a whole quarter in a server."""

from datetime import date, timedelta
from random import Random

from storage.records import Tournament
from tests.cogs.club.club import (
    CHICAGO,
    DAY,
    daily_posts,
    panel_of,
    public,
    schedule,
    sent_at,
    set_weekly,
    turn_on,
    wait_until,
)
from tests.cogs.deals import pings, win
from tests.cogs.evening import NAMES
from tests.cogs.game_night import Night, night
from tests.cogs.standings.test_champions import titles


async def this_weeks(scene, boss):
    post = [each for each in public(scene) if "Join" in each.buttons][-1]
    return Night(post.game_id, scene, boss, post, {})


async def starts(evening):
    return f"{(await evening.record()).starts.astimezone(CHICAGO):%a %d %H:%M}"


async def test_it_is_opened_a_day_ahead_reminds_runs_and_names_its_winner(either):
    boss = either.person("Boss", manager=True)
    assert (await set_weekly(boss, "20.30")).says("weekly-on", weekday=4, time="20:30")
    await wait_until(either, "2026-01-01 20:29")
    assert public(either) == []
    await either.restart(down_for=120)
    await either.env.advance_time(1)
    evening = await this_weeks(either, boss)
    for name in NAMES[:4]:
        await evening.join(either.person(name))
    await wait_until(either, "2026-01-02 20:21")
    await either.restart()
    assert [pings(either, person) for person in evening.people] == [1] * 4
    assert public(either)[-1].says("tournament-call", why="soon")
    await wait_until(either, "2026-01-02 20:31")
    call = next(each for each in public(either) if each.says("tournament-call", why="start"))
    for person in evening.people:
        evening.boards[person] = await person.click(call, "Play now")
    game = await evening.play_out(evening.people[0])
    await evening.wait(15 * 60)
    winner = game.seats[game.ending.winner].name
    assert public(either)[-1].says("tournament-champions", names=winner)
    assert "January 2, 2026" in public(either)[-1].text  # in UTC it is the third
    assert await titles(either) == [("2026-01-02", "tournament", winner)]


async def test_three_weeks_with_too_few_end_quietly_and_stop_it(scene, boss, ann):
    await set_weekly(boss)
    await wait_until(scene, "2026-01-02 12:00")
    await (await this_weeks(scene, boss)).join(ann)
    await wait_until(scene, "2026-02-28 12:00")
    assert [post.says("tournament-too-few") for post in public(scene)] == [True] * 3
    assert (await panel_of(boss)).says("weekly-stopped")
    assert (await set_weekly(boss)).says("next-tournament")


async def test_a_week_that_the_bot_slept_through_is_passed_over(scene, boss):
    await set_weekly(boss)
    await scene.restart(down_for=18 * DAY)
    await wait_until(scene, "2026-01-23 12:00")
    assert len(public(scene)) == 1
    assert await starts(await this_weeks(scene, boss)) == "Fri 23 20:00"


async def test_editing_it_moves_the_open_one_and_turning_it_off_calls_that_off(scene, boss, ann):
    await set_weekly(boss)
    await wait_until(scene, "2026-01-02 12:00")
    await (evening := await this_weeks(scene, boss)).join(ann)
    panel = await set_weekly(boss, "19h", day="5", label="Edit")
    await evening.wait(DAY)
    assert (await starts(evening), len(public(scene))) == ("Sat 03 19:00", 1)
    assert await evening.entrant(ann)
    await boss.click(panel, "Turn off")
    assert evening.post.says("tournament-cancelled")
    assert (await schedule(scene)).due is None


async def test_a_new_zone_neither_loses_nor_doubles_a_week(scene, boss):
    await set_weekly(boss)
    await wait_until(scene, "2026-01-02 21:00")
    await boss.slash("crazy8 server", time_zone="Honolulu")
    await wait_until(scene, "2026-01-09 12:00")
    assert len(public(scene)) == 2
    assert await starts(await this_weeks(scene, boss)) == "Sat 10 00:00"


async def test_an_organiser_moves_a_tournament_and_those_who_joined_stay_in(scene, boss):
    await panel_of(boss)
    evening = await night(scene, 2, start=False, starts_in=60)
    olga = evening.organiser
    refusal = await olga.fill_in(
        await olga.click(evening.post, "Manage"), "Change the time", day=["0"], time="soon"
    )
    assert (await olga.fill_in(refusal, "Edit", day=["0"], time="7:15 pm")).says(
        "tournament-starts"
    )
    await evening.wait(2 * 3600)
    assert (await starts(evening), len((await evening.record()).entrants)) == ("Mon 05 19:15", 2)
    assert evening.post.says("tournament-starts", when=(await evening.record()).starts)


async def test_a_booking_does_not_hold_the_channel(scene, ann, bob):
    for days in 7, 6, 5:
        assert not (await ann.slash("crazy8 tournament", starts_in=days * 1440)).private
    assert (await ann.slash("crazy8 tournament", starts_in=1440)).says("refusal-too-many-bookings")
    assert (await bob.slash("crazy8 tournament", starts_in=7 * 1440)).says(
        "one-tournament-a-channel"
    )
    assert not (await bob.slash("crazy8 tournament")).private


async def test_a_podium_leads_into_the_same_weekly_tournament(scene, boss):
    evening = await night(scene, 4, minutes=60, rules="mau-mau")
    await evening.end()
    await evening.end()
    podium = evening.public()[-1]
    assert (await evening.organiser.click(podium, "Make it weekly")).says("refusal-not-manager")
    form = await boss.actor.click(podium.sent, custom_id=podium.id_of("Make it weekly"))
    fields = [each["component"] for each in form.modal["components"]]
    kept = [o["value"] for field in fields for o in field.get("options", ()) if o["default"]]
    assert (kept, fields[1]["value"]) == (["3", "60", "mau-mau"], "00:00")


async def test_a_quarter_with_a_change_of_the_clocks_and_restarts_at_bad_moments(scene, boss):
    rng, people = Random(1), [scene.person(name) for name in NAMES[:4]]
    await wait_until(scene, "2026-01-05 09:00")
    await turn_on(boss)
    await set_weekly(boss)
    days = [date(2026, 1, 6) + timedelta(days=n) for n in range(88)]
    for day in days:
        await wait_until(scene, f"{day} 08:59:58")
        if rng.random() < 0.15:
            await scene.env.advance_time(rng.choice([0, 2, 3]))
            await scene.restart(down_for=rng.choice([0, 5, 600]))
        await wait_until(scene, f"{day} 12:00")
        post = daily_posts(scene)[-1]
        assert post.says("daily-date", day=day)
        assert post.says("next-tournament")
        assert post.says("champions") == (
            day in (date(2026, 2, 1), date(2026, 3, 1), date(2026, 4, 1))
        )
        if day.day in range(10, 16):
            await win(people[0], "easy")
            await win(people[1 + day.day % 2], "easy")
        if day.weekday() == 4:
            evening = await this_weeks(scene, boss)
            assert await starts(evening) == f"Fri {day:%d} 20:00"
            for person in people:
                await evening.join(person)
            await wait_until(scene, f"{day} 19:59")
            await scene.restart(down_for=rng.choice([0, 90]))
            await wait_until(scene, f"{day} 20:02")
            evening = await this_weeks(scene, boss)
            for person in people:
                await evening.join(person)
            await evening.play_out(people[0])
            await evening.end()
            await evening.wait(3)
            assert (await scene.bot.store.get(Tournament, evening.id)).phase == "over"
    times = list(map(sent_at, daily_posts(scene)))
    assert [each.date() for each in times[1:]] == days
    assert {each.hour for each in times} == {9}
    assert sum(post.says("tournament-champions") for post in public(scene)) == 13
    assert not any(post.says("tournament-call") for post in public(scene))


async def test_naming_the_zone_afterwards_moves_the_one_that_is_open(scene, boss):
    form = {"day": ["3"], "time": "8pm", "minutes": ["15"], "rules": ["plain"]}
    await boss.fill_in(await boss.slash("crazy8 server"), "Set it up", **form)
    await scene.env.advance_time(1)
    await panel_of(boss)
    assert await starts(await this_weeks(scene, boss)) == "Thu 01 20:00"


async def test_it_stops_when_it_cannot_be_posted_and_does_not_blame_the_players(scene, boss):
    await set_weekly(boss)
    scene.env.inject_error("POST", "/channels/*/messages", status=403, times=None)
    await wait_until(scene, "2026-01-03 12:00")
    assert (await schedule(scene)).weekly.starts is None
    assert (await panel_of(boss)).says("weekly-lost", channel=str(scene.channel.id))


async def test_one_that_is_moved_into_next_week_is_that_weeks(scene, boss):
    await set_weekly(boss)
    await wait_until(scene, "2026-01-02 12:00")
    panel = await boss.click((await this_weeks(scene, boss)).post, "Manage")
    await boss.fill_in(panel, "Change the time", day=["4"], time="11:00")
    await wait_until(scene, "2026-01-09 10:00")
    assert len(public(scene)) == 1
