"""Times the endgame solver on random even deals, beside a plain memoised minimax.

    python -m tools.benchmarks.solver [--sizes 17 25] [--deals N] [--question wins]

Each deal is solved from an empty table. Times are CPU time, so a busy machine matters less.
The move tables are built on first use, and that is counted too.
"""

import argparse
import math
from collections.abc import Callable
from functools import cache
from random import Random
from statistics import mean
from time import process_time

from engine.cards import DECK, SUITS, Card, Suit, fits
from engine.endgame import Outcome, Position
from engine.search.prover import Stop
from engine.solver import analyse, solve, wins

DEALS = {17: 1000, 25: 1000, 33: 100, 37: 60, 41: 40, 45: 20, 52: 20}
LARGEST_FOR_BASELINE = 19


def _whole_analysis(position: Position, stop: Stop) -> Outcome | None:
    analysis = analyse(position, stop)
    complete = all(verdict.outcome for _, verdict in analysis.moves)
    return analysis.verdict.outcome if complete else None


# Each gives `None` if it ran out of time.
QUESTIONS: dict[str, Callable[[Position, Stop], Outcome | bool | None]] = {
    "outcome": lambda position, stop: solve(position, stop).outcome,
    "wins": wins,
    "analysis": _whole_analysis,
}
MEANINGS = {
    "outcome": "win, draw or loss",
    "wins": "true or false",
    "analysis": "win, draw or loss for every first move, and the best line",
}


def deal(size: int, seed: str) -> Position:
    """`size` counts the current card. Player 1 gets the odd card."""
    top, *cards = Random(seed).sample(DECK, size)
    return Position(top, top.suit, (tuple(cards[::2]), tuple(cards[1::2])))


def plain_minimax(position: Position) -> Outcome:
    """The baseline: three-valued, memoised, and stopping at the first winning move."""

    @cache
    def value(top: Card, suit: Suit, mine: frozenset[Card], theirs: frozenset[Card]) -> int:
        if not theirs:
            return -1
        playable = [card for card in mine if fits(card, top, suit)]
        if not playable:
            stuck = not any(fits(card, top, suit) for card in theirs)
            return 0 if stuck else -value(top, suit, theirs, mine)
        best = -1
        for card in playable:
            for named in SUITS if card.is_eight else [card.suit]:
                best = max(best, -value(card, named, theirs, mine - {card}))
                if best == 1:
                    return best
        return best

    score = value(position.top, position.suit, *map(frozenset, position.hands))
    return next(outcome for outcome in Outcome if outcome.score == score)


def measure(size: int, count: int, question: str, limit: float, seed: str) -> str:
    """One row of the table. An undecided deal counts as slower than every decided one."""
    times, baseline = [], []
    for number in range(count):
        position = deal(size, f"{seed}:{size}:{number}")
        answer, seconds = _timed(QUESTIONS[question], position, limit)
        times.append(seconds if answer is not None and seconds <= limit else math.inf)
        if size <= LARGEST_FOR_BASELINE:
            expected, seconds = _timed(lambda at, _: plain_minimax(at), position, limit)
            baseline.append(seconds)
            if answer not in (None, expected, expected is Outcome.WIN):
                raise SystemExit(f"The solver and the baseline disagree about {position}")
    times.sort()
    cells = [
        str(size),
        f"{sum(map(math.isfinite, times))} of {count}",
        _milliseconds(times[count // 2]),
        _milliseconds(times[math.ceil(0.95 * count) - 1]),
        _milliseconds(mean(times)),
        _milliseconds(mean(baseline)) if baseline else "",
        f"{mean(baseline) / mean(times):.0f}x" if baseline else "",
    ]
    return f"| {' | '.join(cells)} |"


def _timed(
    ask: Callable[[Position, Stop], Outcome | bool | None], position: Position, limit: float
) -> tuple[Outcome | bool | None, float]:
    start = process_time()
    answer = ask(position, lambda: process_time() - start >= limit)
    return answer, process_time() - start


def _milliseconds(seconds: float) -> str:
    return f"{1000 * seconds:,.2f} ms" if math.isfinite(seconds) else "-"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Time the endgame solver.")
    parser.add_argument("--sizes", type=int, nargs="+", default=list(DEALS), metavar="CARDS")
    parser.add_argument("--deals", type=int, help="for each size (default: fewer as sizes grow)")
    parser.add_argument("--question", choices=QUESTIONS, default="outcome")
    parser.add_argument("--time-limit", type=float, default=5.0, metavar="S")
    parser.add_argument("--seed", default="bench")
    args = parser.parse_args(argv)
    print(f"Question: {MEANINGS[args.question]}. Limit: {args.time_limit:g} s of CPU time.\n")
    print("| cards | decided | median | 95th percentile | mean | baseline mean | speed-up |")
    print("|---|---|---|---|---|---|---|")
    for size in args.sizes:
        count = args.deals or DEALS.get(size, 40)
        print(measure(size, count, args.question, args.time_limit, args.seed), flush=True)


if __name__ == "__main__":
    main()
