"""Counts how often a hint, and the lesson of a mistake, can name a fact.

The advice stands in for the player. It takes a hint whenever a card fits, and reviews each game.
"""

import argparse
from collections import Counter

from engine.ai import advice
from engine.arena import play_games
from engine.cards import Play
from engine.coach import suggest
from engine.levels import LEVELS, OPPONENTS
from engine.reasons import Reason, explain
from engine.review import review
from engine.rules import STANDARD, observe, replay


def tally(level: str, games: int, seed: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for deal, game in play_games((advice, OPPONENTS[level]), games, seed, STANDARD):
        moves = [event.move for event in game.history]
        turns = {
            index: observe(replay(deal, moves[:index], STANDARD), 0)
            for index, event in enumerate(game.history)
            if event.seat == 0
        }
        for seen in (seen for seen in turns.values() if seen.playable):
            counts.update(["hints", suggest(seen, level).reason.kind.name])
        for mistake in review(deal, moves, 0, level, STANDARD).mistakes:
            why, _ = explain(turns[mistake.index], mistake.better, mistake.played, level)
            counts["mistakes"] += 1
            counts["explained"] += why.kind is not Reason.UNEXPLAINED
            counts["draws"] += not isinstance(mistake.better, Play)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="against each level")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    for level in LEVELS:
        counts = tally(level, args.games, args.seed)
        hints, mistakes = counts["hints"] or 1, counts["mistakes"] or 1
        print(
            f"{level}: {counts['hints']:,} hints, {counts['CLOSE'] / hints:.1%} close, "
            f"{counts['UNEXPLAINED'] / hints:.1%} unexplained; {counts['mistakes']:,} mistakes, "
            f"{counts['explained'] / mistakes:.1%} with a fact, "
            f"{counts['draws'] / mistakes:.1%} better drawn"
        )


if __name__ == "__main__":
    main()
