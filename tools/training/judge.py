"""Trains the judge: how often a finished policy goes on to win against each level."""

import numpy as np

from engine.expert.network import JUDGED_LEVELS, WIN, Network, Networks, Policy
from tools.training.games import CLASSIC, EASY, GREEDY, Match, Seat, new_log, play
from tools.training.learn import Learner, decayed
from tools.training.progress import Progress, Report

RATE, TRACE = 4e-4, 0.9
EXPLORE = (
    0.04  # more than in the league, since a review must also judge moves Expert would not make
)
HOARDS = 0.02  # people hoard too, and their reviews should still be right
RESTARTS = 0.03
ROUND = {"easy": 40, "classic": 40, "expert": 12}


def judged(us: Seat, judge: Networks, level: str, restarts: float = 0.0) -> Match:
    style = {"easy": EASY, "classic": CLASSIC, "expert": us.style}[level]
    return Match((us, Seat(us.policy, style)), judge, JUDGED_LEVELS.index(level), restarts)


def train_judge(policy: Policy, rounds: int, rng: np.random.Generator, report: Report) -> Networks:
    judge = Learner(tuple(map(_as_judge, policy.networks)), TRACE, judging=True)
    us = Seat(policy, GREEDY, EXPLORE, HOARDS)
    buffer, progress = new_log(max(ROUND.values())), Progress(rounds, report)
    for number in range(rounds):
        for level, games in ROUND.items():
            match = judged(us, judge.networks, level, RESTARTS)
            log = play(match, games, rng, buffer)
            progress.count(level, log)
            judge.add_games(log, 0, level=match.level)
        judge.train(decayed(RATE, number / rounds), rng)
        progress.advance()
    return judge.networks


def _as_judge(network: Network) -> Network:
    """It starts from the policy's own estimate of its chances."""
    outputs = [WIN] * len(JUDGED_LEVELS)
    weights, biases = network[-1]
    return (*network[:-1], (np.ascontiguousarray(weights[:, outputs]), biases[outputs]))
