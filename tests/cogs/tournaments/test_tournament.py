"""A game night, from its post to its podium."""

import json
from datetime import timedelta
from random import Random

import pytest
from msgspec.structs import replace

from rig.scene import answer
from services.refusals import RefusedError
from services.steps import App, Caller, Step
from services.tournaments import actions, progress, seating
from storage.records import Tournament
from tests.cogs import wire
from tests.cogs.deals import erase
from tests.cogs.game_night import night
from tests.cogs.tournaments.test_tournament_fairness import expel


def scores(record):
    return sorted((each.points, each.wins, each.games) for each in record.entrants)


async def test_a_whole_evening(either):
    evening = await night(either, 4, start=False, minutes=15)
    ann, post = evening.people[0], evening.post
    await evening.wait(5)
    assert post.says("players", count=4)
    assert "Ann, Bob, Cat, Dev" in post.text
    assert all(board.private and board.says("you-have-joined") for board in evening.boards.values())

    await evening.organiser.click(post, "Start")
    assert [len(board.cards) for board in evening.boards.values()] == [5] * 4
    game = await evening.play_out(ann)
    assert scores(await evening.record()) == [(0, 0, 1), (1, 0, 1), (2, 0, 1), (4, 1, 1)]
    winner = next(p for p in evening.people if p.id == game.seats[game.ending.winner].player)
    assert evening.boards[winner].says("your-place", place=1, count=4)
    assert (await winner.record()).servers[str(either.guild.id)].all_time["table"].wins == 1

    for person in evening.people:
        await evening.press(person, "Next game")
    assert (await evening.game_of(ann)).id != game.id
    assert evening.boards[winner].cards
    assert evening.boards[winner].says("your-place", place=1)
    await evening.wait(5)
    assert post.row(winner.actor.name).says("points", points=4)
    assert [message.id for message in evening.public()] == [post.id]
    assert len(either.messages()) == 5


async def test_no_game_is_dealt_after_the_bell_and_those_under_way_count(scene):
    evening = await night(scene, 4, start=False, minutes=15)
    await evening.wait(121)
    await evening.organiser.click(evening.post, "Start")
    await evening.wait(15 * 60 - 10)
    for person in evening.people:
        await evening.join(person)
    await evening.wait(12)
    assert evening.post.says("tournament-finishing")
    latecomer = await scene.person("Zoe").click(evening.post, "My hand")
    assert latecomer.says("refusal-tournament-over")

    game = await evening.play_out(evening.people[0])
    await evening.wait(1)
    old, podium = evening.public()
    assert podium.says("tournament-champions", names=game.seats[game.ending.winner].name)
    assert old.says("tournament-moved", over=True)
    assert all(b.says("tournament-over") and not b.buttons for b in evening.boards.values())


async def test_the_bell_empties_the_queue_and_a_queue_after_it_gets_no_table(scene):
    evening = await night(scene, 6)
    before = await evening.record()
    assert sum(bool(each.queued) for each in before.entrants) == 2
    await evening.end()
    after = await evening.record()
    assert after.phase == "finishing"
    assert not any(each.queued for each in after.entrants)

    later = App(scene.bot.store, Random(0), lambda: scene.env.now() + seating.PATIENCE, [])
    still_queued = replace(after, entrants=before.entrants)
    assert (await progress.dealt(Step(later), still_queued)).tables == before.tables


async def test_only_those_who_joined_long_ago_are_pinged_and_they_wait_for_a_press(scene):
    evening = await night(scene, 2, start=False, starts_in=5)
    ann, bob = evening.people
    await evening.wait(280)
    recent = [scene.person(name) for name in ("Cat", "Dev")]
    for person in recent:
        await evening.join(person)
    await evening.wait(50)
    _, ping = evening.public()
    assert ping.says("tournament-call", mentions=f"<@{ann.id}> <@{bob.id}>")
    assert {seat.name for seat in (await evening.game_of(recent[0])).seats} == {"Cat", "Dev"}
    assert evening.boards[ann].says("you-are-paused")

    assert (await ann.click(ping, "Play now")).says("finding-a-table")
    assert evening.boards[ann].says("board-replaced")
    await evening.end()
    assert len(evening.public()) == 1


@pytest.mark.parametrize("people", [2, 3])
async def test_a_short_table_is_seated_after_twenty_seconds(scene, people):
    evening = await night(scene, people)
    await evening.wait(18)
    assert all(board.says("finding-a-table") for board in evening.boards.values())
    await evening.wait(4)
    assert all(board.cards for board in evening.boards.values())


async def test_whoever_pauses_is_not_seated(scene):
    evening = await night(scene, 2)
    ann, bob = evening.people
    await evening.press(bob, "Pause")
    await evening.wait(125)
    assert evening.boards[bob].says("you-are-paused")
    assert (await evening.record()).tables == ()
    await evening.press(bob, "Next game")
    await evening.wait(22)
    assert evening.boards[ann].cards


