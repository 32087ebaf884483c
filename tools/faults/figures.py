"""Every figure in the players' records, as stored and as worked out afresh from their games."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TypeAlias

import msgspec

from services.standings.ratings import Finisher, rate
from storage.modes import FRIENDS, PUZZLES
from storage.records import Ending, GameRecord, Player, Rating, tag

Figures: TypeAlias = dict[str, float]  # by a path such as `ID.totals.classic.wins`

_FIELDS = "totals", "servers", "rivals", "rated_games"


def numbers(value: object, path: str) -> Iterator[tuple[str, float]]:
    """All that there are in some JSON."""
    if isinstance(value, int | float):
        yield path, value
    elif isinstance(value, dict):
        for name, inner in value.items():
            yield from numbers(inner, f"{path}.{name}")


def stored(players: Iterable[Player]) -> Figures:
    """Without puzzles, which are no games, and are checked by themselves."""
    return {
        path: number
        for player in players
        for field in _FIELDS
        for path, number in numbers(
            msgspec.to_builtins(getattr(player, field)), f"{player.id}.{field}"
        )
        if f".{PUZZLES}." not in path
    }


def is_periodic(path: str) -> bool:
    return ".this_month." in path or ".rated_games." in path


def expected(games: Iterable[GameRecord]) -> Figures:
    """After `games`, in that order and on one day."""
    figures: Figures = defaultdict(float)
    for game in games:
        if game.ending is None:
            continue
        people = {number: seat.player for number, seat in enumerate(game.seats) if seat.player}
        paths = ["totals"]
        if game.server and (game.mode != "table" or len(people) > 1):
            paths += [f"servers.{game.server}.{span}" for span in ("all_time", "this_month")]
        for path in paths:
            tallies = {seat: f"{player}.{path}.{game.category}" for seat, player in people.items()}
            _count(figures, tallies, game.ending, game.hinted)
            _rate(figures, tallies, game.ending)
        _count_pairs(figures, people, game.ending, game.category)
    return figures


def _count(figures: Figures, tallies: dict[int, str], ending: Ending, hinted: bool) -> None:
    for seat, tally in tallies.items():
        place, streak, best = ending.placings[seat].place, f"{tally}.streak", f"{tally}.best_streak"
        if place == 1 and hinted:
            figures[f"{tally}.hinted_wins"] += 1
        elif place == 1:
            figures[f"{tally}.wins"] += 1
            figures[streak] += 1
            figures[best] = max(figures[best], figures[streak])
        elif place:
            figures[f"{tally}.losses"] += 1
            figures[streak] = 0


def _rate(figures: Figures, tallies: dict[int, str], ending: Ending) -> None:
    def finisher(seat: int) -> Finisher:
        mu, sigma = (figures[f"{tallies[seat]}.rating.{part}"] for part in ("mu", "sigma"))
        return Finisher(Rating(mu, sigma) if sigma else None, ending.placings[seat].place or 1)

    before = {seat: finisher(seat) for seat in tallies}
    for seat, tally in tallies.items():
        if others := {str(other): before[other] for other in ending.placings[seat].rated_against}:
            after = rate(before[seat], others)
            figures[f"{tally}.rating.mu"] = after.mu
            figures[f"{tally}.rating.sigma"] = after.sigma
            figures[f"{tally}.rating.games"] += 1


def _count_pairs(figures: Figures, people: dict[int, str], ending: Ending, category: str) -> None:
    for seat, player in people.items():
        own = ending.placings[seat]
        for other in people.keys() - {seat}:
            if category == FRIENDS and own.place:
                result = "wins" if own.place == 1 else "losses"
                figures[f"{player}.rivals.{people[other]}.{result}"] += 1
            if other in own.rated_against or seat in ending.placings[other].rated_against:
                figures[f"{player}.rated_games.{category}:{tag(player, people[other])}"] += 1
