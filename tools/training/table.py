"""A fast, mutable copy of the rules and of the fixed opponents that Expert trains against.

Tips is left out on purpose: it is the yardstick that Expert has never met.
"""

from typing import Any, TypeAlias

import numpy as np

from engine.expert.masks import ALL, EIGHTS, NO_CARD, PLAIN, count, fitting, lowest, of_suit, points
from engine.expert.options import BLOCKING_REPEATS
from engine.expert.state import MAX_MOVES, Key, Snapshot, key_of
from engine.rules import STANDARD
from tools.training.compiled import inner

HAND_SIZE = STANDARD.hand_size
NOBODY = NOTHING = -1

TABLE = np.dtype(
    [
        ("hands", np.int64, 2),
        ("order", np.int64, (2, 52)),  # each hand in the order received
        ("deck", np.int64, 52),  # the next card last
        ("deck_size", np.int64),
        ("pile", np.int64),
        ("top", np.int64),
        ("suit", np.int64),
        ("turn", np.int64),
        ("first", np.int64),
        ("moves", np.int64),
        ("winner", np.int64),
        ("random", np.uint64),
    ]
)
Table: TypeAlias = Any  # one record of `TABLE`


@inner
def uniform(table: Table) -> float:
    """A random fraction from the table's own generator, a 64-bit linear congruential one."""
    table.random = table.random * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return float(table.random >> np.uint64(32)) / 2**32


@inner
def below(table: Table, bound: int) -> int:
    return int(uniform(table) * bound)


@inner
def deal(table: Table, first: int) -> None:
    _shuffle_in(table, ALL)
    while EIGHTS >> table.deck[51 - 2 * HAND_SIZE] & 1:
        _shuffle_in(table, ALL)
    for seat in range(2):
        table.hands[seat] = 0
        for _ in range(HAND_SIZE):
            _take(table, seat)
    table.deck_size -= 1
    table.top = table.deck[table.deck_size]
    table.pile = 1 << table.top
    table.suit = table.top // 13
    table.turn = table.first = first
    table.moves = 0
    table.winner = NOBODY


@inner
def position_of(table: Table, seat: int) -> Snapshot:
    hand, theirs = table.hands[seat], count(table.hands[1 - seat])
    left = MAX_MOVES - table.moves
    return Snapshot(hand, table.pile, table.top, table.suit, theirs, table.deck_size, left)


@inner
def make_move(table: Table, move: int, visited: list[Key]) -> int:
    """Returns the card drawn, or `NOTHING`."""
    seat, drawn = table.turn, NOTHING
    table.turn = 1 - seat
    table.moves += 1
    if move != NO_CARD:
        _lay(table, seat, move)
    elif table.deck_size or count(table.pile) > 1:
        if not table.deck_size:
            _shuffle_in(table, table.pile ^ 1 << table.top)
            table.pile = 1 << table.top
        drawn = _take(table, seat)
        if fitting(table.top, table.suit) >> drawn & 1:
            table.turn = seat
    key = key_of(table.hands[table.turn], table.hands[1 - table.turn], table.top, table.suit)
    visited.append(key)
    if not table.hands[seat]:
        table.winner = seat
    elif table.moves == MAX_MOVES or visited.count(key) == BLOCKING_REPEATS:
        early, late = table.hands[table.first], table.hands[1 - table.first]
        ahead = (count(early), points(early)) < (count(late), points(late))
        table.winner = table.first if ahead else 1 - table.first
    return drawn


@inner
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


@inner
def easy_move(table: Table) -> int:
    playable = table.hands[table.turn] & fitting(table.top, table.suit)
    if not playable:
        return NO_CARD
    for _ in range(below(table, count(playable))):
        playable &= playable - 1
    card = lowest(playable)
    return 4 * card + (below(table, 4) if EIGHTS >> card & 1 else card // 13)


@inner
def _shuffle_in(table: Table, cards: int) -> None:
    """Makes a new deck of `cards`."""
    size = 0
    for card in range(52):
        if cards >> card & 1:
            place = below(table, size + 1)
            table.deck[size] = table.deck[place]
            table.deck[place] = card
            size += 1
    table.deck_size = size


@inner
def _take(table: Table, seat: int) -> int:
    table.deck_size -= 1
    card: int = table.deck[table.deck_size]
    table.order[seat, count(table.hands[seat])] = card
    table.hands[seat] |= 1 << card
    return card


@inner
def _lay(table: Table, seat: int, move: int) -> None:
    card = move // 4
    table.hands[seat] ^= 1 << card
    found = False
    for place in range(count(table.hands[seat])):
        found = found or table.order[seat, place] == card
        if found:
            table.order[seat, place] = table.order[seat, place + 1]
    table.pile |= 1 << card
    table.top = card
    table.suit = move % 4
