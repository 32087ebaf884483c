"""The features that no move of ours changes, worked out once for all the options."""

from typing import NamedTuple, TypeAlias

from engine.expert.belief import (
    AVOIDED,
    BLUFF_CHANCES,
    BLUFFS,
    CHOSEN,
    DRAWS,
    FOLLOWED,
    KNOWN,
    LEFT,
    LIKELY,
    NAMED,
    PLAYS,
    POSSIBLE,
    SINCE_NAMED,
    SLOTS,
    Belief,
)
from engine.expert.masks import ALL, EIGHTS, count, of_suit
from engine.expert.odds import draw_chance, odds
from engine.expert.state import InfoState, Snapshot

Numbers: TypeAlias = tuple[float, ...]


class SharedFeatures(NamedTuple):
    suits: tuple[Numbers, Numbers, Numbers, Numbers]
    general: Numbers


def shared_features(state: InfoState) -> SharedFeatures:
    position, mine, theirs = state.position, state.mine, state.theirs
    suits = (
        _describe_suit(position, mine, theirs, 0),
        _describe_suit(position, mine, theirs, 1),
        _describe_suit(position, mine, theirs, 2),
        _describe_suit(position, mine, theirs, 3),
    )
    held, deck = position.opponent_cards, position.deck_size
    sizes = (min(deck, 8) / 8, deck / 30, deck == 0, deck == 1, deck == 2)
    exposure = (count(theirs[KNOWN]) / held, min(mine[SLOTS], 8) / 8, mine[KNOWN] != 0)
    eights = _describe_cards(position, theirs, EIGHTS)
    general = hand_size(held) + sizes + exposure + eights + _habits(theirs) + _habits(mine)
    return SharedFeatures(suits, general + _describe_clock(state))


def _describe_cards(position: Snapshot, theirs: Belief, cards: int) -> Numbers:
    unseen = ALL ^ position.hand ^ position.pile
    likely, likely_none = odds(theirs, LIKELY, unseen, cards)
    possible, possible_none = odds(theirs, POSSIBLE, unseen, cards)
    left = count(unseen & cards)
    return (
        left / 8,
        min(left, 3) / 3,
        likely / 3,
        likely_none,
        possible / 3,
        possible_none,
        min(count(theirs[KNOWN] & cards), 4) / 2,
        2 * draw_chance(position, cards, likely),
    )


def _describe_suit(position: Snapshot, mine: Belief, theirs: Belief, suit: int) -> Numbers:
    cards = of_suit(suit)
    suspected = count(mine[KNOWN] & cards)
    for place in range(LIKELY, LIKELY + mine[SLOTS]):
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
    return _describe_cards(position, theirs, cards) + signals


def _describe_clock(state: InfoState) -> Numbers:
    """How near the game is to being blocked."""
    if not state.blocking:
        return (0.0, 0.0, 0.0, 0.0, 0.0)
    left = state.position.moves_left
    return (
        max(0.0, 1 - left / 300),
        max(0.0, 1 - left / 80),
        max(0.0, 1 - left / 20),
        min(state.repeat_run, 1) / 1,
        min(state.repeat_run, 8) / 4,
    )


def _habits(belief: Belief) -> Numbers:
    """What tells a patient player or a bluffer from one who plays whatever fits."""
    moves = belief[PLAYS] + belief[DRAWS]
    return (
        belief[BLUFFS] > 0,
        min(belief[BLUFFS], 6) / 6,
        belief[DRAWS] / (moves + 2),
        min(belief[BLUFF_CHANCES] / (moves + 4), 3.0) / 2,
        min(moves, 20) / 20,
    )


def hand_size(cards: int) -> Numbers:
    return (
        cards <= 1,
        cards <= 2,
        cards <= 3,
        cards <= 4,
        min(cards, 8) / 8,
        min(cards, 16) / 12,
        cards / 24,
    )
