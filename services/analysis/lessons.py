"""A review with a lesson for each mistake shown: a job for a worker process."""

from typing import NamedTuple

from engine import rules
from engine.reasons import Explanation, explain
from engine.review import MISTAKES_SHOWN, Mistake, Review, review


class Explained(NamedTuple):
    mistake: Mistake
    opponent_cards: int
    lesson: Explanation
    chance_before: float


def explained_review(
    deal: rules.Deal, written: list[str], seat: int, level: str, under: rules.Rules
) -> tuple[Review, list[Explained]]:
    moves = [rules.parse_move(move) for move in written]
    found = review(deal, moves, seat, level, under, shown=None)
    explained = []
    for mistake in found.mistakes[:MISTAKES_SHOWN]:
        seen = rules.observe(rules.replay(deal, moves[: mistake.index], under), seat)
        taught = explain(seen, mistake.better, mistake.played, level)
        explained.append(
            Explained(mistake, seen.opponent_cards, taught, found.chances[mistake.index])
        )
    return found, explained
