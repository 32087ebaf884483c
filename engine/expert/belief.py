"""What one player's moves have given away about their hand. All of it is public.

Each hidden card has a slot with two masks of what it may be. The *possible* mask uses only the
rules: a drawn card fitted or it did not. The *likely* mask also supposes that the player draws, or
plays an eight, only when stuck. The network sees both, and how often that proved wrong.

Which slot a played card came from is a guess, so only `KNOWN` is certain.
"""

from typing import TypeAlias

from engine.expert.masks import ALL, EIGHTS, PLAIN, fitting, of_suit

Belief: TypeAlias = list[int]

# Places in a belief.
SLOTS = 0  # how many cards are hidden
KNOWN = 1  # cards still held that were exposed when the deck ran out
PLAYS = 2
DRAWS = 3
BLUFFS = 4  # moves that contradicted the likely masks
BLUFF_CHANCES = 5  # summed over draws, the slots that might have followed suit
NAMED = 6  # the suit last named and not drawn on since, or -1
SINCE_NAMED = 7  # cards of that suit played since
CHOSEN = 8  # the suit last moved to by rank, or -1
LEFT = 9  # the suit which that move left, or -1
KNOWN_SKIPS = 10  # draws made although a known plain card fitted
FOLLOWED = 11  # for each suit, how often it was followed since it was last drawn on
AVOIDED = FOLLOWED + 4  # likewise, how often it was left by rank
POSSIBLE = AVOIDED + 4  # 52 masks, the oldest slot first
LIKELY = POSSIBLE + 52
BELIEF_SIZE = LIKELY + 52


def new_belief(cards: int) -> Belief:
    belief = [0] * BELIEF_SIZE
    belief[SLOTS] = cards
    belief[NAMED] = belief[CHOSEN] = belief[LEFT] = -1
    for slot in range(cards):
        belief[POSSIBLE + slot] = belief[LIKELY + slot] = ALL
    return belief


def note_draw(belief: Belief, top: int, suit: int, fitted: bool) -> None:
    fit = fitting(top, suit)
    belief[FOLLOWED + suit] = belief[AVOIDED + suit] = 0
    slots = belief[SLOTS]
    for slot in range(slots):
        if belief[LIKELY + slot] & of_suit(suit):
            belief[BLUFF_CHANCES] += 1
    if _rule_out(belief, fit):
        belief[BLUFFS] += 1
    if belief[KNOWN] & fit & PLAIN:
        belief[KNOWN_SKIPS] += 1
    belief[POSSIBLE + slots] = belief[LIKELY + slots] = fit if fitted else ALL ^ fit
    belief[SLOTS] += 1
    belief[DRAWS] += 1
    if belief[NAMED] == suit:
        belief[NAMED] = -1
    if belief[CHOSEN] == suit:
        belief[CHOSEN] = -1


def note_play(belief: Belief, top: int, suit: int, card: int, follow: int) -> None:
    """`card` was laid on `top` while `suit` was to follow, and now `follow` is."""
    bit = 1 << card
    if belief[KNOWN] & bit:
        belief[KNOWN] ^= bit
    else:
        _remove_slot(belief, card)
    belief[PLAYS] += 1
    if bit & EIGHTS:
        _rule_out(belief, fitting(top, suit) & PLAIN)
        belief[NAMED] = follow
        belief[SINCE_NAMED] = 0
        return
    if follow == belief[NAMED]:
        belief[SINCE_NAMED] += 1
    if follow == suit:
        belief[FOLLOWED + suit] += 1
    else:
        belief[AVOIDED + suit] += 1
        belief[CHOSEN] = follow
        belief[LEFT] = suit


def note_empty_deck(belief: Belief, hand: int) -> None:
    """With no deck, each player can tell the other's hand: it is all that they cannot see."""
    belief[SLOTS] = 0
    belief[KNOWN] = hand


def _rule_out(belief: Belief, cards: int) -> bool:
    """Supposes that the player holds none of `cards`. Returns whether that cannot be so."""
    contradicted = belief[KNOWN] & cards != 0
    for place in range(LIKELY, LIKELY + belief[SLOTS]):
        if belief[place] & ~cards:
            belief[place] &= ~cards
        else:
            contradicted = True
    return contradicted


def _remove_slot(belief: Belief, card: int) -> None:
    slots = belief[SLOTS]
    source = _oldest_slot(belief, LIKELY, card)
    if source < 0:
        belief[BLUFFS] += 1
        source = max(_oldest_slot(belief, POSSIBLE, card), 0)
        # Whoever hid one card of a suit may be hiding more.
        for slot in range(slots):
            belief[LIKELY + slot] |= belief[POSSIBLE + slot] & (of_suit(card // 13) | EIGHTS)
    for slot in range(source, slots - 1):
        belief[POSSIBLE + slot] = belief[POSSIBLE + slot + 1]
        belief[LIKELY + slot] = belief[LIKELY + slot + 1]
    belief[SLOTS] -= 1


def _oldest_slot(belief: Belief, masks: int, card: int) -> int:
    for slot in range(belief[SLOTS]):
        if belief[masks + slot] >> card & 1:
            return slot
    return -1
