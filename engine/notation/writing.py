"""A position for people to read, in words that `parse_position` reads back."""

from engine.endgame import Position


def describe_position(position: Position) -> list[str]:
    """Three lines: the current card with any suit that it names, then each hand, sorted."""
    named = "" if position.suit == position.top.suit else f", naming {position.suit.word}"
    hands = (" ".join(card.label for card in sorted(hand)) for hand in position.hands)
    return [
        f"Current card: {position.top.label}{named}",
        *(f"Player {player}: {hand}" for player, hand in enumerate(hands, 1)),
    ]
