"""Why some text is not a position."""

from enum import StrEnum

from engine.endgame import Position
from engine.notation.tokens import Token
from engine.wording import Fact, FactError

MAX_ECHO = 24

PARTS = ("the current card", "player 1's hand", "player 2's hand")
FORM = "A position is the current card and two hands, like this: 5C / 2S 5S TS / 3C JD"
CARD_FORM = "A card is a rank (2-10, T, J, Q, K, A) and then a suit (C, D, H, S), like 5S."


class Fault(StrEnum):
    OTHER = "position-error"


class PositionError(FactError):
    """Text that is not a position. The message is plain text, for the person who wrote it.

    It holds no example of a position: the caller shows one, such as `FORM`.
    """

    @property
    def fact(self) -> Fact:
        return Fact(Fault.OTHER, {"text": str(self)})


class AmbiguousHandsError(PositionError):
    """One run of cards, with nothing to show where player 1's hand ends."""

    def __init__(self, splits: tuple[Position, ...]) -> None:
        super().__init__(splits)
        self.splits = splits  # the even one first, with an odd card to player 1, then outward

    def __str__(self) -> str:
        return f"The hands need a / between them. The likely form is: {self.splits[0]}"


class TokenError(Exception):
    """What is wrong with one token. Whoever catches it knows how to say where that is."""

    def __init__(self, token: Token, problem: str = f"is not a card. {CARD_FORM}") -> None:
        self.line = token.line
        echo = "".join(letter if letter.isprintable() else "?" for letter in token.text)
        cut = "..." * (len(echo) > MAX_ECHO)
        super().__init__(f'"{echo[:MAX_ECHO]}{cut}" {problem}')
