"""Positions as people type, paste or post them.

Cards, separators, known labels and the named suit are understood. Any other word is set aside and
reported, unless it could well change the position: then it is refused by name.
"""

from engine.narration import describe_position as describe_position
from engine.notation.errors import AmbiguousHandsError as AmbiguousHandsError
from engine.notation.errors import PositionError as PositionError
from engine.notation.reading import Reading as Reading
from engine.notation.reading import parse_parts as parse_parts
from engine.notation.reading import parse_position as parse_position
from engine.notation.reading import read_parts as read_parts
from engine.notation.reading import read_position as read_position
from engine.notation.tokens import MAX_ECHO as MAX_ECHO
from engine.notation.tokens import MAX_LENGTH as MAX_LENGTH
from engine.wording import ENGLISH


def __getattr__(name: str) -> str | tuple[str, ...]:
    """The English constants, looked up late so that an import does not load the catalogue."""
    if name == "PARTS":
        return tuple(ENGLISH.say("position-part", part=part) for part in range(3))
    if name in ("FORM", "CARD_FORM"):
        return ENGLISH.say("position-form" if name == "FORM" else "position-card-form")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
