"""Ending a game: the result and everything that counts it are one commit."""

import logging
from collections import defaultdict

from msgspec.structs import replace

from club import scoring
from club.context import Club, Visitor
from club.players import renamed
from club.standings import current_season
from storage.errors import UnreadableError
from storage.records import Ending, Finish, GameRecord, Player

log = logging.getLogger(__name__)

RECENT_GAMES = 10  # kept for each player, for Review; older ones live on in the totals


async def finish(
    club: Club, record: GameRecord, winner: int, how: Finish, visitor: Visitor
) -> GameRecord:
    today = club.now().date()
    players = [
        await club.store.get(Player, seat.player) or Player(seat.player, name=seat.name)
        for seat in record.seats
    ]
    stakes = scoring.stakes(record, how, players, today) if record.is_match else None
    ending = Ending(winner, how, stakes)
    season = await current_season(club, record.server)
    players = scoring.count_game(record, ending, players, season, today)
    players = [renamed(p, visitor) if p.id == visitor.id else p for p in players]
    record = replace(record, ending=ending, kept_by=tuple(player.id for player in players))
    old_games = await _released(club, players)
    await club.store.commit(
        save=[
            record,
            *(_shelved(player, record.id) for player in players),
            *(game for game in old_games if game.kept_by),
        ],
        delete=[game for game in old_games if not game.kept_by],
    )
    log.info("game %s ended: seat %d won (%s)", record.id, winner, how)
    return record


def _shelved(player: Player, game_id: str) -> Player:
    return replace(
        player,
        solo=None if player.solo == game_id else player.solo,
        match=None if player.match == game_id else player.match,
        recent=(game_id, *player.recent)[:RECENT_GAMES],
    )


async def _released(club: Club, players: list[Player]) -> list[GameRecord]:
    """The games that the new one pushes off these players' lists, no longer kept by them."""
    leaving: dict[str, set[str]] = defaultdict(set)
    for player in players:
        for game_id in player.recent[RECENT_GAMES - 1 :]:
            leaving[game_id].add(player.id)
    released = []
    for game_id, keepers in leaving.items():
        try:
            game = await club.store.get(GameRecord, game_id)
        except UnreadableError as error:
            log.error("%s", error)
            continue
        if game:
            kept_by = tuple(keeper for keeper in game.kept_by if keeper not in keepers)
            released.append(replace(game, kept_by=kept_by))
    return released
