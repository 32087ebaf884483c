"""Foresees a blocked game that one move, or the reply to it, makes certain."""

from engine.expert.masks import NO_CARD
from engine.expert.options import (
    BLOCKING_REPEATS,
    UNDECIDED,
    WAIT,
    afterstate_of,
    can_draw,
    list_plays,
)
from engine.expert.search import is_searchable, successors
from engine.expert.state import InfoState, knows_hands, other_seats_state


def block_result(state: InfoState, move: int, cunning: bool) -> float:
    """1 if `move` is sure to win by a block, 0 if it is sure to lose by one, or `UNDECIDED`.

    A `cunning` opponent takes a block that it would win. Any other plays whenever it can.
    """
    if not state.blocking:
        return UNDECIDED
    if move == WAIT:
        return _after_reply(state, cunning) if knows_hands(state) else UNDECIDED
    result = _at_once(state, move)
    near = state.repeat_run or state.position.moves_left <= 2 or not can_draw(state.position)
    if result != UNDECIDED or not (near and knows_hands(state) and is_searchable(state, move)):
        return result
    results = {
        UNDECIDED if our_turn else _after_reply(successor, cunning)
        for successor, our_turn in successors(state, move)
    }
    return results.pop() if len(results) == 1 else UNDECIDED


def _at_once(state: InfoState, move: int) -> float:
    after = afterstate_of(state, move)
    blocked = after.repeats >= BLOCKING_REPEATS or after.position.moves_left <= 0
    return after.result if blocked else UNDECIDED


def _after_reply(state: InfoState, cunning: bool) -> float:
    theirs = other_seats_state(state)
    replies = list_plays(theirs.position)
    if cunning or not replies:
        replies.append(NO_CARD)
    results = {_at_once(theirs, reply) for reply in replies}
    if results == {1} or (cunning and 1 in results):
        return 0.0
    return 1.0 if results == {0} else UNDECIDED
