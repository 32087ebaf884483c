"""Nobody gains by a trick in a tournament, or loses a turn or a place without being told."""

import pytest

from tests.cogs import wire
from tests.cogs.deals import erase, pings
from tests.cogs.evening import table
from tests.cogs.game_night import Night, night
from tests.cogs.standings.test_champions import titles

NO_POSTING = {"app_permissions": "0"}


async def ask_to_expel(evening, person):
    panel = await evening.organiser.click(evening.post, "Manage")
    return await wire.press(evening.organiser, panel, f"c8:expel:{evening.id}", [person.id])


async def expel(evening, person):
    return await evening.organiser.click(await ask_to_expel(evening, person), "Remove")


async def with_a_playing_organiser(scene, others):
    evening = await night(scene, others, start=False)
    await evening.join(evening.organiser)
    await evening.organiser.click(evening.post, "Start")
    await evening.wait(22)
    return evening


async def podium_of(evening):
    await evening.end()
    await evening.wait(3)
    return evening.public()[-1]


async def test_an_organiser_cannot_remove_themselves_from_a_lost_game(scene):
    evening = await with_a_playing_organiser(scene, 1)
    olga = evening.organiser
    await wire.press(olga, evening.boards[olga], f"c8:expel!:{evening.id}:{olga.id}")
    assert olga.id in (await evening.game_of(evening.people[0])).people
    assert (await ask_to_expel(evening, olga)).says("refusal-removed-self")


async def test_removing_the_opponent_and_walking_away_is_a_rated_loss(scene):
    evening = await with_a_playing_organiser(scene, 1)
    await expel(evening, evening.people[0])
    await evening.wait(4 * 30)
    tally = (await evening.organiser.record()).totals["table"]
    assert (tally.losses, tally.shown_rating) == (1, 1487)


async def test_an_organiser_who_removes_those_ahead_does_not_win_and_the_podium_says_why(scene):
    evening = await with_a_playing_organiser(scene, 3)
    olga = evening.organiser
    game = await evening.play_out(olga)
    places = {s.player: p.place for s, p in zip(game.seats, game.ending.placings, strict=True)}
    leader = min(evening.people[:3], key=lambda person: places[person.id])
    question = await ask_to_expel(evening, leader)
    assert question.says("you-would-be-last")
    await olga.click(question, "Remove")
    podium = await podium_of(evening)
    assert podium.text.index("Olga") > max(
        podium.text.find(p.actor.name) for p in evening.people[:3]
    )
    assert podium.says("tournament-removals", count=1)
    assert podium.says("tournament-cut-short")
    assert podium.says("placed-last", name="Olga")
    assert "Olga" not in [name for *_, name in await titles(scene)]


async def test_two_people_win_no_title(scene):
    evening = await night(scene, 2)
    await evening.wait(22)
    await evening.play_out(evening.people[0])
    podium = await podium_of(evening)
    assert await titles(scene) == []
    assert podium.says("tournament-champions")
    assert podium.says("no-title")


async def test_a_game_that_the_others_left_at_its_start_scores_nothing(scene):
    evening = await night(scene, 4)
    ann, *others = evening.people
    for person in others:
        await evening.press(person, "Leave", "Leave")
    result = await evening.press(ann, "Claim win")
    assert (await evening.entrant(ann)).points == 0
    assert result.says("scores-nothing")


async def test_only_somebody_who_joined_can_be_removed(scene):
    evening = await night(scene, 2, start=False)
    ann, zoe = evening.people[0], scene.person("Zoe")
    assert "Remove" not in (refusal := await ask_to_expel(evening, zoe)).buttons
    assert refusal.says("refusal-not-entered")
    await evening.press(ann, "Leave")
    await expel(evening, ann)
    assert (await ann.click(evening.post, "Join")).says("refusal-removed-from-tournament")


async def test_after_a_restart_everybody_in_a_game_is_called_before_their_clock_runs(either):
    evening = await night(either, 4)
    await either.restart(down_for=20)
    await evening.wait(1)
    assert [pings(either, person) for person in evening.people] == [1] * 4
    ping = evening.public()[-1]
    assert ping.says("tournament-call", why="restart")
    await evening.wait(50)
    game = await evening.game_of(evening.people[0])
    assert game.moves == ""
    assert (await evening.mover(game).click(ping, "My hand")).cards

    await evening.wait(35 * 60)
    assert (await evening.record()).phase == "over"


