"""How each picture looks. It has to read at 22 pixels in text and at 80 as a thumbnail."""

from PIL import Image

from cogs.deck import Picture
from cogs.deck.shapes import emblem, lattice, lettering, panel, wash
from engine.cards import EIGHT, Card, Play, Suit

SIZE = 128  # Discord's size for an emoji
_WIDTH, _RADIUS = 104, 13

_PAPER, _EDGE = "#fffdf8", "#9a9ca6"  # the edge parts a white card from a white page
_GOLD, _BRIGHT_GOLD = "#dfa321", "#ffd666"
_INDIGO, _PALE_INDIGO = "#3b40b8", "#737bea"

# Clubs are green, because at 22 pixels colour tells them from spades sooner than shape does.
_INKS = {
    Suit.CLUBS: "#0d6b43",
    Suit.DIAMONDS: "#d9301a",
    Suit.HEARTS: "#cc123c",
    Suit.SPADES: "#191b26",
}
_BADGES = {EIGHT: "star", 11: "shield", 12: "tiara", 13: "crown"}


def draw(picture: Picture) -> Image.Image:
    if isinstance(picture, Card):
        card = _face(picture)
    elif isinstance(picture, Play):
        card = _named_suit(picture)
    else:
        card = _back()
    square = Image.new("RGBA", (SIZE, SIZE))
    square.paste(card, ((SIZE - _WIDTH) // 2, 0))
    return square


def _face(card: Card) -> Image.Image:
    image, ink = _blank(_EDGE), _INKS[card.suit]
    _fill(image, _PAPER, 3)
    _centre(image, ink, wash(_WIDTH - 6, SIZE - 6, _RADIUS - 3))
    image.paste(ink, (11, 10), lettering(card.label[:-1], 50, 70))
    image.paste(ink, (40, 65), emblem(card.suit, 56))
    if card.rank in _BADGES:
        image.paste(_GOLD, (70, 11), emblem(_BADGES[card.rank], 25))
    return image


def _named_suit(play: Play) -> Image.Image:
    """The card's own rank and suit, above a seal with the suit that it named."""
    image, ink = _blank(_GOLD), _INKS[play.card.suit]
    _fill(image, _PAPER, 4)
    image.paste(ink, (13, 12), lettering(play.card.label[:-1], 34, 40))
    image.paste(ink, (54, 11), emblem(play.card.suit, 37))
    image.paste(_GOLD, (16, 50), panel(72, 72, 36))
    image.paste(_INKS[play.suit], (20, 54), panel(64, 64, 32))
    image.paste(_PAPER, (30, 64), emblem(play.suit, 44))
    return image


def _back() -> Image.Image:
    image = _blank(_EDGE)
    _fill(image, _PAPER, 3)
    _fill(image, _INDIGO, 8)
    _centre(image, _PALE_INDIGO, lattice(_WIDTH - 16, SIZE - 16, _RADIUS - 8, 18))
    for colour, size in (_BRIGHT_GOLD, 58), (_INDIGO, 52):
        _centre(image, colour, panel(size, size, size // 2))
    _centre(image, _BRIGHT_GOLD, emblem("sparkle", 44))
    return image


def _blank(colour: str) -> Image.Image:
    image = Image.new("RGBA", (_WIDTH, SIZE), colour)
    image.putalpha(panel(_WIDTH, SIZE, _RADIUS))
    return image


def _fill(image: Image.Image, colour: str, margin: int) -> None:
    _centre(image, colour, panel(_WIDTH - 2 * margin, SIZE - 2 * margin, _RADIUS - margin))


def _centre(image: Image.Image, colour: str, mask: Image.Image) -> None:
    image.paste(colour, ((_WIDTH - mask.width) // 2, (SIZE - mask.height) // 2), mask)
