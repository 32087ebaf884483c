"""What makes a server a club: who has been playing there, and what the bot does there unasked."""

from datetime import date, datetime, time, timedelta
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from storage.records.base import Count, Id, Moment, Record, Snowflake, Value
from storage.records.games import Post, Terms
from storage.records.servers import Title

OPENS_AHEAD = timedelta(days=1)  # of a weekly tournament's start

Loss: TypeAlias = Literal["deleted", "forbidden"]  # what became of a channel


class Attendance(Value, frozen=True):
    people: Count = 0
    games: Count = 0


class Solvers(Value, frozen=True):
    """Of one day's puzzle."""

    count: Count = 0
    names: dict[Snowflake, str] = {}  # of the first few

    def without(self, player: str) -> Self:
        return replace(self, names={k: name for k, name in self.names.items() if k != player})


class Activity(Record, frozen=True, kw_only=True):
    """Under its server's id. Every game there changes it, so its clocks are elsewhere."""

    kind = "activity"

    latest: Moment
    months: dict[str, Attendance] = {}  # the latest two
    solvers: dict[date, Solvers] = {}  # likewise

    @property
    def due(self) -> None:
        return None

    @property
    def named(self) -> set[str]:
        return {player for each in self.solvers.values() for player in each.names}

    def without(self, player: str) -> Self:
        return replace(self, solvers={d: each.without(player) for d, each in self.solvers.items()})

    def exported_to(self, player: str) -> object:
        days = [day for day, each in self.solvers.items() if player in each.names]
        return {"id": self.id, "solved": days}


class Bulletin(Value, frozen=True):
    """What a daily post says. It is kept so that the post can be redrawn without a name."""

    day: date
    language: str
    solvers: Solvers = Solvers()
    champions: tuple[Title, ...] = ()
    tournament: Moment | None = None  # the start of the next


class Daily(Value, frozen=True):
    post: Post  # where it goes
    at: time  # in the server's time zone
    since: Moment
    next: Moment | None  # None once it is turned off, or has lost its channel
    lost: Loss | None = None
    bulletin: Bulletin | None = None
    attempted: Moment | None = None  # since when a post may have gone out without being noted
    latest: Post | None = None  # which shows the bulletin
    outdated: Post | None = None  # the one before, until its names and news are taken off
    stale: bool = False  # whether the latest shows more than the bulletin now holds
    tidy_at: Moment | None = None  # when to see to those two


class Weekly(Value, frozen=True):
    post: Post
    weekday: Count  # 0 is Monday
    at: time
    minutes: Count
    rules: Terms
    starts: Moment | None  # the next that is yet to be opened; None once it has stopped itself
    current: Id | None = None  # the last that was
    quiet_weeks: Count = 0  # in a row, with too few players
    lost: bool = False  # whether it stopped because it could not be posted


class Schedule(Record, frozen=True, kw_only=True):
    """Under its server's id."""

    kind = "schedules"

    daily: Daily | None = None
    weekly: Weekly | None = None

    @property
    def due(self) -> datetime | None:
        moments = [self.daily.next, self.daily.tidy_at] if self.daily else []
        if self.weekly and self.weekly.starts:
            moments.append(self.weekly.starts - OPENS_AHEAD)
        return min(filter(None, moments), default=None)

    @property
    def named(self) -> set[str]:
        if bulletin := self.daily and self.daily.bulletin:
            return {*bulletin.solvers.names, *(title.player for title in bulletin.champions)}
        return set()

    def without(self, player: str) -> Self:
        if player not in self.named:
            return self
        assert self.daily
        assert self.daily.bulletin
        old = self.daily.bulletin
        champions = tuple(title for title in old.champions if title.player != player)
        bulletin = replace(old, solvers=old.solvers.without(player), champions=champions)
        daily = replace(self.daily, bulletin=bulletin, stale=True, tidy_at=self.daily.since)
        return replace(self, daily=daily)

    def exported_to(self, player: str) -> object:
        return {"id": self.id, "named_in_the_daily_post": True}
