"""Hints: what Expert would do in the player's place."""

from typing import NamedTuple

from engine.expert.reader import read
from engine.expert.weighing import best_move, chance_after, check_level
from engine.reasons import reason_for
from engine.rules import Move, Observation


class Hint(NamedTuple):
    move: Move
    chance: float  # of winning, for a player who makes this move and follows the hints from then on
    reason: str


def hint(seen: Observation, level: str) -> Hint:
    """Advice for the observer, whose turn it is, in a game against `level`."""
    check_level(level)
    reader = read(seen)
    move = best_move(reader)
    return Hint(move, chance_after(reader, move, level), reason_for(seen, move))
