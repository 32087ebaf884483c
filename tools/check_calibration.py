"""Checks that win chances are true: of the positions given 70%, about 70% should be won.

Expert takes the player's seat, as the chances suppose, against each level in the real engine.
Every point that a review would chart is counted, except the last, which is the result itself.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from engine.arena import MAX_MOVES, deals
from engine.cards import Play
from engine.expert.network import JUDGED_LEVELS
from engine.expert.reader import read
from engine.expert.weighing import best_move, chance_after, chance_waiting
from engine.levels import OPPONENTS
from engine.rules import Deal, Game, apply, begin, observe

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


def follow_hints(deal: Deal, level: str, rng: Random) -> tuple[Game, list[float]]:
    """A game and seat 0's chance before each move: `review` gives the same, at twice the cost."""
    game = begin(deal)
    readers = [read(observe(game, seat)) for seat in range(2)]
    chances: list[float] = []
    while game.winner is None and len(game.history) < MAX_MOVES:
        if game.turn == 0:
            move = best_move(readers[0])
            chances.append(chance_after(readers[0], move, level))
        else:
            last = game.history[-1] if game.history else None
            just_played = last is not None and isinstance(last.move, Play)
            chances.append(chances[-1] if just_played else chance_waiting(readers[0], level))
            if level == "expert":
                move = best_move(readers[1])
            else:
                move = OPPONENTS[level](observe(game, 1), rng)
        game = apply(game, move)
        for reader in readers:
            reader.note(game.history[-1])
    return game, chances


def forecasts(level: str, games: int, seed: int) -> Iterator[tuple[list[float], bool]]:
    for deal, rng in deals(games, seed):
        game, chances = follow_hints(deal, level, rng)
        yield chances, game.winner == 0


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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=JUDGED_LEVELS, help="default: each in turn")
    parser.add_argument("--games", type=int, default=20_000, help="against each level")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    passed = True
    for level in [args.level] if args.level else JUDGED_LEVELS:
        played = forecasts(level, args.games, args.seed)
        table = deciles(tqdm(played, level, args.games, unit="game", disable=None))
        print(f"Against {level}, {args.games:,} games")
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
