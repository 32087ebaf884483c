"""A position as the networks see it.

Suits are sorted (the one to follow, then by length) and ranks appear only as links between suits,
so positions that differ by a renaming look alike. Counts are scaled to lie near 0 to 1.
"""

from typing import NamedTuple, TypeAlias

from engine.expert.masks import ALL, EIGHTS, PLAIN, count, fitting, of_suit, rank_mates
from engine.expert.trail import (
    AVOIDED,
    BLUFFS,
    CHOSEN,
    DOUBT,
    DRAWS,
    FOLLOWED,
    KNOWN,
    LEFT,
    NAMED,
    PLAYS,
    SINCE_NAMED,
    SLOTS,
    TRUSTING,
    WARY,
    Trail,
)
from engine.expert.view import Position, View

Numbers: TypeAlias = tuple[float, ...]

FEATURES = 290
# What stands for the features of exposed cards, until there are any.
_NO_GRIP, _NO_DUEL = (0.0,) * 19, (0.0,) * 14


class Survey(NamedTuple):
    """The features that no move of ours changes, worked out once for all the options."""

    suits: tuple[Numbers, Numbers, Numbers, Numbers]
    general: Numbers


def survey(view: View) -> Survey:
    position, mine, theirs = view.position, view.mine, view.theirs
    suits = (
        _survey_suit(position, mine, theirs, 0),
        _survey_suit(position, mine, theirs, 1),
        _survey_suit(position, mine, theirs, 2),
        _survey_suit(position, mine, theirs, 3),
    )
    held, deck = position.opponent_cards, position.deck_size
    sizes = (min(deck, 8) / 8, deck / 30, deck == 0, deck == 1, deck == 2)
    exposure = (count(theirs[KNOWN]) / held, min(mine[SLOTS], 8) / 8, mine[KNOWN] != 0)
    eights = _survey_cards(position, theirs, EIGHTS)
    general = _hand_size(held) + sizes + exposure + eights + _habits(theirs) + _habits(mine)
    return Survey(suits, general + _survey_clock(view))


def describe(
    position: Position, drawing: bool, repeats: int, theirs: Trail, surveyed: Survey
) -> Numbers:
    """`position` with the opponent to move or, if `drawing`, with us about to draw."""
    hand, suit = position.hand, position.suit
    unseen = ALL ^ hand ^ position.pile
    second, third, fourth = _other_suits(hand, unseen, suit)
    return (
        _describe_suit(position, suit)
        + surveyed.suits[suit]
        + _describe_suit(position, second)
        + surveyed.suits[second]
        + _describe_suit(position, third)
        + surveyed.suits[third]
        + _describe_suit(position, fourth)
        + surveyed.suits[fourth]
        + _links(hand, suit, second, third, fourth)
        + _describe_hand(position, drawing)
        + _describe_reply(position, drawing, theirs)
        + surveyed.general
        + _describe_pile(position, theirs)
        + _describe_block(position, drawing, repeats)
        + _describe_grip(position, theirs)
        + _describe_duel(position, theirs, suit)
        + _describe_duel(position, theirs, second)
        + _describe_duel(position, theirs, third)
        + _describe_duel(position, theirs, fourth)
    )


def _odds(trail: Trail, view: int, unseen: int, cards: int) -> tuple[float, float]:
    """How many of `cards` the opponent should hold, and the chance that they hold none.

    Slots are taken as independent, which is cheap and near enough for a network to correct.
    """
    known = count(trail[KNOWN] & cards)
    pool = unseen & ~trail[KNOWN]
    expected, none = 1.0 * known, 0.0 if known else 1.0
    previous, share = 0, 0.0
    for place in range(view, view + trail[SLOTS]):
        if trail[place] != previous:  # neighbouring slots are often alike
            previous = trail[place]
            possible = previous & pool
            if not possible:
                possible = pool
            share = count(possible & cards) / count(possible)
        expected += share
        none *= 1 - share
    return min(expected, count(unseen & cards)), none


def _draw_chance(position: Position, cards: int, with_opponent: float) -> float:
    """The chance that the next card drawn is one of `cards`."""
    if position.deck_size:
        unseen = count(cards & ~(position.hand | position.pile))
        return min((unseen - with_opponent) / position.deck_size, 1.0)
    buried = position.pile ^ 1 << position.top
    return count(buried & cards) / max(count(buried), 1)


def _survey_cards(position: Position, theirs: Trail, cards: int) -> Numbers:
    unseen = ALL ^ position.hand ^ position.pile
    trusted, trusted_none = _odds(theirs, TRUSTING, unseen, cards)
    wary, wary_none = _odds(theirs, WARY, unseen, cards)
    left = count(unseen & cards)
    return (
        left / 8,
        min(left, 3) / 3,
        trusted / 3,
        trusted_none,
        wary / 3,
        wary_none,
        min(count(theirs[KNOWN] & cards), 4) / 2,
        2 * _draw_chance(position, cards, trusted),
    )


def _survey_suit(position: Position, mine: Trail, theirs: Trail, suit: int) -> Numbers:
    cards = of_suit(suit)
    suspected = count(mine[KNOWN] & cards)
    for place in range(TRUSTING, TRUSTING + mine[SLOTS]):
        if count(mine[place] & cards) > 1:
            suspected += 1
    signals = (
        (theirs[NAMED] == suit) / (1 + theirs[SINCE_NAMED]),
        theirs[CHOSEN] == suit,
        theirs[LEFT] == suit,
        min(theirs[FOLLOWED + suit], 4) / 3,
        min(theirs[AVOIDED + suit], 2) / 2,
        min(suspected, 5) / 5,  # what our own moves have told them
    )
    return _survey_cards(position, theirs, cards) + signals


