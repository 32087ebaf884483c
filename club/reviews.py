"""Looking back at a finished game."""

import asyncio

from club import games
from club.context import Club, RefusedError, Visitor
from club.games import Sitting
from club.players import load_player
from engine.review import Review, review


async def review_game(
    club: Club, visitor: Visitor, game_id: str | None = None
) -> tuple[Sitting, Review]:
    """Without an id, the game that the player finished last."""
    if game_id is None:
        recent = (await load_player(club, visitor)).recent
        if not recent:
            raise RefusedError("You have no finished game to review yet. Try `/crazy8 start`.")
        game_id = recent[0]
    sitting = await games.load(club, visitor, game_id)
    if not sitting.over:
        raise RefusedError("A game can be reviewed once it is over.")
    record, moves = sitting.record, [event.move for event in sitting.game.history]
    return sitting, await asyncio.to_thread(review, record.deal, moves, sitting.seat, record.level)
