"""A tournament's points, and the order that they give."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.rules import SEATS
from services.champions import FEWEST_PEOPLE
from services.scoring import left_early
from services.steps import Step
from storage.records import Entrant, GameRecord, Tournament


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


def points(game: GameRecord) -> dict[int, int]:
    """By seat, for those whom it counts for: one for each person behind, and one for winning."""
    assert game.ending
    places = {
        number: placing.place
        for number, (seat, placing) in enumerate(zip(game.seats, game.ending.placings, strict=True))
        if placing.place and seat.player and seat.presence != "removed"
    }
    if sum(not left_early(game, number) for number in places) < min(SEATS):
        return {}  # nobody had anybody to play against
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


async def score(step: Step, tournament_id: str, game: GameRecord) -> None:
    """If the tournament's record is damaged, the game still ends, and is scored at the bell."""
    await step.lock((Tournament, tournament_id))
    if tournament := await step.readable(Tournament, tournament_id):
        step.save(scored(tournament, game))
