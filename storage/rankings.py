"""Leaderboards, as an index derived from the players' records."""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from storage.errors import UnreadableError
from storage.modes import PUZZLES, RATED
from storage.records import Player, Record, Tally

_MOST_WINS = 10**6
_UNPROVEN = 10**12


class Leaderboard(NamedTuple):
    server: str
    season: int
    category: str
    month: str | None  # None: all time

    def __str__(self) -> str:
        return f"{self.server}/{self.season}/{self.category}/{self.month or 'all'}"


class RankKey(NamedTuple):
    """Sorts best first. Two that differ only in `player` are equal records."""

    behind: int  # the score, negated so that the best sorts first
    games: int
    player: str


class Ranking(NamedTuple):
    """A page of a leaderboard. A rank is one more than the number of better records."""

    board: Leaderboard
    start: int  # the place of its first entry, from 0
    entries: list[RankKey]
    size: int
    first_rank: int  # of the page's first entry, whose equals may begin on an earlier page
    viewer_rank: int | None
    players: Sequence[Record | UnreadableError] = ()  # of the entries and the viewer, in any order


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def month_before(month: str) -> str:
    return month_of(date.fromisoformat(f"{month}-01") - timedelta(days=1))


def tallies(player: Player) -> Iterator[tuple[Leaderboard, Tally]]:
    """Every leaderboard that the player is on, with what it shows of them."""
    for server, standing in player.servers.items():
        periods = {None: standing.all_time, standing.month: standing.this_month}
        if standing.last_month:
            periods[month_before(standing.month)] = standing.last_month
        for month, by_category in periods.items():
            for category, tally in by_category.items():
                if category == PUZZLES and month is None:  # it is one rating, wherever it is earned
                    tally = replace(tally, rating=player.totals.get(PUZZLES, tally).rating)
                if tally.games:
                    yield Leaderboard(server, standing.season, category, month), tally


def entries(player: Record | None) -> dict[Leaderboard, RankKey]:
    if not isinstance(player, Player):
        return {}
    return {
        board: RankKey(_behind(board, tally), tally.games, player.id)
        for board, tally in tallies(player)
    }


def _behind(board: Leaderboard, tally: Tally) -> int:
    """By wins, or by rating, with wins to break ties.

    Proven ratings come first, or two accounts could top the board by playing only each other.
    """
    if board.category not in RATED:
        return -tally.wins
    return (not tally.proven) * _UNPROVEN - tally.shown_rating * _MOST_WINS - tally.wins


class RankIndex:
    """Every leaderboard in memory, kept sorted so that a page costs the same at any size."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._by_player: dict[Leaderboard, dict[str, RankKey]] = {}
        for player in players:
            for board, entry in entries(player).items():
                self._by_player.setdefault(board, {})[player.id] = entry
        self._sorted = {board: sorted(rows.values()) for board, rows in self._by_player.items()}

    def update(self, player: str, before: Record | None, after: Record | None) -> None:
        old, new = set(entries(before)), entries(after)
        if before is None and after is None:  # purged unread, so it may be on any leaderboard
            old = {board for board, rows in self._by_player.items() if player in rows}
        for board in old | new.keys():
            rows, order = self._by_player.setdefault(board, {}), self._sorted.setdefault(board, [])
            if rows.get(player) == new.get(board):
                continue
            if player in rows:
                del order[bisect_left(order, rows.pop(player))]
            if board in new:
                rows[player] = new[board]
                insort(order, new[board])
            elif not rows:
                del self._by_player[board], self._sorted[board]

    def ranking(self, boards: list[Leaderboard], start: int, count: int, viewer: str) -> Ranking:
        board = next(filter(self._sorted.get, boards), boards[-1])
        order = self._sorted.get(board, [])
        if start >= len(order):
            start = max(0, len(order) - 1) // count * count
        own = self._by_player.get(board, {}).get(viewer)
        page = order[start : start + count]

        def rank(entry: RankKey) -> int:
            return 1 + bisect_left(order, entry._replace(player=""))

        first_rank = rank(page[0]) if page else 1
        return Ranking(board, start, page, len(order), first_rank, own and rank(own))
