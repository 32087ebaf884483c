"""Why an action is not allowed."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum, auto

from engine.wording import Detail, Fact


class Refusal(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        """Its message in the catalogue: `GAME_GONE` has `refusal-game-gone`."""
        return f"refusal-{name.lower().replace('_', '-')}"

    # Games
    GAME_GONE = auto()
    NOT_SEATED = auto()
    LEFT = auto()
    NO_HINTS = auto()
    NOT_A_WIN = auto()
    ALREADY_SHARED = auto()
    NOT_OVERDUE = auto()
    OWN_TURN = auto()
    NOTHING_TO_REVIEW = auto()
    NOT_OVER = auto()
    # Challenges
    CHALLENGE_GONE = auto()
    CHALLENGED_SELF = auto()
    CHALLENGED_BOT = auto()
    OPPONENT_BUSY = auto()
    OPPONENT_ERASED = auto()
    ALREADY_IN_MATCH = auto()
    ALREADY_ACCEPTED = auto()
    OWN_CHALLENGE = auto()
    NOT_INVITED = auto()
    NOT_CHALLENGER = auto()
    # Tables
    LOBBY_GONE = auto()
    ALREADY_STARTED = auto()
    AT_ANOTHER_TABLE = auto()
    TABLE_FULL = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    NO_OWN_RULES = auto()
    REMOVED = auto()
    REMOVED_SELF = auto()
    JOIN_BETWEEN_ROUNDS = auto()
    NOT_JOINED = auto()
    NOT_HOST = auto()
    HOST_CALLED = auto()
    NOT_IN_CHARGE = auto()
    # Tournaments
    TOURNAMENT_OVER = auto()
    TOURNAMENT_FULL = auto()
    TOURNAMENT_NEEDS_SERVER = auto()
    TOO_FEW_ENTRANTS = auto()
    REMOVED_FROM_TOURNAMENT = auto()
    NOT_ENTERED = auto()
    TOO_FEW_SEATS = auto()
    NOT_ORGANISER = auto()
    NO_LATE_START = auto()
    TOO_MANY_BOOKINGS = auto()
    TOURNAMENT_BEGUN = auto()
    # Where it happens
    OTHER_SERVER = auto()
    NOBODY_HERE = auto()
    CANNOT_POST = auto()
    POST_HIDDEN = auto()
    NO_DAY_CLOCK = auto()
    NO_SERVER = auto()
    NOT_MANAGER = auto()
    BOT_ABSENT = auto()
    PERMISSION_MISSING = auto()
    UNKNOWN_ZONE = auto()
    # The solver and reviews
    RESTING = auto()
    BUSY = auto()
    WORKER_DIED = auto()
    PUZZLE_NOT_SOLVED = auto()
    # The rest
    ONE_AT_A_TIME = auto()
    NOTHING_STORED = auto()
    NOT_CONFIRMED = auto()
    UNKNOWN_CONTROL = auto()
    TOO_SLOW = auto()
    RESTARTING = auto()
    # Failures
    NEWER_FORMAT = auto()
    UNREADABLE = auto()
    UNCONFIRMED = auto()
    NOT_SAVED = auto()
    REPLY_LOST = auto()
    SURPRISE = auto()


class RefusedError(Exception):
    def __init__(self, reason: Refusal, **details: Detail) -> None:
        super().__init__(reason.name)
        self.fact = Fact(reason, details)


@contextmanager
def one_at_a_time(player: str, busy: set[str]) -> Iterator[None]:
    if player in busy:
        raise RefusedError(Refusal.ONE_AT_A_TIME)
    busy.add(player)
    try:
        yield
    finally:
        busy.discard(player)
