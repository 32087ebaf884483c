"""Endless puzzles, their rating and leaderboard, and the analysis board."""

from random import Random

from rig.people import hard_position
from rig.solving import playout_of, plays_that, slip, solve
from services.analysis import trainer
from services.steps import Caller
from tests.cogs import wire

DAY = 86400


async def rated(person):
    """A board with an endless puzzle."""
    board = await person.slash("crazy8 puzzle")
    if board.says("puzzle-title"):
        await person.click(await person.click(board, "Give up"), "Next puzzle")
    assert board.says("rated-goal")
    return board


async def tally(person):
    return (await person.record()).totals.get("puzzle")


async def begun(person):
    """One with a good move made, and the first try still open."""
    board = await rated(person)
    while True:
        await person.play(board, plays_that(board, win=True)[0])
        if board.playable:
            return board
        await person.click(board, "Next puzzle")


def marks(board):
    return {label: b["emoji"]["name"] for label, b in board.buttons.items() if "emoji" in b}


async def test_a_solved_daily_leads_on_in_place_to_rated_puzzles(ann):
    board = await solve(ann, await ann.slash("crazy8 puzzle"))
    assert await tally(ann) is None
    assert (await ann.click(board, "Next puzzle")).id == board.id
    assert len(board.cards) == 3
    assert (await ann.slash("crazy8 puzzle")).cards == board.cards
    await solve(ann, board)
    rating = (await tally(ann)).shown_rating
    assert rating > 1500
    assert board.says("puzzle-rating", rating=rating, change=f"+{rating - 1500}")
    assert "💡" in board.text
    stats = await ann.slash("crazy8 stats")
    assert stats.says("rating", rating=rating)
    assert stats.says("puzzles-solved", solved=1, tried=1)
    for _ in range(4):
        await solve(ann, await ann.click(board, "Next puzzle"))
    assert len((await ann.click(board, "Next puzzle")).cards) > 4
    assert not (await tally(ann)).provisional


async def test_undo_a_second_board_a_restart_and_old_buttons_gain_nothing(scene, ann):
    board, second, third = [await rated(ann) for _ in range(3)]
    await slip(ann, board)
    assert board.says("why-reply")
    failed = await tally(ann)
    assert (failed.losses, failed.shown_rating < 1500) == (1, True)
    await scene.restart()
    await solve(ann, await ann.click(board, "Undo"))
    await solve(ann, second)
    await ann.click(board, "Next puzzle")
    await solve(ann, third)
    assert await tally(ann) == failed
    assert not third.says("puzzle-rating")


async def test_a_solve_counts_once(ann):
    board, second, third = [await rated(ann) for _ in range(3)]
    await solve(ann, board)
    solved = await tally(ann)
    await solve(ann, second)
    await slip(ann, third)
    assert await tally(ann) == solved


async def test_giving_up_is_a_failure_and_only_then_is_there_an_analysis(ann):
    board = await rated(ann)
    assert not {"Analyse", "Next puzzle"} & {*board.buttons}
    await ann.click(board, "Give up")
    assert board.says("puzzle-rating", rating=(await tally(ann)).shown_rating)
    assert (await tally(ann)).losses == 1
    assert "✅" in marks(await ann.click(board, "Analyse")).values()


async def test_leaving_a_begun_puzzle_is_a_failure_but_the_command_brings_it_back(scene, ann):
    board = await begun(ann)
    before = await tally(ann)
    await scene.restart()
    assert (await ann.slash("crazy8 puzzle")).cards == board.cards
    assert await tally(ann) == before
    await ann.click(board, "Undo")
    following = await wire.press(ann, board, "c8:next-puzzle")
    assert following.says("puzzle-left")
    cards, left = following.cards, await tally(ann)
    assert left.losses == 1
    assert (await wire.press(ann, board, "c8:next-puzzle")).cards == cards, "no picking"
    assert await tally(ann) == left


