"""The daily puzzle."""

from datetime import date

from engine.endgame import Position
from engine.notation import parse_position


def daily_puzzle(day: date) -> Position:
    return parse_position("JD / AC 2D 3C 2C 9D 7S 8S 9S / 7C KC 3D 4D TD 2S 6S AS")
