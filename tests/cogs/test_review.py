from io import BytesIO

from PIL import Image
from simcord.components import walk_components

from engine.ai import easy
from engine.expert import expert
from tests.cogs import wire
from tests.cogs.deals import beat, lose


async def test_a_review_has_a_described_chart_and_the_final_hand(scene, ann):
    board = await ann.slash("crazy8 start")
    record = await ann.play_to_the_end(board, expert)
    review = await ann.click(board, "Review")
    assert review.private
    assert "clean game" in review.text
    for card in record.replay().hands[1]:
        assert card.label in review.text
    (gallery,) = (part for part in walk_components(review.sent.components) if part["type"] == 12)
    assert "chance of winning" in gallery["items"][0]["description"]
    (chart,) = review.sent.attachments
    assert Image.open(BytesIO(scene.env.backend.cdn.get(chart.url))).format == "PNG"


async def test_careless_play_is_shown_what_was_better(ann):
    board, pages = await ann.slash("crazy8 start"), []
    while not any("Better:" in page for page in pages):
        assert len(pages) < 10
        await ann.play_to_the_end(board, easy)
        pages.append((await ann.slash("crazy8 review")).text)
        await ann.click(board, "Play again")
    assert 1 <= max(page.count("Better:") for page in pages) <= 3
    assert all(page.count("You held") == page.count("Better:") for page in pages)


async def test_a_game_resigned_at_the_deal_can_be_reviewed(ann):
    await lose(ann)
    assert "no real decision" in (await ann.slash("crazy8 review")).text


async def test_a_game_in_progress_is_never_reviewed(ann):
    board = await ann.slash("crazy8 start")
    assert "no finished game" in (await ann.slash("crazy8 review")).text
    forged = await wire.press(ann, board, f"c8:review:{(await ann.record()).solo}")
    assert forged.text == "A game can be reviewed once it is over."


async def test_both_friends_get_their_own_review(ann, bob):
    table = await beat(ann, bob)
    assert "You won against Bob" in (await ann.click(table, "Review")).text
    assert "You lost against Ann" in (await bob.click(table, "Review")).text
