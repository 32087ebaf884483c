"""Sets of cards as 52-bit masks, and moves as small integers.

`search` and all that it imports keep to the Python that numba can compile (numbers, tuples, flat
lists), so the trainer runs this very code and not a copy of it.
"""

SUIT_BITS = 0x1FFF
EACH_SUIT = 1 | 1 << 13 | 1 << 26 | 1 << 39
ALL = SUIT_BITS * EACH_SUIT
EIGHTS = EACH_SUIT << 6
PLAIN = ALL ^ EIGHTS
POINTS = (2, 3, 4, 5, 6, 7, 50, 9, 10, 10, 10, 10, 1)  # by rank

# A play is `4 * card + suit to follow`. One more code stands for drawing, or passing in its place.
NO_CARD = 4 * 52


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    """The number of the first card in a set that is not empty."""
    return count((cards & -cards) - 1)


def of_suit(suit: int) -> int:
    """The twelve cards of a suit that are not its eight."""
    return (SUIT_BITS << 13 * suit) & PLAIN


def same_rank(cards: int) -> int:
    """Every card that has the rank of one of `cards`."""
    return ((cards | cards >> 13 | cards >> 26 | cards >> 39) & SUIT_BITS) * EACH_SUIT


def fitting(top: int, suit: int) -> int:
    return SUIT_BITS << 13 * suit | EACH_SUIT << top % 13 | EIGHTS


def points(cards: int) -> int:
    """What a hand counts for when a blocked game is level on cards."""
    total = 0
    for rank in range(13):
        total += POINTS[rank] * count(cards & EACH_SUIT << rank)
    return total