async def test_two_tables_are_mixed_for_the_next_game(scene):
    evening = await night(scene, 8)
    before = {person.id: (await evening.play_out(person)).id for person in evening.people}
    for person in evening.people:
        await evening.press(person, "Next game")
    for person in evening.people:
        seats = (await evening.game_of(person)).seats
        assert sum(before[seat.player] == before[person.id] for seat in seats) == 2


async def test_leaving_scores_nothing_and_frees_the_player_at_once(scene):
    evening = await night(scene, 4)
    ann, bob, *_ = evening.people
    assert (await evening.press(ann, "Leave")).says("leaving-scores-nothing")
    await evening.press(ann, "Leave", "Next game")
    await evening.join(zoe := scene.person("Zoe"))
    await evening.wait(22)
    assert (await evening.game_of(ann)).id == (await evening.game_of(zoe)).id
    await evening.play_out(bob)
    left = await evening.entrant(ann)
    assert (left.points, left.games) == (0, 1)
    assert evening.boards[ann].cards


async def test_the_last_player_at_a_table_stays_on_the_clock_and_may_claim(scene):
    evening = await night(scene, 2)
    ann, bob = evening.people
    await evening.wait(22)
    for _ in range(8):
        game = await evening.game_of(ann)
        await evening.press(evening.mover(game), "Draw")
    await evening.press(ann, "Leave", "Leave")
    assert (await evening.game_of(bob)).deadline
    assert evening.boards[bob].says("last-one-left", you=True)
    await evening.press(bob, "Claim win")
    assert scores(await evening.record()) == [(0, 0, 1), (2, 1, 1)]


async def test_a_table_that_everybody_deserts_posts_nothing_and_scores_nothing(scene):
    evening = await night(scene, 4)
    await evening.wait(10 * 30)
    record = await evening.record()
    assert (record.tables, scores(record)) == ((), [(0, 0, 0)] * 4)
    assert len(evening.public()) == 1
    assert all("Next game" in board.buttons for board in evening.boards.values())


async def test_pressing_twice_seats_once(either):
    evening = await night(either, 3)
    zoe, enter = either.person("Zoe"), evening.post.id_of("Join")
    presses = [wire.click(who, evening.post, enter) for who in [zoe, *evening.people] * 2]
    await wire.answers(either, *presses)
    await evening.wait(24)
    record = await evening.record()
    assert (len(record.entrants), len(record.tables)) == (4, 1)
    assert not any(each.queued for each in record.entrants)


async def test_two_tables_that_finish_together_both_count_once(either):
    evening = await night(either, 8)
    games = {}
    for person in evening.people:
        game = await evening.play_out(person, but_for_the_last_card=True)
        games[game.id] = evening.mover(game)
    last_cards = [(who, evening.boards[who]) for who in games.values()] * 2
    presses = [wire.click(who, b, b.id_of(b.cards[0])) for who, b in last_cards]
    await wire.answers(either, *presses)
    record = await evening.record()
    assert (record.games, sum(each.points for each in record.entrants)) == (2, 14)


async def test_a_game_is_not_scored_again(scene):
    evening = await night(scene, 4)
    game = await evening.play_out(evening.people[0])
    record = await evening.record()
    assert record.games == 1
    assert record.scored(game) == record


async def test_a_crowd_joins_at_once_up_to_two_hundred(either):
    evening = await night(either, 0, start=False)
    crowd = [either.person(f"Guest {number}") for number in range(201)]
    enter = evening.post.id_of("Join")
    replies = await wire.answers(either, *(wire.click(who, evening.post, enter) for who in crowd))
    assert sum(reply.says("you-have-joined") for reply in replies) == 200
    assert sum(reply.says("refusal-tournament-full") for reply in replies) == 1
    await evening.wait(125)
    await evening.organiser.click(evening.post, "Start")
    assert sum(message.text.count("<@") for message in evening.public()) == 200


async def test_the_post_is_redrawn_at_most_every_few_seconds(scene):
    evening = await night(scene, 0, start=False)
    start = len(scene.env.http_requests)
    for number in range(10):
        await evening.join(scene.person(f"Guest {number}"))
        await evening.wait(1)
    await evening.wait(5)
    edits = [r for r in scene.env.http_requests[start:] if r.method == "PATCH"]
    assert sum("Guest" in json.dumps(edit.json) for edit in edits) == 3
    assert evening.post.says("players", count=10)


async def test_an_outage_is_added_to_its_time(either):
    evening = await night(either, 5, minutes=15)
    bell = (await evening.record()).until
    await evening.wait(10)
    await either.restart(down_for=3600)
    record = await evening.record()
    assert record.phase == "running"
    assert timedelta(hours=1) <= record.until - bell <= timedelta(hours=1, seconds=7)
    assert sum(bool(each.queued) for each in record.entrants) == 1

    seated = [person for person in evening.people if (await evening.entrant(person)).game]
    for person in seated:
        await evening.press(person, "Refresh")
    await evening.play_out(seated[0])
    assert all("Next game" in evening.boards[person].buttons for person in seated)


