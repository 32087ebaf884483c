"""The kinds of game, and what each allows and counts for."""

from enum import Flag, auto
from typing import Literal, NamedTuple, TypeAlias

from engine.levels import LEVELS

Mode: TypeAlias = Literal["solo", "casual", "practice", "match", "table", "tournament"]

# A category of results is a computer's level, or one of these.
FRIENDS, TABLES, PUZZLES = "friend", "table", "puzzle"
RATED = (FRIENDS, TABLES, PUZZLES)
CATEGORIES = (*LEVELS, *RATED)


class Feature(Flag):
    COUNTED = auto()  # in its players' records
    WINS = auto()  # shown on the board, shared, and kept off the leaderboard by a hint
    HINTS = auto()
    REVIEW = auto()
    RESIGN = auto()  # giving up ends the game; otherwise a computer stands in
    CHALLENGE = auto()  # begins as one, and is won by a claim when the other's time is up
    TABLE = auto()  # has up to eight seats, and house rules
    LOBBY = auto()  # begins in one, and has a host


class GameKind(NamedTuple):
    features: Feature
    category: str | None = None  # None: the computer's level


_FOR_TWO = Feature.COUNTED | Feature.REVIEW | Feature.RESIGN

MODES: dict[Mode, GameKind] = {
    "solo": GameKind(_FOR_TWO | Feature.WINS | Feature.HINTS),
    "casual": GameKind(Feature.RESIGN | Feature.TABLE),  # the computer, under a table's rules
    "practice": GameKind(Feature.HINTS | Feature.RESIGN),
    "match": GameKind(_FOR_TWO | Feature.CHALLENGE, FRIENDS),
    "table": GameKind(Feature.COUNTED | Feature.TABLE | Feature.LOBBY, TABLES),
    "tournament": GameKind(Feature.COUNTED | Feature.TABLE, TABLES),
}
