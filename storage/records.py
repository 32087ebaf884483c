"""Everything that is stored. `docs/storage.md` describes the same fields for hosts.

Ids are strings because Discord's are too large for the numbers of many JSON tools.
"""

from datetime import date, datetime
from typing import Annotated, ClassVar, Literal, TypeAlias

from msgspec import Meta, Struct

from engine import rules
from engine.cards import parse_cards
from storage.errors import UnreadableError

FORMAT = 1
ID_PATTERN = r"^[0-9a-z]{1,32}\Z"

Id: TypeAlias = Annotated[str, Meta(pattern=ID_PATTERN)]
Snowflake: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9]{1,20}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=1)]
Level: TypeAlias = Literal["easy", "classic", "expert", "friend"]
Finish: TypeAlias = Literal["played", "resigned", "timeout"]
Stakes: TypeAlias = Literal["rated", "too short", "daily limit"]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error, since ignoring it would drop it at the next write."""


class Record(Value, frozen=True):
    """The unit that a store reads and writes."""

    kind: ClassVar[str]
    always_watched: ClassVar[bool] = False

    id: Id
    format: int = FORMAT
    revision: Count = 0  # how many times it had been saved when it was read

    @property
    def key(self) -> "Key":
        return type(self), self.id

    @property
    def watched(self) -> bool:
        """Whether something must happen to it when time passes."""
        return self.always_watched


Key: TypeAlias = tuple[type[Record], str]


class Rating(Value, frozen=True):
    mu: float
    sigma: float


class Tally(Value, frozen=True):
    wins: Count = 0  # without a hint
    losses: Count = 0
    hinted_wins: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    rating: Rating | None = None

    @property
    def games(self) -> int:
        """Those that count for a ranking."""
        return self.wins + self.losses

    @property
    def all_wins(self) -> int:
        return self.wins + self.hinted_wins


class Standing(Value, frozen=True):
    """A player's results in one server."""

    name: str
    season: Count
    month: str  # 2026-12
    all_time: dict[Level, Tally] = {}
    this_month: dict[Level, Tally] = {}


class Rival(Value, frozen=True):
    """A player's results against one other person."""

    wins: Count = 0
    losses: Count = 0
    rated_on: date | None = None
    rated_games: Count = 0  # on that day


class PuzzleProgress(Value, frozen=True):
    day: date | None = None  # of the latest puzzle tried; the next three fields describe it
    slipped: bool = False
    solved: bool = False
    shared: bool = False
    total_solved: Count = 0
    streak: Count = 0
    best_streak: Count = 0
    streak_day: date | None = None  # of the latest first-try solve


class Player(Record, frozen=True, kw_only=True):
    kind = "players"

    name: str
    totals: dict[Level, Tally] = {}
    servers: dict[Snowflake, Standing] = {}
    rivals: dict[Snowflake, Rival] = {}
    erased_rivals: Rival = Rival()  # today's rated games against people who have since left
    puzzle: PuzzleProgress = PuzzleProgress()
    solo: Id | None = None
    match: Id | None = None
    challenge: Id | None = None
    recent: tuple[Id, ...] = ()  # finished games, the newest first

    @property
    def shared_games(self) -> list[str]:
        """The ids of their games with other people, which are the ones that may have a clock."""
        return [self.match] if self.match else []


class Seat(Value, frozen=True):
    player: Snowflake
    name: str


class Place(Value, frozen=True):
    """Where a public message is."""

    channel: Snowflake
    message: Snowflake | None = None
    bot_present: bool = False  # if not, only interaction tokens reach it


class Ending(Value, frozen=True):
    winner: SeatNumber
    how: Finish
    stakes: Stakes | None = None  # between friends only


class GameRecord(Record, frozen=True, kw_only=True):
    """Against the computer there is one seat, and the computer sits in seat 1."""

    kind = "games"

    level: Level
    seats: tuple[Seat, ...]
    server: Snowflake | None
    cards: str
    salt: str
    first: SeatNumber
    moves: str = ""
    moved_at: Moment
    hinted: bool = False
    shared: bool = False
    table: Place | None = None
    clock: Literal["running", "reminded", "overdue"] = "running"
    ending: Ending | None = None
    kept_by: tuple[Snowflake, ...] = ()  # whose recent games list it

    def __post_init__(self) -> None:
        if len(self.seats) != (2 if self.is_match else 1):
            raise ValueError("a game between friends has two seats, any other has one")

    @property
    def is_match(self) -> bool:
        return self.level == "friend"

    @property
    def watched(self) -> bool:
        return self.is_match and self.ending is None and self.clock != "overdue"

    @property
    def deal(self) -> rules.Deal:
        return rules.Deal(parse_cards(self.cards), self.salt, self.first)

    def replay(self) -> rules.Game:
        try:
            game = rules.replay(self.deal, map(rules.parse_move, self.moves.split()))
            if self.ending is None and game.winner is not None:
                raise ValueError("a hand is empty but there is no ending")
            if self.ending is None and game.turn >= len(self.seats):
                raise ValueError("the computer's reply is missing")
        except ValueError as error:
            raise UnreadableError(f"games/{self.id} does not replay: {error}") from error
        return game


class Challenge(Record, frozen=True, kw_only=True):
    """An invitation to a match. If it is accepted, the game takes over its id."""

    kind = "challenges"
    always_watched = True

    challenger: Seat
    invited: Snowflake | None  # None: anybody
    server: Snowflake | None
    table: Place
    expires: Moment
    first: SeatNumber | None = None  # None: by lot. The challenger sits in seat 0.


class Server(Record, frozen=True, kw_only=True):
    """A reset starts a new season, so it is one write however many play there."""

    kind = "servers"

    season: Count = 0


class Heartbeat(Record, frozen=True, kw_only=True):
    """When one shard was last known to be up, and the latest times that it was not."""

    kind = "heartbeats"

    at: Moment
    outages: tuple[tuple[Moment, Moment], ...] = ()


KINDS: dict[str, type[Record]] = {
    kind.kind: kind for kind in (Player, GameRecord, Challenge, Server, Heartbeat)
}
