"""Gathering what a board shows."""

from club import standings, turn_clock
from club.context import Club
from club.games import Sitting
from cogs.views.board import Board


async def load_board(club: Club, sitting: Sitting) -> Board:
    record = sitting.record
    wins = await standings.wins(club, record.seats[sitting.seat].player, record.level)
    if not record.is_match or sitting.over:
        return Board(sitting, wins)
    deadline = await turn_clock.deadline(club, record)
    return Board(sitting, wins, deadline, club.now() >= deadline)
