"""One number that says all that matters about an endgame, and what can be read straight off it.

A search asks whether one player, the *attacker*, can go out against the other, the *defender*.
The cards held in one rank are its *column*, a byte: the attacker's four suits in the low half,
the defender's in the high half.

A *layout* counts the columns of each kind and forgets which rank is which. The rules only ever
ask whether two ranks are equal, so positions with one layout are the same game and are solved
once. A *key* is a layout plus the top card and the side to move. Both are sums of small
counters, so a move changes them by one addition. From the lowest bit up, a key holds:

    the suit to follow, and the side to move
    each side's eights
    for each two suits, their *links*: ranks that can carry play from one to the other
    each side's length in each suit
    the kind of column that the top card has left
    for each kind of column, how many there are
"""

from functools import cache
from itertools import combinations

from engine.cards import RANKS, SUITS

ATTACKER, DEFENDER = 0, 1
# No card is held twice. The rare, full columns go last, which keeps most keys short and quick.
COLUMNS = sorted((column for column in range(256) if not column & column >> 4), key=int.bit_count)

# Links and lengths are five-bit counters that start at 15, so that one bit says "there are any".
_WIDTH, _START, _ANY = 5, 15, 16
_TURN = 1 << 2
_EIGHTS = (1 << 3, 1 << 6)
_LINKS = {pair: 1 << 9 + _WIDTH * n for n, pair in enumerate(combinations(range(4), 2))}
_LENGTHS = [[1 << 39 + _WIDTH * (4 * side + suit) for suit in SUITS] for side in (0, 1)]
_TOP_KIND = 1 << 79
_KINDS = {column: kind for kind, column in enumerate(COLUMNS)}
_KIND_COUNTS: list[int] = [len(RANKS) ** kind << 86 for kind in range(len(COLUMNS))]

EMPTY = _START * (sum(_LINKS.values()) + sum(map(sum, _LENGTHS)))
SPARE_DIGIT = _KIND_COUNTS[-1] * len(RANKS)  # above every key
_ANY_LINK = _ANY * sum(_LINKS.values())
# The suit, the turn and the eights; which links exist; which suits the attacker holds.
SUMMARY = (1 << 9) - 1 | _ANY_LINK | _ANY * sum(_LENGTHS[ATTACKER])


@cache
def of_column(column: int, eights: bool) -> int:
    """What one column adds to `EMPTY`."""
    places = [divmod(place, 4) for place in range(8) if column >> place & 1]
    if eights:
        return sum(_EIGHTS[side] for side, _ in places)
    lengths = sum(_LENGTHS[side][suit] for side, suit in places)
    links = sum(_link(one, other) for (_, one), (_, other) in combinations(places, 2))
    return lengths + links + (_KIND_COUNTS[_KINDS[column]] if column else 0)


def of_top(suit: int, column: int, side: int) -> int:
    """What turns a layout into a key. `column` is the rest of the top card's; 0 for an eight."""
    links = sum(_link(suit, place % 4) for place in range(8) if column >> place & 1)
    return suit + _TURN * side + links + _TOP_KIND * _KINDS[column]


def of_lengths(suit: int, attacker: int, defender: int) -> int:
    """What `key & length_mask(suit)` is when the sides hold so many of the suit."""
    units = _LENGTHS[ATTACKER][suit], _LENGTHS[DEFENDER][suit]
    return units[0] * (_START + attacker) + units[1] * (_START + defender)


def length_mask(suit: int) -> int:
    return ((1 << _WIDTH) - 1) * (_LENGTHS[ATTACKER][suit] + _LENGTHS[DEFENDER][suit])


@cache
def hopeless(summary: int) -> bool:
    """True only if the attacker cannot go out; false says nothing. Takes `key & SUMMARY`.

    Linked suits form *islands*, and only an eight can move play from one island to another.
    """
    islands = _islands(summary & _ANY_LINK)
    needed = [suits for suits, held in islands if summary & held]
    attackers_eights, defenders_eights = summary // _EIGHTS[0] % 8, summary // _EIGHTS[1] % 8

    # The defender's eights need never change the island, so each trip costs the attacker one.
    trips = sum(summary % _TURN not in suits for suits in needed)
    if trips > attackers_eights:
        return True
    # With more eights, the defender keeps naming an island where the attacker holds nothing.
    has_refuge = 0 < len(needed) < len(islands)
    return has_refuge and defenders_eights > attackers_eights and bool(summary & _TURN)


@cache
def _islands(links: int) -> list[tuple[frozenset[int], int]]:
    """Each island's suits, and the bits of a key that say the attacker holds any of them."""
    islands = {frozenset([suit]) for suit in range(4)}
    for pair, unit in _LINKS.items():
        if links & _ANY * unit:
            joined = {island for island in islands if not island.isdisjoint(pair)}
            islands = islands - joined | {frozenset().union(*joined)}
    return [(suits, sum(_ANY * _LENGTHS[ATTACKER][suit] for suit in suits)) for suits in islands]


def _link(one: int, other: int) -> int:
    return _LINKS[min(one, other), max(one, other)]