async def test_the_leaderboard_shows_the_one_rating_and_gives_no_title(scene, ann, bob):
    for person in ann, bob, scene.person("Cy"):
        for _ in range(5):
            await (solve if person is ann else slip)(person, await rated(person))
    page = await bob.slash("crazy8 leaderboard", level="puzzle")
    assert page.text.index("Ann") < page.text.index("Bob")
    assert page.row("Ann").says("rating", rating=(await tally(ann)).shown_rating)
    assert page.row("Ann").says("puzzles-solved", solved=5, tried=5)
    await scene.env.advance_time(32 * DAY)
    assert "Ann" in (await bob.slash("crazy8 leaderboard", level="puzzle", period="last")).text
    assert (await bob.choose(page, "champions")).says("no-champions")


async def test_a_failure_elsewhere_lowers_the_rating_on_this_servers_leaderboard(scene, ann):
    await solve(ann, board := await rated(ann))
    playout = playout_of(await ann.click(board, "Next puzzle"))
    app, in_a_dm = scene.bot.get_cog("PlayoutCog").app, Caller(ann.id, "Ann", None)
    await trainer.note_move(app, in_a_dm, playout, slipped=True, solved=False)
    page = await ann.slash("crazy8 leaderboard", level="puzzle")
    assert page.says("puzzles-solved", solved=1, tried=1)
    assert page.says("rating", rating=(await tally(ann)).shown_rating)


async def test_a_shared_puzzle_opens_unrated_for_others_and_spoils_nothing(ann, bob):
    board = await rated(ann)
    cards = board.cards
    post = await ann.click(await solve(ann, board), "Share")
    assert (post.private, set(post.text) & set("♣♦♥♠")) == (False, set())
    assert list(board.buttons) == ["Analyse", "Next puzzle"]
    await rated(bob)
    theirs = await bob.click(post, "Try this puzzle")
    assert (theirs.private, theirs.cards, theirs.says("practice-puzzle")) == (True, cards, True)
    await solve(bob, theirs)
    assert (await tally(bob), "Share" in theirs.buttons) == (None, False)
    assert (await wire.press(bob, post, "c8:puzzle")).says("rated-goal")


async def analysis(ann, position):
    return await ann.click(await ann.slash("solve", position=position), "Analyse")


async def test_an_answer_leads_with_its_idea(ann):
    answer = await ann.slash("solve", position="2C / 3C 4C / 3S KS")
    assert answer.find("why-lacks-suit", card="4C", suit="clubs")[0] < answer.text.index("Current")


async def test_the_analysis_marks_each_card_for_whoever_moves_and_steps_back(ann):
    board = await analysis(ann, "2C / 3C 4C / 3S KS")
    assert marks(board) == {"3♣": "❌", "4♣": "✅"}
    assert marks(await ann.click(board, "3♣")) == {"3♠": "✅"}
    assert board.says("study-turn", player=2)
    assert (await ann.click(board, "3♠")).says("solver-passes", player=1)
    assert (await ann.click(board, "K♠")).says("solver-ending", outcome="loss")
    assert marks(await ann.click(board, "Undo")) == {"K♠": "✅"}
    assert len(marks(await ann.click(board, "Restart"))) == 2


async def test_an_eight_has_its_best_suits_mark_and_words_mode_says_them(ann):
    board = await analysis(ann, "2C / 8H 2S / 2D")
    assert marks(board) == {"8♥": "✅", "2♠": "❌"}
    await ann.click(board, "8♥")
    assert marks(board) == {"clubs": "🤝", "diamonds": "❌", "hearts": "🤝", "spades": "✅"}
    await ann.click(await ann.slash("crazy8 help"), "Turn words mode on")
    assert "8 of hearts, win" in (await ann.click(board, "Undo")).buttons


async def test_a_search_that_runs_out_of_time_marks_cards_as_unknown(ann, monkeypatch):
    monkeypatch.setattr("services.analysis.analyst.TIME_LIMIT", 0)
    board = await analysis(ann, hard_position(Random(1)))
    assert set(marks(board).values()) == {"❓"}
