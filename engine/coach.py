"""Hints and lessons, for a way of playing that a person can adopt.

The coach plays when it can, eights last, and draws by choice only as the advice says. A network
picks among the cards that this leaves.
"""

from typing import NamedTuple

from engine.ai import advised_plays
from engine.cards import Play
from engine.expert.decisions import chance_after, coached_move
from engine.expert.tracker import track
from engine.reasons import Reason, explain
from engine.review import NOISE, check_game
from engine.rules import Move, Observation
from engine.wording import ENGLISH, Fact


class Suggestion(NamedTuple):
    move: Move
    chance: float  # of winning, for a player who makes this move and follows the hints from then on
    reason: Fact


class Hint(NamedTuple):
    """A `Suggestion` in English."""

    move: Move
    chance: float
    reason: str


class Lesson(NamedTuple):
    """An `Explanation` in English."""

    why: str
    when: str


def suggest(seen: Observation, level: str) -> Suggestion:
    """Advice for the observer, whose turn it is, in a game against `level`."""
    check_game(level, seen.rules)
    state = track(seen).state
    move = coached_move(state, level)
    chance = chance_after(state, move, level)
    other = likeliest_alternative(seen, move)
    if other is None:
        return Suggestion(move, chance, Fact(Reason.FORCED))
    reason = explain(seen, move, other, level).why
    if reason.kind is Reason.SHEDS and len(seen.playable) == 1:
        reason = Fact(Reason.ONLY_FIT)
    elif reason.kind is Reason.UNEXPLAINED and chance - chance_after(state, other, level) < NOISE:
        reason = Fact(Reason.CLOSE)
    return Suggestion(move, chance, reason)


def hint(seen: Observation, level: str) -> Hint:
    move, chance, reason = suggest(seen, level)
    return Hint(move, chance, ENGLISH.tell(reason))


def lesson(seen: Observation, played: Move, better: Move, level: str) -> Lesson:
    """What a mistake of a review teaches. `seen` is the observation before the move."""
    check_game(level, seen.rules)
    return Lesson(*map(ENGLISH.tell, explain(seen, better, played, level)))


def likeliest_alternative(seen: Observation, move: Move) -> Move | None:
    """What a player who knows the advice would do instead. None if the move is forced."""
    if not seen.playable:
        return None
    if not isinstance(move, Play):
        return advised_plays(seen)[0]
    # With only eights in hand, the suit to name hardly matters.
    if all(card.is_eight for card in seen.hand):
        return seen.draw_or_pass
    others = (play for play in advised_plays(seen) if not _alike(play, move))
    return next(others, seen.draw_or_pass)


def _alike(one: Play, another: Play) -> bool:
    """One eight is as good as another."""
    return (one.card.rank, one.suit) == (another.card.rank, another.suit)