async def test_an_outage_without_a_restart_is_added_too(scene):
    evening = await night(scene, 2, minutes=15)
    record, hour = await evening.record(), timedelta(hours=1)
    stalled = replace(record, seen=record.seen - hour, until=record.until - hour)
    await scene.bot.store.commit([stalled])
    await evening.wait(3)
    resumed = await evening.record()
    assert resumed.phase == "running"
    assert timedelta() <= resumed.until - record.until <= timedelta(seconds=3)


async def test_a_podium_that_a_crash_held_up_is_posted_once(scene):
    evening = await night(scene, 2)
    over = replace(await evening.record(), phase="over", repost=True)
    await scene.bot.store.commit([over])
    for _ in range(2):
        await scene.restart()
        assert [message.says("nobody-played") for message in evening.public()] == [False, True]


async def test_only_the_organiser_or_a_manager_runs_it(scene):
    evening = await night(scene, 2, start=False)
    ann = evening.people[0]
    for label in "Start", "Manage":
        assert (await ann.click(evening.post, label)).says("refusal-not-organiser")
    await scene.person("Meg", manager=True).click(evening.post, "Start")
    await evening.wait(22)
    game = await evening.game_of(ann)
    for action in "close!", "host", "reseat", "repost":
        await wire.press(ann, evening.boards[ann], f"c8:{action}:{game.id}")
    assert await evening.game_of(ann) == game
    assert len(evening.public()) == 1


async def test_the_manager_of_another_server_does_not_run_it(scene, ann):
    evening = await night(scene, 0, start=False)
    app = App(scene.bot.store, Random(0), scene.env.now, [])
    elsewhere = Caller(ann.id, "Ann", str(scene.guild.id + 1), manages_server=True)
    with pytest.raises(RefusedError, match="NOT_ORGANISER"):
        await actions.managed(app, elsewhere, evening.id)


async def test_a_removed_player_loses_their_seat_and_cannot_return(scene):
    evening = await night(scene, 4)
    ann, bob, *_ = evening.people
    await expel(evening, ann)
    assert evening.boards[ann].says("refusal-removed-from-tournament")
    assert (await ann.click(evening.post, "Join")).says("refusal-removed-from-tournament")
    await evening.play_out(bob)
    assert [points - wins for points, wins, _ in scores(await evening.record())] == [0, 1, 2]


async def test_one_runs_in_a_channel_at_a_time(scene, ann):
    evening = await night(scene, 0, start=False)
    copy = await ann.slash("crazy8 tournament")
    assert copy.private
    assert (await ann.click(copy, "Join")).says("you-have-joined")
    assert "Join" in (await ann.click(copy, "Leave")).buttons
    await evening.end()
    assert evening.post.says("tournament-cancelled")
    assert not (await ann.slash("crazy8 tournament")).private


async def test_it_needs_a_server_and_a_late_start_needs_the_bot_in_it(scene, ann):
    in_private = answer(await ann.actor.user.slash("crazy8 tournament"))
    assert in_private.says("refusal-tournament-needs-server")

    def starting_in(minutes):
        def data(payload):
            option = {"name": "starts_in", "type": 4, "value": minutes}
            payload["data"]["options"][0]["options"] = [option]
            return payload["data"]

        return wire.command(ann, "tournament", data=data, app_permissions="0")

    (refused,) = await wire.answers(scene, starting_in(11))
    assert refused.says("refusal-no-late-start")
    (posted,) = await wire.answers(scene, starting_in(10))
    assert posted.says("tournament-starts")


async def test_erasing_in_mid_game_leaves_no_trace_and_the_game_goes_on(either):
    evening = await night(either, 4)
    ann, bob, *_ = evening.people
    await erase(ann)
    await erase(evening.organiser)
    await evening.play_out(bob)
    stored = str([record async for record in either.bot.store.records()])
    assert not any(trace in stored for trace in (ann.id, "Ann", evening.organiser.id))
    assert len(scores(await evening.record())) == 3


async def test_a_game_that_ends_while_the_tournament_is_damaged_is_scored_later(scene, data_dir):
    evening = await night(scene, 4)
    await scene.bot.close()
    path = data_dir / Tournament.kind / f"{evening.id}.json"
    whole = path.read_text()
    path.write_text(whole[:-9])
    await scene.restart()
    game_id = json.loads(whole)["tables"][0]
    while (game := await scene.game(game_id)).ending is None:
        await evening.press(mover := evening.mover(game), "Refresh")
        await mover.play_turn(evening.boards[mover], game_id)
    await scene.bot.close()
    path.write_text(whole)
    await scene.restart()
    await evening.end()
    await evening.wait(3)
    assert evening.public()[-1].says("tournament-champions")
