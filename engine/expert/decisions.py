"""Asks the networks: which move is best, and how likely is a win?"""

from engine.cards import DECK, SUITS, Play
from engine.expert.masks import EIGHTS, NO_CARD, count, lowest
from engine.expert.network import JUDGED_LEVELS, shipped
from engine.expert.options import WAIT, can_draw, list_options
from engine.expert.search import choose, evaluate
from engine.expert.state import Position
from engine.expert.tracker import Tracker
from engine.rules import DRAW, PASS, Move


def best_move(tracker: Tracker) -> Move:
    state, policy = tracker.state, shipped().policy
    codes = list_options(state)
    if len(codes) == 1:
        return decode(codes[0], state.position)
    options, _ = evaluate(policy.networks, state, codes)
    return decode(codes[choose(policy, state, options)], state.position)


def chance_after(tracker: Tracker, move: Move, level: str) -> float:
    """The chance of winning against `level` by making `move`, and Expert's moves from then on."""
    return _chance(tracker, encode(move, tracker.state.position), level)


def chance_waiting(tracker: Tracker, level: str) -> float:
    """As `chance_after`, but with the opponent to move."""
    return _chance(tracker, WAIT, level)


def policy_gap(tracker: Tracker, better: Move, worse: Move) -> float:
    """The win chance between two moves in the eyes of the policy network: a second opinion."""
    codes = [encode(move, tracker.state.position) for move in (better, worse)]
    (first, second), _ = evaluate(shipped().policy.networks, tracker.state, codes)
    return first.win - second.win


def encode(move: Move, position: Position) -> int:
    """Every eight in hand gets the code of the first, since it does not matter which is played."""
    if not isinstance(move, Play):
        return NO_CARD
    card = lowest(position.hand & EIGHTS) if move.card.is_eight else move.card.number
    return 4 * card + move.suit


def decode(code: int, position: Position) -> Move:
    if code == NO_CARD:
        return DRAW if can_draw(position) else PASS
    card = DECK[code // 4]
    return Play(card, SUITS[code % 4] if card.is_eight and count(position.hand) > 1 else None)


def _chance(tracker: Tracker, code: int, level: str) -> float:
    if level not in JUDGED_LEVELS:
        level = "expert"  # a friend or an unknown opponent is supposed to play as well as Expert
    (option,), _ = evaluate(shipped().judge, tracker.state, [code], JUDGED_LEVELS.index(level))
    return option.win
