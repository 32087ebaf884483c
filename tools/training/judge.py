"""Trains the judge: how often a finished player goes on to win against each level."""

import numpy as np

from engine.expert.network import JUDGED_LEVELS, WIN, Network, Networks, Player
from tools.training.games import CLASSIC, EASY, GREEDY, Match, Seat, new_log, play
from tools.training.learn import Learner, falling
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
    return Match((us, Seat(us.player, style)), judge, JUDGED_LEVELS.index(level), restarts)


def train_judge(player: Player, rounds: int, rng: np.random.Generator, report: Report) -> Networks:
    judge = Learner(tuple(map(_as_judge, player.networks)), TRACE, judging=True)
    us = Seat(player, GREEDY, EXPLORE, HOARDS)
    space, progress = new_log(max(ROUND.values())), Progress(rounds, report)
    for number in range(rounds):
        for level, games in ROUND.items():
            match = judged(us, judge.networks, level, RESTARTS)
            log = play(match, games, rng, space)
            progress.count(level, log)
            judge.watch(log, 0, level=match.level)
        judge.study(falling(RATE, number / rounds), rng)
        progress.advance()
    return judge.networks


def _as_judge(network: Network) -> Network:
    """It starts from the player's own view of its chances."""
    outputs = [WIN] * len(JUDGED_LEVELS)
    weights, biases = network[-1]
    return (*network[:-1], (np.ascontiguousarray(weights[:, outputs]), biases[outputs]))
