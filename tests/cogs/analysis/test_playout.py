"""Playing an endgame out, and the daily puzzle."""

from datetime import timedelta

import pytest

from rig.solving import plays_that, slip, solve
from storage.records import Player
from tests.cogs import wire
from tests.cogs.reading import COMPUTER, YOU, passed, played

DAY = 86400


async def try_out(person, position):
    return await person.click(await person.slash("solve", position=position), "Play it out")


async def test_a_thrown_win_is_pointed_out_and_can_be_undone(scene, ann):
    board = await try_out(ann, "2C / 3C 4C / 3S KS")
    assert board.buttons["Undo"]["disabled"]
    assert (await ann.click(board, "3♣")).says("thrown-away", outcome="win")
    await scene.restart()
    assert (await ann.click(board, "Undo")).playable == ["3♣", "4♣"]
    await ann.click(board, "4♣")
    assert played(board, YOU, "4C")
    assert passed(board, COMPUTER)
    assert board.find("turn", you=True) < board.find("turn", you=False)
    assert "You win!" in (await ann.click(board, "3♣")).text
    assert await scene.bot.store.get(Player, ann.id) is None


async def test_an_eight_asks_for_its_suit_with_a_way_back(ann):
    board = await try_out(ann, "2C / 8H 2S / 2D")
    await ann.click(board, "8♥")
    assert (await ann.click(board, "Back")).playable == ["8♥", "2♠"]
    await ann.click(board, "8♥")
    assert played(await ann.choose(board, "spades"), YOU, "8H", suit="spades")


async def test_forced_passes_are_made_and_told(ann):
    board = await try_out(ann, "2C / 3D 9H / 3C 4S")
    assert passed(board, YOU)
    assert played(board, COMPUTER, "3C")
    assert board.find("turn", you=True) < board.find("turn", you=False)
    assert board.playable == ["3♦"]
    assert (await ann.click(board, "3♦")).says("playout-over", outcome="draw")
    assert not board.says("thrown-away")


async def test_a_game_in_progress_is_left_alone(ann):
    cards = (await ann.slash("crazy8 start")).cards
    await solve(ann, await try_out(ann, "5C / 2S 5S TS / 3C JD"))
    assert (await ann.slash("crazy8 start")).cards == cards
    assert (await ann.record()).totals == {}


async def test_the_puzzle_is_the_same_for_everybody_until_midnight(scene, ann, bob):
    board = await ann.slash("crazy8 puzzle")
    assert board.says("endgame-rules")
    await scene.env.advance_time(DAY - 60)
    assert (await bob.slash("crazy8 puzzle")).cards == board.cards
    await scene.env.advance_time(120)
    assert (await bob.slash("crazy8 puzzle")).cards != board.cards


async def test_first_tries_build_a_streak_that_only_two_missed_days_end(scene, ann):
    for streak, choice in (1, 0), (2, -1):
        boards = [await ann.slash("crazy8 puzzle") for _ in range(2)]
        for board, result in zip(boards, ["solved-first-try", "solved-again"], strict=True):
            assert (await solve(ann, board, choice)).says(result, streak=streak)
        await scene.restart(down_for=2 * DAY)
    assert (await ann.slash("crazy8 stats")).says("puzzle-record", streak=2, best=2, solved=2)
    await scene.env.advance_time(DAY)
    assert (await ann.slash("crazy8 stats")).says("puzzle-record", streak=0, best=2)
    assert (await solve(ann, await ann.slash("crazy8 puzzle"))).says("solved-first-try", streak=1)


async def test_opening_it_afresh_is_no_second_first_try(ann):
    await slip(ann, await ann.slash("crazy8 puzzle"))
    board = await solve(ann, await ann.slash("crazy8 puzzle"))
    assert board.says("solved-after-a-slip")
    assert (await ann.slash("crazy8 stats")).says("puzzle-record", streak=0)


async def test_undoing_a_move_that_still_won_costs_nothing(ann):
    board = await ann.slash("crazy8 puzzle")
    await ann.play(board, plays_that(board, win=True)[0])
    await ann.click(board, "Undo")
    assert (await solve(ann, board)).says("solved-first-try", streak=1)


