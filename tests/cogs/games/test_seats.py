"""People come and go at a table, and it costs or excuses only the right one."""

import re

import pytest

from tests.cogs import wire
from tests.cogs.deals import erase, pings, seated
from tests.cogs.evening import lobby, remove, table
from tests.cogs.games.test_table import ACTIONS, ANN_WINS, give_points, run_clubs, tallies


async def miss_two_turns(scene, game_id, person, others):
    """The others draw, until the person has let the clock run out twice."""
    for _ in range(2):
        while (record := await scene.game(game_id)).seat_of(person.id) != record.game.turn:
            mover, board = others[record.seats[record.game.turn].player]
            await mover.click(board, "Draw")
        await scene.env.advance_time(61)
    return (await scene.game(game_id)).seats


async def rematch_of_three(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await run_clubs(game)
    return game.people, await game.people[0].click(game.post, "Rematch")


@pytest.mark.parametrize("pressed", ["Join", "Add computer", "Manage", "Start", "host", None])
async def test_whoever_pressed_anything_in_a_rematch_is_no_no_show(scene, pressed):
    (ann, bob, cat), post = await rematch_of_three(scene)
    if pressed == "host":
        await ann.click(post, "Leave")
    elif pressed:
        await bob.click(post, pressed)
    await (bob if pressed == "host" else ann).click(post, "Start")
    game_id = (await bob.record()).table
    others = [cat] if pressed == "host" else [ann, cat]
    boards = {who.id: (who, await who.click(post, "My hand")) for who in others}
    seats = await miss_two_turns(scene, game_id, bob, boards)
    assert [s.presence for s in seats if s.player == bob.id] == (["away"] if pressed else [])


@pytest.mark.parametrize("between_rounds", [False, True])
async def test_a_game_waits_for_somebody_alone_with_computers(either, between_rounds):
    game = await table(either, 1, computers=2, deal=ANN_WINS, length="to-250", clock=60)
    if between_rounds:
        await game.play_round()
    before = await game.record()
    await either.restart()
    await either.env.advance_time(900)
    assert (await game.record(), pings(either, game.people[0])) == (before, 0)
    assert not game.post.says("time-runs-out")


async def test_a_lone_player_whom_a_release_had_on_the_clock_is_waited_for(scene):
    game = await table(scene, 1, computers=2, deal=ANN_WINS, clock=60)
    await scene.rewrite(game.id, deadline=scene.env.now())
    await scene.restart()
    await scene.env.advance_time(600)
    record = await game.record()
    assert (record.moves, record.deadline, record.ending) == ("", None, None)


@pytest.mark.parametrize("way", ["Claim win", "Leave", "Close table"])
async def test_the_last_person_takes_the_win(scene, way):
    game = await table(scene, 2, computers=1, deal=ANN_WINS, length="to-250")
    ann = game.people[0]
    await give_points(game, 0, 0, 200)
    await game.leave(1)
    assert game.boards[0].says("last-one-left", you=True)
    if way == "Close table":
        await ann.click(await ann.click(await ann.click(game.post, "Manage"), way), "Close it")
    else:
        await (game.leave(0) if way == "Leave" else game.play(0, way))
    assert [placing.place for placing in (await game.record()).ending.placings] == [1, 3, 2]
    assert [(tally.wins, tally.losses) for tally in await tallies(game)] == [(1, 0), (0, 1)]


async def test_the_last_person_may_play_on_at_leisure(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await game.leave(1)
    assert "Claim win" not in game.boards[0].buttons
    assert (await wire.press(game.people[0], game.post, f"c8:claim:{game.id}")).private
    await game.leave(2)
    await scene.env.advance_time(3600)
    await game.play_round()
    assert (await game.record()).ending.how == "played"


async def test_removing_the_leader_and_walking_away_is_last_place(scene):
    game = await table(scene, 2, computers=1, deal=ANN_WINS, length="to-250", clock=60)
    ann, bob = game.people
    await give_points(game, 0, 200, 0)
    await remove(ann, game.post, bob)
    assert game.post.says("presence", presence="removed", name="Bob")
    assert "Claim win" not in game.boards[0].buttons
    await scene.env.advance_time(125)
    own, other = await tallies(game)
    assert (own.losses, own.rating.mu < 1500, other) == (1, True, None)


async def test_a_managers_removal_leaves_the_other_player_at_leisure(scene):
    game = await table(scene, 2, deal=ANN_WINS, clock=60)
    await remove(scene.person("Boss", manager=True), game.post, game.people[1])
    await scene.env.advance_time(3600)
    assert (await game.record()).ending is None


@pytest.mark.parametrize("seat", [0, 1])
async def test_somebody_away_is_back_on_pressing_manage_even_if_refused(scene, seat):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    boards = {who.id: (who, board) for who, board in zip(game.people, game.boards, strict=True)}
    seats = await miss_two_turns(scene, game.id, game.people[seat], boards)
    assert seats[seat].presence == "away"
    await game.people[seat].click(game.post, "Manage")
    assert (await game.record()).seats[seat].presence == "here"


async def test_leaving_a_lobby_first_dodges_no_removal(ann, bob):
    post = await lobby([ann, bob])
    panel = await ann.click(post, "Manage")
    await bob.click(post, "Leave")
    await ann.click(await ann.choose(panel, bob.id), "Remove")
    assert post.says("lobby-removals", count=1)
    assert (await bob.click(post, "Join")).says("refusal-removed")


@pytest.mark.parametrize("when", ["lobby", "game", "after leaving"])
async def test_somebody_removed_stays_out_of_every_rematch(scene, ann, bob, when):
    cat = scene.person("Cat")
    post = await lobby([ann, bob, cat])
    if when != "lobby":
        await ann.click(post, "Start")
    question = await ann.choose(await ann.click(post, "Manage"), bob.id)
    assert (await bob.slash("crazy8 table")).says("brought-back")  # it only asks, so far
    if when == "after leaving":
        await wire.press(bob, post, f"c8:quit!:{(await bob.record()).table}")
    await ann.click(question, "Remove")
    for _ in range(2):
        if "Start" in post.buttons:
            await ann.click(post, "Start")
        await wire.press(ann, post, f"c8:close!:{(await ann.record()).table}")
        post = await cat.click(post, "Rematch")
        assert (await bob.click(post, "Join")).says("refusal-removed")
        await ann.click(post, "Join")
        await cat.click(post, "Leave")
        await cat.click(post, "Join")


async def test_an_absent_host_is_called_and_then_somebody_else_starts(scene, ann, bob):
    post = await lobby([ann, bob], computers=1)
    for _ in range(2):
        assert (await bob.click(post, "Start")).says("refusal-host-called")
        await scene.env.advance_time(31)
    assert (pings(scene, ann), post.says("lobby-waits-for-host")) == (1, True)
    await bob.click(post, "Start")
    record = await scene.game((await bob.record()).table)
    assert (record.people, [s.unasked for s in record.seats]) == ([bob.id, ann.id], [0, 0, 1])
    assert post.says("hosted-by", name="Bob")
    assert [message.id for message in scene.messages() if not message.private] == [post.id]


async def test_a_host_who_answers_the_call_keeps_the_start(scene, ann, bob):
    post = await lobby([ann, bob])
    await bob.click(post, "Start")
    own = await ann.click(scene.messages()[-2], "Open the table")
    await scene.env.advance_time(120)
    assert (await bob.click(post, "Start")).says("refusal-host-called")
    assert (await ann.click(own, "Start")).cards


async def test_hosting_that_passed_to_a_no_show_holds_nobody_up(scene):
    (ann, bob, cat), post = await rematch_of_three(scene)
    await ann.click(post, "Leave")
    before = pings(scene, bob)
    await cat.click(post, "Start")
    await scene.env.advance_time(61)
    assert "My hand" in (await cat.click(post, "Start")).buttons
    assert pings(scene, bob) == before + 1


@pytest.mark.parametrize(
    "names",
    [
        ["Sam", "Sam", "sam ", "Sam (2)"],
        ["Ann", "Computer", "You", "computer 2", "𝐘𝐨𝐮"],
        ["Ann", "\u3164", "\u2800", "\u200d"],
        ["x" * 25 + "a", "x" * 25 + "b", "x" * 25 + "c"],
    ],
)
async def test_every_seat_reads_differently(scene, names):
    game = await table(scene, list(map(scene.person, names)), computers=2)
    panel = await game.people[0].click(game.post, "Manage")
    for message in game.post, game.boards[0]:
        rows = [
            re.search(r"\*\*(.+?)\*\*", line)[1]
            for line in message.text.split("\n")[1 : len(names) + 3]
        ]
        assert len({row.casefold().strip() for row in rows}) == len(names) + 2
        assert all(re.search(r"[!-~]", row) for row in rows)
    labels = [option["label"] for option in panel.dropdowns[0]["options"]]
    assert labels == rows[1 : len(names)]


async def test_a_latecomer_takes_the_last_computers_seat_between_rounds(either):
    ann, bob, cat = map(either.person, ["Ann", "Bob", "Cat"])
    game = await table(either, [ann], computers=2, deal=ANN_WINS, length="to-250")
    join = f"c8:join:{game.id}"
    assert (await wire.press(bob, game.post, join)).says("refusal-already-started")
    await give_points(game, 0, 9, 5)
    await game.play_round()
    await bob.click(game.post, "Join")
    assert [(s.player, s.score) for s in (await game.record()).seats[1:]] == [
        (None, 9),
        (bob.id, 5),
    ]
    await cat.click(game.post, "Join")
    assert "Join" not in game.post.buttons
    await either.env.advance_time(61)
    assert len((await bob.slash("crazy8 table")).cards) == 5


async def test_a_latecomer_does_not_become_the_host(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await run_clubs(game)
    await erase(game.people[0])
    await scene.person("Dev").click(game.post, "Join")
    assert game.post.says("hosted-by", name="Bob")


async def test_a_second_rematch_after_a_lapsed_lobby_keeps_the_people(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await run_clubs(game)
    for _ in range(2):
        assert (await game.people[0].click(game.post, "Rematch")).says("lobby", taken=3)
        await scene.env.advance_time(610)


async def test_a_replaced_board_says_so_and_can_take_over_again(ann, bob):
    post, _, old, _ = await seated(ann, bob)
    new = await ann.click(post, "My hand")
    assert (old.says("board-replaced"), old.cards) == (True, [])
    await ann.click(await ann.click(old, "Play here"), "2♣")
    assert (new.says("board-replaced"), len(old.cards)) == (True, 6)


async def test_nobody_who_left_or_erased_is_called_an_onlooker(scene):
    game = await table(scene, 4, deal=ANN_WINS)
    _, bob, cat, _ = game.people
    await game.leave(1)
    assert (await bob.click(game.post, "My hand")).says("refusal-left")
    await erase(cat)
    assert (await cat.click(game.post, "My hand")).says("refusal-not-seated", kind="table")


async def test_the_last_round_shows_its_points(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-100")
    await run_clubs(game)
    assert game.post.says("round-won", name="Ann", round=1, points=144)


async def test_closing_a_table_shows_the_closer_what_it_cost(scene):
    game = await table(scene, 2)
    ann = game.people[0]
    panel = await ann.click(await ann.click(game.post, "Manage"), "Close table")
    await ann.click(panel, "Close it")
    now = (await tallies(game))[0].shown_rating
    for message in panel, game.post:
        assert f"{now} ({now - 1500:+})" in message.row("Ann").text


async def test_options_that_cannot_be_used_are_owned_up_to(scene, ann, bob):
    post = await lobby([ann, bob])
    assert (await bob.slash("crazy8 table", clock=60)).says("options-ignored")
    assert not (await ann.slash("crazy8 table", clock=60)).says("options-ignored")
    await ann.click(post, "Start")
    assert (await ann.slash("crazy8 table", clock=300)).says("options-ignored")
    await seated(ann, bob)
    assert (await ann.slash("crazy8 challenge", clock=60)).says("options-ignored")


async def test_the_board_says_why_an_eight_answers_no_debt(scene):
    game = await table(scene, 3, deal=ACTIONS, rules="action")
    await game.play(0, "2♣")
    assert not game.boards[1].says("no-wild", debt=True)
    await game.play(1, "2♥")
    assert game.boards[2].says("no-wild", debt=True)
