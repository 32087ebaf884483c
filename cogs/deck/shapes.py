"""The deck's shapes, each as a mask of the size asked for. Outlines lie in a square of 100."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin

from PIL import Image, ImageChops, ImageDraw, ImageFont

from engine.cards import Suit

Outline = Sequence[complex]  # a point is x + yj, and y runs downwards

_FINE = 6  # Pillow does not smooth edges, so masks are drawn this much larger and scaled down


def _curves(*points: complex) -> Outline:
    """Cubic Bézier curves, end to end: a start, then two handles and an end for each."""
    return [
        (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d
        for a, b, c, d in (points[i : i + 4] for i in range(0, len(points) - 1, 3))
        for t in (step / 24 for step in range(25))
    ]


def _mirrored(right_half: Outline) -> Outline:
    return [*right_half, *(100 - point.conjugate() for point in reversed(right_half))]


def _around(centre: complex, radii: Sequence[float]) -> Outline:
    """Points at even angles, clockwise from the top."""
    angles = (2 * pi * i / len(radii) for i in range(len(radii)))
    return [centre + r * complex(sin(a), -cos(a)) for a, r in zip(angles, radii, strict=True)]


def _disc(centre: complex, radius: float) -> Outline:
    return _around(centre, [radius] * 72)


_STEM = _mirrored([50 + 40j, *_curves(53 + 40j, 52 + 75j, 55 + 90j, 68 + 100j)])
_HEART = _curves(50 + 24j, 56 + 0j, 98 - 2j, 98 + 33j, 98 + 58j, 66 + 72j, 50 + 98j)
_SPADE = _curves(50 + 0j, 63 + 22j, 95 + 36j, 95 + 60j, 95 + 85j, 60 + 88j, 50 + 64j)
_DIAMOND = _curves(50 + 0j, 62 + 18j, 77 + 35j, 93 + 50j, 77 + 65j, 62 + 82j, 50 + 100j)
_SHIELD = _curves(50 + 4j, 62 + 14j, 76 + 16j, 88 + 16j, 90 + 60j, 78 + 82j, 50 + 98j)

# The club's leaves stand well apart and the spade comes to a sharp point, to tell them apart.
_OUTLINES: dict[Suit | str, list[Outline]] = {
    Suit.CLUBS: [
        *(_disc(centre, 22) for centre in (50 + 22j, 22 + 60j, 78 + 60j)),
        _disc(50 + 53j, 12),
        _STEM,
    ],
    Suit.DIAMONDS: [_mirrored(_DIAMOND)],
    Suit.HEARTS: [_mirrored(_HEART)],
    Suit.SPADES: [_mirrored(_SPADE), _STEM],
    "star": [_around(50 + 54j, [52, 24] * 5)],
    "sparkle": [_around(50 + 50j, [50, 15, 30, 15] * 4)],
    "shield": [_mirrored(_SHIELD)],
    "tiara": [
        _mirrored([50 + 22j, 62 + 62j, 90 + 42j, 78 + 90j]),
        *(_disc(centre, 11) for centre in (50 + 18j, 11 + 38j, 89 + 38j)),
    ],
    "crown": [
        _mirrored([50 + 6j, 70 + 46j, 98 + 20j, 88 + 72j]),
        _mirrored([88 + 80j, 88 + 94j]),
    ],
}


@cache
def emblem(name: Suit | str, size: int) -> Image.Image:
    mask = Image.new("L", (size * _FINE,) * 2)
    scale = size * _FINE / 100
    for outline in _OUTLINES[name]:
        ImageDraw.Draw(mask).polygon([(p.real * scale, p.imag * scale) for p in outline], 255)
    return mask.reduce(_FINE)


@cache
def panel(width: int, height: int, radius: int) -> Image.Image:
    mask = Image.new("L", (width * _FINE, height * _FINE))
    box = (0, 0, mask.width - 1, mask.height - 1)
    ImageDraw.Draw(mask).rounded_rectangle(box, radius * _FINE, 255)
    return mask.reduce(_FINE)


@cache
def wash(width: int, height: int, radius: int) -> Image.Image:
    """A panel that fades in towards the bottom, where it is still faint."""
    fade = Image.linear_gradient("L").resize((width, height)).point(lambda y: y * y // 2000)
    return ImageChops.multiply(fade, panel(width, height, radius))


@cache
def lattice(width: int, height: int, radius: int, gap: int) -> Image.Image:
    """Crossed diagonals on a panel, centred."""
    mask = Image.new("L", (width * _FINE, height * _FINE))
    pen, (wide, high) = ImageDraw.Draw(mask), mask.size
    for step in range(-10, 11):
        x = wide / 2 + (step + 0.5) * gap * _FINE
        for lean in -0.375 * high, 0.375 * high:
            pen.line((x - lean, 0, x + lean, high), 255, _FINE * 3 // 2)
    return ImageChops.multiply(mask.reduce(_FINE), panel(width, height, radius))


@cache
def lettering(words: str, height: int, widest: int) -> Image.Image:
    """In Aileron, the public-domain font inside Pillow, thickened. `height` is a capital's."""
    size = height * _FINE
    font, weight = ImageFont.load_default(size), size // 25
    mask = Image.new("L", (2 * size, 2 * size))
    pen, x = ImageDraw.Draw(mask), size / 4
    for letter in words:
        pen.text((x, size / 4), letter, 255, font, stroke_width=weight)
        x += font.getlength(letter) * 0.95
    mask = mask.crop(mask.getbbox())
    _, top, _, bottom = font.getbbox("8", stroke_width=weight)
    scale = height / (bottom - top)
    fitted = min(widest, round(mask.width * scale)), round(mask.height * scale)
    return mask.resize(fitted, Image.Resampling.BOX)
