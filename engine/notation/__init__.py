"""Positions as people type, paste or post them.

Any spelling with one meaning is forgiven. Nothing is guessed and nothing is dropped, because either
would give a confident answer about some other position. Text goes through these steps:

    tidying, tokens   characters to cards, suits, labels, dividers and words
    runs              cards that stand together, told from remarks about them
    labels            which run is which part
    suits             the suit that an eight has named
    leftovers         whatever has not been understood must be known to be harmless
"""

from engine.notation.errors import (
    CARD_FORM,
    FORM,
    MAX_ECHO,
    PARTS,
    AmbiguousHandsError,
    PositionError,
)
from engine.notation.reading import (
    MAX_LENGTH,
    Reading,
    parse_parts,
    parse_position,
    read_parts,
    read_position,
)
from engine.notation.writing import describe_position

__all__ = [
    "CARD_FORM",
    "FORM",
    "MAX_ECHO",
    "MAX_LENGTH",
    "PARTS",
    "AmbiguousHandsError",
    "PositionError",
    "Reading",
    "describe_position",
    "parse_parts",
    "parse_position",
    "read_parts",
    "read_position",
]
