"""A tournament's points, and the order that they give."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from services.steps import Step
from storage.records import Entrant, GameRecord, Tournament


class Placed(NamedTuple):
    place: int  # from 1; equal records share one
    entrant: Entrant


def ranked(entrants: Iterable[Entrant]) -> list[Placed]:
    """By points, then more wins, then fewer games."""

    def record(entrant: Entrant) -> tuple[int, int, int]:
        return -entrant.points, -entrant.wins, entrant.games

    places: dict[tuple[int, int, int], int] = {}
    order = enumerate(sorted(entrants, key=record), 1)
    return [Placed(places.setdefault(record(each), place), each) for place, each in order]


def winners(tournament: Tournament) -> list[Entrant]:
    return [each for place, each in ranked(tournament.entrants) if place == 1 and each.points]


def points(game: GameRecord) -> dict[int, int]:
    """By seat, for those whom it counts for: one for each person behind, and one for winning."""
    assert game.ending
    places = {
        number: placing.place
        for number, (seat, placing) in enumerate(zip(game.seats, game.ending.placings, strict=True))
        if placing.place and seat.player and seat.presence != "removed"
    }
    return {
        number: sum(other > place for other in places.values()) + (place == 1)
        for number, place in places.items()
    }


def scored(tournament: Tournament, game: GameRecord) -> Tournament:
    """A game is struck off `tables` as it is scored, so it can be scored only once."""
    assert game.ending
    if game.id not in tournament.tables:
        return tournament
    earned = points(game)
    for seat, gain in earned.items():
        if entrant := tournament.entrant(game.seats[seat].player):
            wins, games = entrant.wins + (seat == game.ending.winner), entrant.games + 1
            entrant = replace(entrant, points=entrant.points + gain, wins=wins, games=games)
            tournament = tournament.with_entrant(entrant)
    tables = tuple(each for each in tournament.tables if each != game.id)
    return replace(tournament, tables=tables, games=tournament.games + bool(earned))


async def score(step: Step, tournament_id: str, game: GameRecord) -> None:
    """If the tournament's record is damaged, the game still ends, and is scored at the bell."""
    await step.lock((Tournament, tournament_id))
    if tournament := await step.readable(Tournament, tournament_id):
        step.save(scored(tournament, game))
