"""Hints and lessons: what Expert would do in the player's place, and why not something else."""

from typing import NamedTuple

from engine.ai import advised_plays, should_save_an_eight
from engine.cards import Play
from engine.expert.reader import read
from engine.expert.weighing import best_move, chance_after
from engine.reasons import reason_for
from engine.reasons.choice import rule_of_thumb
from engine.review import NOISE, check_game
from engine.rules import PASS, Move, Observation

CLOSE = "it is close, so either will do"
UNEXPLAINED = "no simple rule says why, but Expert rates it clearly higher"


class Hint(NamedTuple):
    move: Move
    chance: float  # of winning, for a player who makes this move and follows the hints from then on
    reason: str


class Lesson(NamedTuple):
    why: str  # the better move is better here
    when: str  # that applies, or that it is an exception


def hint(seen: Observation, level: str) -> Hint:
    """Advice for the observer, whose turn it is, in a game against `level`."""
    check_game(level, seen.rules)
    reader = read(seen)
    move = best_move(reader)
    chance = chance_after(reader, move, level)
    other = likeliest_alternative(seen, move)
    if other is None:
        empty = ", and there is nothing to draw" if move is PASS else ""
        return Hint(move, chance, f"Nothing in your hand fits{empty}.")
    if reason := reason_for(seen, move, other, level):
        fact = reason.fact
    else:
        fact = CLOSE if chance - chance_after(reader, other, level) < NOISE else UNEXPLAINED
    return Hint(move, chance, _sentence(move, other, fact))


def lesson(seen: Observation, played: Move, better: Move, level: str) -> Lesson:
    """What a mistake of a review teaches. `seen` is the observation before the move."""
    check_game(level, seen.rules)
    fact, when = reason_for(seen, better, played, level) or (UNEXPLAINED, rule_of_thumb(better))
    return Lesson(_sentence(better, played, fact), when)


def likeliest_alternative(seen: Observation, move: Move) -> Move | None:
    """What a player who knows the advice would do instead. None if the move is forced."""
    if not seen.playable:
        return None
    if not isinstance(move, Play):
        return advised_plays(seen)[0]
    # With only eights in hand, the suit to name hardly matters.
    if should_save_an_eight(seen) or all(card.is_eight for card in seen.hand):
        return seen.draw_or_pass
    others = (play for play in advised_plays(seen) if not _alike(play, move))
    return next(others, seen.draw_or_pass)


def _alike(one: Play, another: Play) -> bool:
    """One eight is as good as another."""
    return (one.card.rank, one.suit) == (another.card.rank, another.suit)


def _sentence(better: Move, other: Move, fact: str) -> str:
    if not isinstance(better, Play):
        first = str(better).capitalize()
    elif better.named is None:
        first = better.card.label
    elif isinstance(other, Play) and other.named is not None:
        return f"Name {better.named.word}, not {other.named.word}: {fact}."
    else:
        first = f"{better.card.label} naming {better.named.word}"
    second = other.card.label if isinstance(other, Play) else f"a {other}"
    return f"{first}, not {second}: {fact}."
