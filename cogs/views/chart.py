"""A game's win chances as a picture. It is drawn in a worker, so nothing here knows Discord."""

from collections.abc import Sequence
from io import BytesIO
from itertools import pairwise
from math import dist
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageDraw, ImageFont

from engine.review import MISTAKES_SHOWN, Review

# Drawn at twice the size and scaled down, since Pillow does not smooth lines. A phone shows it
# about 280 points wide, hence the large type. Its own background suits both themes.
_WIDTH, _HEIGHT = 1440, 920
_LEFT, _RIGHT, _TOP, _BOTTOM = 200, 1380, 160, 690
_TYPE, _STROKE = 64, 12
_BADGE_ROW, BADGE_RADIUS = _BOTTOM + 76, 46
_BADGE_PITCH = 2 * BADGE_RADIUS + 12
_RUN_OUT = 90  # the width kept for the dotted end of a game that was not played out
_PAPER, _INK, _GRID = "#ffffff", "#23262b", "#c9ccd3"
_LINE, _AREA, _MARK = "#3d49d6", "#dfe2fd", "#c4261d"

Point: TypeAlias = tuple[float, float]


class Marker(NamedTuple):
    """The stretch of the line that a mistake cost, and the centre of its number."""

    before: Point
    after: Point
    badge: Point


class Plot(NamedTuple):
    line: list[Point]
    result: Point  # where the line ends, unless the game was resigned or timed out
    markers: list[Marker]


def win_chance_chart(review: Review, *, won: bool) -> bytes:
    """A PNG, with the first three mistakes numbered from 1."""
    line, result, markers = plot(review, won=won)
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(_TYPE)
    pen.text((_WIDTH / 2, 30), "Your chance of winning, with Expert's play", _INK, font, "ma")
    pen.polygon([(_LEFT, _BOTTOM), *line, (line[-1][0], _BOTTOM)], _AREA)
    for level in 0, 0.5, 1:
        pen.line([(_LEFT, _height(level)), (_RIGHT, _height(level))], _GRID, 4)
        pen.text((_LEFT - 24, _height(level)), f"{level:.0%}", _INK, font, "rm")
    ending = f"{'Won' if won else 'Lost'} after move {len(review.chances) - 1}"
    pen.text((_LEFT, _HEIGHT - 30), "Deal", _INK, font, "ls")
    pen.text((_RIGHT + 20, _HEIGHT - 30), ending, _INK, font, "rs")

    for _, after, badge in markers:
        pen.line([after, (after[0], _BOTTOM), badge], _MARK, 5)
    pen.line(line, _LINE, _STROKE, "curve")
    for dot in _dots(line[-1], result):
        pen.circle(dot, _STROKE * 0.7, _INK)
    pen.circle(result, _STROKE * 1.6, _INK)
    for number, (before, after, badge) in enumerate(markers, 1):
        pen.line([before, after], _MARK, _STROKE + 6)
        pen.circle(after, _STROKE * 1.2, _MARK)
        pen.circle(badge, BADGE_RADIUS, _MARK)
        pen.text(badge, str(number), _PAPER, font, "mm")
    png = BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()


def plot(review: Review, *, won: bool) -> Plot:
    """Where everything goes, in pixels from the top left."""
    chances = review.chances
    played_out = chances[-1] == won
    step = (_RIGHT - _LEFT - (0 if played_out else _RUN_OUT)) / max(len(chances) - 1, 1)
    points = [(_LEFT + step * move, _height(chance)) for move, chance in enumerate(chances)]
    falls = []
    for mistake in review.mistakes[:MISTAKES_SHOWN]:
        before, after = points[mistake.index : mistake.index + 2]
        lowered = _height(chances[mistake.index] - mistake.cost)
        if abs(lowered - after[1]) > 1:
            # Luck came with the move, as with a drawn card: first the fall, then the luck.
            after = before[0] + step / 2, lowered
        falls.append((before, after))
    line = sorted({*points, *(after for _, after in falls)})
    places = _spread([after[0] for _, after in falls])
    markers = [Marker(*fall, (x, _BADGE_ROW)) for fall, x in zip(falls, places, strict=True)]
    return Plot(line, (_RIGHT, _height(won)), markers)


def _height(chance: float) -> float:
    return _BOTTOM - (_BOTTOM - _TOP) * chance


def _spread(wanted: Sequence[float]) -> list[float]:
    """Places for badges, in the same order from left to right but never touching."""
    places = list(wanted)
    order = sorted(range(len(places)), key=places.__getitem__)
    for left, right in pairwise(order):
        places[right] = max(places[right], places[left] + _BADGE_PITCH)
    for from_the_right, badge in enumerate(reversed(order)):
        places[badge] = min(places[badge], _RIGHT - from_the_right * _BADGE_PITCH)
    return places


def _dots(start: Point, end: Point) -> list[Point]:
    count = int(dist(start, end) / (3 * _STROKE))
    shares = (number / count for number in range(1, count))
    return [
        (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares
    ]
