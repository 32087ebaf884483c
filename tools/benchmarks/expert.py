"""Times Expert's moves, hints and reviews, with Classic on the same positions as a baseline.

Times are processor time, so that other work on the machine does not count.
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from time import thread_time

from engine.ai import classic
from engine.arena import play_games
from engine.coach import hint
from engine.expert import expert
from engine.review import review
from engine.rules import STANDARD, Move, Observation, apply, begin, observe


def hoarder(seen: Observation, rng: Random) -> Move:
    """Draws until it holds half the deck, for the first hundred moves."""
    if len(seen.hand) < 26 and len(seen.history) < 100:
        return seen.draw_or_pass
    return classic(seen, rng)


def timings(name: str, jobs: Sequence[Callable[[], object]]) -> str:
    times = []
    for job in jobs:
        began = thread_time()
        job()
        times.append(1000 * (thread_time() - began))
    times.sort()
    median, slow = times[len(times) // 2], times[len(times) * 99 // 100]
    return f"  {name:14} {len(times):8,} {median:9.3f} {slow:9.3f} {times[-1]:9.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="against each opponent")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()

    rng = Random(args.seed)
    for name, opponent in ("classic", classic), ("a hoarder", hoarder), ("expert", expert):
        positions, reviews = [], []
        for deal, played in play_games((expert, opponent), args.games, args.seed, STANDARD):
            moves = [event.move for event in played.history]
            reviews.append(partial(review, deal, moves, 1, "expert", STANDARD))
            game = begin(deal, STANDARD)
            for move in moves:
                if game.turn == 0:
                    positions.append(observe(game, 0))
                game = apply(game, move)
        print(f"{'Against ' + name:18}  calls median ms    p99 ms    max ms")
        print(timings("Classic's move", [partial(classic, seen, rng) for seen in positions]))
        print(timings("Expert's move", [partial(expert, seen, rng) for seen in positions]))
        print(timings("hint", [partial(hint, seen, "classic") for seen in positions]))
        print(timings("review", reviews))


if __name__ == "__main__":
    main()
