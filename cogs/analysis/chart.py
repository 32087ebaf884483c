"""A game's win chances as a picture. It is drawn in a worker, so nothing here knows Discord."""

from importlib.resources import files
from io import BytesIO
from math import dist
from typing import TYPE_CHECKING, NamedTuple

from cogs.analysis.plot import (
    BADGE_RADIUS,
    BOTTOM,
    HEIGHT,
    LEFT,
    RIGHT,
    WIDTH,
    Point,
    height_of,
    plot,
)
from engine.review import Review

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

LEVELS = 0, 0.5, 1

# A phone shows it about 280 points wide, hence the large type. Its background suits both themes.
_TYPE, _STROKE = 60, 12
_PAPER, _INK, _GRID = "#ffffff", "#23262b", "#c9ccd3"
_LINE, _AREA, _MARK = "#3d49d6", "#dfe2fd", "#c4261d"


class Labels(NamedTuple):
    title: str
    start: str
    end: str
    levels: tuple[str, ...]  # `LEVELS`, as the language writes percentages


def win_chance_chart(review: Review, labels: Labels, *, won: bool) -> bytes:
    """A PNG, with the first three mistakes numbered from 1."""
    from PIL import Image, ImageDraw  # here, so that only the worker loads it

    line, result, markers = plot(review, won=won)
    image = Image.new("RGB", (WIDTH, HEIGHT), _PAPER)
    pen, font = ImageDraw.Draw(image), chart_font()
    pen.text((WIDTH / 2, 30), labels.title, _INK, font, "ma")
    pen.polygon([(LEFT, BOTTOM), *line, (line[-1][0], BOTTOM)], _AREA)
    for level, label in zip(LEVELS, labels.levels, strict=True):
        pen.line([(LEFT, height_of(level)), (RIGHT, height_of(level))], _GRID, 4)
        pen.text((LEFT - 16, height_of(level)), label, _INK, font, "rm")
    pen.text((LEFT, HEIGHT - 30), labels.start, _INK, font, "ls")
    pen.text((RIGHT + 20, HEIGHT - 30), labels.end, _INK, font, "rs")

    for _, after, badge in markers:
        pen.line([after, (after[0], BOTTOM), badge], _MARK, 5)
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


def chart_font() -> "FreeTypeFont":
    """Open Sans has the Latin, Greek and Cyrillic alphabets. Pillow's own font has only English."""
    from PIL import ImageFont

    font = files("ttf_opensans") / "ttf" / "OpenSans-Regular.ttf"
    return ImageFont.truetype(BytesIO(font.read_bytes()), _TYPE)


def _dots(start: Point, end: Point) -> list[Point]:
    count = int(dist(start, end) / (3 * _STROKE))
    shares = (number / count for number in range(1, count))
    return [
        (start[0] + (end[0] - start[0]) * s, start[1] + (end[1] - start[1]) * s) for s in shares
    ]
