"""The endgame's cards as bits, with what each move does worked out ahead of the search.

A *bitboard* is the thirteen columns of `engine.search.layout` side by side, the twos lowest.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from engine.cards import DECK, EIGHT, RANKS, SUITS, Suit
from engine.endgame import Position
from engine.search import layout


class Costs(NamedTuple):
    """Moves are tried cheapest first. Costs change how long a search takes, never its answer.

    They favour leaving few replies, leading a suit in which the mover is longer, and keeping
    eights.
    """

    suit_reply: int  # for each card of the suit led that the opponent holds
    rank_reply: int  # for each card of the rank
    own_rank: int  # for each other card of the rank that the mover holds
    shorter_suit: int  # the opponent is left with more of the suit than the mover
    eight: int
    spare_eight: int  # instead, when the mover holds more eights than the opponent
    empty_naming: int  # the mover holds none of the suit it names


# The attacker's, then the defender's: fitted to make searches of random deals small, and rounded.
COSTS = Costs(3, 5, 1, 3, 11, 11, 7), Costs(2, 2, -1, 4, 10, 1, 0)

# What a move adds to the layout, what it adds to make the next key, and its cost.
Effect: TypeAlias = tuple[int, int, int]
# A plain tuple, because the search unpacks one faster than a named one.
BitMove: TypeAlias = tuple[
    int,  # the card
    int,  # the cards that fit afterwards
    int,  # the mask of the card's column in a bitboard
    dict[int, Effect],  # by what that column holds
    int,  # the mask of the suit's lengths in a key
    dict[int, int],  # more cost, by those lengths
]

_SHIFTS = {rank: 8 * index for index, rank in enumerate(RANKS)}
_BITS = {card: 1 << _SHIFTS[card.rank] + card.suit for card in DECK}  # in the attacker's hand
_EIGHTS = 0xFF << _SHIFTS[EIGHT]
_SUITS = [sum(0x11 << shift + suit for shift in _SHIFTS.values()) for suit in SUITS]
HANDS = sum(_BITS.values()), sum(_BITS.values()) << 4


def encode(position: Position, attacker: int) -> tuple[int, int, int, int]:
    """The side to move, the bitboard, the cards that fit, and the layout."""
    first, second = (sum(map(_BITS.__getitem__, hand)) for hand in position.hands)
    bitboard = second | first << 4 if attacker else first | second << 4
    columns = map(
        layout.of_column, bitboard.to_bytes(len(RANKS), "little"), map(EIGHT.__eq__, RANKS)
    )
    fit = _fitting(position.top.rank, position.suit)
    return position.turn ^ attacker, bitboard, fit, sum(columns, layout.EMPTY)


@lru_cache(maxsize=2**15)
def moves(playable: int) -> tuple[BitMove, ...]:
    """The moves that these cards of one side allow."""
    eights = playable & _EIGHTS
    playable ^= eights & eights - 1  # eights are all alike, so the lowest stands for the rest
    lowest = playable & -playable
    return _moves_with(lowest) + moves(playable ^ lowest) if playable else ()


@cache
def _moves_with(card: int) -> tuple[BitMove, ...]:
    index, place = divmod(card.bit_length() - 1, 8)
    rank, side = RANKS[index], place // 4
    eight, shift = rank == EIGHT, _SHIFTS[rank]
    return tuple(
        (
            card,
            _fitting(rank, suit),
            0xFF << shift,
            {held << shift: effect for held, effect in _effects(eight, place, suit).items()},
            layout.length_mask(suit),
            _suit_costs(eight, side, suit),
        )
        for suit in (SUITS if eight else [SUITS[place % 4]])
    )


@cache
def _effects(eight: bool, place: int, suit: Suit) -> dict[int, Effect]:
    """For each column that holds a card at `place`, the effect of playing it and leading `suit`."""
    side, effects = place // 4, {}
    for column in layout.COLUMNS:
        if column >> place & 1:
            left = column ^ 1 << place
            change = layout.of_column(left, eight) - layout.of_column(column, eight)
            top = layout.of_top(suit, 0 if eight else left, 1 - side)
            effects[column] = change, change + top, _column_cost(eight, side, column)
    return effects


def _column_cost(eight: bool, side: int, column: int) -> int:
    costs, held = COSTS[side], ((column & 0xF).bit_count(), (column >> 4).bit_count())
    mine, theirs = held[side], held[1 - side]
    if eight:
        return costs.spare_eight if mine > theirs else costs.eight
    return costs.rank_reply * theirs + costs.own_rank * (mine - 1)


@cache
def _suit_costs(eight: bool, side: int, suit: Suit) -> dict[int, int]:
    """By the lengths that the move leaves in the suit it leads."""
    costs = COSTS[side]
    return {
        layout.of_lengths(suit, *held): costs.suit_reply * held[1 - side]
        + costs.shorter_suit * (held[1 - side] > held[side])
        + costs.empty_naming * (eight and not held[side])
        for held in product(range(len(RANKS)), repeat=2)
    }


def _fitting(rank: int, suit: Suit) -> int:
    return _SUITS[suit] | 0xFF << _SHIFTS[rank] | _EIGHTS
