"""Where the unseen cards are likely to be."""

from engine.expert.belief import KNOWN, SLOTS, Belief
from engine.expert.masks import count
from engine.expert.state import Snapshot


def odds(belief: Belief, masks: int, unseen: int, cards: int) -> tuple[float, float]:
    """How many of `cards` the opponent should hold, and the chance that they hold none.

    Slots are taken as independent, which is cheap and near enough for a network to correct.
    """
    known = count(belief[KNOWN] & cards)
    pool = unseen & ~belief[KNOWN]
    expected, none = 1.0 * known, 0.0 if known else 1.0
    previous, share = 0, 0.0
    for place in range(masks, masks + belief[SLOTS]):
        if belief[place] != previous:  # neighbouring slots are often alike
            previous = belief[place]
            possible = previous & pool
            if not possible:
                possible = pool
            share = count(possible & cards) / count(possible)
        expected += share
        none *= 1 - share
    return min(expected, count(unseen & cards)), none


def draw_chance(position: Snapshot, cards: int, with_opponent: float) -> float:
    """The chance that the next card drawn is one of `cards`."""
    if position.deck_size:
        unseen = count(cards & ~(position.hand | position.pile))
        return min((unseen - with_opponent) / position.deck_size, 1.0)
    buried = position.pile ^ 1 << position.top
    return count(buried & cards) / max(count(buried), 1)
