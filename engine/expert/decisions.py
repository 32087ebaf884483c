"""Expert's moves and the coach's, and the coach's win chances, in the engine's own terms.

A chance is for a player who follows the coach from then on.
"""

from engine.cards import DECK, SUITS, Play
from engine.expert.blocks import block_result
from engine.expert.masks import EIGHTS, NO_CARD, count, lowest
from engine.expert.network import COACH_LEVELS, shipped
from engine.expert.options import UNDECIDED, WAIT, can_draw, is_taught, list_options
from engine.expert.pace import expert_move
from engine.expert.search import Estimate, evaluate, utility
from engine.expert.state import InfoState, Snapshot
from engine.rules import DRAW, PASS, Move


def best_move(state: InfoState) -> Move:
    return decode(expert_move(shipped().policy, state), state.position)


def coached_move(state: InfoState, level: str) -> Move:
    """The policy's best among the taught moves, unless a block decides the game."""
    policy = shipped().policy
    options, _ = evaluate(policy.networks, state, list_options(state))

    def preference(option: Estimate) -> tuple[float, ...]:
        result = block_result(state, option.move, _modelled(level) == "expert")
        taught = is_taught(state.position, option.move)
        return result == 1, result != 0, taught, utility(option, policy.price)

    return decode(max(options, key=preference).move, state.position)


def chance_after(state: InfoState, move: Move, level: str) -> float:
    return _chance(state, encode(move, state.position), level)


def chance_waiting(state: InfoState, level: str) -> float:
    """With the opponent to move."""
    return _chance(state, WAIT, level)


def result_by_block(state: InfoState, move: Move, level: str) -> float:
    return block_result(state, encode(move, state.position), _modelled(level) == "expert")


def encode(move: Move, position: Snapshot) -> int:
    """Every eight in hand gets the code of the first, since it does not matter which is played."""
    if not isinstance(move, Play):
        return NO_CARD
    card = lowest(position.hand & EIGHTS) if move.card.is_eight else move.card.number
    return 4 * card + move.suit


def decode(code: int, position: Snapshot) -> Move:
    if code == NO_CARD:
        return DRAW if can_draw(position) else PASS
    card = DECK[code // 4]
    return Play(card, SUITS[code % 4] if card.is_eight and count(position.hand) > 1 else None)


def _modelled(level: str) -> str:
    """A friend or an unknown opponent is supposed to play as Expert does."""
    return level if level in COACH_LEVELS else "expert"


def _chance(state: InfoState, code: int, level: str) -> float:
    level = _modelled(level)
    if (result := block_result(state, code, level == "expert")) != UNDECIDED:
        return result
    (estimate,), _ = evaluate(shipped().coach, state, [code], COACH_LEVELS.index(level))
    return estimate.win
