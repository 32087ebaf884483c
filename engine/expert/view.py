"""All that one seat knows, in numbers, and how each move changes it.

A view's lists are changed in place, so a move uses up the view that it is made on: `branch` first
to keep it.
"""

from typing import NamedTuple, TypeAlias

from engine.expert.masks import ALL, count
from engine.expert.trail import (
    KNOWN,
    SLOTS,
    Trail,
    new_trail,
    note_draw,
    note_empty_deck,
    note_play,
)

Key: TypeAlias = tuple[int, int]  # a position, as the rule on blocked games tells them apart


class Position(NamedTuple):
    """An observation in numbers, less its history."""

    hand: int
    pile: int
    top: int
    suit: int
    opponent_cards: int
    deck_size: int
    moves_left: int  # without the rule on blocked games, it goes on down past zero


class View(NamedTuple):
    position: Position
    mine: Trail
    theirs: Trail
    visited: list[Key]  # where each move led, of those made with the opponent's hand known
    circling: int  # how many moves in a row have led to a position visited before
    blocking: bool  # whether the game can be blocked


def first_view(position: Position, blocking: bool) -> View:
    mine, theirs = new_trail(count(position.hand)), new_trail(position.opponent_cards)
    _expose_hands(position, mine, theirs)
    nowhere = [(0, 0)][:0]  # numba cannot tell the type of `[]`
    return View(position, mine, theirs, nowhere, 0, blocking)


def branch(view: View) -> View:
    position, mine, theirs, visited, circling, blocking = view
    return View(position, mine.copy(), theirs.copy(), visited.copy(), circling, blocking)


def knows_hands(view: View) -> bool:
    return view.theirs[SLOTS] == 0


def across(view: View) -> View:
    """The view from the other seat, for one who `knows_hands`."""
    (hand, pile, top, suit, _, deck_size, left), mine, theirs, visited, circling, blocking = view
    position = Position(theirs[KNOWN], pile, top, suit, count(hand), deck_size, left)
    return View(position, theirs, mine, visited, circling, blocking)


def key_of(mover: int, waiter: int, top: int, suit: int) -> Key:
    """`mover` is the hand that is to move."""
    return mover << 8 | 4 * top + suit, waiter


def after_play(view: View, own: bool, move: int) -> View:
    hand, pile, top, suit, opponent_cards, deck_size, left = view.position
    card, follow = move // 4, move % 4
    note_play(view.mine if own else view.theirs, top, suit, card, follow)
    if own:
        hand ^= 1 << card
    else:
        opponent_cards -= 1
    position = Position(hand, pile | 1 << card, card, follow, opponent_cards, deck_size, left - 1)
    return _arrive(view, position, not own)


def after_draw(view: View, own: bool, gained: int, fitted: bool) -> View:
    """`gained` is the card, as a set, and counts only if the draw was our `own`."""
    hand, pile, top, suit, opponent_cards, deck_size, left = view.position
    note_draw(view.mine if own else view.theirs, top, suit, fitted)
    if not deck_size:
        deck_size, pile = 52 - count(hand) - opponent_cards - 1, 1 << top
    if own:
        hand |= gained
    else:
        opponent_cards += 1
    position = Position(hand, pile, top, suit, opponent_cards, deck_size - 1, left - 1)
    _expose_hands(position, view.mine, view.theirs)
    return _arrive(view, position, own == fitted)


def after_pass(view: View, own: bool) -> View:
    hand, pile, top, suit, opponent_cards, deck_size, left = view.position
    position = Position(hand, pile, top, suit, opponent_cards, deck_size, left - 1)
    return _arrive(view, position, not own)


def _arrive(view: View, position: Position, our_turn: bool) -> View:
    circling = 0
    if knows_hands(view):
        ours, theirs = position.hand, view.theirs[KNOWN]
        mover, waiter = (ours, theirs) if our_turn else (theirs, ours)
        key = key_of(mover, waiter, position.top, position.suit)
        if key in view.visited:
            circling = view.circling + 1
        view.visited.append(key)
    return View(position, view.mine, view.theirs, view.visited, circling, view.blocking)


def _expose_hands(position: Position, mine: Trail, theirs: Trail) -> None:
    unseen = ALL ^ position.hand ^ position.pile
    # The count can be off in a set-up position that leaves cards out.
    if not position.deck_size and count(unseen) == position.opponent_cards:
        note_empty_deck(mine, position.hand)
        note_empty_deck(theirs, unseen)
