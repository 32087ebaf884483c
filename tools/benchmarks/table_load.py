"""One timed run of full tables, where whoever is to move does so after a moment's thought."""

import asyncio
from dataclasses import dataclass
from random import Random
from time import perf_counter
from typing import Any

from engine.rules import SEATS
from rig.people import NoAnswerError, Person, Seen, answer, read_message
from tools.benchmarks.meter import THOUGHT, Timings, metered
from tools.stage import Setup, open_stage
from tools.traffic import gather_table, next_click

_GATHERING_AT_ONCE = 3
_PATIENCE = 10  # seconds, for a board to be redrawn


@dataclass
class _Tally(Timings):
    never_redrawn: int = 0
    edits: int = 0


class _Table:
    def __init__(self, people: list[Person], rng: Random, tally: _Tally) -> None:
        self.boards: dict[str, tuple[Person, Seen, float]] = {}  # by id, with when it was drawn
        self._people, self._rng, self._tally = people, rng, tally
        self._redrawn = asyncio.Event()

    async def sit_down(self) -> None:
        _, boards = await gather_table(self._people, computers=0, length="to-250")
        for person, board in zip(self._people, boards, strict=True):
            self.boards[board.payload["id"]] = person, board, 0

    def redraw(self, payload: dict[str, Any]) -> None:
        person, *_ = self.boards[payload["id"]]
        self.boards[payload["id"]] = person, read_message(payload), perf_counter()
        self._redrawn.set()

    async def play(self, seconds: float) -> None:
        """Until time is up or the game is won, or something goes missing."""
        end, tally = perf_counter() + seconds, self._tally
        turn, clicker, clicked_at = -1, None, 0.0
        try:
            while True:
                person, board, drawn_at = await self._next_to_act(turn)
                if clicker not in (None, person) and board.enabled("move"):
                    tally.handovers.append(drawn_at - clicked_at)
                await asyncio.sleep(self._rng.uniform(*THOUGHT))
                if perf_counter() > end or board.all("reseat"):
                    return
                exchange = await person.click(board, *next_click(board, self._rng))
                shown = await answer(exchange)
                if not (shown.controls and exchange.answered_at):
                    raise NoAnswerError
                clicker, clicked_at = person, exchange.sent_at
                tally.answers.append(exchange.answered_at - clicked_at)
                turn = max(turn, shown.turn)
        except NoAnswerError:
            tally.unanswered += 1
        except TimeoutError:
            tally.never_redrawn += 1

    async def _next_to_act(self, turn: int) -> tuple[Person, Seen, float]:
        async with asyncio.timeout(_PATIENCE):
            while True:
                for person, board, drawn_at in self.boards.values():
                    to_move = board.enabled("move") and board.turn >= turn
                    if to_move or board.enabled("suit", "ready", "reseat"):
                        return person, board, drawn_at
                self._redrawn.clear()
                await self._redrawn.wait()


async def measure_tables(setup: Setup, count: int, seconds: float) -> dict[str, object]:
    rng, tally, door = Random(1), _Tally(), asyncio.Semaphore(_GATHERING_AT_ONCE)

    async def sit_down(table: _Table) -> None:
        async with door:
            await table.sit_down()

    def on_message(payload: dict[str, Any]) -> None:
        tally.edits += 1
        if table := owners.get(payload["id"]):
            table.redraw(payload)

    async with open_stage(setup) as stage:
        tables = [
            _Table([Person(stage.discord, channel) for _ in range(max(SEATS))], rng, tally)
            for channel in [stage.new_server() for _ in range(count)]
        ]
        await stage.start()
        await asyncio.gather(*map(sit_down, tables))
        owners = {board: table for table in tables for board in table.boards}
        stage.discord.on_message = on_message
        usage = await metered(
            stage.bots, asyncio.gather(*(table.play(seconds) for table in tables))
        )
    return {
        "tables": count,
        "seconds": seconds,
        **tally.figures(usage),
        "never_redrawn": tally.never_redrawn,
        "edits_per_click": round(tally.edits / len(tally.answers), 1),
    }
