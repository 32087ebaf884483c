"""The one path that every move takes, against the computer or between friends."""

import logging
import secrets
from typing import NamedTuple

from msgspec.structs import replace

from club.context import Club, RefusedError, Visitor, retried
from club.results import finish
from engine import rules
from engine.cards import format_cards
from engine.levels import OPPONENTS
from storage.errors import NewerFormatError, UnreadableError
from storage.records import GameRecord, Level, Seat

log = logging.getLogger(__name__)

NOT_YOUR_GAME = "This is somebody else's game. Start your own with `/crazy8 start`."


class NotSeatedError(RefusedError):
    """An onlooker pressed a player's button."""


class Sitting(NamedTuple):
    """A stored game, replayed, and the seat of the player it was loaded for."""

    record: GameRecord
    game: rules.Game
    seat: int

    @property
    def turn_number(self) -> int:
        return len(self.game.history)

    @property
    def over(self) -> bool:
        return self.record.ending is not None

    @property
    def won(self) -> bool:
        return self.record.ending is not None and self.record.ending.winner == self.seat

    @property
    def my_turn(self) -> bool:
        return not self.over and self.game.turn == self.seat

    @property
    def seen(self) -> rules.Observation:
        return rules.observe(self.game, self.seat)

    def awaits(self, turn_number: int) -> bool:
        """Whether a click made at `turn_number` still means what the player meant."""
        return self.my_turn and turn_number == self.turn_number


def new_id() -> str:
    """Unrelated to the deal, since clients see it."""
    return secrets.token_hex(8)


def deal_game(
    club: Club, game_id: str, level: Level, seats: tuple[Seat, ...], server: str | None, first: int
) -> GameRecord:
    deal = rules.shuffle_deal(club.rng, first)
    return GameRecord(
        game_id,
        level=level,
        seats=seats,
        server=server,
        cards=format_cards(deal.cards),
        salt=deal.salt,
        first=first,
        moved_at=club.now(),
    )


def sit(record: GameRecord, player: str) -> Sitting:
    for number, seat in enumerate(record.seats):
        if seat.player == player:
            return Sitting(record, record.replay(), number)
    raise NotSeatedError(
        "You are watching this match. Start your own with `/crazy8 challenge`."
        if record.is_match
        else NOT_YOUR_GAME
    )


async def load(club: Club, visitor: Visitor, game_id: str) -> Sitting:
    record = await club.store.get(GameRecord, game_id)
    if record is None:
        raise RefusedError("That game is no longer stored. `/crazy8 start` deals a new one.")
    return sit(record, visitor.id)


async def in_progress(club: Club, player: str, game_id: str | None) -> Sitting | None:
    """The game that a player's record points to. A damaged one must not lock them out."""
    try:
        record = await club.store.get(GameRecord, game_id) if game_id else None
        return sit(record, player) if record and record.ending is None else None
    except NewerFormatError:
        raise
    except UnreadableError as error:
        log.error("%s", error)
        return None


@retried
async def move(
    club: Club, visitor: Visitor, game_id: str, turn_number: int, chosen: rules.Move
) -> Sitting:
    """Make a move and any reply of the computer's. A stale or repeated click changes nothing."""
    sitting = await load(club, visitor, game_id)
    if not sitting.awaits(turn_number):
        return sitting
    record = sitting.record
    try:
        game = rules.apply(sitting.game, chosen)
    except rules.IllegalMoveError as error:
        raise RefusedError(str(error)) from error
    while not record.is_match and game.turn == 1 and game.winner is None:
        game = rules.apply(game, OPPONENTS[record.level](rules.observe(game, 1), club.rng))
    made = " ".join(str(event.move) for event in game.history[turn_number:])
    moves = f"{record.moves} {made}".lstrip()
    record = replace(record, moves=moves)
    if not (record.is_match and game.turn == sitting.seat):  # or drawing would buy time
        record = replace(record, moved_at=club.now(), clock="running")
    if game.winner is None:
        await club.store.commit([record])
    else:
        record = await finish(club, record, game.winner, "played", visitor)
    log.info("game %s move %d: %s", game_id, turn_number + 1, made)
    return Sitting(record, game, sitting.seat)


@retried
async def resign(club: Club, visitor: Visitor, game_id: str) -> Sitting:
    sitting = await load(club, visitor, game_id)
    if sitting.over:
        return sitting
    record = await finish(club, sitting.record, 1 - sitting.seat, "resigned", visitor)
    return sitting._replace(record=record)
