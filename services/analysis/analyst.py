"""Who gets the worker processes' time, for the solver and for reviews, and when."""

import asyncio
import os
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from datetime import date, datetime, timedelta
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import TypeVar

from engine.cards import Play
from engine.endgame import Outcome, Position
from engine.puzzle import daily_puzzle
from engine.solver import Analysis
from engine.trainer import Puzzle, deal_puzzle
from engine.wording import Fact
from services.analysis import playout
from services.analysis.searches import analyse_within
from services.analysis.workers import WorkerPool
from services.refusals import Refusal, RefusedError, one_at_a_time

T = TypeVar("T")

_MOST_SEARCHES = 4
# Bytes, from `python -m tools.benchmarks.footprint`.
_ONE_SEARCH = 65 * 10**6
_ALL_ELSE = 185 * 10**6
_CONTAINER_LIMITS = "/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"

TIME_LIMIT = 5.0  # seconds for one position
SMALL = 21  # cards; a position up to this size takes milliseconds

# Each player has a token bucket of one minute, which refills in real time. A search costs four
# times its length, which allows three of the longest in a row, or thirty of the shortest.
_ALLOWANCE = timedelta(minutes=1)
_PRICE = 4
_SHORTEST = 0.5

_DAYS_KEPT = 8  # the daily puzzles that were last asked for


class Analyst:
    """Three pools, so that puzzles and small positions never wait behind long work."""

    def __init__(self, now: Callable[[], datetime]) -> None:
        self._now = now
        self._quick = WorkerPool(size=1, queue=200)
        size = searches_at_once()
        self._deep = WorkerPool(size, queue=3 * size)
        self._reviews = WorkerPool(size=1, queue=20)
        self._searching: set[str] = set()
        self._reviewing: set[str] = set()
        self._refilled_at: dict[str, datetime] = {}  # when each player's bucket is full again
        self._puzzles: dict[date, Position] = {}

    async def close(self) -> None:
        await asyncio.gather(self._quick.close(), self._deep.close(), self._reviews.close())

    async def analyse(
        self, player: str, position: Position, before_waiting: Callable[[], Awaitable[None]]
    ) -> tuple[Analysis, tuple[Fact, ...]]:
        """`before_waiting` is awaited once a search that may be long has been admitted."""
        if (wait := self._debt(player)) >= timedelta():
            until = self._now() + wait + timedelta(seconds=TIME_LIMIT)
            raise RefusedError(Refusal.RESTING, until=until)
        pool = self._pool_for(position)
        with self._charged(player):
            if pool is self._deep and not pool.full:
                await before_waiting()
            return await pool.run(analyse_within, position, TIME_LIMIT)

    async def advance(
        self, player: str, board: playout.Playout, play: Play | None
    ) -> playout.Standpoint:
        return await self._on_board(player, board, partial(playout.advance, board, play))

    async def study(self, player: str, board: playout.Playout) -> dict[Play, Outcome | None]:
        return await self._on_board(player, board, partial(playout.study, board))

    async def idea(self, player: str, board: playout.Playout) -> tuple[Fact, ...]:
        return (await self._on_board(player, board, partial(analyse_within, board.position)))[1]

    async def deal(self, seed: str, rating: int) -> Puzzle:
        return await self._quick.run(deal_puzzle, seed, rating)

    async def review(self, player: str, job: Callable[..., T], *args: object) -> T:
        with one_at_a_time(player, self._reviewing):
            return await self._reviews.run(job, *args)

    async def puzzle(self, day: date) -> Position:
        position = self._puzzles.pop(day, None) or await self._quick.run(daily_puzzle, day)
        self._puzzles = dict([*self._puzzles.items(), (day, position)][-_DAYS_KEPT:])
        return position

    async def _on_board(self, player: str, board: playout.Playout, job: Callable[[float], T]) -> T:
        """A move is never refused. Past the allowance, it gets only a short search."""
        pool = self._pool_for(board.position)
        seconds = _SHORTEST if self._debt(player) >= timedelta() else TIME_LIMIT
        with self._charged(player) if pool is self._deep else nullcontext():
            return await pool.run(job, seconds)

    def _pool_for(self, position: Position) -> WorkerPool:
        return self._quick if position.card_count <= SMALL else self._deep

    def _debt(self, player: str) -> timedelta:
        """How long until the player may search again. Negative if they may now."""
        now = self._now()
        self._refilled_at = {who: at for who, at in self._refilled_at.items() if at > now}
        return self._refilled_at.get(player, now) - now - _ALLOWANCE

    @contextmanager
    def _charged(self, player: str) -> Iterator[None]:
        """One search at a time, which is paid for however it ends."""
        began = perf_counter()
        with one_at_a_time(player, self._searching):
            try:
                yield
            finally:
                if self._debt(player) < timedelta():
                    self._charge(player, perf_counter() - began)

    def _charge(self, player: str, seconds: float) -> None:
        now = self._now()
        cost = timedelta(seconds=_PRICE * min(max(seconds, _SHORTEST), TIME_LIMIT))
        self._refilled_at[player] = max(now, self._refilled_at.get(player, now)) + cost


def searches_at_once() -> int:
    """One for each spare core, as far as a container's memory goes, and never none."""
    fitting = [(limit - _ALL_ELSE) // _ONE_SEARCH for limit in _memory_limits()]
    return max(1, min(_MOST_SEARCHES, (os.cpu_count() or 1) - 1, *fitting))


def _memory_limits() -> list[int]:
    limits = []
    for path in _CONTAINER_LIMITS:
        with suppress(OSError, ValueError):  # it is missing, or says "max"
            limits.append(int(Path(path).read_text("ascii")))
    with suppress(AttributeError, OSError, ValueError):  # Windows has no sysconf
        limits.append(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"))
    return limits
