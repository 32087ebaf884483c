"""TD(λ): turns logged games into examples, and fits a network for each stage to them."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.expert.features import FEATURES
from engine.expert.network import COACH_LEVELS, STAGES, Floats, Networks
from tools.training.adam import Adam
from tools.training.compiled import jit
from tools.training.games import SCRIPTED, Log

MOVES_PER_LENGTH = 100  # the unit of the policy's `LENGTH` output
BATCH = 1024
MEMORY = 1 << 17  # examples to draw a batch from: enough to mix many games, few enough to be fresh


class Examples(NamedTuple):
    """For each stage, a ring of the latest positions and what each should have been worth."""

    rows: Floats
    targets: Floats  # [stage, example, win or length]
    levels: NDArray[np.int64]
    written: NDArray[np.int64]  # how many there have ever been


class Learner:
    """Trains a copy of a policy's networks or, if `coaching`, of a coach's."""

    def __init__(self, start: Networks, trace: float, coaching: bool = False) -> None:
        self._trace, self._coaching = trace, coaching
        self._adams = [Adam(network, len(COACH_LEVELS) if coaching else 1) for network in start]
        self._examples = Examples(
            np.zeros((STAGES, MEMORY, FEATURES), np.float32),
            np.zeros((STAGES, MEMORY, 2), np.float32),
            np.zeros((STAGES, MEMORY), np.int64),
            np.zeros(STAGES, np.int64),
        )
        self._used = [0] * STAGES
        self.networks: Networks = tuple(adam.network for adam in self._adams)  # change as it learns

    def add_games(self, log: Log, seat: int, move_weight: float = 0.0, level: int = 0) -> None:
        """Takes examples from one seat. A move counts `move_weight` times towards `LENGTH`."""
        _add_examples(self._examples, log, seat, self._trace, move_weight / MOVES_PER_LENGTH, level)

    def train(self, rate: float, rng: np.random.Generator) -> None:
        """Learns from as many examples as have come in since last time."""
        rows, targets, levels, written = self._examples
        for stage, adam in enumerate(self._adams):
            while self._used[stage] + BATCH <= written[stage]:
                self._used[stage] += BATCH
                batch = rng.integers(min(written[stage], MEMORY), size=BATCH)
                wanted, known = targets[stage, batch], np.ones((1, 1), np.bool_)
                if self._coaching:
                    wanted = wanted[:, :1]
                    known = levels[stage, batch, None] == np.arange(len(COACH_LEVELS))
                adam.step(rows[stage].take(batch, axis=0), wanted, known, rate)


def decayed(peak: float, done: float) -> float:
    return peak * (1 - 0.99 * done)


@jit
def _add_examples(
    examples: Examples, log: Log, seat: int, trace: float, move_length: float, level: int
) -> None:
    rows, logged = examples.rows, log.rows
    for game in log.games:
        win, length, time = 1.0 * (game.winner == seat), 0.0, game.moves
        for number in range(game.stop - 1, game.start - 1, -1):
            step = log.steps[number]
            if step.seat != seat:
                continue
            if step.stage == SCRIPTED:
                break
            length += move_length * (time - step.time)
            time, stage = step.time, step.stage
            place = examples.written[stage] % MEMORY
            examples.written[stage] += 1
            for feature in range(FEATURES):
                rows[stage, place, feature] = logged[number, feature]
            examples.targets[stage, place, 0], examples.targets[stage, place, 1] = win, length
            examples.levels[stage, place] = level
            kept = 0.0 if step.off_policy else trace
            win = kept * win + (1 - kept) * step.win
            length = kept * length + (1 - kept) * step.length
