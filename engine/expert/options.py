"""The moves that Expert weighs, and what the rules alone say of where each leads."""

from typing import NamedTuple

from engine.ai import CARDS_TO_DRAW, TIME_TO_DRAW
from engine.expert.belief import KNOWN
from engine.expert.masks import ALL, EIGHTS, NO_CARD, PLAIN, count, fitting, lowest, points
from engine.expert.state import InfoState, Snapshot, key_of, knows_hands

WAIT = -1  # in place of a move: the position as it stands, with the opponent to move
UNDECIDED = -1.0  # in place of a result: the game goes on, and either side may win
BLOCKING_REPEATS = 3


class Afterstate(NamedTuple):
    """Where a move leads. A draw is judged before its card is seen."""

    position: Snapshot
    drawing: bool
    repeats: int  # how many moves will have led there, as far as can be told
    result: float  # 1 for a sure win, 0 for a sure loss, or `UNDECIDED`


def list_plays(position: Snapshot) -> list[int]:
    playable = position.hand & fitting(position.top, position.suit)
    moves = []
    plain = playable & PLAIN
    while plain:
        card = lowest(plain)
        plain &= plain - 1
        moves.append(4 * card + card // 13)
    if playable & EIGHTS:  # one eight is as good as another
        for suit in range(4):
            moves.append(4 * lowest(playable & EIGHTS) + suit)
    return moves


def list_options(state: InfoState) -> list[int]:
    """The moves worth weighing: a play that is sure to go out first, or else all of them."""
    position = state.position
    moves = list_plays(position)
    for move in moves:
        if _goes_out_first(position.hand ^ 1 << move // 4, position.opponent_cards):
            return [move]
    if not moves or not _must_play(state):
        moves.append(NO_CARD)
    return moves


def is_taught(position: Snapshot, move: int) -> bool:
    """Whether a move keeps to the coach's way of playing, which follows the advice.

    It adds one rule: against their last card, an eight may go before a plain card.
    """
    playable = position.hand & fitting(position.top, position.suit)
    if playable & PLAIN:
        return move != NO_CARD and (PLAIN >> move // 4 & 1 == 1 or position.opponent_cards == 1)
    saves_an_eight = (
        can_draw(position)
        and position.opponent_cards >= TIME_TO_DRAW
        and count(position.hand & PLAIN) >= CARDS_TO_DRAW
    )
    return (move == NO_CARD) == (saves_an_eight or playable == 0)


def can_draw(position: Snapshot) -> bool:
    return position.deck_size > 0 or count(position.pile) > 1


def drawable(state: InfoState) -> int:
    """The cards that a draw may bring, for one who `knows_hands`."""
    position = state.position
    if position.deck_size:
        return ALL ^ position.hand ^ position.pile ^ state.theirs[KNOWN]
    return position.pile ^ 1 << position.top


def afterstate_of(state: InfoState, move: int) -> Afterstate:
    hand, pile, top, suit, opponent_cards, deck_size, left = state.position
    if move == WAIT:
        repeats = 2 if state.blocking and state.repeat_run else 1
        result = 1.0 if _goes_out_first(hand, opponent_cards) else UNDECIDED
        return Afterstate(state.position, False, repeats, result)
    if move != NO_CARD:
        top, suit = move // 4, move % 4
        hand, pile = hand ^ 1 << top, pile | 1 << top
    position = Snapshot(hand, pile, top, suit, opponent_cards, deck_size, left - 1)
    drawing = move == NO_CARD and can_draw(position)
    if not drawing and _goes_out_first(hand, opponent_cards):
        return Afterstate(position, False, 1, 1.0)
    if not state.blocking:
        return Afterstate(position, drawing, 1, UNDECIDED)
    gained = drawable(state) if drawing else 0
    repeats, lead = 1, opponent_cards - count(hand) - drawing
    certain = knows_hands(state) and count(gained) <= 1
    ours, theirs = hand | gained, state.theirs[KNOWN]
    if certain:
        mover, waiter = (ours, theirs) if gained & fitting(top, suit) else (theirs, ours)
        repeats += state.visited.count(key_of(mover, waiter, top, suit))
    if repeats < BLOCKING_REPEATS and position.moves_left > 0:
        return Afterstate(position, drawing, repeats, UNDECIDED)
    if certain and not lead:
        lead = points(theirs) - points(ours)
    return Afterstate(position, drawing, repeats, 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5)


def _goes_out_first(hand: int, opponent_cards: int) -> bool:
    """With the opponent to move: only eights are left, and they will run out first."""
    return hand & PLAIN == 0 and count(hand) < opponent_cards


def _must_play(state: InfoState) -> bool:
    """A game that cannot be blocked ends only if somebody stops drawing and passing by choice."""
    return not state.blocking and (state.repeat_run > 0 or state.position.moves_left <= 0)
