"""A position for people to read, in words that `read_position` reads back."""

from engine.endgame import Position
from engine.wording import ENGLISH, Wording


def describe_position(position: Position, wording: Wording = ENGLISH) -> list[str]:
    """Three lines: the current card with any suit that it names, then each hand, sorted."""
    top, suit, hands, _ = position
    return [
        wording.say("position-top" if suit == top.suit else "position-eight", card=top, named=suit),
        wording.say("position-hand", player=1, cards=sorted(hands[0])),
        wording.say("position-hand", player=2, cards=sorted(hands[1])),
    ]
