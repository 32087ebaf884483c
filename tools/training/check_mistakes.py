"""Checks by playouts that the move a review suggests wins more often than the one it flags.

A fixed opponent stands in for the player, and its games are reviewed. From each mistake shown, the
game is played out once after each move, with the same hidden cards and every hint followed.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from msgspec.structs import replace
from tqdm import tqdm

from engine.arena import play_games, play_out
from engine.expert.decisions import coached_move
from engine.expert.network import COACH_LEVELS
from engine.expert.tracker import track
from engine.levels import OPPONENTS
from engine.review import NOISE, review
from engine.rules import STANDARD, Move, Observation, apply, replay

BANDS = ((NOISE, 0.05), (0.05, 0.1), (0.1, 1.0))


class Trial(NamedTuple):
    cost: float  # as the review put it
    gain: int  # 1 if only the suggested move won, -1 if only the flagged one did


class Verdict(NamedTuple):
    trials: int
    claimed: float
    gained: float
    margin: float  # half the 95% interval of `gained`, taking trials as independent


def trials(player: str, level: str, games: int, seed: int) -> Iterator[list[Trial]]:
    """One list for each game, which is empty if the game was clean."""

    def follower(seen: Observation, rng: Random) -> Move:
        return coached_move(track(seen).state, level)

    opponent = OPPONENTS[level]
    for deal, game in play_games((OPPONENTS[player], opponent), games, seed, STANDARD):
        moves = [event.move for event in game.history]
        found = []
        for mistake in review(deal, moves, 0, level, STANDARD).mistakes:
            fork = replay(deal, moves[: mistake.index], STANDARD)
            # The game went on to show some of this deck, and that had a part in which three
            # mistakes were its worst. A new order keeps such hindsight out of the playouts.
            rng = Random(f"{deal.salt}:{mistake.index}")
            deck = tuple(rng.sample(fork.deck, len(fork.deck)))
            fork = replace(fork, deck=deck, salt=str(rng.random()))
            better, played = (
                play_out(apply(fork, move), (follower, opponent), Random(fork.salt)).winner == 0
                for move in (mistake.better, mistake.played)
            )
            found.append(Trial(mistake.cost, better - played))
        yield found


def verdict(results: Sequence[Trial]) -> Verdict:
    gains = [trial.gain for trial in results]
    claimed = fmean(trial.cost for trial in results)
    return Verdict(len(gains), claimed, fmean(gains), 1.96 * stdev(gains) / sqrt(len(gains)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--player", choices=("easy", "classic", "tips"), default="tips")
    parser.add_argument("--level", choices=COACH_LEVELS, default="classic")
    parser.add_argument("--games", type=int, default=3_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    played = trials(args.player, args.level, args.games, args.seed)
    games = list(tqdm(played, total=args.games, unit="game", disable=None))
    results = [trial for game in games for trial in game]
    if len(results) < 2:
        parser.error("too few mistakes to judge: raise --games")
    clean = sum(not game for game in games)
    print(f"{args.player} against {args.level}: {args.games:,} games, {clean:,} of them clean")
    print("     cost  mistakes  claimed   gained in playouts (95% interval)")
    for low, high in (*BANDS, (NOISE, 1.0)):
        band = [trial for trial in results if low <= trial.cost < high]
        if len(band) > 1:
            row = verdict(band)
            print(
                f"{low * 100:4.0f}-{high * 100:3.0f}% {row.trials:9,} {row.claimed * 100:8.1f} "
                f"{row.gained * 100:+8.1f} ± {row.margin * 100:.1f}"
            )
    overall = verdict(results)
    return 0 if overall.gained > overall.margin else 1


if __name__ == "__main__":
    sys.exit(main())
