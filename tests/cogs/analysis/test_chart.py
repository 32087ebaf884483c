import subprocess
import sys
from io import BytesIO
from itertools import combinations, pairwise
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from catalogue import LANGUAGES, source
from cogs.analysis.chart import Labels, chart_font, win_chance_chart
from cogs.analysis.plot import BADGE_RADIUS, LEFT, RIGHT, WIDTH, plot
from cogs.analysis.review import chart_labels
from cogs.ui.look import Look
from engine.cards import DECK
from engine.review import NOISE, Mistake, Review
from engine.rules import DRAW, PASS


def reviewed(chances, costs=()):
    """`costs` pairs a move's index with what it cost."""
    mistakes = [Mistake(at, (), DECK[0], DECK[0].suit, DRAW, PASS, cost) for at, cost in costs]
    return Review(tuple(chances), tuple(mistakes), len(mistakes), 0, 0)


@st.composite
def reviews(draw):
    """Mistakes come close together, and the move may lead anywhere, as a draw can."""
    rng = draw(st.randoms(use_true_random=True))
    moves = draw(st.sampled_from([1, 3, 8, 30, 400, 3000]))
    chances = [rng.uniform(0.3, 1) for _ in range(moves)] + [rng.choice([0, 0.8, 1])]
    start = rng.choice([0, moves // 2, max(moves - 6, 0)])
    near = range(moves)[start : start + 6]
    marked = rng.sample(near, min(len(near), draw(st.integers(0, 5))))
    return reviewed(chances, [(at, rng.uniform(NOISE, 0.3)) for at in marked])


@given(reviews(), st.booleans())
def test_the_first_three_mistakes_are_marked_apart_and_where_the_line_falls(review, won):
    line, _, markers = plot(review, won=won)
    assert len(markers) == min(3, len(review.mistakes))
    (_, top), (_, bottom) = plot(reviewed([1, 0]), won=False).line
    for (before, after, badge), mistake in zip(markers, review.mistakes, strict=False):
        assert (before, after) in pairwise(line)
        assert after[1] - before[1] == pytest.approx(mistake.cost * (bottom - top), abs=1)
        assert BADGE_RADIUS <= badge[0] <= 1440 - BADGE_RADIUS
    for one, other in combinations(markers, 2):
        assert dist(one.badge, other.badge) > 2 * BADGE_RADIUS
        assert (one.badge < other.badge) == (one.after < other.after)  # no leaders cross


@pytest.mark.parametrize("chances", [[0.8], [0.7, 0.8], [0.5, 1], [0.5, 0]])
@pytest.mark.parametrize("won", [False, True])
def test_the_line_ends_at_the_result_whatever_the_chance_was(chances, won):
    png = win_chance_chart(reviewed(chances), Labels("Title", "Start", "End", ("",) * 3), won=won)
    image = Image.open(BytesIO(png)).convert("L")
    (_, top), (right, bottom) = plot(reviewed([1, 0]), won=False).line
    inked = [image.getpixel((right / 2, height / 2)) < 80 for height in (top, bottom)]
    assert inked == [won, not won]


def lacking(text):
    """The characters that would be drawn as an empty box."""
    font = chart_font()
    box = bytes(font.getmask("\uffff"))
    return {each for each in set(text) if bytes(font.getmask(each)) == box}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_letter(language):
    assert lacking("勝" + "".join(filter(str.isalpha, source(language)))) == {"勝"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("won", [False, True])
def test_the_labels_can_be_drawn_and_have_room(language, won):
    title, start, end, levels = chart_labels(reviewed([0.5] * 1000), Look(language), won=won)
    width = chart_font().getlength
    assert lacking("".join([title, start, end, *levels])) == set()
    assert width(title) < WIDTH - 40
    assert width(f"{start}  {end}") < RIGHT - LEFT
    assert max(map(width, levels)) < LEFT - 24


def test_percentages_follow_the_language():
    assert chart_labels(reviewed([0.5]), Look("de"), won=True).levels[1] == "50\xa0%"


def test_a_worker_can_draw_it_without_loading_discord():
    code = "import sys, cogs.analysis.chart; sys.exit('discord' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_bot_itself_does_not_load_pillow(tmp_path):
    code = f"import sys, bot; bot.create_bot({str(tmp_path)!r}); sys.exit('PIL' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
