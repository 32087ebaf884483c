"""Trains Expert from nothing, and writes its weights. The defaults give the ones that ship."""

import argparse
from pathlib import Path

import numpy as np

from engine.expert.network import Weights, save
from tools.training.judge import train_judge
from tools.training.league import train_policy
from tools.training.progress import timed_report
from tools.training.rescale import rescaled


def train(rounds: int, judge_rounds: int, seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    policy = train_policy(rounds, rng, timed_report("policy"))
    judge = train_judge(policy, judge_rounds, rng, timed_report("judge"))
    return rescaled(Weights(policy, judge), (judge_rounds + 1) // 2, seed)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9_000, help="of 100 league games")
    parser.add_argument("--judge-rounds", type=int, default=3_000, help="of 92 games for the judge")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--out", type=Path, default=Path("engine/expert/weights.npz"))
    args = parser.parse_args()
    if min(args.rounds, args.judge_rounds) < 1:
        parser.error("the policy and the judge each need at least one round")
    if not args.out.parent.is_dir():
        parser.error(f"there is no directory {args.out.parent} to write the weights to")
    save(train(args.rounds, args.judge_rounds, args.seed), args.out)
    print(f"Wrote {args.out} ({args.out.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
