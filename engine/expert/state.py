"""The information state: all that one seat knows, in numbers, and how each move changes it.

A move changes a state's lists in place. Call `copy_state` first to keep the old state.
"""

from typing import NamedTuple, TypeAlias

from engine.expert.belief import (
    KNOWN,
    SLOTS,
    Belief,
    new_belief,
    note_draw,
    note_empty_deck,
    note_play,
)
from engine.expert.masks import ALL, count
from engine.rules import MOVES_A_SEAT

MAX_MOVES = 2 * MOVES_A_SEAT

Key: TypeAlias = tuple[int, int]  # a position, as the rule on blocked games tells them apart


class Snapshot(NamedTuple):
    """An observation in numbers, less its history."""

    hand: int
    pile: int
    top: int
    suit: int
    opponent_cards: int
    deck_size: int
    moves_left: int  # without the rule on blocked games, it goes on down past zero


class InfoState(NamedTuple):
    position: Snapshot
    mine: Belief
    theirs: Belief
    visited: list[Key]  # where each move led, of those made with the opponent's hand known
    repeat_run: int  # how many moves in a row have led to a position visited before
    blocking: bool  # whether the game can be blocked


def initial_state(position: Snapshot, blocking: bool) -> InfoState:
    mine, theirs = new_belief(count(position.hand)), new_belief(position.opponent_cards)
    _expose_hands(position, mine, theirs)
    nowhere = [(0, 0)][:0]  # numba cannot tell the type of `[]`
    return InfoState(position, mine, theirs, nowhere, 0, blocking)


def copy_state(state: InfoState) -> InfoState:
    position, mine, theirs, visited, repeat_run, blocking = state
    return InfoState(position, mine.copy(), theirs.copy(), visited.copy(), repeat_run, blocking)


def knows_hands(state: InfoState) -> bool:
    return state.theirs[SLOTS] == 0


def other_seats_state(state: InfoState) -> InfoState:
    """The state from the other seat, for one who `knows_hands`."""
    (hand, pile, top, suit, _, deck_size, left), mine, theirs, visited, repeat_run, blocking = state
    position = Snapshot(theirs[KNOWN], pile, top, suit, count(hand), deck_size, left)
    return InfoState(position, theirs, mine, visited, repeat_run, blocking)


def key_of(mover: int, waiter: int, top: int, suit: int) -> Key:
    """`mover` is the hand that is to move."""
    return mover << 8 | 4 * top + suit, waiter


def after_play(state: InfoState, own: bool, move: int) -> InfoState:
    hand, pile, top, suit, opponent_cards, deck_size, left = state.position
    card, follow = move // 4, move % 4
    note_play(state.mine if own else state.theirs, top, suit, card, follow)
    if own:
        hand ^= 1 << card
    else:
        opponent_cards -= 1
    position = Snapshot(hand, pile | 1 << card, card, follow, opponent_cards, deck_size, left - 1)
    return _record(state, position, not own)


def after_draw(state: InfoState, own: bool, gained: int, fitted: bool) -> InfoState:
    """`gained` is the card, as a set, and counts only if the draw was our `own`."""
    hand, pile, top, suit, opponent_cards, deck_size, left = state.position
    note_draw(state.mine if own else state.theirs, top, suit, fitted)
    if not deck_size:
        deck_size, pile = 52 - count(hand) - opponent_cards - 1, 1 << top
    if own:
        hand |= gained
    else:
        opponent_cards += 1
    position = Snapshot(hand, pile, top, suit, opponent_cards, deck_size - 1, left - 1)
    _expose_hands(position, state.mine, state.theirs)
    return _record(state, position, own == fitted)


def after_pass(state: InfoState, own: bool) -> InfoState:
    hand, pile, top, suit, opponent_cards, deck_size, left = state.position
    position = Snapshot(hand, pile, top, suit, opponent_cards, deck_size, left - 1)
    return _record(state, position, not own)


def _record(state: InfoState, position: Snapshot, our_turn: bool) -> InfoState:
    repeat_run = 0
    if knows_hands(state):
        ours, theirs = position.hand, state.theirs[KNOWN]
        mover, waiter = (ours, theirs) if our_turn else (theirs, ours)
        key = key_of(mover, waiter, position.top, position.suit)
        if key in state.visited:
            repeat_run = state.repeat_run + 1
        state.visited.append(key)
    return InfoState(position, state.mine, state.theirs, state.visited, repeat_run, state.blocking)


def _expose_hands(position: Snapshot, mine: Belief, theirs: Belief) -> None:
    unseen = ALL ^ position.hand ^ position.pile
    # The count can be off in a set-up position that leaves cards out.
    if not position.deck_size and count(unseen) == position.opponent_cards:
        note_empty_deck(mine, position.hand)
        note_empty_deck(theirs, unseen)
