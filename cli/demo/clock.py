"""A simulated Discord in which time passes by itself."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

import simcord
from simcord._settlement import _run_due_virtual_callbacks

_TICK_SECONDS = 0.05


class RealTimeEnv(simcord.Env):
    """simcord's clock stands still, and its `advance_time` refuses to overlap with a click."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._catch_up()  # before the bot starts, or its loops would run for each missed interval
        ticking = asyncio.create_task(self._tick())
        try:
            await self.start()
            with self.time_context():
                yield
        finally:
            await self.bot.close()
            await self.shutdown()
            ticking.cancel()

    async def _settle_internal(self, *, timeout: float | None = None, **how: Any) -> None:
        """Only a start has a `timeout`: five seconds, which a busy machine may need many times."""
        while True:
            try:
                return await super()._settle_internal(timeout=timeout, **how)
            except TimeoutError:
                if timeout is None:
                    raise

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self._catch_up()
            _run_due_virtual_callbacks(self._settlement_state(), math.inf)

    def _catch_up(self) -> None:
        self.backend.advance_clock(max(0.0, (datetime.now(UTC) - self.now()).total_seconds()))

    def _schedule_timer(self, *timer: object, **_: object) -> None:
        """Left to `_tick`. A click would wait for every timer that simcord scheduled itself."""
