"""Endless puzzles: how hard one is, dealing one to suit a rating, and what a try does to that.

The scale is Elo's. Its constants were fitted to the players of `tools.benchmarks.trainer`.
"""

from collections.abc import Iterator
from itertools import count, islice
from math import prod
from statistics import fmean
from typing import NamedTuple

from engine.cards import Play
from engine.endgame import Position, after, plays, result
from engine.puzzle import deal
from engine.search.lookahead import tempting
from engine.search.prover import Prover, never

FEWEST_CARDS, MOST_CARDS = 3, 9
_A_CARD = 100  # rating points for each card in a hand
_SIGHTS = 2, 4, 6  # turns foreseen by the players who gauge a puzzle
_UNFORESEEN = 400  # points between a puzzle that they always solve and one that they never do
_EASIEST = 1250
_EDGE = 120  # a player this far above a puzzle solves it two times in three
_CANDIDATES = 3
_SETTLING, _LEAST_STEP = 0.92, 40.0


class Puzzle(NamedTuple):
    position: Position
    difficulty: int


class Skill(NamedTuple):
    rating: float = 1500.0
    step: float = 400.0  # Elo's K: large at first, so that a strong newcomer soon finds their level

    def after(self, difficulty: int, *, solved: bool) -> "Skill":
        expected = 1 / (1 + 10 ** ((difficulty - self.rating) / 400))
        rating = self.rating + self.step * (solved - expected)
        return Skill(rating, max(self.step * _SETTLING, _LEAST_STEP))


def deal_puzzle(seed: str, rating: float) -> Puzzle:
    """A forced win with a way to go wrong, which that rating solves about two times in three."""
    more_cards = max(0, int(rating - Skill().rating) // _A_CARD)
    size = min(FEWEST_CARDS + more_cards, MOST_CARDS)
    deals = (deal(f"{seed}:{attempt}", size) for attempt in count())
    puzzles = (Puzzle(each, found) for each in deals if (found := difficulty(each)))
    return min(islice(puzzles, _CANDIDATES), key=lambda p: abs(rating - _EDGE - p.difficulty))


def difficulty(position: Position) -> int | None:
    """From its size, and how seldom short-sighted players solve it. None if it is no puzzle."""
    prover = Prover(0)
    if position.top.is_eight or not plays(position) or not prover.goes_out(position, never):
        return None
    if not (decisions := list(_decisions(position, prover))):
        return None
    solved = fmean(
        prod(fmean([play in wins for play in tempting(at, sight)]) for at, wins in decisions)
        for sight in _SIGHTS
    )
    size = len(position.hands[0])
    return round(_EASIEST + _A_CARD * (size - FEWEST_CARDS) + _UNFORESEEN * (1 - solved))


def _decisions(position: Position, prover: Prover) -> Iterator[tuple[Position, list[Play]]]:
    """Where the win can be lost, and the plays that keep it, against a defence that sets traps."""

    def winning(at: Position) -> list[Play]:
        return [play for play in plays(at) if prover.goes_out(after(at, play), never)]

    def safety(at: Position) -> float:
        return len(winning(at)) / len(plays(at)) if plays(at) else 1

    while result(position) is None:
        if not (options := plays(position)):
            position = after(position, None)
        elif position.turn:
            position = min((after(position, play) for play in options), key=safety)
        else:
            if (wins := winning(position)) != options:
                yield position, wins
            position = after(position, wins[0])
