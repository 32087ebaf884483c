"""People who solve one puzzle after another, beside the players of a timed run."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from time import perf_counter

from engine.cards import Play
from engine.solver import rate_moves
from rig.people import Control, NoAnswerError, Person, Seen, answer
from services.analysis.playout import unpack
from tools.benchmarks.meter import THOUGHT, percentile_ms

_SLIPS = 0.08  # of moves, so that reasons are asked for too


@dataclass
class Solving:
    nexts: list[float] = field(default_factory=list)  # seconds, for each Next puzzle
    moves: list[float] = field(default_factory=list)
    refused: int = 0  # told that the bot is busy, or not answered with a board

    def figures(self) -> dict[str, float]:
        return {
            "next_puzzles": len(self.nexts),
            "next_puzzle_p50_ms": percentile_ms(self.nexts, 0.5),
            "next_puzzle_p99_ms": percentile_ms(self.nexts, 0.99),
            "puzzle_move_p99_ms": percentile_ms(self.moves, 0.99),
            "puzzle_clicks_refused": self.refused,
        }


async def warm_up(person: Person, solves: int, rng: Random) -> Seen:
    """A finished puzzle, after solving enough of them to be dealt larger ones."""
    board = await answer(await person.slash("crazy8 puzzle"))
    board = await answer(await person.click(board, board.all("give-up")[0]))
    while solves:
        board = await answer(await person.click(board, *choose(board, rng, slips=0)))
        solves -= bool(board.all("next-puzzle"))
    return board


async def solve_on(person: Person, board: Seen, seconds: float, rng: Random, log: Solving) -> None:
    """Everybody's first press is Next puzzle, at the same moment."""
    end = perf_counter() + seconds
    while perf_counter() < end:
        control, choice = choose(board, rng, _SLIPS)
        exchange = await person.click(board, control, choice)
        try:
            shown = await answer(exchange)
        except NoAnswerError:
            shown = None
        if shown and shown.controls and exchange.answered_at:
            times = log.nexts if control.action == "next-puzzle" else log.moves
            times.append(exchange.answered_at - exchange.sent_at)
            board = shown
        else:
            log.refused += 1
        await asyncio.sleep(rng.uniform(*THOUGHT))


def choose(board: Seen, rng: Random, slips: float) -> tuple[Control, str | None]:
    if following := board.all("next-puzzle"):
        return following[0], None
    control = board.enabled("lay", "name")[0]
    values = rate_moves(unpack(control.arguments[0]).position)
    plays: list[Play] = [play for play in values if values[play].wins or rng.random() < slips]
    if control.action == "name":
        suits = [play.suit.word for play in plays if str(play.card) == control.arguments[-1]]
        return control, rng.choice(suits or control.choices)
    card = str(rng.choice(plays).card)
    return next(each for each in board.all("lay") if each.arguments[-1] == card), None
