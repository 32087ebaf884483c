"""Trains Expert from nothing, and writes its weights. The defaults give the ones that ship."""

import argparse
from pathlib import Path

import numpy as np

from engine.expert.network import Policy, Weights, save, shipped
from tools.training.coach import train_coach
from tools.training.league import train_policy
from tools.training.progress import timed_report


def train(rounds: int, coach_rounds: int, seed: int, policy: Policy | None = None) -> Weights:
    """Each stage has its own generator, so the coach comes out the same for a given `policy`."""
    policy = policy or train_policy(rounds, np.random.default_rng(seed), timed_report("policy"))
    rng = np.random.default_rng([seed, 1])
    return Weights(policy, train_coach(policy, coach_rounds, rng, timed_report("coach")))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.training", description=__doc__)
    parser.add_argument("--rounds", type=int, default=9_000, help="of 100 league games")
    parser.add_argument("--coach-rounds", type=int, default=5_000, help="of 100 coached games")
    parser.add_argument("--coach-only", action="store_true", help="keep the shipped policy")
    parser.add_argument("--seed", type=int, default=8)
    parser.add_argument("--out", type=Path, default=Path("engine/expert/weights.npz"))
    args = parser.parse_args()
    if min(args.rounds, args.coach_rounds) < 1:
        parser.error("the policy and the coach each need at least one round")
    if not args.out.parent.is_dir():
        parser.error(f"there is no directory {args.out.parent} to write the weights to")
    policy = shipped().policy if args.coach_only else None
    save(train(args.rounds, args.coach_rounds, args.seed, policy), args.out)
    print(f"Wrote {args.out} ({args.out.stat().st_size:,} bytes)")


if __name__ == "__main__":
    main()
