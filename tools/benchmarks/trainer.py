"""Check puzzle ratings and reasons with simulated players, who foresee a fixed number of turns."""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import mean

from engine.endgame import result
from engine.ideas import Why
from engine.search.lookahead import tempting
from engine.trainer import Skill, deal_puzzle
from services.analysis.analyst import TIME_LIMIT
from services.analysis.playout import Playout, Standpoint, advance
from tools.command import Command, Figures

SIGHTS = 2, 4, 8, 12
PUZZLES = 30


def career(sight: int, rng: Random) -> tuple[Skill, list[Standpoint]]:
    """The rating after a newcomer's first puzzles, and how each first try ended."""
    skill, endings = Skill(), []
    for _ in range(PUZZLES):
        puzzle = deal_puzzle(str(rng.random()), skill.rating)
        now = advance(Playout(puzzle.position), None, TIME_LIMIT)
        while not now.slipped and result(position := now.playout.position) is None:
            now = advance(now.playout, rng.choice(tempting(position, sight)), TIME_LIMIT)
        skill = skill.after(puzzle.difficulty, solved=not now.slipped)
        endings.append(now)
    return skill, endings


def measure(args: argparse.Namespace, _: Path) -> Figures:
    rng = Random(1)
    careers = [[career(sight, rng) for _ in range(args.runs)] for sight in SIGHTS]
    ratings = [[skill.rating for skill, _ in runs] for runs in careers]
    tries = [[each for _, endings in runs for each in endings] for runs in careers]
    slips = [[each.why[-1].kind for each in own if each.slipped] for own in tries]
    reasons = Counter(kind for own in slips for kind in own)
    solves = [each for own in tries for each in own if not each.slipped]
    return {
        "turns_foreseen": list(SIGHTS),
        "rating": [round(mean(own)) for own in ratings],
        "solved": [round(mean(not each.slipped for each in own), 2) for own in tries],
        "slips_explained": [round(1 - own.count(Why.LINE) / len(own), 2) for own in slips],
        "runs": args.runs,
        "runs_in_the_right_order": sum(
            list(run) == sorted(run) for run in zip(*ratings, strict=True)
        ),
        "slips": reasons.total(),
        "all_slips_explained": round(1 - reasons[Why.LINE] / reasons.total(), 3),
        "reasons": [f"{kind} {count}" for kind, count in reasons.most_common()],
        "solves_with_an_idea": round(mean(bool(each.why) for each in solves), 3),
    }


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--runs", 1, 1000, default=40, help=f"of {PUZZLES} puzzles for each player")
    return command.run(argv, measure)


if __name__ == "__main__":
    sys.exit(main())
