"""The endgame as integers, with what each move does worked out ahead of the search.

A search asks whether one player, the *attacker*, can go out against the other, the *defender*.

A *board* has one byte for each rank, its *column*: the attacker's four suits in the low half
and the defender's in the high half.

A *layout* counts the columns of each kind, one digit a kind, and forgets which rank is which.
The rules only ever ask whether two ranks are equal, so boards with the same layout are the same
game, and are solved once. Eights have digits of their own: how many each side holds.

A *key* is a layout plus a number for the top card: its suit, and what is left in its column.
"""

from functools import cache, lru_cache
from typing import TypeAlias

from engine.cards import EIGHT, RANKS, SUITS, Card, Suit
from engine.endgame import Position

ATTACKER, DEFENDER = 0, 1

# Moves are tried cheapest first. These costs change how long a search takes, never its answer.
COST_PER_REPLY = 2
COST_OF_SHORTER_SUIT = 3  # it leaves the opponent with more of the suit than the mover
COST_OF_EIGHT = 7
COST_OF_EMPTY_NAMING = 5  # the attacker names a suit and holds none of it
REBATE_ON_SPARE_EIGHT = 6  # the defender holds more eights, and can afford to block with one

# What a move adds to the layout, to the key and to its own cost, given its column.
Effect: TypeAlias = tuple[int, int, int]
# A plain tuple, because the search unpacks one faster than a named one.
Move: TypeAlias = tuple[
    int,  # the card
    int,  # the cards that fit afterwards
    int,  # the card's column
    dict[int, Effect],  # by what that column holds
    int,  # the mover's cards in the suit led
    int,  # the opponent's cards in the suit led
    list[list[int]],  # more cost, by how many of those each holds
]

_COLUMNS = [column for column in range(256) if not column & column >> 4]  # no card held twice
_KINDS = {column: kind for kind, column in enumerate(_COLUMNS)}
_BASE = len(RANKS)
_TOPS = len(SUITS) * len(_KINDS)  # every layout is a multiple of this
SPARE_DIGIT = _TOPS * _BASE ** (len(_KINDS) + 1)  # the first that no layout uses


def _shift(rank: int) -> int:
    return 8 * (rank - RANKS.start)


def _bit(card: Card, side: int) -> int:
    return 1 << _shift(card.rank) + 4 * side + card.suit


HANDS = tuple(sum(0xF << _shift(rank) + 4 * side for rank in RANKS) for side in (0, 1))
_EIGHTS = 0xFF << _shift(EIGHT)
_SUITS = tuple(sum(0x11 << _shift(rank) + suit for rank in RANKS) & ~_EIGHTS for suit in SUITS)


def encode(position: Position, attacker: int) -> tuple[int, int, int, int]:
    """The side to move, the board, the cards that fit, and the layout."""
    hands = position.hands[attacker], position.hands[1 - attacker]
    board = sum(_bit(card, side) for side, hand in enumerate(hands) for card in hand)
    layout = sum(_digit(rank == EIGHT, board >> _shift(rank) & 0xFF) for rank in RANKS)
    return position.turn ^ attacker, board, _fitting(position.top.rank, position.suit), layout


@lru_cache(maxsize=2**15)
def moves(playable: int) -> tuple[Move, ...]:
    """The moves that these cards of one side allow."""
    eights = playable & _EIGHTS
    playable ^= eights & eights - 1  # eights are all alike, so the lowest stands for the rest
    found: list[Move] = []
    while playable:
        card = playable & -playable
        playable ^= card
        found += _moves_with(card)
    return tuple(found)


@cache
def _moves_with(card: int) -> list[Move]:
    index, place = divmod(card.bit_length() - 1, 8)
    rank, side = RANKS[index], place // 4
    eight, shift = rank == EIGHT, _shift(rank)
    return [
        (
            card,
            _fitting(rank, suit),
            0xFF << shift,
            {held << shift: effect for held, effect in _effects(eight, place, suit).items()},
            _SUITS[suit] & HANDS[side],
            _SUITS[suit] & HANDS[1 - side],
            _suit_costs(eight, side),
        )
        for suit in (SUITS if eight else [SUITS[place % 4]])
    ]


@cache
def _effects(eight: bool, place: int, suit: Suit) -> dict[int, Effect]:
    """For each column that holds a card at `place`, the effect of playing it and leading `suit`."""
    effects = {}
    for column in _COLUMNS:
        if column >> place & 1:
            left = column ^ 1 << place
            change = _digit(eight, left) - _digit(eight, column)
            top = suit + len(SUITS) * (0 if eight else _KINDS[left])
            effects[column] = change, change + top, _column_cost(eight, place // 4, column)
    return effects


def _column_cost(eight: bool, side: int, column: int) -> int:
    held = (column & 0xF).bit_count(), (column >> 4).bit_count()
    if not eight:
        return COST_PER_REPLY * held[1 - side]
    spare = side == DEFENDER and held[DEFENDER] > held[ATTACKER]
    return COST_OF_EIGHT - REBATE_ON_SPARE_EIGHT * spare


@cache
def _suit_costs(eight: bool, side: int) -> list[list[int]]:
    def cost(mine: int, theirs: int) -> int:
        kept = mine if eight else mine - 1
        return (
            COST_PER_REPLY * theirs
            + COST_OF_SHORTER_SUIT * (theirs > kept)
            + COST_OF_EMPTY_NAMING * (eight and side == ATTACKER and not kept)
        )

    lengths = range(len(RANKS))
    return [[cost(mine, theirs) for theirs in lengths] for mine in lengths]


def _fitting(rank: int, suit: Suit) -> int:
    return _SUITS[suit] | 0xFF << _shift(rank) | _EIGHTS


@cache
def _digit(eight: bool, column: int) -> int:
    """What one column adds to the layout."""
    if eight:
        return _TOPS * ((column & 0xF).bit_count() + _BASE * (column >> 4).bit_count())
    return _TOPS * int(_BASE ** (_KINDS[column] + 1)) if column else 0
