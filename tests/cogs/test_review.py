from io import BytesIO

from msgspec.structs import replace
from PIL import Image
from simcord.components import walk_components

from engine.ai import easy
from engine.expert import expert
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
from tests.cogs.reading import COMPUTER, YOU, category, resigned, say, won
from tools.scene import Excerpt, stacked


async def test_a_review_has_a_described_chart_and_the_final_hand(scene, ann):
    board = await ann.slash("crazy8 start")
    record = await ann.play_to_the_end(board, expert)
    review = await ann.click(board, "Review")
    assert review.private
    assert review.says("clean-game")
    for card in record.replay().hands[1]:
        assert card.label in review.text
    (gallery,) = (part for part in walk_components(review.sent.components) if part["type"] == 12)
    assert Excerpt(gallery["items"][0]["description"]).says("chart-alt")
    (chart,) = review.sent.attachments
    assert Image.open(BytesIO(scene.env.backend.cdn.get(chart.url))).format == "PNG"


async def test_careless_play_is_shown_what_was_better(ann):
    board, pages = await ann.slash("crazy8 start"), []
    while not any(page.says("better") for page in pages):
        assert len(pages) < 10
        await ann.play_to_the_end(board, easy)
        pages.append(await ann.slash("crazy8 review"))
        await ann.click(board, "Play again")
    assert 1 <= max(len(page.find("better")) for page in pages) <= 3
    for part in "mistake", "mistake-position":
        assert all(len(page.find(part)) == len(page.find("better")) for page in pages)
    assert not any(page.says("points") for page in pages)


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


async def test_a_resigned_game_says_so_and_is_not_called_clean(ann):
    board = await ann.start_with(*EASY_WIN)
    await ann.play_turn(board, (await ann.record()).solo, expert)
    review = await ann.click(await resign(ann, board), "Review")
    assert resigned(review, YOU)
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
    assert (practice.cards, practice.says("practice")) == (["10♣"], True)
    first = (await scene.game((await ann.record()).practice)).replay()
    assert "You win!" in (await ann.click(practice, "10♣")).text
    assert (await ann.click(practice, "Try again")).cards == ["10♣"]
    second = (await scene.game((await ann.record()).practice)).replay()
    assert (first.pile, first.deck == second.deck) == (second.pile, False)
    assert (await ann.record()).totals == before
    assert (await ann.slash("crazy8 start")).cards == cards


async def test_the_second_seat_of_a_match_can_try_again_against_expert(ann, bob):
    table = await beat(ann, bob)
    practice = await wire.press(bob, table, table.id_of("Review").replace("review", "retry") + ":1")
    assert practice.says("versus", one=category("expert"), other="Bob")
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


async def test_a_computer_that_went_out_has_no_final_hand_to_show(ann):
    clubs, reds, *rest = EASY_WIN
    board = await ann.start_with(reds, clubs, *rest)
    await ann.play_to_the_end(board, lambda seen, _: seen.draw_or_pass)
    assert won(board, COMPUTER)
    assert not (await ann.click(board, "Review")).says("final-hand")
