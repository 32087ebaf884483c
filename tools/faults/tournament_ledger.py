"""The ledger's part for tournaments: seats, points, titles and time, all worked out afresh."""

import asyncio
from collections import Counter, defaultdict
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from storage.records import TOURNAMENT, Champions, GameRecord, Record, Tournament
from storage.store import Source
from tools.faults.ledger import Ledger

# The bot cannot know when it was killed, and reckons from its last heartbeat.
_SINCE_A_HEARTBEAT = timedelta(seconds=10)
_TO_RESUME = timedelta(seconds=30)
_OTHER_MODES = "matches", "tables", "rounds"


class _Score(NamedTuple):
    points: int = 0
    wins: int = 0
    games: int = 0


class TournamentLedger(Ledger):
    """It expects everybody to play each game out."""

    def __init__(self, store: Source) -> None:
        super().__init__(store)
        self.entrants: defaultdict[str, set[str]] = defaultdict(set)  # who were told that they are
        self.podiums: defaultdict[str, set[str]] = defaultdict(set)  # messages, by tournament
        self._gains_shown: set[tuple[str, str, int]] = set()  # the game, the player, the points
        self._counts = {"tournaments_checked": 0, "titles_checked": 0, "outages_checked": 0}

    def summary(self) -> dict[str, int]:
        figures = super().summary()
        return {
            **{name: n for name, n in figures.items() if not name.startswith(_OTHER_MODES)},
            "results_shown": len(self._gains_shown),
            **self._counts,
        }

    async def saw_result(self, player: str, game_id: str, gain: int, won: bool) -> None:
        self._gains_shown.add((game_id, player, gain))
        self._note_result(game_id, player, won)
        if not ((record := self._games[game_id].record) and record.ending):
            await self.look_up(game_id)

    async def running(self) -> dict[str, Tournament]:
        found = [each async for each in self._store.records() if isinstance(each, Tournament)]
        return {each.id: each for each in found if each.phase == "running"}

    async def check_outage(self, before: Tournament, killed: datetime, back: datetime) -> None:
        """`before` is as the kill left it, and `back` is when the bot logged in again."""
        while (after := (await self.running()).get(before.id)) and after.seen < back:
            if datetime.now(UTC) > back + _TO_RESUME:
                break
            await asyncio.sleep(0.05)
        if after is None:  # PostgreSQL was still saving the bell
            return
        self._counts["outages_checked"] += 1
        added = after.until - before.until
        what = f"an outage of {back - killed} added {added} to tournament {before.id}"
        if added < back - killed:
            self._lost(what)
        elif added > datetime.now(UTC) - killed + _SINCE_A_HEARTBEAT:
            self._doubled(what)

    def _check_all(self, stored: list[Record]) -> None:
        super()._check_all(stored)
        tournaments = {each.id: each for each in stored if isinstance(each, Tournament)}
        games = {key: game.record for key, game in self._games.items() if game.record}
        for lost in self.entrants.keys() - tournaments.keys():
            self._lost(f"tournament {lost} is not stored")
        for game_id, player, gain in self._gains_shown:
            if (game := games.get(game_id)) and game.ending:
                self._compare(f"what {player} was shown for {game_id}", gain, _gains(game)[player])
        due: Counter[str] = Counter()
        for tournament in tournaments.values():
            own = [game for game in games.values() if game.tournament == tournament.id]
            self._check_seats(tournament, [game for game in own if not game.ending])
            scores = self._check_points(tournament, [game for game in own if game.ending])
            self._check_podium(tournament)
            if tournament.phase == "over":
                due.update(_winners(scores))
        self._check_titles(stored, due)
        over = sum(each.phase == "over" for each in tournaments.values())
        self._counts.update(tournaments_checked=over, titles_checked=due.total())

    def _check_seats(self, tournament: Tournament, under_way: list[GameRecord]) -> None:
        entered = Counter(entrant.player for entrant in tournament.entrants)
        for player in self.entrants[tournament.id] | tournament.named - {tournament.organiser}:
            self._compare(f"{tournament.id}.entries.{player}", entered[player], 1)
        for player, seats in Counter(each for game in under_way for each in game.people).items():
            if seats > 1:
                self._doubled(f"{player} is seated {seats} times in tournament {tournament.id}")
        if sorted(tournament.tables) != sorted(game.id for game in under_way):
            self._lost(f"tournament {tournament.id} has lost track of its games under way")

    def _check_points(self, tournament: Tournament, ended: list[GameRecord]) -> dict[str, _Score]:
        scores: defaultdict[str, _Score] = defaultdict(_Score)
        for game in ended:
            for place, (player, gain) in enumerate(_gains(game).items(), 1):
                points, wins, games = scores[player]
                scores[player] = _Score(points + gain, wins + (place == 1), games + 1)
        for entrant in tournament.entrants:
            for name, due in scores[str(entrant.player)]._asdict().items():
                path = f"{tournament.id}.{entrant.player}.{name}"
                self._compare(path, getattr(entrant, name), due)
        self._compare(f"{tournament.id}.games", tournament.games, len(ended))
        return scores

    def _check_podium(self, tournament: Tournament) -> None:
        podiums = len(self.podiums[tournament.id])
        if podiums and tournament.phase != "over":
            self._lost(f"tournament {tournament.id} had its podium, and is on again")
        if podiums > 1:
            self._doubled(f"tournament {tournament.id} has {podiums} podiums")

    def _check_titles(self, stored: list[Record], due: Counter[str]) -> None:
        titles = (title for each in stored if isinstance(each, Champions) for title in each.titles)
        held = Counter(title.player for title in titles if title.category == TOURNAMENT)
        for player in held | due:
            self._compare(f"{player}.titles", held[player], due[player])


def _gains(game: GameRecord) -> dict[str, int]:
    """By player, the winner first. They come from the moves, and not from the stored ending."""
    order = [str(game.seats[seat].player) for seat in game.game.order]
    return {player: len(order) - place + (place == 1) for place, player in enumerate(order, 1)}


def _winners(scores: dict[str, _Score]) -> list[str]:
    records = {player: (each.points, each.wins, -each.games) for player, each in scores.items()}
    return [player for player, own in records.items() if own[0] and own == max(records.values())]
