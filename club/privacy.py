"""Handing players their data, and erasing it."""

import logging

import msgspec
from msgspec.structs import replace

from club import games
from club.context import Club, Visitor, readable, retried
from club.games import Sitting
from club.scoring import forget_rival
from engine.cards import format_cards
from storage.formats import encode
from storage.records import Challenge, GameRecord, Player, Record

log = logging.getLogger(__name__)


async def export(club: Club, player_id: str) -> bytes | None:
    """Everything stored about a player as JSON, or None if there is nothing."""
    player = await club.store.get(Player, player_id)
    challenges = await _challenges(club, player_id)
    if player is None and not challenges:
        return None
    played = await _games(club, player, await _rivals(club, player)) if player else []
    shown = [_without_hidden_cards(record, player_id) for record in played]
    return encode({"player": player, "games": shown, "challenges": challenges})


async def resign_all(club: Club, visitor: Visitor) -> list[Sitting]:
    player = await club.store.get(Player, visitor.id)
    resigned = []
    for game_id in (player.solo, player.match) if player else ():
        if sitting := await games.in_progress(club, visitor.id, game_id):
            resigned.append(await games.resign(club, visitor, sitting.record.id))
    return resigned


@retried
async def erase(club: Club, visitor: Visitor) -> None:
    """Opponents keep their totals, but nothing of theirs names this player afterwards."""
    while (player := await club.store.get(Player, visitor.id)) and await resign_all(club, visitor):
        pass  # each resignation rewrites the record, so read it again
    doomed: list[Record] = [*await _challenges(club, visitor.id)]
    rivals = []
    if player:
        rivals = await _rivals(club, player)
        played = await _games(club, player, rivals)
        doomed += [player, *played]
        gone = {record.id for record in played}
        rivals = [
            replace(
                forget_rival(rival, player.id, club.now().date()),
                recent=tuple(game_id for game_id in rival.recent if game_id not in gone),
            )
            for rival in rivals
        ]
    if doomed:
        await club.store.commit(rivals, doomed)
        log.info("a player erased their data")


async def _rivals(club: Club, player: Player) -> list[Player]:
    return [rival for key in player.rivals if (rival := await readable(club, Player, key))]


async def _games(club: Club, player: Player, rivals: list[Player]) -> list[GameRecord]:
    own = [game_id for game_id in (player.solo, player.match, *player.recent) if game_id]
    records = [await club.store.get(GameRecord, game_id) for game_id in own]
    # An opponent may still keep a match that has left this player's own list.
    theirs = {game_id for rival in rivals for game_id in rival.recent} - set(own)
    records += [await readable(club, GameRecord, game_id) for game_id in sorted(theirs)]
    return [r for r in records if r and any(seat.player == player.id for seat in r.seats)]


async def _challenges(club: Club, player_id: str) -> list[Challenge]:
    return [
        record
        for record in await club.store.watched()
        if isinstance(record, Challenge) and player_id in (record.challenger.player, record.invited)
    ]


def _without_hidden_cards(record: GameRecord, player_id: str) -> object:
    """The deal of a game in progress would tell the other hand and every card to come."""
    if record.ending:
        return record
    fields = msgspec.structs.asdict(record)
    del fields["cards"], fields["salt"]
    return {**fields, "your_hand": format_cards(games.sit(record, player_id).seen.hand)}
