"""What is kept of a server: its settings, and its champions."""

from datetime import date, datetime
from typing import Self
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from storage.records.base import (
    Count,
    Id,
    Record,
    Snowflake,
    Value,
)
from storage.records.games import Seat

TOURNAMENT = "tournament"  # as the category of a title


class Server(Record, frozen=True, kw_only=True):
    """A reset starts a new season, so it is one write however many play there."""

    kind = "servers"

    season: Count = 0
    month: str | None = None  # the earliest whose leaders are yet to be crowned
    barred: dict[str, Seat] = {}  # people kept off the leaderboards, by tag
    language: str | None = None  # of public messages; None: that of whoever opens one
    time_zone: str = "UTC"
    tournaments: tuple[Id, ...] = ()  # among them all that have not ended

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.time_zone))

    def month_at(self, moment: datetime) -> str:
        """A month that has been closed never comes back, however the time zone is changed."""
        return max(f"{self.local(moment):%Y-%m}", self.month or "")

    @property
    def due(self) -> None:
        return None

    @property
    def named(self) -> set[str]:
        return {seat.player for seat in self.barred.values() if seat.player}

    def without(self, player: str) -> Self:
        return replace(self, barred={k: seat.without(player) for k, seat in self.barred.items()})

    def exported_to(self, player: str) -> object:
        return {"id": self.id, "barred": [s for s in self.barred.values() if s.player == player]}


class Title(Value, frozen=True):
    day: date  # of a tournament, or the last of a month
    category: Id  # a leaderboard's, or `TOURNAMENT`
    player: Snowflake
    name: str


class Champions(Record, frozen=True, kw_only=True):
    """A server's titles, under its id."""

    kind = "champions"

    titles: tuple[Title, ...] = ()  # the oldest first

    @property
    def due(self) -> None:
        return None

    @property
    def named(self) -> set[str]:
        return {title.player for title in self.titles}

    def without(self, player: str) -> Self:
        return replace(self, titles=tuple(t for t in self.titles if t.player != player))

    def exported_to(self, player: str) -> object:
        return {"id": self.id, "titles": [t for t in self.titles if t.player == player]}
