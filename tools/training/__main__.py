"""Trains Expert from nothing, and writes its weights. The defaults give the ones that ship."""

import argparse
from pathlib import Path

import numpy as np

from engine.expert.network import Weights, save
from tools.training.adam import random_network
from tools.training.compiled import INPUTS
from tools.training.hall import Plan
from tools.training.learn import Player, for_play, timed_report, train_judge, train_player

LAYERS = (INPUTS, 160, 64, 2)
PACE = 36  # moves a game against Classic
FIRST_PRICE = 0.4
PLAYER_RATE, JUDGE_RATE = 1e-3, 4e-4

# Columns: Easy, Classic, a fixed Expert, itself, a hoarder, the nemesis. Expert hurries against
# those who play whatever fits, and takes its time with those who take theirs.
LEAGUE = Plan(
    rivals=(0.04, 0.46, 0.0, 0.15, 0.05, 0.3),
    hurry=(1.0, 1.0, 0.0, 0.3, 0.1, 0.05),
    explore=0.005,
    trace=0.8,
)
# More random moves than in the league, since a review must also judge moves Expert would not make.
JUDGING = Plan(
    rivals=(1.5, 1.0, 1.0, 0.0, 0.0, 0.0),
    hurry=(0.0,) * 6,
    explore=0.04,
    trace=0.93,
    waits=True,
)


def train(games: int, judge_games: int, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    novice = Player(random_network(LAYERS, rng), FIRST_PRICE)
    player = train_player(
        novice, LEAGUE, games, PLAYER_RATE, rng, timed_report("player"), pace=PACE
    )
    return with_judge(player, judge_games, seed)


def with_judge(player: Player, games: int, seed: int) -> Weights:
    """On a generator of its own, so that the judge can be redone for a finished player."""
    rng = np.random.default_rng([seed, 1])
    judge = train_judge(player, JUDGING, games, JUDGE_RATE, rng, timed_report("judge"))
    return Weights(for_play(player.network), player.price, for_play(judge))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--games", type=int, default=700_000, help="for the player network")
    parser.add_argument("--judge-games", type=int, default=600_000, help="for the judge network")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--out", type=Path, default=Path("engine/expert/weights.npz"))
    args = parser.parse_args()
    if min(args.games, args.judge_games) < 1:
        parser.error("each network needs at least one game")
    if not args.out.parent.is_dir():
        parser.error(f"there is no directory {args.out.parent} to write the weights to")
    save(train(args.games, args.judge_games, args.seed), args.out)
    print(f"Wrote {args.out} ({args.out.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
