"""Everything that is stored. `docs/storage.md` says where, and how.

Ids are strings because Discord's are too large for the numbers of many JSON tools.
"""

from abc import abstractmethod
from datetime import UTC, date, datetime, time
from hashlib import sha256
from typing import Annotated, ClassVar, Literal, Self, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from engine.cards import format_cards, parse_cards
from engine.levels import OPPONENTS
from engine.rule_sets import PLAIN, RuleSet
from engine.rules import SEATS, Deal, Game, Rules
from storage.errors import UnreadableError
from storage.modes import MODES, Feature, Mode
from storage.replays import Opening, replayed

FORMAT = 3
ID_PATTERN = r"^[0-9a-z]{1,32}\Z"

PER_SEAT = 50  # as a target, it means that many points for each seat
NEWCOMERS_RATING = 1500
SETTLED_GAMES, SETTLED_OPPONENTS = 5, 3  # a rating that rests on fewer is provisional

Id: TypeAlias = Annotated[str, Meta(pattern=ID_PATTERN)]
Snowflake: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9]{1,20}\Z")]
Count: TypeAlias = Annotated[int, Meta(ge=0)]
Moment: TypeAlias = Annotated[datetime, Meta(tz=True)]
TurnSeconds: TypeAlias = Literal[60, 300, 86400]
Finish: TypeAlias = Literal["played", "resigned", "timeout", "abandoned", "closed", "walkover"]
Stakes: TypeAlias = Literal["rated", "too short", "daily limit"]


def tag(owner: str, other: str) -> str:
    """A short hash by which `owner` recognises `other` without storing their id.

    It survives an erasure, so erasing is no way round a ban or a daily limit.
    """
    return sha256(f"{owner}:{other}".encode()).hexdigest()[:6]


