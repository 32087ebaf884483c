"""The features that no move of ours changes, worked out once for all the options."""

from typing import NamedTuple, TypeAlias

from engine.expert.masks import ALL, EIGHTS, count, of_suit
from engine.expert.odds import draw_chance, odds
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


class Survey(NamedTuple):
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
    general = hand_size(held) + sizes + exposure + eights + _habits(theirs) + _habits(mine)
    return Survey(suits, general + _survey_clock(view))


def _survey_cards(position: Position, theirs: Trail, cards: int) -> Numbers:
    unseen = ALL ^ position.hand ^ position.pile
    trusted, trusted_none = odds(theirs, TRUSTING, unseen, cards)
    wary, wary_none = odds(theirs, WARY, unseen, cards)
    left = count(unseen & cards)
    return (
        left / 8,
        min(left, 3) / 3,
        trusted / 3,
        trusted_none,
        wary / 3,
        wary_none,
        min(count(theirs[KNOWN] & cards), 4) / 2,
        2 * draw_chance(position, cards, trusted),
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
