"""The features of a fight with open hands, once the deck has run out."""

from engine.expert.masks import PLAIN, count, fitting, of_suit, rank_mates
from engine.expert.survey import Numbers
from engine.expert.trail import (
    KNOWN,
    SLOTS,
    Trail,
)
from engine.expert.view import Position

# What stands for the features of exposed cards, until there are any.
_NO_GRIP, _NO_DUEL = (0.0,) * 19, (0.0,) * 14


def describe_grip(position: Position, theirs: Trail) -> Numbers:
    """With hands exposed, a card that cannot be answered makes the other side take the pile."""
    hand, exposed = position.hand & PLAIN, theirs[KNOWN] & PLAIN
    if not theirs[KNOWN]:
        return _NO_GRIP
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
        count(rank_mates(exposed)) / 32,
        count(hand & ~rank_mates(exposed)) / 12,
        count(exposed & ~rank_mates(hand)) / 12,
        min(count(exposed & fit), 12) / 6,
        1.0 * (exposed & fit == 0),
        1.0 * (count(exposed & fit) == 1),
        min(theirs[SLOTS], 6) / 3,
        min(count(exposed), 6) / 3,
        min(count(_lone(exposed) & ~fit), 4) / 2,
        min(count(_lone(hand)), 4) / 2,
    )


def describe_duel(position: Position, theirs: Trail, suit: int) -> Numbers:
    """Our cards against their exposed ones: who can keep play in a suit, and who can leave it."""
    if not theirs[KNOWN]:
        return _NO_DUEL
    cards = of_suit(suit)
    hand, exposed = position.hand & PLAIN, theirs[KNOWN] & PLAIN
    held, opposed = hand & cards, exposed & cards
    my_exits, their_exits = rank_mates(hand ^ held), rank_mates(exposed ^ opposed)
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
        1.0 * (opposed & rank_mates(1 << position.top) != 0),
        min(count(hidden & ~my_exits), 4) / 2,
        min(count(cards & position.pile), 6) / 4,
    )


def answerable(hand: int) -> int:
    """The cards that one of these plain cards could be laid on."""
    covered = rank_mates(hand)
    for suit in range(4):
        if hand & of_suit(suit):
            covered |= of_suit(suit)
    return covered


def _lone(cards: int) -> int:
    """Those of the plain `cards` that have no other of their suit or rank."""
    lone = 0
    for suit in range(4):
        if count(cards & of_suit(suit)) == 1:
            lone |= cards & of_suit(suit) & ~rank_mates(cards & ~of_suit(suit))
    return lone
