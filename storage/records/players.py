"""What is kept of a person."""

from datetime import date
from typing import Self

from msgspec.structs import replace

from engine.rule_sets import RuleSet
from storage.records.base import (
    Count,
    Id,
    Moment,
    Record,
    Snowflake,
    Value,
)
from storage.records.games import Terms

NEWCOMERS_RATING = 1500
SETTLED_GAMES, SETTLED_OPPONENTS = 5, 3  # a rating that rests on fewer is provisional


class Rating(Value, frozen=True):
    mu: float
    sigma: float  # for puzzles, the most that the next one can move `mu`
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

    @property
    def proven(self) -> bool:
        """Whether the rating is settled, and above the one that everybody starts with."""
        return not self.provisional and self.shown_rating > NEWCOMERS_RATING


class Standing(Value, frozen=True):
    """A player's results in one server, by category."""

    name: str
    season: Count
    month: str  # 2026-12
    all_time: dict[Id, Tally] = {}
    this_month: dict[Id, Tally] = {}
    last_month: dict[Id, Tally] = {}  # the one before `month`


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
    left: bool = False  # unsolved, for the endless puzzles


class RatedPuzzle(Value, frozen=True):
    """One of the endless puzzles. Giving up or leaving counts as a slip."""

    board: str  # the position and the plays so far, as a button holds them
    difficulty: int
    slipped: bool = False
    solved: bool = False
    shared: bool = False
    change: int = 0  # in the rating

    @property
    def open(self) -> bool:
        """Whether the first try is still going on."""
        return not (self.slipped or self.solved)


class PuzzleProgress(Value, frozen=True):
    attempts: tuple[Attempt, ...] = ()  # the latest few, the oldest first
    total_solved: Count = 0
    best_streak: Count = 0
    streak: Count = 0  # as it stood on `streak_day`; later attempts are still to be added
    streak_day: date | None = None
    latest: RatedPuzzle | None = None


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

    @property
    def named(self) -> set[str]:
        return {self.id, *self.rivals}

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
    language: str | None = None  # None: whatever their Discord is in
    table_rules: Terms = Terms()  # their last choice as a host
    own_rules: RuleSet | None = None  # the set that they made
    level: Id | None = None  # of the computer that they last played
    active: dict[Snowflake, str] = {}  # by server, the last month whose attendance counted them
    solo: Id | None = None  # this and the next seven: what they have in progress
    casual: Id | None = None
    practice: Id | None = None
    match: Id | None = None
    table: Id | None = None  # a lobby, or the game that it became
    challenge: Id | None = None
    tournament_game: Id | None = None
    slow_games: tuple[Id, ...] = ()  # matches and tables that have made way for another
    recent: tuple[Id, ...] = ()  # finished games, the newest first


class PastRivals(Personal, frozen=True, kw_only=True):
    """Head-to-head records that were moved out of a player's own. The two add up."""

    kind = "rivals"

    def plus(self, player: Player) -> Self:
        sums = {key: self.rivals.get(key, Rival()) + new for key, new in player.rivals.items()}
        return replace(self, rivals=self.rivals | sums)
