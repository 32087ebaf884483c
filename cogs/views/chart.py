"""A game's win chances as a picture."""

from collections.abc import Sequence
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

# Drawn at twice the size and scaled down, since Pillow does not smooth lines. A phone shows it
# about 280 points wide, hence the large type. Its own background suits both themes.
_WIDTH, _HEIGHT = 1440, 840
_LEFT, _RIGHT, _TOP, _BOTTOM = 190, 1380, 150, 720
_PAPER, _INK, _GRID = "#ffffff", "#23262b", "#c9ccd3"
_LINE, _AREA, _MARK = "#3d49d6", "#dfe2fd", "#c4261d"


def win_chance_chart(chances: Sequence[float], marked: Sequence[int]) -> bytes:
    """A PNG. The moves in `marked` are numbered from 1, in the order given."""
    image = Image.new("RGB", (_WIDTH, _HEIGHT), _PAPER)
    pen, font = ImageDraw.Draw(image), ImageFont.load_default(58)
    last = max(len(chances) - 1, 1)

    def at(move: float, chance: float) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * move / last, _BOTTOM - (_BOTTOM - _TOP) * chance

    points = [at(move, chance) for move, chance in enumerate(chances)]
    if len(points) == 1:
        points.append(at(1, chances[0]))
    pen.polygon([at(0, 0), *points, at(last, 0)], _AREA)
    pen.text((_LEFT, 30), "Your chance of winning", _INK, font)
    for level in 0, 0.5, 1:
        pen.line([at(0, level), at(last, level)], _GRID, 4)
        pen.text((_LEFT - 24, at(0, level)[1]), f"{level:.0%}", _INK, font, "rm")
    pen.text((_LEFT, _BOTTOM + 30), "Deal", _INK, font)
    pen.text((_RIGHT, _BOTTOM + 30), f"Move {len(chances) - 1}", _INK, font, "ra")
    pen.line(points, _LINE, 12, "curve")
    for number, move in enumerate(marked, 1):
        x, y = points[move + 1]
        pen.circle((x, y), 44, _MARK, _PAPER, 6)
        pen.text((x, y), str(number), _PAPER, font, "mm")
    png = BytesIO()
    image.reduce(2).save(png, "PNG")
    return png.getvalue()
