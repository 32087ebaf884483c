"""What one player's moves have given away about their hand. All of it is public.

Each hidden card has a slot with two masks of what it may be. The *wary* mask uses only the rules:
a drawn card fitted or it did not. The *trusting* mask also supposes that the player draws, or
spends an eight, only when stuck. The network sees both, and how often trust was misplaced.

Which slot a played card came from is a guess, so only `KNOWN` is certain.
"""

from typing import TypeAlias

from engine.expert.masks import ALL, EIGHTS, PLAIN, fitting, of_suit

Trail: TypeAlias = list[int]

# Places in a trail.
SLOTS = 0  # how many cards are hidden
KNOWN = 1  # cards still held that were exposed when the deck ran out
PLAYS = 2
DRAWS = 3
BLUFFS = 4  # moves that contradicted the trusting view
DOUBT = 5  # summed over draws, the slots that might have followed suit
NAMED = 6  # the suit last named and not drawn on since, or -1
SINCE_NAMED = 7  # cards of that suit played since
CHOSEN = 8  # the suit last moved to by rank, or -1
LEFT = 9  # the suit which that move left, or -1
FOLLOWED = 10  # for each suit, how often it was followed since it was last drawn on
AVOIDED = FOLLOWED + 4  # likewise, how often it was left by rank
WARY = AVOIDED + 4  # 52 masks, the oldest slot first
TRUSTING = WARY + 52
TRAIL_SIZE = TRUSTING + 52


def new_trail(cards: int) -> Trail:
    trail = [0] * TRAIL_SIZE
    trail[SLOTS] = cards
    trail[NAMED] = trail[CHOSEN] = trail[LEFT] = -1
    for slot in range(cards):
        trail[WARY + slot] = trail[TRUSTING + slot] = ALL
    return trail


def note_draw(trail: Trail, top: int, suit: int, fitted: bool) -> None:
    fit = fitting(top, suit)
    trail[FOLLOWED + suit] = trail[AVOIDED + suit] = 0
    slots = trail[SLOTS]
    for slot in range(slots):
        if trail[TRUSTING + slot] & of_suit(suit):
            trail[DOUBT] += 1
    if _rule_out(trail, fit):
        trail[BLUFFS] += 1
    trail[WARY + slots] = trail[TRUSTING + slots] = fit if fitted else ALL ^ fit
    trail[SLOTS] += 1
    trail[DRAWS] += 1
    if trail[NAMED] == suit:
        trail[NAMED] = -1
    if trail[CHOSEN] == suit:
        trail[CHOSEN] = -1


def note_play(trail: Trail, top: int, suit: int, card: int, follow: int) -> None:
    """`card` was laid on `top` while `suit` was to follow, and now `follow` is."""
    bit = 1 << card
    if trail[KNOWN] & bit:
        trail[KNOWN] ^= bit
    else:
        _give_up_slot(trail, card)
    trail[PLAYS] += 1
    if bit & EIGHTS:
        _rule_out(trail, fitting(top, suit) & PLAIN)
        trail[NAMED] = follow
        trail[SINCE_NAMED] = 0
        return
    if follow == trail[NAMED]:
        trail[SINCE_NAMED] += 1
    if follow == suit:
        trail[FOLLOWED + suit] += 1
    else:
        trail[AVOIDED + suit] += 1
        trail[CHOSEN] = follow
        trail[LEFT] = suit


def note_empty_deck(trail: Trail, hand: int) -> None:
    """With no deck, each player can tell the other's hand: it is all that they cannot see."""
    trail[SLOTS] = 0
    trail[KNOWN] = hand


def _rule_out(trail: Trail, cards: int) -> bool:
    """Trust that the player holds none of `cards`. Returns whether that cannot be so."""
    contradicted = trail[KNOWN] & cards != 0
    for place in range(TRUSTING, TRUSTING + trail[SLOTS]):
        if trail[place] & ~cards:
            trail[place] &= ~cards
        else:
            contradicted = True
    return contradicted


def _give_up_slot(trail: Trail, card: int) -> None:
    slots = trail[SLOTS]
    source = _oldest_slot(trail, TRUSTING, card)
    if source < 0:
        trail[BLUFFS] += 1
        source = max(_oldest_slot(trail, WARY, card), 0)
        # Whoever hid one card of a suit may be hiding more.
        for slot in range(slots):
            trail[TRUSTING + slot] |= trail[WARY + slot] & (of_suit(card // 13) | EIGHTS)
    for slot in range(source, slots - 1):
        trail[WARY + slot] = trail[WARY + slot + 1]
        trail[TRUSTING + slot] = trail[TRUSTING + slot + 1]
    trail[SLOTS] -= 1


def _oldest_slot(trail: Trail, view: int, card: int) -> int:
    for slot in range(trail[SLOTS]):
        if trail[view + slot] >> card & 1:
            return slot
    return -1
