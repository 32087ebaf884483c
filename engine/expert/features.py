"""A position as the networks see it.

Suits are sorted (the one to follow, then by length) and ranks appear only as links between suits,
so positions that differ by a renaming look alike. Counts are scaled to lie near 0 to 1.
"""

from engine.expert.belief import KNOWN, LIKELY, POSSIBLE, SLOTS, Belief
from engine.expert.known_cards import answerable, describe_known_cards, describe_known_suit
from engine.expert.masks import ALL, EIGHTS, PLAIN, count, fitting, of_suit, same_rank
from engine.expert.odds import draw_chance, odds
from engine.expert.shared import Numbers, SharedFeatures, hand_size
from engine.expert.state import Snapshot

FEATURES = 290


def describe(
    position: Snapshot, drawing: bool, repeats: int, theirs: Belief, shared: SharedFeatures
) -> Numbers:
    """`position` with the opponent to move or, if `drawing`, with us about to draw."""
    hand, suit = position.hand, position.suit
    unseen = ALL ^ hand ^ position.pile
    second, third, fourth = _other_suits(hand, unseen, suit)
    return (
        _describe_suit(position, suit)
        + shared.suits[suit]
        + _describe_suit(position, second)
        + shared.suits[second]
        + _describe_suit(position, third)
        + shared.suits[third]
        + _describe_suit(position, fourth)
        + shared.suits[fourth]
        + _links(hand, suit, second, third, fourth)
        + _describe_hand(position, drawing)
        + _describe_reply(position, drawing, theirs)
        + shared.general
        + _describe_pile(position, theirs)
        + _describe_block(position, drawing, repeats)
        + describe_known_cards(position, theirs)
        + describe_known_suit(position, theirs, suit)
        + describe_known_suit(position, theirs, second)
        + describe_known_suit(position, theirs, third)
        + describe_known_suit(position, theirs, fourth)
    )


def _other_suits(hand: int, unseen: int, suit: int) -> tuple[int, int, int]:
    a = _sort_key(hand, unseen, (suit + 1) % 4)
    b = _sort_key(hand, unseen, (suit + 2) % 4)
    c = _sort_key(hand, unseen, (suit + 3) % 4)
    longest, shortest = max(a, b, c), min(a, b, c)
    return longest % 4, (a + b + c - longest - shortest) % 4, shortest % 4


def _sort_key(hand: int, unseen: int, suit: int) -> int:
    cards = of_suit(suit)
    return 64 * count(hand & cards) + 4 * count(unseen & cards) + suit


def _describe_suit(position: Snapshot, suit: int) -> Numbers:
    cards = of_suit(suit)
    unseen = PLAIN & ~(position.hand | position.pile)
    held, elsewhere = position.hand & cards, position.hand & PLAIN & ~cards
    length = count(held)
    top_rank = same_rank(1 << position.top)
    my_ranks, loose_ranks = same_rank(elsewhere), same_rank(unseen & ~cards)
    return (
        length > 0,
        length > 1,
        length > 2,
        length > 3,
        length / 6,
        held & top_rank != 0,
        unseen & cards & top_rank != 0,
        count(held & my_ranks) / 3,  # our bridges to other suits
        held & my_ranks != 0,
        count(held & ~loose_ranks) / 3,  # cards that nobody can answer by rank
        held & ~loose_ranks != 0,
        count(unseen & ~cards & same_rank(held)) / 8,  # their ways out of this suit
        count(unseen & cards & my_ranks) / 4,  # their cards that we can answer by rank
        count(unseen & cards & loose_ranks) / 8,  # their bridges
    )


def _links(hand: int, first: int, second: int, third: int, fourth: int) -> Numbers:
    """Ranks that the hand holds in both of two suits."""
    plain = hand & PLAIN
    a, b, c = same_rank(plain & of_suit(first)), of_suit(second), of_suit(third)
    d = plain & of_suit(fourth)
    return (
        min(count(a & plain & b), 3) / 2,
        min(count(a & plain & c), 3) / 2,
        min(count(a & d), 3) / 2,
        min(count(same_rank(plain & b) & plain & c), 3) / 2,
        min(count(same_rank(plain & b) & d), 3) / 2,
        min(count(same_rank(plain & c) & d), 3) / 2,
    )