async def test_a_puzzle_begun_before_midnight_counts_but_an_older_one_does_not(scene, ann, bob):
    anns, bobs = await ann.slash("crazy8 puzzle"), await bob.slash("crazy8 puzzle")
    await scene.env.advance_time(DAY)
    assert (await solve(ann, anns)).says("solved-first-try", streak=1)
    await scene.env.advance_time(DAY)
    assert (await solve(bob, bobs)).says("solved-too-late")


async def test_another_position_cannot_pass_for_the_puzzle(scene, ann):
    board = await try_out(ann, "QC / QS / QD")
    forged = board.id_of("Q♠").replace(":0:", f":{scene.env.now().toordinal()}:")
    await wire.press(ann, board, forged)
    assert (await ann.record()).puzzle.total_solved == 0


async def test_sharing_posts_once_and_spoils_nothing(ann, bob):
    board = await solve(ann, await ann.slash("crazy8 puzzle"))
    share = board.id_of("Share")
    post = await ann.click(board, "Share")
    assert not post.private
    assert post.says("shared-puzzle", first_try=True)
    assert not set(post.text) & set("♣♦♥♠")
    assert "Share" not in board.buttons
    assert (await wire.press(ann, board, share)).says("refusal-already-shared")
    assert (await bob.click(post, "Try this puzzle")).says("puzzle-goal")


@pytest.mark.parametrize("order", [1, -1])
async def test_two_puzzles_open_across_midnight_both_count(scene, ann, order):
    await solve(ann, await ann.slash("crazy8 puzzle"))
    await scene.env.advance_time(2 * DAY - 120)
    boards = [await ann.slash("crazy8 puzzle")]
    await scene.env.advance_time(240)
    boards.append(await ann.slash("crazy8 puzzle"))
    for board in boards[::order]:
        await solve(ann, board)
    assert (await ann.slash("crazy8 stats")).says("puzzle-record", streak=3, best=3, solved=3)
    assert not (await ann.click(boards[0], "Share")).private


async def test_a_streak_outlasts_the_attempts_that_are_kept(scene, ann, monkeypatch):
    monkeypatch.setattr("services.analysis.puzzles._ATTEMPTS_KEPT", 2)
    for _ in range(4):
        board = await solve(ann, await ann.slash("crazy8 puzzle"))
        await scene.env.advance_time(DAY)
    assert board.says("solved-first-try", streak=4)


async def test_the_board_promises_a_streak_only_while_it_is_possible(scene, ann):
    board = await ann.slash("crazy8 puzzle")
    assert board.says("puzzle-goal")
    await slip(ann, board)
    assert (await ann.click(board, "Undo")).says("puzzle-after-a-slip")
    await solve(ann, board)
    assert board.says("next-puzzle", ready=False, when=scene.env.now() + timedelta(days=1))


async def test_a_replay_with_a_slip_claims_no_first_try(ann):
    board = await ann.slash("crazy8 puzzle")
    await solve(ann, await ann.slash("crazy8 puzzle"))
    await slip(ann, board)
    await solve(ann, await ann.click(board, "Undo"))
    assert not board.says("solved-first-try")
    assert not board.says("solved-after-a-slip")
    assert board.says("solved-again", streak=1)


async def test_a_slip_that_ends_the_game_still_tells_the_computers_moves(ann):
    board = await ann.click(await try_out(ann, "2C / 3C 4C / 3S"), "3♣")
    assert board.says("thrown-away", outcome="win")
    assert board.says("why-reply", reply_card="3S")


async def test_a_failed_puzzle_offers_a_restart_and_the_analysis(ann):
    board = await ann.slash("crazy8 puzzle")
    cards = board.cards
    assert "Analyse" not in board.buttons
    await slip(ann, board)
    assert (await ann.click(board, "Analyse")).says("study-turn", player=1)
    assert (await ann.click(board, "Restart")).cards == cards


async def test_no_move_on_a_large_position_is_refused_for_the_allowance(ann, monkeypatch):
    monkeypatch.setattr("services.analysis.analyst.SMALL", 0)
    monkeypatch.setattr("services.analysis.analyst._PRICE", 60)
    board = await try_out(ann, "2C / 3C 4C / 3S KS")
    for label in "3♣", "Undo", "4♣":
        assert (await ann.click(board, label)).id == board.id
    assert (await ann.slash("solve", position="2C / 3C / 3S")).says("refusal-resting")
