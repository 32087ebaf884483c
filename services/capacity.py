"""How many searches fit on this machine. A container may see every core, yet little memory."""

import os
from contextlib import suppress
from pathlib import Path

_MOST_SEARCHES = 4
# Bytes, from `python -m tools.benchmarks.footprint`.
_ONE_SEARCH = 95 * 10**6
_ALL_ELSE = 180 * 10**6
_CONTAINER_LIMITS = "/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"


def searches_at_once() -> int:
    """One for each spare core, as far as the memory goes, and never none."""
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
