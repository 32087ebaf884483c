"""One timed tournament under Discord's rate limits, with everybody at a person's pace."""

import asyncio
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import mean, median
from time import perf_counter
from typing import Any, NamedTuple

import psutil

from rig.loopback import Exchange
from rig.people import NoAnswerError, Person, Seen, answer, read_message
from rig.process import RigError
from tools.benchmarks.meter import THOUGHT, Timings, metered, percentile_ms
from tools.benchmarks.rates import Rates
from tools.stage import Setup, open_stage
from tools.traffic import next_click, with_controls

_RUSH = 10.0  # seconds, within which everybody presses Join
_READING_THE_RESULT = 2, 8
_STANDING = re.compile(r"Place \d+ of \d+\D+(\d+) point")


class _Click(NamedTuple):
    player: "_Player"
    turn: int
    sent_at: float


@dataclass
class _Tally(Timings):
    joins: list[float] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)  # from Next game to a board
    first_boards: list[float] = field(default_factory=list)  # when each was drawn
    post_edits: int = 0
    last_moves: dict[str, _Click] = field(default_factory=dict)  # by game
    # By game, the points with which each of its players sat down.
    tables: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))


class _Player:
    def __init__(self, person: Person, rng: Random, tally: _Tally) -> None:
        self.person = person
        self.games: list[str] = []
        self.queued_at: float | None = None
        self._rng, self._tally = rng, tally
        self._board: Seen | None = None
        self._redrawn = asyncio.Event()

    async def join(self, post: Seen) -> Seen | None:
        await asyncio.sleep(self._rng.uniform(0, _RUSH))
        exchange = await self.person.click(post, post.all("enter")[0])
        return await self._timed(exchange, self._tally.joins)

    def redraw(self, board: Seen) -> None:
        now, tally, self._board = perf_counter(), self._tally, board
        self._redrawn.set()
        if board.game is None:
            return
        if board.game not in self.games:
            if not self.games:
                tally.first_boards.append(now)
            elif self.queued_at:
                tally.waits.append(now - self.queued_at)
            self.games.append(board.game)
            self.queued_at = None
            standing = _STANDING.search(board.text)
            tally.tables[board.game][self.person.id] = int(standing[1]) if standing else 0
        last = tally.last_moves.get(board.game)
        if last and board.enabled("move") and board.turn > last.turn:
            del tally.last_moves[board.game]
            if last.player is not self:
                tally.handovers.append(now - last.sent_at)

    async def play(self) -> None:
        while True:
            while not (pause := self._pause_to_act()):
                self._redrawn.clear()
                await self._redrawn.wait()
            await asyncio.sleep(self._rng.uniform(*pause))
            if self._board and self._pause_to_act():
                await self._timed(await self._act(self._board), self._tally.answers)

    def _pause_to_act(self) -> tuple[float, float] | None:
        if self._board and self._board.enabled("move", "suit"):
            return THOUGHT
        if self._board and self._board.all("enter") and not self._board.all("pause"):
            return _READING_THE_RESULT
        return None

    async def _act(self, board: Seen) -> Exchange:
        if next_game := board.all("enter"):
            self.queued_at = self.queued_at or perf_counter()
            return await self.person.click(board, next_game[0])
        control, choice = next_click(board, self._rng)
        game, turn, *_ = control.arguments
        self._tally.last_moves[game] = _Click(self, int(turn), perf_counter())
        return await self.person.click(board, control, choice)

    async def _timed(self, exchange: Exchange, times: list[float]) -> Seen | None:
        message = await exchange.answer
        shown = read_message(message) if message else None
        if not (shown and shown.is_private and shown.controls and exchange.answered_at):
            self._tally.unanswered += 1
            return None
        times.append(exchange.answered_at - exchange.sent_at)
        return shown


async def measure_tournament(setup: Setup, count: int, seconds: float) -> dict[str, object]:
    """The clock runs from the organiser's press of Start, which follows the rush to join."""
    rng, tally, owners = Random(1), _Tally(), dict[str, _Player]()

    def on_message(payload: dict[str, Any]) -> None:
        if player := owners.get(payload["id"]):
            player.redraw(read_message(payload))
        tally.post_edits += payload["id"] == post.payload["id"]

    async def play() -> None:
        await answer(await organiser.click(post, post.all("begin")[0]))
        tasks = [asyncio.create_task(player.play()) for player in owners.values()]
        failed, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*failed)

    async with open_stage(setup) as stage:
        channel = stage.new_server()
        organiser = Person(stage.discord, channel)
        players = [_Player(Person(stage.discord, channel), rng, tally) for _ in range(count)]
        await stage.start()
        rates = Rates(stage.discord.backend)
        stage.discord.admit = rates.admit
        try:
            post = with_controls(await answer(await organiser.slash("crazy8 tournament")))
            stage.discord.on_message = on_message
            opened_at = perf_counter()
            boards = await asyncio.gather(*(player.join(post) for player in players))
            owners |= {b.payload["id"]: p for p, b in zip(players, boards, strict=True) if b}
            started_at = perf_counter()
            usage = await metered(stage.bots, play())
        except NoAnswerError:
            raise RigError("the organiser was not answered") from None
        ended_at = perf_counter()
    return {
        "players": count,
        "seconds": seconds,
        "joins_answered": len(tally.joins),
        "slowest_join_ms": round(1000 * max(tally.joins), 1),
        "all_seated_ms": round(1000 * (max(tally.first_boards) - started_at), 1),
        "games": len(tally.tables),
        **tally.figures(usage),
        "next_board_max_ms": percentile_ms(tally.handovers, 1),
        "next_games": len(tally.waits),
        **(_waits(players, tally, ended_at) | _company(players, tally, rng) if tally.waits else {}),
        "answered_429": rates.refused.total(),
        "limits_used_up": [f"{name} {times}" for name, times in (+rates.used_up).items()],
        "post_edits_a_minute": round(60 * tally.post_edits / (ended_at - opened_at), 1),
        "load_average": round(psutil.getloadavg()[1], 2),  # over five minutes
    }


def _waits(players: list[_Player], tally: _Tally, ended_at: float) -> dict[str, float]:
    unfinished = [ended_at - player.queued_at for player in players if player.queued_at]
    return {
        "median_wait_s": round(median(tally.waits), 1),
        "longest_wait_s": round(max(tally.waits + unfinished), 1),
    }


def _company(players: list[_Player], tally: _Tally, rng: Random) -> dict[str, float]:
    """Over every game but a player's first, when nobody has points or a past."""
    tables = tally.tables
    pairs = [(tables[a], tables[b]) for player in players for a, b in pairwise(player.games)]
    later = {game for player in players for game in player.games[1:]}
    spreads, by_lot, latest = [], [], dict[str, int]()
    for game, table in tables.items():  # in the order of their deals
        latest |= table
        if game in later:
            drawn = rng.sample(list(latest.values()), len(table))
            spreads.append(max(table.values()) - min(table.values()))
            by_lot.append(max(drawn) - min(drawn))
    return {
        "met_somebody_again": sum(len(a.keys() & b.keys()) > 1 for a, b in pairs),
        "met_the_same_table_again": sum(a.keys() == b.keys() for a, b in pairs),
        "points_spread": round(mean(spreads), 2),
        "points_spread_by_lot": round(mean(by_lot), 2),
    }
