"""Playing the endgame on a board in a scene, well or badly."""

from engine.cards import Play
from engine.solver import rate_moves
from rig.scene import Message, Person
from services.analysis.playout import Playout, unpack


def playout_of(board: Message) -> Playout:
    return unpack(board.id_of("Undo").split(":")[2])


def plays_that(board: Message, *, win: bool) -> list[Play]:
    values = rate_moves(playout_of(board).position)
    return [play for play, verdict in values.items() if verdict.wins is win]


async def solve(person: Person, board: Message, choice: int = 0) -> Message:
    while ":lay:" in str(board.sent.components):
        await person.play(board, plays_that(board, win=True)[choice])
    return board


async def slip(person: Person, board: Message) -> Message:
    """At the first chance."""
    while not (slips := plays_that(board, win=False)):
        await person.play(board, plays_that(board, win=True)[0])
    await person.play(board, slips[-1])
    return board
