"""What a finished game does to its players' records. Pure: `games/results.py` does the saving."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import TypeAlias

from msgspec.structs import replace

from services.standings.ratings import Finisher, rate
from storage.modes import FRIENDS, PUZZLES
from storage.rankings import month_before, month_of
from storage.records import (
    Ending,
    Finish,
    GameRecord,
    Placing,
    Player,
    Rating,
    Result,
    Rival,
    Stakes,
    Standing,
    Tally,
    tag,
)

RATED_GAMES_A_DAY = 3  # between the same two people, in each category

BySeat: TypeAlias = Mapping[int, Player]
Tallies: TypeAlias = dict[str, Tally]


def ending(
    record: GameRecord, how: Finish, places: Sequence[int | None], players: BySeat, today: date
) -> Ending:
    """Who is rated against whom. `players` lacks those whose records cannot be read."""
    people = {number: seat.player for number, seat in enumerate(record.seats) if seat.player}

    def used_up(one: int, other: int) -> bool:
        counts = _rated_today(players[one], today) if one in players else {}
        return (
            counts.get(_pair(record.category, people[one], people[other]), 0) >= RATED_GAMES_A_DAY
        )

    def gave_up_early(number: int) -> bool:
        if how in ("resigned", "timeout"):
            return places[number] != 1 and record.is_early(record.turn_number)
        return record.left_early(number)

    def beat(one: int, other: int) -> bool:
        return (places[one] or 0) < (places[other] or 0)

    removed = {number for number in people if record.seats[number].presence == "removed"}
    pairs = [
        (one, other)
        for one in people.keys() - removed
        for other in people
        if places[one] and places[one] != places[other]
        if not (other in removed and beat(one, other))
    ]
    allowed = [pair for pair in pairs if not (used_up(*pair) or used_up(*reversed(pair)))]
    rated = [pair for pair in allowed if not (gave_up_early(pair[1]) and beat(*pair))]
    stakes: Stakes = "rated" if rated == allowed else "too short"
    if allowed != pairs:
        stakes = "partly rated" if allowed else "daily limit"
    placings = tuple(
        Placing(place, tuple(other for one, other in rated if one == number))
        for number, place in enumerate(places)
    )
    return Ending(how, placings, stakes if pairs else None)


def with_totals(result: Result, players: BySeat, seat: int) -> Player:
    """The player in `seat`, with the game counted in all that is not a server's."""
    player = players[seat]
    totals = _counted(result, {number: each.totals for number, each in players.items()}, seat)
    rivals, rated = dict(player.rivals), _rated_today(player, result.day)
    own = result.placings[seat]
    for number, (other, placing) in enumerate(zip(result.seats, result.placings, strict=True)):
        if other.player is None or number == seat:
            continue
        if result.category == FRIENDS:
            old, won = rivals.get(other.player, Rival()), own.place == 1
            rivals[other.player] = Rival(old.wins + won, old.losses + (not won))
        if number in own.rated_against or seat in placing.rated_against:
            pair = _pair(result.category, player.id, other.player)
            rated[pair] = rated.get(pair, 0) + 1
    return replace(player, totals=totals, rivals=rivals, rated_on=result.day, rated_games=rated)


def standing(result: Result, players: BySeat, seat: int, season: int) -> Standing:
    """The standing of the player in `seat` on the game's server, with the game counted."""
    current = {number: standing_before(result, each, season) for number, each in players.items()}
    own = current[seat]
    all_time = _counted(result, {n: each.all_time for n, each in current.items()}, seat)
    this_month = own.this_month
    if own.month == _month(result):  # it is later for a result that had to wait
        this_month = _counted(result, {n: each.this_month for n, each in current.items()}, seat)
    return replace(own, name=result.seats[seat].name, all_time=all_time, this_month=this_month)


def standing_before(result: Result, player: Player, season: int) -> Standing:
    return standing_in(_month(result), player, result.server or "", season)


def standing_in(month: str, player: Player, server: str, season: int) -> Standing:
    found = player.servers.get(server)
    if found is None or found.season != season:
        return Standing(player.name, season, month)
    if found.month >= month:
        return found
    last_month = found.this_month if found.month == month_before(month) else {}
    return replace(found, month=month, this_month={}, last_month=last_month)


def with_puzzle(tallies: Tallies, rating: Rating, *, solved: bool) -> Tallies:
    tally = replace(tallies.get(PUZZLES, Tally()), rating=rating)
    return {**tallies, PUZZLES: _won(tally, hinted=False) if solved else _lost(tally)}


def _counted(result: Result, tallies: Mapping[int, Tallies], seat: int) -> Tallies:
    def tally_of(number: int) -> Tally:
        return tallies.get(number, {}).get(result.category, Tally())

    def finisher(number: int) -> Finisher:
        # Whoever was still seated when a table closed is ahead of those who left it.
        return Finisher(tally_of(number).rating, result.placings[number].place or 1)

    placing, own = result.placings[seat], result.seats[seat].player or ""
    tally = _won(tally_of(seat), result.hinted) if placing.place == 1 else _lost(tally_of(seat))
    if others := {
        tag(own, result.seats[n].player or ""): finisher(n) for n in placing.rated_against
    }:
        tally = replace(tally, rating=rate(finisher(seat), others))
    return {**tallies[seat], result.category: tally}


def _won(tally: Tally, hinted: bool) -> Tally:
    if hinted:
        return replace(tally, hinted_wins=tally.hinted_wins + 1)
    streak = tally.streak + 1
    best = max(streak, tally.best_streak)
    return replace(tally, wins=tally.wins + 1, streak=streak, best_streak=best)


def _lost(tally: Tally) -> Tally:
    return replace(tally, losses=tally.losses + 1, streak=0)


def _rated_today(player: Player, today: date) -> dict[str, int]:
    return dict(player.rated_games) if player.rated_on == today else {}


def _pair(category: str, player: str, other: str) -> str:
    return f"{category}:{tag(player, other)}"


def _month(result: Result) -> str:
    return result.month or month_of(result.day)
