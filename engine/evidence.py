"""What a player can be sure of about the opponent's hand, in a game for two."""

from typing import NamedTuple

from engine.ai import dodges
from engine.cards import DECK, Card, Play, Suit
from engine.rules import DRAW, Observation

# Expert and people draw and spend eights by choice, so their dodges prove nothing.
_DRAW_ONLY_WHEN_STUCK = ("easy", "classic")
_PLAY_EIGHTS_LAST = ("classic",)


class Dodge(NamedTuple):
    """Proof that the opponent ran out of a suit, eights aside."""

    by_drawing: bool  # or else with an eight
    at_most: int  # how many of the suit they can hold now, given what they have drawn since


def proven_dodges(seen: Observation, level: str) -> dict[Suit, Dodge]:
    """The latest dodge of each suit, of those that `level` makes only when it cannot follow."""
    proven: dict[Suit, Dodge] = {}
    just_drawn = False
    for event in seen.history:
        if event.seat == seen.seat:
            continue
        move = event.move
        if move is DRAW and not event.kept_turn:
            proven = {suit: Dodge(how, most + 1) for suit, (how, most) in proven.items()}
        # These levels play a drawn card that fits at once, so it leaves their hand as it was.
        elif isinstance(move, Play) and move.suit in proven and not (just_drawn or dodges(event)):
            how, most = proven[move.suit]
            proven[move.suit] = Dodge(how, max(most - 1, 0))
        forced = _DRAW_ONLY_WHEN_STUCK if move is DRAW else _PLAY_EIGHTS_LAST
        if dodges(event) and level in forced and not just_drawn:
            proven[event.suit] = Dodge(move is DRAW, 0)
        just_drawn = event.kept_turn
    return proven


def named_longest_suit(seen: Observation, level: str) -> bool:
    """Whether the last move was an eight from an opponent who always names its longest suit."""
    if level != "classic" or not seen.history:
        return False
    last = seen.history[-1]
    return last.seat != seen.seat and isinstance(last.move, Play) and last.move.card.is_eight


def unseen_cards(seen: Observation) -> list[Card]:
    """The opponent's hand and the deck. Once the deck is gone, that is just their hand."""
    visible = {*seen.hand, *seen.pile}
    return [card for card in DECK if card not in visible]
