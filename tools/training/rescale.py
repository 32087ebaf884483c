"""Corrects the judge's chances against Easy by a slope and a shift of their log-odds.

So few games against Easy ever look bad that the judge learns little about them, and is too gloomy.
"""

import numpy as np
from numpy.typing import NDArray

from engine.expert.network import Network, Weights
from tools.training.games import GREEDY, Seat, new_log, play
from tools.training.judge import judged

ROUND = 50
AMPLE = 5_000  # a decile with more positions than this counts for no more


def rescaled(weights: Weights, rounds: int, seed: int) -> Weights:
    """On a generator of its own, so that it can be redone for a finished judge."""
    rng, buffer = np.random.default_rng([seed, 9]), new_log(ROUND)
    match = judged(Seat(weights.policy, GREEDY), weights.judge, "easy")
    positions, predicted, won = np.zeros((3, 10))
    for _ in range(rounds):
        games, steps, _ = play(match, ROUND, rng, buffer)
        results = np.repeat(games["winner"] == 0, games["stop"] - games["start"])
        own = steps["seat"][: len(results)] == 0
        chances = steps["win"][: len(results)][own]
        tenths = np.minimum(chances * 10, 9).astype(int)
        for total, values in (positions, None), (predicted, chances), (won, results[own]):
            total += np.bincount(tenths, values, 10)
    said, true = ((total + 0.5) / (positions + 1) for total in (predicted, won))
    trust = np.sqrt(np.minimum(positions, AMPLE) * said * (1 - said))
    slope, shift = np.polyfit(_log_odds(said), _log_odds(true), 1, w=trust)
    judge = tuple(_scaled(network, match.level, slope, shift) for network in weights.judge)
    return weights._replace(judge=judge)


def _log_odds(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.log(chances / (1 - chances))


def _scaled(network: Network, output: int, slope: float, shift: float) -> Network:
    weights, biases = (part.copy() for part in network[-1])
    weights[:, output] *= slope
    biases[output] = slope * biases[output] + shift
    return (*network[:-1], (weights, biases))
