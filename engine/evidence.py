"""What a player can be sure of about the opponent's hand, in a game for two."""

from engine.ai import dodges
from engine.cards import DECK, Card, Play, Suit
from engine.rules import DRAW, Observation

# Expert and people draw and spend eights by choice, so their dodges prove nothing.
_DRAW_ONLY_WHEN_STUCK = ("easy", "classic")
_PLAY_EIGHTS_LAST = ("classic",)


def suit_limits(seen: Observation, level: str) -> dict[Suit, int]:
    """The most cards, eights aside, that they can hold of each suit that they could not follow."""
    limits: dict[Suit, int] = {}
    just_drawn = False
    for event in seen.history:
        if event.seat == seen.seat:
            continue
        move = event.move
        if move is DRAW and not event.kept_turn:
            limits = {suit: most + 1 for suit, most in limits.items()}
        # These levels play a drawn card that fits at once, so it leaves their hand as it was.
        elif isinstance(move, Play) and move.suit in limits and not (just_drawn or dodges(event)):
            limits[move.suit] = max(limits[move.suit] - 1, 0)
        forced = _DRAW_ONLY_WHEN_STUCK if move is DRAW else _PLAY_EIGHTS_LAST
        if dodges(event) and level in forced and not just_drawn:
            limits[event.suit] = 0
        just_drawn = event.kept_turn
    return limits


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
