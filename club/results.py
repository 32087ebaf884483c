"""Ending a game: the result and everything that counts it are one commit."""

import logging
from collections import defaultdict

from msgspec.structs import replace

from club import scoring
from club.context import Club, Visitor, readable
from club.players import load_player, renamed
from storage.records import Ending, Finish, GameRecord, Player, Server

log = logging.getLogger(__name__)

RECENT_GAMES = 10  # kept for each player, for Review; older ones live on in the totals


async def finish(
    club: Club, record: GameRecord, winner: int, how: Finish, visitor: Visitor
) -> GameRecord:
    """If the opponent's record is unreadable the game still ends, and `catch_up` counts it."""
    stored = [
        await load_player(club, visitor)
        if seat.player == visitor.id
        else await readable(club, Player, seat.player)
        for seat in record.seats
    ]
    today = club.now().date()
    stakes = (
        scoring.stakes(record, how, _with_stand_ins(record, stored), today)
        if record.is_match
        else None
    )
    kept_by = tuple(seat.player for seat in record.seats)
    record = replace(record, ending=Ending(winner, how, stakes), kept_by=kept_by)
    players = await _counted(club, record, stored)
    await _commit(club, record, [renamed(p, visitor) if p.id == visitor.id else p for p in players])
    log.info("game %s ended: seat %d won (%s)", record.id, winner, how)
    return record


async def catch_up(club: Club, player: Player) -> None:
    """Count a match that ended while this player's record could not be read."""
    record = await readable(club, GameRecord, player.match)
    if record and record.ending:
        stored = [player if seat.player == player.id else None for seat in record.seats]
        await _commit(club, record, await _counted(club, record, stored))


def _with_stand_ins(record: GameRecord, stored: list[Player | None]) -> list[Player]:
    return [
        player or Player(seat.player, name=seat.name)
        for player, seat in zip(stored, record.seats, strict=True)
    ]


async def _counted(club: Club, record: GameRecord, stored: list[Player | None]) -> list[Player]:
    assert record.ending
    players = _with_stand_ins(record, stored)
    # If the server's record is damaged, the players' own standings know the season too.
    server = await readable(club, Server, record.server)
    seasons = [p.servers[record.server].season for p in players if record.server in p.servers]
    season = server.season if server else max(seasons, default=0)
    players = scoring.count_game(record, record.ending, players, season, club.now().date())
    return [player for player, real in zip(players, stored, strict=True) if real]


async def _commit(club: Club, record: GameRecord, players: list[Player]) -> None:
    old_games = await _released(club, players)
    await club.store.commit(
        save=[
            record,
            *(_shelved(player, record.id) for player in players),
            *(game for game in old_games if game.kept_by),
        ],
        delete=[game for game in old_games if not game.kept_by],
    )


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
        if game := await readable(club, GameRecord, game_id):
            kept_by = tuple(keeper for keeper in game.kept_by if keeper not in keepers)
            released.append(replace(game, kept_by=kept_by))
    return released
