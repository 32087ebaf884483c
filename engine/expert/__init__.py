"""The Expert opponent: a small network that scores the position after each move it could make."""

from random import Random

from engine.expert import threads  # noqa: F401  # before anything loads NumPy
from engine.expert.reader import read
from engine.expert.weighing import best_move
from engine.rules import Move, Observation

__all__ = ["expert"]


def expert(seen: Observation, rng: Random) -> Move:
    """The same observation always gets the same move; `rng` is only there to fit `Opponent`."""
    return best_move(read(seen))
