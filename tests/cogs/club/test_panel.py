"""`/crazy8 server`, the server's time zone, and where a finished game leads."""

import pytest

from rig.scene import answer
from tests.cogs import wire
from tests.cogs.club.club import panel_of, schedule, set_weekly, turn_on, wait_until
from tests.cogs.deals import beat, lose, win
from tests.cogs.reading import category, ranked, say
from tests.cogs.transport.test_user_install import foreign_server


def attendance(people, games):
    return say("comma").join([say("players", count=people), say("games", games=games)])


async def test_it_is_private_and_tells_others_who_may_use_it(scene, boss, ann):
    panel = await turn_on(boss)
    before = await schedule(scene)
    assert panel.private
    assert (await ann.slash("crazy8 server", time_zone="Berlin")).says("refusal-not-manager")
    for control in (
        "daily",
        "daily-off",
        "zone",
        "zone!:Berlin",
        "weekly?",
        "weekly-off",
        "manage-boards",
    ):
        assert (await wire.press(ann, panel, f"c8:{control}")).says("refusal-not-manager")
    assert (await wire.press(ann, panel, "c8:weekly!:1:8pm:15:plain")).says("refusal-not-manager")
    assert await schedule(scene) == before
    assert answer(await ann.actor.user.slash("crazy8 server")).says("refusal-no-server")


async def test_the_zone_is_completed_typed_or_refused(scene, boss):
    offered = await boss.actor.autocomplete(scene.channel, "crazy8 server", "time_zone", "chica")
    assert [choice["value"] for choice in offered] == ["America/Chicago"]
    panel = await panel_of(boss)
    assert panel.says("server-zone", time="18:00")
    assert (await boss.fill_in(panel, "Time zone", zone="Atlantis")).says("refusal-unknown-zone")
    assert (await boss.fill_in(panel, "Time zone", zone="berlin")).says("server-zone", time="01:00")


async def test_it_counts_people_and_games_for_this_month_and_the_last(either):
    boss, ann, bob = either.person("Boss", manager=True), either.person("Ann"), either.person("Bob")
    await beat(ann, bob)
    await win(ann)
    await either.restart(down_for=32 * 86400)
    await lose(ann)
    panel = await boss.slash("crazy8 server")
    assert panel.says("attendance", this=attendance(1, 1), last=attendance(2, 2))
    assert "Reset leaderboard" in (await boss.click(panel, "Leaderboard")).buttons


async def test_a_month_ends_at_the_servers_midnight_and_a_new_zone_loses_no_game(scene, boss, ann):
    await panel_of(boss)
    await wait_until(scene, "2026-01-31 21:00")
    await win(ann)
    await boss.slash("crazy8 server", time_zone="Tokyo")
    await win(ann)
    await panel_of(boss)
    await win(ann)
    for period, wins in ("last", 1), ("month", 2), ("all", 3):
        assert ranked(await boss.slash("crazy8 leaderboard", period=period), "Ann", wins=wins)


@pytest.mark.parametrize("label", ["Post here daily", "Set it up"])
async def test_it_names_what_the_bot_lacks(scene, boss, label):
    panel = await panel_of(boss)
    for allowed, missing in ("0", "view_channel"), ("1024", "send_messages"):
        refusal = await wire.press(boss, panel, panel.id_of(label), app_permissions=allowed)
        assert refusal.says("refusal-permission-missing", permission=missing)
    refusal = await wire.press(
        boss, panel, panel.id_of(label), **foreign_server(boss, manage_guild=True)
    )
    assert refusal.says("refusal-bot-absent")
    assert await schedule(scene) is None


async def test_a_time_that_cannot_be_read_keeps_the_rest_of_the_form(scene, boss):
    refusal = await set_weekly(boss, "**late**", day="2", rules="pesten")
    assert "**late**" not in refusal.text
    form = await boss.actor.click(refusal.sent, custom_id=refusal.id_of("Edit"))
    fields = [each["component"] for each in form.modal["components"]]
    kept = [o["value"] for field in fields for o in field.get("options", ()) if o["default"]]
    assert kept == ["2", "15", "pesten"]


async def test_a_result_says_what_it_changed_and_offers_the_puzzle(ann, bob):
    await win(bob)
    await win(ann)
    result = await win(ann)
    assert result.says("wins-in-a-row", streak=2)
    assert result.says("your-place", place=1, count=2)
    result = await lose(ann)
    assert result.says("streak-ended", streak=2)
    assert (await ann.click(result, "Today's puzzle")).cards
    assert (await lose(ann)).says("won-of", wins=2, games=4)


async def test_play_now_remembers_the_level_and_the_command_does_not(ann, bob):
    shared = await ann.click(await win(ann, "easy"), "Share")
    await lose(bob, "expert")
    for person, level in (ann, "easy"), (bob, "expert"):
        board = await person.click(shared, "Play now")
        assert board.private
        assert board.says("versus", other=category(level))
        await person.click(await person.click(board, "Resign"), "Resign")
    assert "Classic" in (await bob.slash("crazy8 help")).buttons
    assert (await bob.slash("crazy8 start")).says("versus", other=category("classic"))
