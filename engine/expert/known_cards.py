"""Features of the opponent's cards that became known when the deck ran out."""

from engine.expert.belief import KNOWN, SLOTS, Belief
from engine.expert.masks import PLAIN, count, fitting, of_suit, same_rank
from engine.expert.shared import Numbers
from engine.expert.state import Snapshot

# What stands for the features of exposed cards, until there are any.
_NO_KNOWN_CARDS, _NO_KNOWN_SUIT = (0.0,) * 19, (0.0,) * 14


def describe_known_cards(position: Snapshot, theirs: Belief) -> Numbers:
    """With hands exposed, a card that cannot be answered makes the other side take the pile."""
    hand, exposed = position.hand & PLAIN, theirs[KNOWN] & PLAIN
    if not theirs[KNOWN]:
        return _NO_KNOWN_CARDS
    buried = position.pile ^ 1 << position.top
    fit = fitting(position.top, position.suit) & PLAIN
    ours = hand & ~answerable(exposed)
    safe = answerable(hand)
    threats = exposed & ~safe
    size = max(count(buried), 1)
    return (
        min(count(ours), 1) / 1,
        min(count(ours), 12) / 6,
        min(count(ours & fit), 2) / 2,
        min(count(ours & answerable(exposed & fit)), 4) / 2,
        min(count(threats), 1) / 1,
        min(count(threats), 12) / 6,
        min(count(threats & fit), 4) / 2,
        count(buried & fit & ~safe) / size,
        count(buried & PLAIN & ~answerable(exposed)) / size,
        count(same_rank(exposed)) / 32,
        count(hand & ~same_rank(exposed)) / 12,
        count(exposed & ~same_rank(hand)) / 12,
        min(count(exposed & fit), 12) / 6,
        1.0 * (exposed & fit == 0),
        1.0 * (count(exposed & fit) == 1),
        min(theirs[SLOTS], 6) / 3,
        min(count(exposed), 6) / 3,
        min(count(_lone(exposed) & ~fit), 4) / 2,
        min(count(_lone(hand)), 4) / 2,
    )


def describe_known_suit(position: Snapshot, theirs: Belief, suit: int) -> Numbers:
    """Our cards against their exposed ones: who can keep play in a suit, and who can leave it."""
    if not theirs[KNOWN]:
        return _NO_KNOWN_SUIT
    cards = of_suit(suit)
    hand, exposed = position.hand & PLAIN, theirs[KNOWN] & PLAIN
    held, opposed = hand & cards, exposed & cards
    my_exits, their_exits = same_rank(hand ^ held), same_rank(exposed ^ opposed)
    hidden = cards & ~(hand | exposed | position.pile)
    keeping, kept = count(held & ~their_exits), count(opposed & ~my_exits)
    return (
        min(count(opposed), 1) / 1,
        1.0 * (count(opposed) > 1),
        count(opposed) / 6,
        max(-3, min(count(held) - count(opposed), 3)) / 3,
        min(keeping, 1) / 1,
        keeping / 6,
        min(kept, 1) / 1,
        kept / 6,
        min(count(opposed & their_exits), 4) / 2,
        min(count(held & my_exits & ~their_exits), 4) / 2,
        min(count(held & their_exits), 4) / 2,
        1.0 * (opposed & same_rank(1 << position.top) != 0),
        min(count(hidden & ~my_exits), 4) / 2,
        min(count(cards & position.pile), 6) / 4,
    )


def answerable(hand: int) -> int:
    """The cards that one of these plain cards could be laid on."""
    covered = same_rank(hand)
    for suit in range(4):
        if hand & of_suit(suit):
            covered |= of_suit(suit)
    return covered


def _lone(cards: int) -> int:
    """Those of the plain `cards` that have no other of their suit or rank."""
    lone = 0
    for suit in range(4):
        if count(cards & of_suit(suit)) == 1:
            lone |= cards & of_suit(suit) & ~same_rank(cards & ~of_suit(suit))
    return lone