def _survey_clock(view: View) -> Numbers:
    """How near the game is to being blocked."""
    if not view.blocking:
        return (0.0, 0.0, 0.0, 0.0, 0.0)
    left = view.position.moves_left
    return (
        max(0.0, 1 - left / 300),
        max(0.0, 1 - left / 80),
        max(0.0, 1 - left / 20),
        min(view.circling, 1) / 1,
        min(view.circling, 8) / 4,
    )


def _habits(trail: Trail) -> Numbers:
    """What tells a patient player or a bluffer from one who plays whatever fits."""
    moves = trail[PLAYS] + trail[DRAWS]
    return (
        trail[BLUFFS] > 0,
        min(trail[BLUFFS], 6) / 6,
        trail[DRAWS] / (moves + 2),
        min(trail[DOUBT] / (moves + 4), 3.0) / 2,
        min(moves, 20) / 20,
    )


def _hand_size(cards: int) -> Numbers:
    return (
        cards <= 1,
        cards <= 2,
        cards <= 3,
        cards <= 4,
        min(cards, 8) / 8,
        min(cards, 16) / 12,
        cards / 24,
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


def _describe_suit(position: Position, suit: int) -> Numbers:
    cards = of_suit(suit)
    unseen = PLAIN & ~(position.hand | position.pile)
    held, elsewhere = position.hand & cards, position.hand & PLAIN & ~cards
    length = count(held)
    top_rank = rank_mates(1 << position.top)
    my_ranks, loose_ranks = rank_mates(elsewhere), rank_mates(unseen & ~cards)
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
        count(unseen & ~cards & rank_mates(held)) / 8,  # their ways out of this suit
        count(unseen & cards & my_ranks) / 4,  # their cards that we can answer by rank
        count(unseen & cards & loose_ranks) / 8,  # their bridges
    )


def _links(hand: int, first: int, second: int, third: int, fourth: int) -> Numbers:
    """Ranks that the hand holds in both of two suits."""
    plain = hand & PLAIN
    a, b, c = rank_mates(plain & of_suit(first)), of_suit(second), of_suit(third)
    d = plain & of_suit(fourth)
    return (
        min(count(a & plain & b), 3) / 2,
        min(count(a & plain & c), 3) / 2,
        min(count(a & d), 3) / 2,
        min(count(rank_mates(plain & b) & plain & c), 3) / 2,
        min(count(rank_mates(plain & b) & d), 3) / 2,
        min(count(rank_mates(plain & c) & d), 3) / 2,
    )


def _describe_hand(position: Position, drawing: bool) -> Numbers:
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
        count(rank_mates(hand & PLAIN)) / 32,
        EIGHTS >> position.top & 1,
    )
    return _hand_size(size) + numbers


def _answerable(hand: int) -> int:
    """The cards that one of these plain cards could be laid on."""
    covered = rank_mates(hand)
    for suit in range(4):
        if hand & of_suit(suit):
            covered |= of_suit(suit)
    return covered


def _describe_reply(position: Position, drawing: bool, theirs: Trail) -> Numbers:
    """Whether the opponent can answer, whether we can answer that, and what a draw may bring."""
    hand = position.hand & PLAIN
    unseen = ALL ^ position.hand ^ position.pile
    fit = fitting(position.top, position.suit)
    covered = _answerable(hand)
    awkward = fit & PLAIN & ~covered
    switches = fit & PLAIN & ~of_suit(position.suit)
    answers, stuck = _odds(theirs, TRUSTING, unseen, fit)
    _, warily_stuck = _odds(theirs, WARY, unseen, fit)
    blocks, unblocked = _odds(theirs, TRUSTING, unseen, awkward)
    _, stays = _odds(theirs, TRUSTING, unseen, switches)
    lucky = _draw_chance(position, fit, answers)
    return (
        stuck,
        warily_stuck,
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


def _describe_pile(position: Position, theirs: Trail) -> Numbers:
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
        count(rank_mates(exposed) & position.hand & of_suit(position.suit)) / 6,
    )


def _describe_block(position: Position, drawing: bool, repeats: int) -> Numbers:
    """Who would win if the game were blocked, which matters once positions come round again."""
    lead = position.opponent_cards - count(position.hand) - drawing
    again = repeats > 1
    return (lead == 0, max(-16, min(lead, 16)) / 8, again, again and lead > 0, again and lead < 0)


def _describe_grip(position: Position, theirs: Trail) -> Numbers:
    """With hands exposed, a card that cannot be answered makes the other side take the pile."""
    hand, exposed = position.hand & PLAIN, theirs[KNOWN] & PLAIN
    if not theirs[KNOWN]:
        return _NO_GRIP
    buried = position.pile ^ 1 << position.top
    fit = fitting(position.top, position.suit) & PLAIN
    ours = hand & ~_answerable(exposed)
    safe = _answerable(hand)
    threats = exposed & ~safe
    size = max(count(buried), 1)
    return (
        min(count(ours), 1) / 1,
        min(count(ours), 12) / 6,
        min(count(ours & fit), 2) / 2,
        min(count(ours & _answerable(exposed & fit)), 4) / 2,
        min(count(threats), 1) / 1,
        min(count(threats), 12) / 6,
        min(count(threats & fit), 4) / 2,
        count(buried & fit & ~safe) / size,
        count(buried & PLAIN & ~_answerable(exposed)) / size,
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


def _lone(cards: int) -> int:
    """Those of the plain `cards` that have no other of their suit or rank."""
    lone = 0
    for suit in range(4):
        if count(cards & of_suit(suit)) == 1:
            lone |= cards & of_suit(suit) & ~rank_mates(cards & ~of_suit(suit))
    return lone


def _describe_duel(position: Position, theirs: Trail, suit: int) -> Numbers:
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