class Value(Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt field is an error, since ignoring it would drop it at the next write."""


KINDS: dict[str, type["Record"]] = {}


class Record(Value, frozen=True):
    """The unit that a store reads and writes.

    A subclass with a `kind` joins `KINDS`, and cannot be defined without the abstract methods.
    That is how Erase, Download and the clock know of every kind.
    """

    kind: ClassVar[str]

    id: Id
    format: int = FORMAT
    revision: Count = 0  # how many times it had been saved when it was read

    def __init_subclass__(cls) -> None:
        if "kind" not in vars(cls):
            return
        for name in vars(Record):
            if getattr(getattr(cls, name, None), "__isabstractmethod__", False):
                raise TypeError(f"{cls.__name__} is a kind of record, so it must define {name}")
        KINDS[cls.kind] = cls

    @property
    @abstractmethod
    def due(self) -> datetime | None:
        """When its time runs out, so that the clock must act on it. None for never."""

    @abstractmethod
    def names(self, player: str) -> bool:
        """Whether it holds that person's id."""

    @abstractmethod
    def without(self, player: str) -> Self | None:
        """What is left once that person erases their data. None deletes it."""

    @abstractmethod
    def exported_to(self, player: str) -> object:
        """What a person whom it names may download of it."""

    @property
    def key(self) -> "Key":
        return type(self), self.id

    @property
    def watched(self) -> bool:
        return self.due is not None


Key: TypeAlias = tuple[type[Record], str]


class HouseRules(Value, frozen=True):
    rule_set: RuleSet = PLAIN  # whole, so that a game outlives any change to the registry
    target: Literal[0, 50, 100, 250] = 0  # points that win; 0 for a single round
    clock: TurnSeconds = 300  # only where the game is posted: the computer waits for ever
    blocking: bool = True  # false for games dealt under format 1


class Rating(Value, frozen=True):
    mu: float
    sigma: float
    games: Count = 0
    opponents: tuple[str, ...] = ()  # the tags of the first few

    @property
    def provisional(self) -> bool:
        return self.games < SETTLED_GAMES or len(self.opponents) < SETTLED_OPPONENTS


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

    @property
    def shown_rating(self) -> int:
        # Not the cautious "mu - 3 sigma": that rises with every game played, so two accounts
        # could climb by trading wins.
        return round(self.rating.mu) if self.rating else NEWCOMERS_RATING

    @property
    def provisional(self) -> bool:
        return self.rating is None or self.rating.provisional


class Standing(Value, frozen=True):
    """A player's results in one server, by category."""

    name: str
    season: Count
    month: str  # 2026-12
    all_time: dict[Id, Tally] = {}
    this_month: dict[Id, Tally] = {}


class Rival(Value, frozen=True):
    """A player's matches against one other person."""

    wins: Count = 0
    losses: Count = 0

    def __add__(self, other: "Rival") -> "Rival":
        return Rival(self.wins + other.wins, self.losses + other.losses)


class Attempt(Value, frozen=True):
    """A player's attempt at one day's puzzle."""

    day: date
    slipped: bool = False
    solved: bool = False
    shared: bool = False


class PuzzleProgress(Value, frozen=True):
    attempts: tuple[Attempt, ...] = ()  # the latest few, the oldest first
    total_solved: Count = 0
    best_streak: Count = 0
    streak: Count = 0  # as it stood on `streak_day`; later attempts are still to be added
    streak_day: date | None = None


class Accuracy(Value, frozen=True):
    """What the review of one game found."""

    game: Id
    decisions: Count
    mistakes: Count


class Personal(Record, frozen=True, kw_only=True):
    """One person's own record, under their id. It names others only as rivals."""

    rivals: dict[Snowflake, Rival] = {}

    @property
    def due(self) -> None:
        return None

    def names(self, player: str) -> bool:
        return player == self.id or player in self.rivals

    def without(self, player: str) -> Self | None:
        rivals = {other: rival for other, rival in self.rivals.items() if other != player}
        return None if player == self.id else replace(self, rivals=rivals)

    def exported_to(self, player: str) -> object:
        return self if player == self.id else {"id": self.id, "against_you": self.rivals[player]}


class Player(Personal, frozen=True, kw_only=True):
    """Every click reads it, so its `rivals` are only the latest. `PastRivals` has the others."""

    kind = "players"

    name: str
    totals: dict[Id, Tally] = {}  # by category
    servers: dict[Snowflake, Standing] = {}
    rated_on: date | None = None
    rated_games: dict[str, Count] = {}  # on that day, by `category:tag` of the opponent
    declined: dict[str, Moment] = {}  # until when a challenge does not ping them, by tag
    puzzle: PuzzleProgress = PuzzleProgress()
    reviews: tuple[Accuracy, ...] = ()  # the oldest first
    words_mode: bool = False
    table_rules: HouseRules = HouseRules()  # their last choice as a host
    solo: Id | None = None  # this and the next four: what they have in progress
    practice: Id | None = None
    match: Id | None = None
    table: Id | None = None  # a lobby, or the game that it became
    challenge: Id | None = None
    recent: tuple[Id, ...] = ()  # finished games, the newest first


class PastRivals(Personal, frozen=True, kw_only=True):
    """Head-to-head records that were moved out of a player's own. The two add up."""

    kind = "rivals"

    def plus(self, player: Player) -> Self:
        sums = {key: self.rivals.get(key, Rival()) + new for key, new in player.rivals.items()}
        return replace(self, rivals=self.rivals | sums)


class Seat(Value, frozen=True):
    """A person, a computer of some level, or neither once its person has erased their data."""

    player: Snowflake | None = None
    name: str = ""
    level: Id | None = None
    score: Count = 0
    presence: Literal["here", "away", "left", "removed"] = "here"
    unasked: bool = False  # seated or dealt in by somebody else, and has pressed nothing since
    latecomer: bool = False  # took a computer's seat between rounds
    has_removed: bool = False  # another player, and so may not walk away from the game for free
    gone_at: Count = 0  # the turn number at which they went away or left
    missed: Count = 0  # turns in a row
    ready: bool = False  # for the next round

    @property
    def attended(self) -> bool:
        """Whether the game waits for this seat."""
        return self.player is not None and self.presence == "here"

    @property
    def absent(self) -> bool:
        """Whether it cannot win. A removed player's seat can, being a computer's now."""
        return self.presence in ("away", "left")

    def without(self, player: str) -> Self:
        return replace(self, player=None, name="") if self.player == player else self


class Post(Value, frozen=True):
    """Where a public message is."""

    channel: Snowflake
    message: Snowflake | None = None
    bot_present: bool = False  # if not, only interaction tokens reach it
    shard: Count = 0  # modulo the shard count, the one that received it and runs its clock
    ping: Snowflake | None = None  # the latest reminder, so that it can be deleted after a restart


class Placing(Value, frozen=True):
    place: Count | None  # from 1; None if the game does not count for this seat
    rated_against: tuple[Count, ...] = ()  # seats
    rating: tuple[int, int] | None = None  # before and after


class Ending(Value, frozen=True):
    how: Finish
    placings: tuple[Placing, ...]  # by seat
    stakes: Stakes | None = None  # between people only

    @property
    def winner(self) -> int | None:
        return next((seat for seat, each in enumerate(self.placings) if each.place == 1), None)


class LeadUp(Value, frozen=True):
    """A practice game begins after these moves, with the unseen cards dealt afresh by `salt`."""

    moves: str
    salt: str
    mistake: str | None = None  # the move that came next


class Seated(Record, frozen=True, kw_only=True):
    rules: HouseRules = HouseRules()
    seats: tuple[Seat, ...]
    server: Snowflake | None
    # Who may not sit at this table or its rematches: by tag, the table that the tag was made for.
    removed: dict[str, Id] = {}

    @property
    def people(self) -> list[str]:
        """Those who still have their seats. At a table, the first is the host."""
        seats = sorted(self.seats, key=lambda seat: seat.latecomer)
        return [s.player for s in seats if s.player and s.presence in ("here", "away")]

    @property
    def target(self) -> int:
        """The points that win, or 0 for a single round, which a countdown always is."""
        target = 0 if self.rules.rule_set.countdown else self.rules.target
        return target * max(len(self.seats), min(SEATS)) if target == PER_SEAT else target

    def bars(self, player: str) -> bool:
        return any(tag(table, player) == barred for barred, table in self.removed.items())

    def seat_of(self, player: str | None) -> int | None:
        """None for anybody without a seat, including somebody who has left."""
        if player not in self.people:
            return None
        return [seat.player for seat in self.seats].index(player)

    def has_seat_for(self, player: str) -> bool:
        """Whether a seat holds their id, as it still does after they leave a game."""
        return any(seat.player == player for seat in self.seats)

    def anonymised(self, player: str) -> Self:
        return replace(self, seats=tuple(seat.without(player) for seat in self.seats))


class GameRecord(Seated, frozen=True, kw_only=True):
    """Rules, seats, and the deal and moves of the present round."""

    kind = "games"

    mode: Mode
    cards: str  # each seat's hand, the face-up card, then the deck
    salt: str
    first: Count  # the seat that began the round
    moves: str = ""
    lead_up: LeadUp | None = None
    round: Count = 1
    earlier_moves: Count = 0  # in the rounds before this one
    post: Post | None = None
    deadline: Moment | None = None  # of the turn, or of the pause between rounds
    clock: Literal["running", "reminded", "overdue"] = "running"
    hinted: bool = False
    shared: bool = False
    ending: Ending | None = None
    rematch: Id | None = None
    kept_by: tuple[Snowflake, ...] = ()  # whose recent games list it

    def __post_init__(self) -> None:
        if len(self.seats) not in (SEATS if self.has(Feature.LOBBY) else [2]):
            raise ValueError("a table has two to eight seats, and any other game has two")
        if self.ending and len(self.ending.placings) != len(self.seats):
            raise ValueError("an ending places every seat")
        if any(seat.level not in (None, *OPPONENTS) for seat in self.seats):
            raise ValueError("a seat holds a computer that this release does not have")

    @property
    def category(self) -> str:
        """Which tallies and leaderboard it belongs to."""
        return MODES[self.mode].category or next(s.level for s in self.seats if s.level)

    def has(self, feature: Feature) -> bool:
        return feature in MODES[self.mode].features

    @property
    def due(self) -> datetime | None:
        return None if self.ending else self.deadline

    @property
    def turn_number(self) -> int:
        """What a control carries, so that a stale click is known. No two rounds share one."""
        return self.earlier_moves + self.round - 1 + len(self.moves.split())

    @property
    def deal(self) -> Deal:
        return Deal(parse_cards(self.cards), self.salt, self.first)

    @property
    def round_rules(self) -> Rules:
        return Rules.of(self.rules.rule_set, len(self.seats), self.rules.blocking)

    def replay(self) -> Game:
        try:
            lead_up = (self.lead_up.moves, self.lead_up.salt) if self.lead_up else None
            opening = Opening(self.cards, self.salt, self.first, self.round_rules, lead_up)
            game = replayed(opening, self.moves)
            if self.ending is None and game.winner is not None and not self.target:
                raise ValueError("the game is over but there is no ending")
            if self.ending is None and game.winner is None and not self.seats[game.turn].attended:
                raise ValueError("the computer's reply is missing")
        except ValueError as error:
            raise UnreadableError(f"games/{self.id} does not replay: {error}") from error
        return game

    def without_keeper(self, player: str) -> Self | None:
        """A finished game is stored only while it is among somebody's recent ones."""
        kept_by = tuple(keeper for keeper in self.kept_by if keeper != player)
        return replace(self, kept_by=kept_by) if kept_by else None

    def names(self, player: str) -> bool:
        return self.has_seat_for(player) or player in self.kept_by

    def without(self, player: str) -> Self | None:
        rest = self.anonymised(player)
        if not any(seat.player for seat in rest.seats):
            return None
        return rest.without_keeper(player) if self.ending else rest

    def exported_to(self, player: str) -> object:
        if self.ending:
            return self
        # The deal of a game in progress would tell the other hands and every card to come.
        fields, seat = asdict(self), self.seat_of(player)
        del fields["cards"], fields["salt"], fields["lead_up"]
        hand = () if seat is None else self.replay().hands[seat]
        return {**fields, "your_hand": format_cards(hand)}


class Invitation(Seated, frozen=True, kw_only=True):
    """A posted offer of a game. If it comes to one, the game takes over its id."""

    post: Post
    expires: Moment

    @property
    def due(self) -> datetime:
        return self.expires

    def exported_to(self, player: str) -> object:
        return self


class Challenge(Invitation, frozen=True, kw_only=True):
    """The challenger has the one seat that is taken."""

    kind = "challenges"

    invited: Snowflake | None  # None: anybody
    first: Literal[0, 1] | None = None  # in a rematch; otherwise by lot

    def names(self, player: str) -> bool:
        return self.has_seat_for(player) or player == self.invited

    def without(self, player: str) -> None:
        return None


class Lobby(Invitation, frozen=True, kw_only=True):
    kind = "lobbies"

    open_at: Moment | None = None  # when anybody in it may start, since the host was called

    def names(self, player: str) -> bool:
        return self.has_seat_for(player)

    def without(self, player: str) -> Self | None:
        seats = tuple(seat for seat in self.seats if seat.player != player)
        open_at = None if player == self.people[0] else self.open_at  # a new host was not called
        rest = replace(self, seats=seats, open_at=open_at)
        return rest if rest.people else None


class Result(Seated, frozen=True, kw_only=True):
    """A finished game, to be counted. It is stored only while a damaged record holds that up."""

    kind = "results"

    category: Id
    day: date
    hinted: bool
    placings: tuple[Placing, ...]
    totals_due: tuple[Count, ...]  # seats
    standings_due: tuple[Count, ...]

    @property
    def due(self) -> datetime:
        """Already past, since it should have been counted when its game ended."""
        return datetime.combine(self.day, time(), UTC)

    def names(self, player: str) -> bool:
        return self.has_seat_for(player)

    def without(self, player: str) -> Self | None:
        rest = self.anonymised(player)
        return rest if any(seat.player for seat in rest.seats) else None

    def exported_to(self, player: str) -> object:
        return self


class Server(Record, frozen=True, kw_only=True):
    """A reset starts a new season, so it is one write however many play there."""

    kind = "servers"

    season: Count = 0
    barred: dict[str, Seat] = {}  # people kept off the leaderboards, by tag

    @property
    def due(self) -> None:
        return None

    def names(self, player: str) -> bool:
        return any(seat.player == player for seat in self.barred.values())

    def without(self, player: str) -> Self:
        return replace(self, barred={k: seat.without(player) for k, seat in self.barred.items()})

    def exported_to(self, player: str) -> object:
        return {"id": self.id, "barred": [s for s in self.barred.values() if s.player == player]}
