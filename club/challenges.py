"""Inviting somebody to a match, up to the deal."""

import logging
from datetime import timedelta

from msgspec.structs import replace

from club import games
from club.context import Club, RefusedError, Visitor, readable, retried
from club.games import Sitting
from club.players import load_player
from club.results import catch_up
from storage.records import Challenge, GameRecord, Place, Player, Seat

log = logging.getLogger(__name__)

LIFETIME = timedelta(minutes=10)


class ChallengeGoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__("This challenge is over. Post a new one with `/crazy8 challenge`.")


async def current_match(club: Club, visitor: Visitor) -> Sitting | None:
    player = await load_player(club, visitor)
    return await games.in_progress(club, player.id, player.match)


@retried
async def issue(
    club: Club, visitor: Visitor, invited: str | None, table: Place, first: int | None = None
) -> tuple[Challenge, Challenge | None]:
    """A new challenge, and the player's earlier one if this replaces it."""
    if invited == visitor.id:
        raise RefusedError("You cannot challenge yourself. `/crazy8 start` plays the computer.")
    player = await _free_player(club, visitor)
    other = await club.store.get(Player, invited) if invited else None
    if other and await games.in_progress(club, other.id, other.match):
        raise RefusedError("They are in a match right now. Try again when it is over.")
    earlier = await readable(club, Challenge, player.challenge)
    if earlier and invited and _repeats(club, earlier, invited, table):
        raise RefusedError("You have already challenged them, and that challenge is still open.")
    challenge = Challenge(
        games.new_id(),
        challenger=Seat(visitor.id, visitor.name),
        invited=invited,
        server=visitor.server,
        table=table,
        expires=club.now() + LIFETIME,
        first=first,
    )
    player = replace(player, challenge=challenge.id)
    await club.store.commit([challenge, player], [earlier] if earlier else [])
    return challenge, earlier


@retried
async def accept(club: Club, visitor: Visitor, challenge_id: str) -> Sitting:
    challenge = await club.store.get(Challenge, challenge_id)
    if challenge is None and (record := await club.store.get(GameRecord, challenge_id)):
        if record.seats[-1].player != visitor.id or not record.is_match:
            raise RefusedError("Somebody else accepted first. `/crazy8 challenge` posts your own.")
        return games.sit(record, visitor.id)
    if challenge is None or club.now() >= challenge.expires:
        raise ChallengeGoneError
    if challenge.challenger.player == visitor.id:
        raise RefusedError("This is your own challenge: somebody else has to accept it.")
    if challenge.invited not in (None, visitor.id):
        raise RefusedError("This challenge is for somebody else. `/crazy8 challenge` posts yours.")
    host = await club.store.get(Player, challenge.challenger.player)
    guest = await _free_player(club, visitor)
    if host is None:
        raise ChallengeGoneError
    if await games.in_progress(club, host.id, host.match):
        raise RefusedError("The challenger has started another match.")
    seats = (challenge.challenger, Seat(visitor.id, visitor.name))
    first = club.rng.randrange(2) if challenge.first is None else challenge.first
    record = games.deal_game(club, challenge.id, "friend", seats, challenge.server, first)
    record = replace(record, table=challenge.table)
    seated = [replace(host, match=record.id, challenge=None), replace(guest, match=record.id)]
    await club.store.commit([record, *seated], [challenge])
    log.info("game %s dealt between friends", record.id)
    return games.sit(record, visitor.id)


@retried
async def withdraw(club: Club, visitor: Visitor, challenge_id: str, *, decline: bool) -> Challenge:
    """The challenger cancels, or the person invited declines."""
    challenge = await club.store.get(Challenge, challenge_id)
    if challenge is None:
        if await club.store.get(GameRecord, challenge_id):
            raise RefusedError("This challenge has been accepted already.")
        raise ChallengeGoneError
    if decline and visitor.id != challenge.invited:
        raise RefusedError(
            "Only the person challenged can decline."
            if challenge.invited
            else "This challenge is open to anybody, so there is no need to decline."
        )
    if not decline and visitor.id != challenge.challenger.player:
        raise RefusedError("Only the challenger can cancel.")
    await club.store.commit(delete=[challenge])
    return challenge


async def rematch_terms(club: Club, visitor: Visitor, game_id: str) -> Challenge | tuple[str, int]:
    """The opponent's offer if they asked first; otherwise whom to invite and who starts."""
    record, _, seat = await games.load(club, visitor, game_id)
    if not record.is_match or record.ending is None:
        raise RefusedError("A rematch follows a finished match.")
    opponent = record.seats[1 - seat].player
    player = await club.store.get(Player, opponent)
    offer = await readable(club, Challenge, player.challenge) if player else None
    if offer and offer.invited == visitor.id and club.now() < offer.expires:
        return offer
    return opponent, int(record.first == seat)


@retried
async def note_table(club: Club, table_id: str, table: Place) -> None:
    """Remember where a challenge or its match is posted, for when no token reaches it."""
    store = club.store
    record = await store.get(Challenge, table_id) or await store.get(GameRecord, table_id)
    if record and record.table != table:
        await store.commit([replace(record, table=table)])


async def _free_player(club: Club, visitor: Visitor) -> Player:
    await catch_up(club, await load_player(club, visitor))
    player = await load_player(club, visitor)
    if await games.in_progress(club, player.id, player.match):
        raise RefusedError("You are already in a match. `/crazy8 challenge` brings it back.")
    return player


def _repeats(club: Club, earlier: Challenge, invited: str, table: Place) -> bool:
    same = earlier.invited == invited and earlier.table.channel == table.channel
    return same and club.now() < earlier.expires
