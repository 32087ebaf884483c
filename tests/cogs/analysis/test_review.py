from io import BytesIO

from msgspec.structs import replace
from PIL import Image
from simcord.components import walk_components

from engine import rules
from engine.expert import expert
from rig.scene import Excerpt, stacked
from storage.records import Accuracy
from tests.cogs import wire
from tests.cogs.deals import (
    EASY_WIN,
    EASY_WIN_MOVES,
    beat,
    lose,
    one_card_from_winning,
    resign,
    win,
)
from tests.cogs.reading import say


async def test_a_review_has_a_described_chart(scene, ann):
    board = await ann.slash("crazy8 start")
    await ann.play_to_the_end(board, expert)
    review = await ann.click(board, "Review")
    assert review.private
    assert review.says("clean-game")
    (gallery,) = (part for part in walk_components(review.sent.components) if part["type"] == 12)
    assert Excerpt(gallery["items"][0]["description"]).says("chart-alt")
    (chart,) = review.sent.attachments
    assert Image.open(BytesIO(scene.env.backend.cdn.get(chart.url))).format == "PNG"


async def test_a_review_shows_one_mistake_at_a_time_and_says_if_only_the_costliest(ann):
    board = await one_card_from_winning(ann)
    await ann.play_to_the_end(board, lambda seen, _: rules.legal_moves(seen)[-1])
    page, headings = await ann.click(board, "Review"), []
    assert page.says("mistakes", shown=3)
    for number in 1, 2, 3, 1:
        for part in "mistake", "mistake-position", "better":
            assert len(page.find(part)) == 1
        assert page.says("mistake", number=number)
        assert len(page.sent.attachments) == 1
        headings.append(page.id_of("Try again"))
        await ann.click(page, "Next mistake")
    assert len(set(headings)) == 3


async def test_a_game_resigned_at_the_deal_can_be_reviewed(ann):
    await lose(ann)
    review = await ann.slash("crazy8 review")
    assert review.says("no-decisions")
    assert not review.sent.attachments


async def test_a_game_in_progress_is_never_reviewed(ann):
    board = await ann.slash("crazy8 start")
    assert (await ann.slash("crazy8 review")).says("refusal-nothing-to-review")
    forged = await wire.press(ann, board, f"c8:review:{(await ann.record()).solo}")
    assert forged.text == say("refusal-not-over")


async def test_both_friends_get_their_own_review(ann, bob):
    table = await beat(ann, bob)
    assert (await ann.click(table, "Review")).says("review-intro", result="won", name="Bob")
    assert (await bob.click(table, "Review")).says("review-intro", result="lost", name="Ann")


async def test_a_resigned_game_is_not_called_clean(ann):
    board = await ann.start_with(*EASY_WIN)
    await ann.play_turn(board, (await ann.record()).solo, expert)
    review = await ann.click(await resign(ann, board), "Review")
    assert review.says("chance-at-the-end")
    assert not review.says("clean-game")


async def test_a_mistake_can_be_tried_again_unranked_beside_a_game_in_progress(scene, ann):
    board = await ann.start_from(cards=stacked(*EASY_WIN), moves=EASY_WIN_MOVES)
    await ann.click(board, "Draw")  # instead of going out
    await ann.play_to_the_end(board)
    review, before = await ann.click(board, "Review"), (await ann.record()).totals
    cards = (await ann.click(board, "Play again")).cards
    buttons = [part for part in walk_components(review.sent.components) if part["type"] == 2]
    (retry,) = (b["custom_id"] for b in buttons if b["custom_id"].endswith(":12"))
    practice = await wire.press(ann, review, retry)
    assert (practice.cards, practice.says("practice", number=13, move="draw")) == (["10♣"], True)
    first = (await scene.game((await ann.record()).practice)).game
    assert "You win!" in (await ann.click(practice, "10♣")).text
    assert (await ann.click(practice, "Try again")).cards == ["10♣"]
    second = (await scene.game((await ann.record()).practice)).game
    assert (first.pile, first.deck == second.deck) == (second.pile, False)
    assert (await ann.record()).totals == before
    assert (await ann.slash("crazy8 start")).cards == cards


async def test_a_replaced_practice_board_does_not_lead_to_a_ranked_game(ann):
    review = await ann.click(await win(ann), "Review")
    retry = f"c8:retry:{(await ann.record()).recent[0]}:0"
    old = await wire.press(ann, review, retry)
    await ann.scene.restart()  # so that the old board is out of the bot's reach
    await wire.press(ann, review, retry)
    refusal = await ann.click(old, "Draw")
    assert refusal.says("refusal-game-gone")
    assert "/crazy8 start" not in refusal.text


async def test_the_second_seat_of_a_match_can_try_again_against_expert(ann, bob):
    table = await beat(ann, bob)
    practice = await wire.press(bob, table, table.id_of("Review").replace("review", "retry") + ":1")
    assert practice.says("practice", number=2, move="draw")
    seats = (await bob.scene.game((await bob.record()).practice)).seats
    assert [seat.level for seat in seats] == ["expert", None]
    assert (await bob.play_to_the_end(practice)).ending.how == "played"


async def test_a_win_can_be_shared_after_later_games(ann):
    await win(ann)
    await lose(ann)
    review = await ann.slash("crazy8 review")
    assert "Share" not in review.buttons
    post = await ann.click(await ann.click(review, "Earlier game"), "Share")
    assert post.says("shared-win", name="Ann", category="classic")


async def test_stats_show_whether_mistakes_are_getting_fewer(scene, ann):
    board = await ann.slash("crazy8 start")
    await ann.play_to_the_end(board, expert)
    for _ in range(2):
        await ann.click(board, "Review")
    assert (await ann.slash("crazy8 stats")).says("no-trend-yet", share=0, games=1)
    player = await ann.record()
    earlier = [Accuracy(f"g{n}", 10, mistakes) for n, mistakes in enumerate([3, 2, 0])]
    await scene.bot.store.commit([replace(player, reviews=(*earlier, *player.reviews))])
    assert (await ann.slash("crazy8 stats")).says("trend", fewer=True, share=0, before=0.25)


async def test_a_game_in_progress_cannot_be_tried_out_on_the_side(ann):
    board = await ann.slash("crazy8 start")
    forged = await wire.press(ann, board, f"c8:retry:{(await ann.record()).solo}:0")
    assert forged.text == say("refusal-not-over")


async def test_a_hinted_game_stays_out_of_the_trend(ann):
    board = await one_card_from_winning(ann)
    for label in "Hint", "Show Hint", "10♣", "Review":
        await ann.click(board, label)
    assert not (await ann.record()).reviews
    await ann.click(await win(ann), "Review")
    assert len((await ann.record()).reviews) == 1


async def test_a_resignation_is_called_one(ann):
    await lose(ann)
    review = await ann.slash("crazy8 review")
    assert review.says("review-gave-up", you=True, how="resigned")
    assert not review.says("review-intro")


async def test_trying_again_leaves_one_practice_board(ann):
    board = await ann.start_from(cards=stacked(*EASY_WIN), moves=EASY_WIN_MOVES)
    await ann.click(board, "Draw")  # instead of going out
    await ann.play_to_the_end(board)
    review = await ann.click(board, "Review")
    assert review.says("mistake", number=1, count=1)
    first, second = [await ann.click(review, "Try again") for _ in range(2)]
    assert (first.says("board-replaced"), first.buttons) == (True, {})
    await ann.play_to_the_end(second)
    assert (await ann.click(second, "Try again")).id == second.id
