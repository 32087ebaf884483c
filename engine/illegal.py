"""Why a move is not allowed, in the game or the endgame."""

from enum import StrEnum

from engine.wording import FactError


class Illegal(StrEnum):
    GAME_OVER = "illegal-game-over"
    NOT_HELD = "illegal-not-held"
    DOES_NOT_FIT = "illegal-does-not-fit"
    CARDS_OWED = "illegal-cards-owed"
    WILD_ON_WILD = "illegal-wild-on-wild"
    IN_A_RUN = "illegal-in-a-run"
    NO_RUN = "illegal-no-run"
    NO_CALL = "illegal-no-call"
    NEEDS_A_SUIT = "illegal-needs-a-suit"
    NAMES_NO_SUIT = "illegal-names-no-suit"
    NOTHING_TO_DRAW = "illegal-nothing-to-draw"
    MUST_DRAW = "illegal-must-draw"
    MUST_PLAY = "illegal-must-play"


class IllegalMoveError(FactError):
    """A move that the rules do not allow here."""
