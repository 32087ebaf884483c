"""How well each of openskill's models rates players of known strength, at tables of 2 to 8.

A player finishes by their strength plus luck. By default, one who is better than nine in ten
others beats an average one in 60% of games, and one player in four plays five times as often.
"""

import sys
from collections.abc import Sequence
from itertools import combinations
from random import Random
from statistics import mean
from typing import Any

from openskill import models

from services.ratings import MODEL
from tools.rig.command import Command, Figures

_PLAYERS = 40
_ACTIVITY = 1, 1, 1, 5
_SCALE: dict[str, Any] = {name: getattr(MODEL, name) for name in ("mu", "sigma", "beta", "tau")}
_MODELS: dict[str, Any] = {
    "in_use": MODEL,
    **{model.__name__: model(**_SCALE) for model in models.MODELS},
}


def season(model: Any, games_each: int, spread: float, rng: Random) -> tuple[float, float]:
    """The share of pairs that the ratings put in the right order, and the mean rating's drift."""
    strengths = [rng.gauss(0, spread) for _ in range(_PLAYERS)]
    ratings = [model.rating() for _ in strengths]
    seats_left = games_each * _PLAYERS
    while seats_left > 0:
        arrivals = sorted(range(_PLAYERS), key=lambda n: rng.expovariate(_ACTIVITY[n % 4]))
        table = sorted(arrivals[: rng.randint(2, 8)], key=lambda n: -rng.gauss(strengths[n], 1))
        for n, (after,) in zip(table, model.rate([[ratings[n]] for n in table]), strict=True):
            ratings[n] = after
        seats_left -= len(table)
    weakest_first = [ratings[n].mu for n in sorted(range(_PLAYERS), key=strengths.__getitem__)]
    in_order = mean(weaker < stronger for weaker, stronger in combinations(weakest_first, 2))
    return in_order, mean(weakest_first) - model.mu


def compare(games_each: int, spread: float, seasons: int) -> Figures:
    """Every model sees the same games."""
    figures: dict[str, object] = {}
    for name, model in _MODELS.items():
        runs = [season(model, games_each, spread, Random(seed)) for seed in range(seasons)]
        equals = model.rate([[model.rating()] for _ in range(8)])
        figures[f"{name}_pairs_in_order"] = f"{mean(share for share, _ in runs):.1%}"
        figures[f"{name}_drift"] = round(mean(drift for _, drift in runs), 1)
        figures[f"{name}_eight_equals"] = [round(after.mu - model.mu) for (after,) in equals]
    return figures


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--games", 1, 10_000, default=100, help="for each player, on average")
    command.number("--seasons", 1, 1000, default=50)
    command.add_argument("--spread", type=float, default=0.28, help="of strength; luck's is 1")
    return command.run(argv, lambda args, _: compare(args.games, args.spread, args.seasons))


if __name__ == "__main__":
    sys.exit(main())
