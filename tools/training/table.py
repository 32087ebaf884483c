"""A fast, mutable copy of the rules and of the fixed opponents that Expert trains against.

Tips is left out on purpose: it is the yardstick that Expert has never met.
"""

from typing import Any, TypeAlias

import numpy as np

from engine.expert.masks import EIGHTS, NO_CARD, PLAIN, count, fitting, of_suit
from engine.expert.options import RECALL, Position, recall_draw
from engine.expert.trail import TRAIL_SIZE, note_deal, note_draw, note_empty_deck, note_play
from engine.rules import HAND_SIZE
from tools.training.compiled import jit

TABLE = np.dtype(
    [
        ("hands", np.int64, 2),
        ("order", np.int64, (2, 52)),  # each hand in the order received
        ("trails", np.int64, (2, TRAIL_SIZE)),
        ("recalled", np.int64, (2, RECALL)),
        ("deck", np.int64, 52),  # the next card last
        ("deck_size", np.int64),
        ("pile", np.int64),
        ("top", np.int64),
        ("suit", np.int64),
        ("turn", np.int64),
        ("moves", np.int64),
        ("random", np.uint64),
    ]
)
Table: TypeAlias = Any  # one record of `TABLE`


@jit
def below(table: Table, bound: int) -> int:
    """A random number from the table's own generator, a 64-bit linear congruential one."""
    table.random = table.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(table.random >> np.uint64(33)) * bound >> 31)


@jit
def shuffle_in(table: Table, cards: int) -> None:
    """Makes a new deck of `cards`."""
    size = 0
    for card in range(52):
        if cards >> card & 1:
            place = below(table, size + 1)
            table.deck[size] = table.deck[place]
            table.deck[place] = card
            size += 1
    table.deck_size = size


@jit
def take(table: Table, seat: int) -> int:
    table.deck_size -= 1
    card: int = table.deck[table.deck_size]
    table.order[seat, count(table.hands[seat])] = card
    table.hands[seat] |= 1 << card
    return card


@jit
def deal(table: Table, first: int) -> None:
    """Deals from a full deck."""
    for seat in range(2):
        table.hands[seat] = 0
        table.recalled[seat][:] = 0
        note_deal(table.trails[seat], HAND_SIZE)
        for _ in range(HAND_SIZE):
            take(table, seat)
    table.deck_size -= 1
    table.top = table.deck[table.deck_size]
    table.pile = 1 << table.top
    table.suit = table.top // 13
    table.turn = first
    table.moves = 0


@jit
def position_of(table: Table, seat: int) -> Position:
    theirs = count(table.hands[1 - seat])
    hand = table.hands[seat]
    return Position(hand, table.pile, table.top, table.suit, theirs, table.deck_size, table.moves)


@jit
def make_move(table: Table, move: int) -> None:
    seat = table.turn
    table.turn = 1 - seat
    table.moves += 1
    if move != NO_CARD:
        card = move // 4
        note_play(table.trails[seat], table.top, table.suit, card, move % 4)
        table.hands[seat] ^= 1 << card
        found = False
        for place in range(count(table.hands[seat])):
            found = found or table.order[seat, place] == card
            if found:
                table.order[seat, place] = table.order[seat, place + 1]
        table.pile |= 1 << card
        table.top = card
        table.suit = move % 4
        return
    if table.deck_size or count(table.pile) > 1:
        recall_draw(position_of(table, seat), table.recalled[seat])
    if not table.deck_size:
        shuffle_in(table, table.pile ^ 1 << table.top)
        table.pile = 1 << table.top
    if table.deck_size:
        fitted = fitting(table.top, table.suit) >> take(table, seat) & 1 == 1
        note_draw(table.trails[seat], table.top, table.suit, fitted)
        if fitted:
            table.turn = seat
        if not table.deck_size:
            for holder in range(2):
                note_empty_deck(table.trails[holder], table.hands[holder])


@jit
def classic_move(table: Table) -> int:
    hand = table.hands[table.turn]
    playable = hand & fitting(table.top, table.suit)
    if playable & PLAIN:
        playable &= PLAIN
    for place in range(count(hand)):
        card: int = table.order[table.turn, place]
        if playable >> card & 1:
            if PLAIN >> card & 1:
                return 4 * card + card // 13
            rest = hand ^ 1 << card
            named, best = 0, -1
            for suit in range(4):
                strength = 17 * count(rest & of_suit(suit)) + 16 * (rest >> 13 * suit + 6 & 1)
                if strength > best:
                    named, best = suit, strength
            return 4 * card + named
    return NO_CARD


@jit
def easy_move(table: Table) -> int:
    playable = table.hands[table.turn] & fitting(table.top, table.suit)
    if not playable:
        return NO_CARD
    for _ in range(below(table, count(playable))):
        playable &= playable - 1
    card = count((playable & -playable) - 1)
    return 4 * card + (below(table, 4) if EIGHTS >> card & 1 else card // 13)
