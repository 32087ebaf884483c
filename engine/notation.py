"""Reads a position as people type, paste or post it.

It forgives any spelling that has one meaning. It never guesses, and never drops anything that
looks like a card: either would give a confident answer about some other position.
"""

from collections.abc import Sequence

from engine.cards import Card, Play
from engine.endgame import Position
from engine.tokens import Kind, Token, tokenise

MAX_LENGTH = 6000


class PositionError(ValueError):
    """Text that is not a position. The message is plain text, for the person who wrote it."""


class AmbiguousHandsError(PositionError):
    """One run of cards, with nothing to show where player 1's hand ends."""

    def __init__(self, splits: tuple[Position, ...]) -> None:
        super().__init__(splits)
        self.splits = splits

    def __str__(self) -> str:
        return f"The hands need a / between them. The likely form is: {self.splits[0]}"


def parse_position(text: str, *, chat: bool = False, first_line: int = 1) -> Position:
    parts: list[list[Token]] = []
    for line in tokenise(text):
        parts.append([])
        for token in line:
            if token.kind is Kind.DIVIDER:
                parts.append([])
            elif token.kind is Kind.MISTAKE:
                raise PositionError(f"{token.text} is not a card.")
            elif token.kind is Kind.CARD:
                parts[-1].append(token)
    found = [[token.play for token in part if token.play] for part in parts if part]
    if len(found) == 1 and len(found[0]) > 2:
        current, *rest = found[0]
        cuts = sorted(range(1, len(rest)), key=lambda cut: (abs(2 * cut - len(rest)), -cut))
        raise AmbiguousHandsError(tuple(_build(current, rest[:c], rest[c:]) for c in cuts))
    if len(found) != 3 or len(found[0]) != 1:
        raise PositionError("A position has three parts.")
    return _build(found[0][0], found[1], found[2])


def parse_parts(current: str, first: str, second: str) -> Position:
    return parse_position(f"{current} / {first} / {second}")


def _build(current: Play, first: Sequence[Play], second: Sequence[Play]) -> Position:
    seen: set[Card] = set()
    for play in (current, *first, *second):
        if play.card in seen:
            raise PositionError(f"{play.card} appears twice.")
        seen.add(play.card)
    hands = tuple(play.card for play in first), tuple(play.card for play in second)
    return Position(current.card, current.suit, hands)
