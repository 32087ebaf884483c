"""Why some text is not a position."""

from enum import StrEnum

from engine.endgame import Position
from engine.wording import Detail, Fact, FactError


class Fault(StrEnum):
    TOO_LONG = "position-too-long"
    NO_CARDS = "position-no-cards"
    MISSING_PART = "position-missing-part"
    HANDS_RUN_TOGETHER = "position-hands-run-together"
    NOT_A_CARD = "position-not-a-card"
    MAY_BE_NO_CARD = "position-may-be-no-card"
    ONLY_A_PICTURE = "position-only-a-picture"
    REPEATED_CARD = "position-repeated-card"
    STRAY_CARD = "position-stray-card"
    UNCLEAR_PARTS = "position-unclear-parts"
    UNCLEAR_MOVER = "position-unclear-mover"
    ONLY_AN_EIGHT = "position-only-an-eight"
    UNCLEAR_SUIT = "position-unclear-suit"

    def error(self, **details: Detail) -> "PositionError":
        return PositionError(Fact(self, details))


class PositionError(FactError):
    """Its fact is plain text for the writer, with no example: the caller shows one, like `FORM`."""


class AmbiguousHandsError(PositionError):
    """One run of cards, with nothing to show where player 1's hand ends."""

    def __init__(self, splits: tuple[Position, ...], unused: tuple[str, ...] = ()) -> None:
        super().__init__(Fact(Fault.HANDS_RUN_TOGETHER, {"likely": str(splits[0])}))
        self.splits = splits  # the even one first, with an odd card to player 1, then outward
        self.unused = unused

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.splits, self.unused)
