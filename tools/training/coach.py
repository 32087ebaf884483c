"""Trains the coach: how often a player who follows its hints goes on to win against each level."""

import numpy as np

from engine.expert.network import COACH_LEVELS, WIN, Network, Networks, Policy, Weights
from tools.training.games import CLASSIC, COACHED, EASY, EXPERT, Match, Seat, new_log, play
from tools.training.learn import Learner, decayed
from tools.training.progress import Progress, Report

RATE, TRACE = 5e-4, 0.9
EXPLORE = 0.06  # more than in the league, since a review must also judge moves that are not taught
HOARDS = 0.02  # people hoard too, and their reviews should still be right
RESTARTS = 0.03
ROUND = {"easy": 40, "classic": 35, "expert": 25}


def coached_match(weights: Weights, level: str) -> Match:
    """A player who follows every hint, against `level`."""
    style = {"easy": EASY, "classic": CLASSIC, "expert": EXPERT}[level]
    seats = Seat(weights.policy, COACHED), Seat(weights.policy, style)
    return Match(seats, weights.coach, COACH_LEVELS.index(level))


def train_coach(policy: Policy, rounds: int, rng: np.random.Generator, report: Report) -> Networks:
    coach = Learner(tuple(map(_as_coach, policy.networks)), TRACE, coaching=True)
    buffer, progress = new_log(max(ROUND.values())), Progress(rounds, report)
    for number in range(rounds):
        for level, games in ROUND.items():
            match = coached_match(Weights(policy, coach.networks), level)
            player, opponent = match.seats
            seats = player._replace(explore=EXPLORE, hoards=HOARDS), opponent
            log = play(match._replace(seats=seats, restarts=RESTARTS), games, rng, buffer)
            progress.count(level, log)
            coach.add_games(log, 0, level=match.level)
        coach.train(decayed(RATE, number / rounds), rng)
        progress.advance()
    return coach.networks


def _as_coach(network: Network) -> Network:
    """It starts from the policy's own estimate of its chances."""
    outputs = [WIN] * len(COACH_LEVELS)
    weights, biases = network[-1]
    return (*network[:-1], (np.ascontiguousarray(weights[:, outputs]), biases[outputs]))
