"""The Expert opponent: a small network that scores the position after each move it could make.

    tracker, state    replay the history into card masks, and keep the positions reached
    belief            track what each hidden card can be
    options           list the moves, and decide by the rules those that go out first or block
    features          describe where each leads, helped by `shared`, `known_cards` and `odds`
    network           estimate the win chance and the moves still to come
    search            take the best, after looking a move further on if the hands are known
    pace              keep the game short, unless the opponent hoards
    blocks            foresee a blocked game, for the coach
    decisions         give the answers as the engine's own moves

It knows the other hand once the deck has run out, until the opponent draws a card that could be one
of several. It counts a repetition only if it knew the hand each time.
"""

import os
from random import Random

# NumPy reads these as it loads. The matrices are too small to gain from a second thread, and spare
# ones spin on the cores that other players' clicks need.
os.environ.update(OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")

from engine.expert.decisions import best_move
from engine.expert.tracker import track
from engine.rules import Move, Observation

__all__ = ["expert"]


def expert(seen: Observation, rng: Random) -> Move:
    """The same observation always gets the same move; `rng` is only there to fit `Opponent`."""
    return best_move(track(seen).state)
