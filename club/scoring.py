"""What a finished game does to its players' records. Pure: `club.results` does the saving."""

from collections.abc import Sequence
from datetime import date
from itertools import permutations

from msgspec.structs import replace

from club.ratings import rate
from storage.records import (
    Ending,
    Finish,
    GameRecord,
    Level,
    Player,
    Rival,
    Stakes,
    Standing,
    Tally,
)

RATED_GAMES_A_DAY = 3  # between the same two people
SHORTEST_RATED_GAME = 8  # moves, counting both sides


def month_of(day: date) -> str:
    return f"{day:%Y-%m}"


def stakes(record: GameRecord, how: Finish, players: Sequence[Player], today: date) -> Stakes:
    rivals = (_rival(one, other.id) for one, other in permutations(players))
    if any(_rated_today(rival, today) >= RATED_GAMES_A_DAY for rival in rivals):
        return "daily limit"
    if how != "played" and len(record.moves.split()) < SHORTEST_RATED_GAME:
        return "too short"
    return "rated"


def count_game(
    record: GameRecord, ending: Ending, players: Sequence[Player], season: int, today: date
) -> list[Player]:
    """The players, in seat order, with the game counted everywhere that it counts."""

    def counted(books: list[dict[Level, Tally]]) -> list[dict[Level, Tally]]:
        tallies = _counted([book.get(record.level, Tally()) for book in books], record, ending)
        return [{**book, record.level: tally} for book, tally in zip(books, tallies, strict=True)]

    totals = counted([player.totals for player in players])
    players = [replace(player, totals=totals[seat]) for seat, player in enumerate(players)]
    if server := record.server:
        standings = [
            _current(player.servers.get(server), seat.name, season, month_of(today))
            for player, seat in zip(players, record.seats, strict=True)
        ]
        all_time = counted([standing.all_time for standing in standings])
        month = counted([standing.this_month for standing in standings])
        for seat, player in enumerate(players):
            standing = replace(standings[seat], all_time=all_time[seat], this_month=month[seat])
            players[seat] = replace(player, servers={**player.servers, server: standing})
    if record.is_match:
        players = [
            _with_rival(player, players[1 - seat].id, seat == ending.winner, ending, today)
            for seat, player in enumerate(players)
        ]
    return players


def forget_rival(player: Player, other: str, today: date) -> Player:
    """Today's count of rated games stays, unnamed, or erasing would be a way round the limit."""
    rated = max(_rated_today(r, today) for r in (_rival(player, other), player.erased_rivals))
    rivals = {key: rival for key, rival in player.rivals.items() if key != other}
    return replace(player, rivals=rivals, erased_rivals=Rival(rated_on=today, rated_games=rated))


def _rival(player: Player, other: str) -> Rival:
    return player.rivals.get(other, player.erased_rivals)


def _counted(before: list[Tally], record: GameRecord, ending: Ending) -> list[Tally]:
    after = [
        _won(tally, record.hinted) if seat == ending.winner else _lost(tally)
        for seat, tally in enumerate(before)
    ]
    if ending.stakes in ("rated", "too short"):
        winner, loser = ending.winner, 1 - ending.winner
        gained, lost = rate(before[winner].rating, before[loser].rating)
        after[loser] = replace(after[loser], rating=lost)
        if ending.stakes == "rated":
            after[winner] = replace(after[winner], rating=gained)
    return after


def _won(tally: Tally, hinted: bool) -> Tally:
    if hinted:
        return replace(tally, hinted_wins=tally.hinted_wins + 1)
    streak = tally.streak + 1
    best = max(streak, tally.best_streak)
    return replace(tally, wins=tally.wins + 1, streak=streak, best_streak=best)


def _lost(tally: Tally) -> Tally:
    return replace(tally, losses=tally.losses + 1, streak=0)


def _current(standing: Standing | None, name: str, season: int, month: str) -> Standing:
    if standing is None or standing.season != season:
        return Standing(name, season, month)
    this_month = standing.this_month if standing.month == month else {}
    return replace(standing, name=name, month=month, this_month=this_month)


def _with_rival(player: Player, other: str, won: bool, ending: Ending, today: date) -> Player:
    old = _rival(player, other)
    rated = _rated_today(old, today) + (ending.stakes != "daily limit")
    rival = Rival(old.wins + won, old.losses + (not won), today, rated)
    return replace(player, rivals={**player.rivals, other: rival})


def _rated_today(rival: Rival, today: date) -> int:
    return rival.rated_games if rival.rated_on == today else 0