def _describe_hand(position: Snapshot, drawing: bool) -> Numbers:
    hand = position.hand
    size, eights = count(hand), count(hand & EIGHTS)
    playable = count(hand & PLAIN & fitting(position.top, position.suit))
    lead = position.opponent_cards - size
    numbers = (
        drawing,
        drawing and playable > 0,
        eights > 0,
        eights > 1,
        eights > 2,
        eights > 3,
        size - eights <= 1,
        size - eights <= 2,
        size - eights <= 3,
        playable > 0,
        min(playable, 4) / 4,
        max(-4, min(lead, 4)) / 4,
        lead > 0,
        count(same_rank(hand & PLAIN)) / 32,
        EIGHTS >> position.top & 1,
    )
    return hand_size(size) + numbers


def _describe_reply(position: Snapshot, drawing: bool, theirs: Belief) -> Numbers:
    """Whether the opponent can answer, whether we can answer that, and what a draw may bring."""
    hand = position.hand & PLAIN
    unseen = ALL ^ position.hand ^ position.pile
    fit = fitting(position.top, position.suit)
    covered = answerable(hand)
    awkward = fit & PLAIN & ~covered
    switches = fit & PLAIN & ~of_suit(position.suit)
    answers, stuck = odds(theirs, LIKELY, unseen, fit)
    _, stuck_if_bluffing = odds(theirs, POSSIBLE, unseen, fit)
    blocks, unblocked = odds(theirs, LIKELY, unseen, awkward)
    _, stays = odds(theirs, LIKELY, unseen, switches)
    lucky = draw_chance(position, fit, answers)
    return (
        stuck,
        stuck_if_bluffing,
        min(answers, 4.0) / 3,
        unblocked,
        blocks / (answers + 0.01),
        stays,
        2 * lucky,
        2 * lucky * drawing,
        stuck * (1 - lucky),
        (1 - stuck) * (position.opponent_cards == 1),
        count(unseen & awkward) / (count(unseen & fit) + 1),
        count(unseen & covered) / count(unseen),
        count(unseen & fit) / 12,
        theirs[KNOWN] & switches != 0,
    )


def _describe_pile(position: Snapshot, theirs: Belief) -> Numbers:
    """Once the deck runs low, the game is a fight over the eights that the pile gives back."""
    buried = position.pile ^ 1 << position.top
    size, eights = count(buried), count(buried & EIGHTS)
    near = 1 / (1 + position.deck_size)  # how soon the pile will be turned over
    fit = count(buried & fitting(position.top, position.suit))
    mine, held = count(position.hand & EIGHTS), count(theirs[KNOWN] & EIGHTS)
    loose = count(EIGHTS & ~(position.hand | position.pile)) - held
    exposed = theirs[KNOWN] & PLAIN
    return (
        near,
        near * (size == 0),
        near * (size == 1),
        near * (size == 2),
        near * (size <= 4),
        near * eights,
        near * eights / max(size, 1),
        near * fit / max(size, 1),
        near * (size - fit <= 0),
        near * loose,
        near * (EIGHTS >> position.top & 1),
        near * (mine - held),
        held > 1,
        held > 2,
        held > 3,
        theirs[SLOTS] == 0,
        exposed != 0 and exposed & of_suit(position.suit) == 0,
        count(same_rank(exposed) & position.hand & of_suit(position.suit)) / 6,
    )


def _describe_block(position: Snapshot, drawing: bool, repeats: int) -> Numbers:
    """Who would win if the game were blocked, which matters once positions come round again."""
    lead = position.opponent_cards - count(position.hand) - drawing
    again = repeats > 1
    return (lead == 0, max(-16, min(lead, 16)) / 8, again, again and lead > 0, again and lead < 0)
