"""Where everything goes on a review's chart."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from engine.review import MISTAKES_SHOWN, Review

WIDTH, HEIGHT = 1440, 920  # twice the picture's, since Pillow smooths lines only by scaling down
LEFT, RIGHT, TOP, BOTTOM = 200, 1380, 160, 690
_BADGE_ROW, BADGE_RADIUS = BOTTOM + 76, 46
_BADGE_PITCH = 2 * BADGE_RADIUS + 12
_RUN_OUT = 90  # the width kept for the dotted end of a game that was not played out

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


def plot(review: Review, *, won: bool) -> Plot:
    """Where everything goes, in pixels from the top left."""
    chances = review.chances
    played_out = chances[-1] == won
    step = (RIGHT - LEFT - (0 if played_out else _RUN_OUT)) / max(len(chances) - 1, 1)
    points = [(LEFT + step * move, height_of(chance)) for move, chance in enumerate(chances)]
    falls = []
    for mistake in review.mistakes[:MISTAKES_SHOWN]:
        before, after = points[mistake.index : mistake.index + 2]
        lowered = height_of(chances[mistake.index] - mistake.cost)
        if abs(lowered - after[1]) > 1:
            # Luck came with the move, as with a drawn card: first the fall, then the luck.
            after = before[0] + step / 2, lowered
        falls.append((before, after))
    line = sorted({*points, *(after for _, after in falls)})
    places = _spread([after[0] for _, after in falls])
    markers = [Marker(*fall, (x, _BADGE_ROW)) for fall, x in zip(falls, places, strict=True)]
    return Plot(line, (RIGHT, height_of(won)), markers)


def height_of(chance: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * chance


def _spread(wanted: Sequence[float]) -> list[float]:
    """Places for badges, in the same order from left to right but never touching."""
    places = list(wanted)
    order = sorted(range(len(places)), key=places.__getitem__)
    for left, right in pairwise(order):
        places[right] = max(places[right], places[left] + _BADGE_PITCH)
    for from_the_right, badge in enumerate(reversed(order)):
        places[badge] = min(places[badge], RIGHT - from_the_right * _BADGE_PITCH)
    return places
