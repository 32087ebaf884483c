"""A training run's curve: how its games went, a tenth of the run at a time."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable
from typing import TypeAlias

from engine.arena import Score
from tools.training.games import Log

Report: TypeAlias = Callable[[str], None]

REPORTS = 10
NO_GAMES = Score(0, 0, 0)


def timed_report(stage: str) -> Report:
    return lambda line: print(f"{stage} {time.process_time():4.0f} s {line}", file=sys.stderr)


def added(score: Score, log: Log) -> Score:
    """`score` with the logged games, from seat 0's side."""
    wins, moves = int((log.games["winner"] == 0).sum()), int(log.games["moves"].sum())
    return Score(score.games + len(log.games), score.wins + wins, score.moves + moves)


class Progress:
    def __init__(self, rounds: int, report: Report) -> None:
        self._rounds, self._report, self._done = rounds, report, 0
        self._scores: dict[str, Score] = defaultdict(lambda: NO_GAMES)

    def count(self, rival: str, log: Log) -> None:
        self._scores[rival] = added(self._scores[rival], log)

    def advance(self) -> None:
        self._done += 1
        if self._done * REPORTS % self._rounds < REPORTS:
            scores = (
                f"{rival} {score.win_rate:.1%} in {score.mean_moves:.1f}"
                for rival, score in self._scores.items()
            )
            self._report(f"{self._done / self._rounds:4.0%} " + "  ".join(scores))
            self._scores.clear()