async def without_posting(scene, people):
    """A tournament in a channel where only presses reach its messages."""
    olga = scene.person("Olga")
    (post,) = await wire.answers(scene, wire.command(olga, "tournament", **NO_POSTING))
    evening = Night(post.id_of("Join").split(":")[2], scene, olga, post, {})
    for person in (scene.person(f"Guest {number}") for number in range(people)):
        evening.boards[person] = await wire.press(person, post, post.id_of("Join"), **NO_POSTING)
    await wire.press(olga, post, post.id_of("Start"), **NO_POSTING)
    return evening


async def test_where_nobody_can_be_called_no_turn_is_played_for_them_and_it_still_ends(scene):
    evening = await without_posting(scene, 4)
    await scene.restart(down_for=20)
    await evening.wait(20 * 60)
    assert (await evening.game_of(evening.people[0])).moves == ""
    await evening.wait(15 * 60)
    assert (await evening.record()).phase == "over"
    assert [(await person.record()).totals for person in evening.people] == [{}] * 4


@pytest.mark.parametrize("label", ["Join", "Rules", "Manage"])
async def test_where_the_bot_cannot_post_any_press_brings_the_podium(scene, label):
    evening = await without_posting(scene, 4)
    await evening.play_out(evening.people[0])
    await evening.wait(35 * 60)
    assert not any(message.says("tournament-champions") for message in evening.public())
    await wire.press(scene.person("Zoe"), evening.post, evening.post.id_of(label), **NO_POSTING)
    assert any(message.says("tournament-champions") for message in evening.public())


async def test_waiting_long_keeps_the_place_and_ends_in_a_ping(scene):
    evening = await night(scene, 5)
    (fifth,) = [person for person in evening.people if (await evening.entrant(person)).queued]
    ann = next(person for person in evening.people if person is not fifth)
    for _ in range(8):
        await evening.wait(20)
        game = await evening.game_of(ann)
        mover = evening.mover(game)
        await mover.play_turn(evening.boards[mover], game.id)
    assert evening.boards[fifth].says("finding-a-table")
    await evening.play_out(ann)
    await evening.press(ann, "Next game")
    await evening.wait(22)
    assert evening.boards[fifth].cards
    assert (pings(scene, fifth), pings(scene, ann)) == (1, 0)
    assert evening.public()[-1].says("tournament-call", why="game")


async def test_nobody_is_dealt_in_silently_while_another_timed_game_waits(scene):
    evening = await night(scene, 4, start=False)
    await table(scene, [evening.people[0], scene.person("Zoe")])
    await evening.organiser.click(evening.post, "Start")
    assert [pings(scene, person) for person in evening.people] == [1, 0, 0, 0]


@pytest.mark.parametrize(("late", "starts"), [(5 * 60, True), (46 * 3600, False)])
async def test_one_that_was_due_during_an_outage_starts_only_soon_after(scene, late, starts):
    evening = await night(scene, 4, start=False, starts_in=30)
    await scene.restart(down_for=30 * 60 + late)
    await evening.wait(1)
    assert ((await evening.record()).phase == "running") == starts
    assert evening.post.says("tournament-missed") != starts


async def test_starting_ahead_of_time_asks_first(scene):
    evening = await night(scene, 4, start=False, starts_in=7 * 24 * 60)
    question = await evening.organiser.click(evening.post, "Start")
    assert (await evening.record()).phase == "open"
    await evening.organiser.click(question, "Start now")
    assert (await evening.record()).phase == "running"


async def test_ending_early_does_not_say_that_time_is_up(scene):
    evening = await night(scene, 4)
    await evening.end()
    assert "Time is up" not in evening.post.text
    assert evening.post.says("tournament-finishing", cut_short=True)


async def test_the_rules_give_the_deal_for_two_as_well(scene):
    evening = await night(scene, 0, start=False)
    page = await evening.organiser.click(evening.post, "Rules")
    assert "7 cards" in page.text
    assert page.says("rules-deal", count=5)


@pytest.mark.parametrize("post_is", ["there", "deleted", "out of reach"])
async def test_an_erasure_does_not_post_an_old_podium_again(scene, post_is):
    evening = await (without_posting if post_is == "out of reach" else night)(scene, 4)
    await evening.play_out(evening.people[0])
    podium = await podium_of(evening)
    await scene.restart(down_for=3600)
    if post_is == "deleted":
        del scene.env.backend.messages[scene.channel.id][podium.id]
    before = [message.id for message in evening.public()]
    await erase(evening.people[0])
    await evening.wait(10)
    assert [message.id for message in evening.public()] == before
