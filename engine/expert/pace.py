"""Expert's move: the policy's choice, kept brisk unless the opponent hoards cards.

Left alone, the policy turns patient at the first sign that the opponent drew by choice, and that
includes one draw to save an eight. The game then lasts hundreds of moves.
"""

from engine.expert.belief import BLUFFS, KNOWN_SKIPS
from engine.expert.masks import NO_CARD, PLAIN, count, fitting
from engine.expert.network import WIN, Policy
from engine.expert.options import afterstate_of, list_options
from engine.expert.search import choose, evaluate
from engine.expert.state import MAX_MOVES, InfoState, Snapshot, copy_state

# A hoarder holds this many cards, or has this often drawn when a known plain card fitted.
HOARD_SIZE, HOARD_SKIPS = 20, 2
# Expert plays whenever a plain card fits once the game looks set to last this many moves.
LONG_GAME = 96
MOVES_A_CARD = 2  # for that forecast, for each card in either hand


def expert_move(policy: Policy, state: InfoState) -> int:
    moves = list_options(state)
    if not _faces_a_hoarder(state):
        state = copy_state(state)
        state.theirs[BLUFFS] = 0  # the feature that makes the policy patient
        if _must_hurry(state.position) and afterstate_of(state, NO_CARD).result != 1:
            moves = [move for move in moves if move != NO_CARD]
    if len(moves) == 1:
        return moves[0]
    options, _ = evaluate(policy.networks, state, moves, WIN)
    return moves[choose(policy, state, options)]


def _faces_a_hoarder(state: InfoState) -> bool:
    return state.position.opponent_cards >= HOARD_SIZE or state.theirs[KNOWN_SKIPS] >= HOARD_SKIPS


def _must_hurry(position: Snapshot) -> bool:
    made = MAX_MOVES - position.moves_left
    to_come = MOVES_A_CARD * (count(position.hand) + position.opponent_cards)
    playable = position.hand & fitting(position.top, position.suit)
    return made + to_come >= LONG_GAME and playable & PLAIN != 0
