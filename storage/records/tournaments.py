"""A tournament and its entrants."""

from datetime import date, datetime
from typing import Literal, Self, TypeAlias

from msgspec.structs import replace

from engine.rules import SEATS
from storage.records.base import Count, Id, Moment, Record, Snowflake, Value, tag
from storage.records.games import GameRecord, Post, Terms

# It is "finishing" after the bell, while games are still under way.
Phase: TypeAlias = Literal["open", "running", "finishing", "over", "cancelled"]
# Why somebody is pinged: a start that is near or here, a game, or the bot's return.
Summons: TypeAlias = Literal["soon", "start", "game", "restart"]


class Entrant(Value, frozen=True, omit_defaults=True):
    player: Snowflake | None  # None once they have erased their data
    name: str
    points: Count = 0
    wins: Count = 0
    games: Count = 0
    has_finished: bool = False  # a game that counted, without leaving it
    game: Id | None = None  # their latest
    queued: Moment | None = None  # since when they have waited for a seat
    pressed: Moment | None = None  # when they last asked for one
    paused: bool = False
    summons: Summons | None = None  # the ping that they are owed; their clock waits for it
    summoned: Moment | None = None  # when the last one went out


class Tournament(Record, frozen=True, kw_only=True):
    kind = "tournaments"

    server: Snowflake
    post: Post
    organiser: Snowflake | None
    rules: Terms
    minutes: Count
    starts: Moment | None  # None: when the organiser presses Start
    phase: Phase = "open"
    until: Moment  # the start or the lapse, then the bell, and at last its deletion
    opened: Moment
    seen: Moment  # when the bot last attended to it, which tells the length of an outage
    entrants: tuple[Entrant, ...] = ()
    tables: tuple[Id, ...] = ()  # the games that are yet to be scored
    games: Count = 0  # that have been
    removed: tuple[str, ...] = ()  # tags, as are the next two
    withdrawn: tuple[str, ...] = ()  # who joined, and left before the start
    intervened: tuple[str, ...] = ()  # who removed a player or cut it short, once it had begun
    cut_short: bool = False  # by hand, before its time was up
    # Why the bot cancelled it: it was down at the start, or the weekly one had too few players.
    called_off: Literal["missed", "too few"] | None = None
    calls: dict[Snowflake, Summons] = {}  # the pings about its start, to be deleted after a restart
    day: date | None = None  # of its start, in its server's time zone, once it is over
    weekly: bool = False
    reminded: bool = False  # whether its entrants need no word that the start is near
    repost: bool = False  # whether its post is yet to be made anew, at the end of the channel

    @property
    def ended(self) -> bool:
        return self.phase in ("over", "cancelled")

    def entrant(self, player: str | None) -> Entrant | None:
        return next((each for each in self.entrants if player and each.player == player), None)

    def with_entrant(self, changed: Entrant) -> Self:
        entrants = (changed if each.player == changed.player else each for each in self.entrants)
        return replace(self, entrants=tuple(entrants))

    def without_entrant(self, player: str) -> Self:
        return replace(self, entrants=tuple(e for e in self.entrants if e.player != player))

    def bars(self, player: str) -> bool:
        return tag(self.id, player) in self.removed

    def has_intervened(self, player: str | None) -> bool:
        return bool(self.intervened and player) and tag(self.id, str(player)) in self.intervened

    def scored(self, game: GameRecord) -> Self:
        """A game is struck off `tables` as it is scored, so it can be scored only once."""
        assert game.ending
        if game.id not in self.tables:
            return self
        tournament, earned = self, tournament_points(game)
        for seat, gain in earned.items():
            if entrant := tournament.entrant(game.seats[seat].player):
                entrant = replace(
                    entrant,
                    points=entrant.points + gain,
                    wins=entrant.wins + (seat == game.ending.winner),
                    games=entrant.games + 1,
                    has_finished=entrant.has_finished or not game.seats[seat].absent,
                )
                tournament = tournament.with_entrant(entrant)
        tables = tuple(each for each in tournament.tables if each != game.id)
        return replace(tournament, tables=tables, games=tournament.games + bool(earned))

    @property
    def due(self) -> datetime:
        return self.until

    @property
    def named(self) -> set[str]:
        return set(filter(None, [self.organiser, *(each.player for each in self.entrants)]))

    def without(self, player: str) -> Self:
        """A final result keeps their place, so that nobody seems to have won who did not."""
        rest = replace(self, organiser=None) if self.organiser == player else self
        if self.phase != "over" or self.has_intervened(player):
            return rest.without_entrant(player)
        entrants = (
            replace(each, player=None, name="", game=None) if each.player == player else each
            for each in self.entrants
        )
        return replace(rest, entrants=tuple(entrants))

    def exported_to(self, player: str) -> object:
        about = {"id": self.id, "server": self.server, "starts": self.starts}
        return {**about, "organiser": self.organiser == player, "entry": self.entrant(player)}


def tournament_points(game: GameRecord) -> dict[int, int]:
    """By seat, for those whom it counts for: one for each person behind, and one for winning."""
    assert game.ending
    places = {
        number: placing.place
        for number, (seat, placing) in enumerate(zip(game.seats, game.ending.placings, strict=True))
        if placing.place and seat.player and seat.presence != "removed"
    }
    if sum(not game.left_early(number) for number in places) < min(SEATS):
        return {}  # nobody had anybody to play against
    return {
        number: sum(other > place for other in places.values()) + (place == 1)
        for number, place in places.items()
    }
