"""What a timed run measures: how long people wait, and what the bot uses meanwhile."""

import asyncio
import gc
from collections.abc import Awaitable
from dataclasses import dataclass, field
from math import ceil
from time import perf_counter, process_time
from typing import NamedTuple

from rig.process import BotProcess, RigError

THOUGHT = 1, 3  # seconds that a person takes over a move, while others wait


class Usage(NamedTuple):
    seconds: float
    bot_cpu: float  # seconds, over all its processes
    rig_cpu: float
    rss_mb: float  # the most seen in one process, without solver workers


@dataclass
class Timings:
    answers: list[float] = field(default_factory=list)  # seconds, for each click
    handovers: list[float] = field(default_factory=list)  # from a click to the next player's board
    unanswered: int = 0  # not acknowledged within three seconds, or not answered with a board

    def figures(self, usage: Usage) -> dict[str, float]:
        figures = {
            "clicks": len(self.answers),
            "unanswered": self.unanswered,
            "p50_ms": percentile_ms(self.answers, 0.5),
            "p99_ms": percentile_ms(self.answers, 0.99),
            "cpu_ms_per_click": round(1000 * usage.bot_cpu / len(self.answers), 2),
            "rss_mb": round(usage.rss_mb, 1),
            # Of one core. Near 1 it is the rig, not the bot, that sets the rate.
            "rig_cpu_share": round(usage.rig_cpu / usage.seconds, 2),
        }
        if self.handovers:
            figures["next_board_p50_ms"] = percentile_ms(self.handovers, 0.5)
            figures["next_board_p99_ms"] = percentile_ms(self.handovers, 0.99)
        return figures


async def metered(bots: list[BotProcess], play: Awaitable[object]) -> Usage:
    def bot_time() -> float:
        return sum(sum(bot.process.cpu_times()[:2]) for bot in bots)

    # The rig's own pauses to collect garbage would be timed as the bot's.
    gc.collect()
    gc.disable()
    try:
        began, bot_cpu, rig_cpu, rss = perf_counter(), bot_time(), process_time(), 0
        playing = asyncio.ensure_future(play)
        while not playing.done():
            await asyncio.wait([playing], timeout=0.25)
            for bot in bots:
                bot.check_alive()
                rss = max(rss, bot.process.memory_info().rss)
        playing.result()
        bot_cpu, rig_cpu = bot_time() - bot_cpu, process_time() - rig_cpu
        return Usage(perf_counter() - began, bot_cpu, rig_cpu, rss / 1e6)
    finally:
        gc.enable()


def percentile_ms(seconds: list[float], share: float) -> float:
    if not seconds:
        raise RigError("no click was answered")
    return round(1000 * sorted(seconds)[ceil(share * len(seconds)) - 1], 1)
