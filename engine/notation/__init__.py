"""Positions as people type, paste or post them. A verdict needs every word to be understood.

`vocabulary` says what words mean, `words` finds them in a text, and `grammar` makes a position.
"""

from engine.notation.grammar import (
    MAX_LENGTH,
    Fault,
    PositionError,
    Reading,
    parse_parts,
    parse_position,
    read_parts,
    read_position,
)

__all__ = [
    "MAX_LENGTH",
    "Fault",
    "PositionError",
    "Reading",
    "parse_parts",
    "parse_position",
    "read_parts",
    "read_position",
]
