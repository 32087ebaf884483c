"""Checks that win chances are true: of the positions given 70%, about 70% should be won.

The player follows every hint, as the chances suppose, against each level. Every point that a
review would chart is counted, except the last, which is the result itself. The games are the
trainer's compiled ones, since the rarest deciles need more games than the engine plays quickly.
They foresee a block only at the move that makes it, where a review also looks at the reply.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from engine.arena import Score, percentile
from engine.expert.masks import NO_CARD
from engine.expert.network import COACH_LEVELS, shipped
from engine.expert.options import WAIT
from tools.training.coach import coached_match
from tools.training.games import new_log, play

# A game against Expert passes through most deciles. Few games against the others ever
# look bad, so it takes many to fill the low ones.
GAMES = {"easy": 200_000, "classic": 200_000, "expert": 50_000}
ROUND = 50
TOLERANCE = 0.03
WELL_FILLED = 1_000  # games, not positions: those of one game share its result


class Decile(NamedTuple):
    tenth: int
    games: int
    positions: int
    predicted: float
    won: float

    @property
    def error(self) -> float:
        return self.won - self.predicted


def charted(steps: NDArray[Any]) -> list[float]:
    """Seat 0's chance before each move of a game, as `review` gives it."""
    own = steps[steps["seat"] == 0]
    laid = (own["move"] != NO_CARD) & (own["move"] != WAIT) & (own["time"] < steps["time"][-1])
    # Playing a card reveals nothing, so that chance stands until the opponent has moved.
    chances: list[float] = np.repeat(own["win"], 1 + laid).tolist()
    return chances


def forecasts(level: str, games: int, seed: int) -> Iterator[tuple[list[float], bool]]:
    match = coached_match(shipped(), level)
    rng, buffer = np.random.default_rng([seed, 2, match.level]), new_log(ROUND)
    for played in range(0, games, ROUND):
        log = play(match, min(ROUND, games - played), rng, buffer)
        for game in log.games:
            yield charted(log.steps[game["start"] : game["stop"]]), bool(game["winner"] == 0)


def tenth_of(chance: float) -> int:
    return min(int(chance * 10), 9)


def deciles(results: Iterable[tuple[list[float], bool]]) -> list[Decile]:
    games, positions, wins, predicted = [0] * 10, [0] * 10, [0] * 10, [0.0] * 10
    for chances, won in results:
        tenths = [tenth_of(chance) for chance in chances]
        for tenth in set(tenths):
            games[tenth] += 1
        for tenth, chance in zip(tenths, chances, strict=True):
            positions[tenth] += 1
            wins[tenth] += won
            predicted[tenth] += chance
    return [
        Decile(tenth, games[tenth], size, predicted[tenth] / size, wins[tenth] / size)
        for tenth, size in enumerate(positions)
        if size
    ]


def _summary(results: list[tuple[list[float], bool]]) -> str:
    lengths = [len(chances) for chances, _ in results]
    score = Score(len(results), sum(won for _, won in results), sum(lengths))
    low, high = score.interval
    return (
        f"the hints won {score.win_rate:.1%} ({low:.1%} to {high:.1%}) of {score.games:,} games. "
        f"Moves: mean {score.mean_moves:.1f}, median {percentile(lengths, 50)}, "
        f"95th percentile {percentile(lengths, 95)}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=COACH_LEVELS, help="default: each in turn")
    parser.add_argument("--games", type=int, help="against each level (default: enough for it)")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    passed = True
    for level in [args.level] if args.level else COACH_LEVELS:
        games = args.games or GAMES[level]
        played = list(tqdm(forecasts(level, games, args.seed), level, games, disable=None))
        table = deciles(played)
        print(f"Against {level}, {_summary(played)}")
        print("  chance    games  positions  predicted     won   error")
        for row in table:
            print(
                f"{row.tenth * 10:3}-{row.tenth * 10 + 10:3}% {row.games:8,} {row.positions:10,} "
                f"{row.predicted:10.1%} {row.won:7.1%} {row.error * 100:+7.1f}"
                + ("" if row.games >= WELL_FILLED else "  (too few games to judge)")
            )
        passed &= all(abs(row.error) <= TOLERANCE for row in table if row.games >= WELL_FILLED)
    if not passed:
        print(f"A well-filled decile is over {TOLERANCE * 100:.0f} points out.", file=sys.stderr)
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
