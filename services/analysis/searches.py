"""The solver with a clock: jobs for a worker process, which imports nothing heavier than this."""

from collections.abc import Callable
from time import perf_counter

from engine.endgame import Position
from engine.ideas import idea
from engine.solver import Analysis, analyse
from engine.wording import Fact


def deadline(seconds: float) -> Callable[[], bool]:
    """An `out_of_time` for the solver that turns true `seconds` from now."""
    # Not time.monotonic: the simulated Discord behind the demo and the tests freezes it.
    end = perf_counter() + seconds
    return lambda: perf_counter() >= end


def analyse_within(position: Position, seconds: float) -> tuple[Analysis, tuple[Fact, ...]]:
    """The analysis, and with the time that is left, the idea behind it."""
    out_of_time = deadline(seconds)
    analysis = analyse(position, out_of_time)
    return analysis, idea(position, analysis.line, out_of_time)
