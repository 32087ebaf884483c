"""The order that a tournament's points give, and who has won it."""

from typing import NamedTuple

from services.standings.champions import FEWEST_PEOPLE
from storage.records import Entrant, Tournament


class Placed(NamedTuple):
    place: int  # from 1; equal records share one
    entrant: Entrant


def ranked(tournament: Tournament) -> list[Placed]:
    """Those who have played: by points, then more wins, then fewer games.

    Whoever has intervened comes last, so that managing it is no way to win it.
    """

    def record(entrant: Entrant) -> tuple[int, ...]:
        last = tournament.has_intervened(entrant.player)
        return last, -entrant.points, -entrant.wins, entrant.games

    places: dict[tuple[int, ...], int] = {}
    order = enumerate(sorted((each for each in tournament.entrants if each.games), key=record), 1)
    return [Placed(places.setdefault(record(each), place), each) for place, each in order]


def winners(tournament: Tournament) -> list[Entrant]:
    first = (each for place, each in ranked(tournament) if place == 1 and each.points)
    return [each for each in first if not tournament.has_intervened(each.player)]


def gives_a_title(tournament: Tournament) -> bool:
    return sum(each.has_finished for each in tournament.entrants) >= FEWEST_PEOPLE
