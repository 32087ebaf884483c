"""Trains the policy in a league that keeps its exploiters."""

import numpy as np

from engine.expert.features import FEATURES
from engine.expert.network import Policy
from tools.training.adam import random_network
from tools.training.games import CLASSIC, EASY, GREEDY, Seat, match, new_log, play
from tools.training.learn import Learner, decayed
from tools.training.progress import Progress, Report

LAYERS = (FEATURES, 128, 64, 2), (FEATURES, 192, 64, 2)  # by stage
RATE, TRACE, EXPLORE = 1.2e-3, 0.6, 0.01
BLUFFS = 0.12  # how often the bluffer, who is otherwise Classic, draws whatever it holds
RESTARTS = 0.05  # so that it also knows games that begin in the middle

PACE = 39  # moves a game against Classic, which the price of a move is steered towards
FIRST_PRICE, LOWEST_PRICE, PRICE_GAIN = 0.4, 0.1, 0.02
PATIENT_PRICE = 0.01  # with none at all, an exploiter dawdles in a won position

# Games in a round against each rival, and how much a move counts towards the length there.
# Expert hurries against those who mostly play what fits, and takes its time with the patient.
ROUND = {
    "easy": (4, 1.0),
    "classic": (60, 1.0),
    "bluffer": (8, 1.0),
    "itself": (18, 0.05),
    "hoarder": (2, 0.05),
    "exploiter": (6, 0.05),
    "retired": (2, 0.05),
}
# Each exploiter starts as a copy of the policy, and learns only how to beat it. It then retires, to
# be met now and then so that the policy does not forget its answer.
GENERATIONS = 8


def random_policy(rng: np.random.Generator) -> Policy:
    return Policy(tuple(random_network(sizes, rng) for sizes in LAYERS), FIRST_PRICE)


def train_policy(rounds: int, rng: np.random.Generator, report: Report) -> Policy:
    """Nobody searches here: it would cost more games than it is worth."""
    start, price = random_policy(rng)
    learner = Learner(start, TRACE)
    exploiters: list[Seat] = []
    buffer, progress = new_log(max(games for games, _ in ROUND.values())), Progress(rounds, report)
    for number in range(rounds):
        if number * GENERATIONS >= len(exploiters) * rounds:
            exploiter = Learner(learner.networks, TRACE)
            exploiters.append(Seat(Policy(exploiter.networks, PATIENT_PRICE), GREEDY, EXPLORE))
        us = Seat(Policy(learner.networks, price), GREEDY, EXPLORE)
        rivals = {
            "easy": Seat(us.policy, EASY),
            "classic": Seat(us.policy, CLASSIC),
            "bluffer": Seat(us.policy, CLASSIC, BLUFFS),
            "itself": us,
            "hoarder": us._replace(hoards=1.0),
            "exploiter": exploiters[-1],
            "retired": exploiters[rng.integers(max(len(exploiters) - 1, 1))],
        }
        for name, (games, move_weight) in ROUND.items():
            log = play(match(us, rivals[name], RESTARTS), games, rng, buffer)
            progress.count(name, log)
            learner.add_games(log, 0, move_weight)
            if name in ("itself", "hoarder"):
                learner.add_games(log, 1, move_weight)
            if name == "exploiter":
                exploiter.add_games(log, 1, 1.0)
            if name == "classic":
                price = _adjusted(price, float(log.games["moves"].mean()))
        learner.train(decayed(RATE, number / rounds), rng)
        exploiter.train(decayed(RATE / 2, number / rounds), rng)
        progress.advance()
    return Policy(learner.networks, price)


def _adjusted(price: float, moves: float) -> float:
    return max(price * (1 + PRICE_GAIN * min(moves / PACE - 1, 0.5)), LOWEST_PRICE)
