"""Who sits with whom, and when. Waiting a little gives a choice of company."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from itertools import combinations

from storage.records import Entrant

TABLE_SIZE = 4
PATIENCE = timedelta(seconds=20)  # after which any company will do

_FOR_LIKE_SCORES = timedelta(seconds=8)


def tables(entrants: Sequence[Entrant], now: datetime) -> list[list[Entrant]]:
    """Those to deal now. Whoever has waited longest gets the first choice of company."""

    def waited(entrant: Entrant) -> timedelta:
        return now - (entrant.queued or now)

    free = sorted((each for each in entrants if each.queued), key=waited, reverse=True)
    nobody_to_wait_for = len(free) == len(entrants)
    dealt = []
    for first in list(free):
        if first not in free:
            continue
        table = _best_table(first, free)
        if len(table) == TABLE_SIZE:
            ready = nobody_to_wait_for or max(map(waited, table)) >= _worth_waiting(table)
        else:
            ready = sum(waited(each) >= PATIENCE for each in table) >= 2
        if ready:
            dealt.append(table)
            free = [each for each in free if each not in table]
    return dealt


def _best_table(first: Entrant, free: Sequence[Entrant]) -> list[Entrant]:
    table, others = [first], [each for each in free if each is not first]
    while others and len(table) < TABLE_SIZE:
        table.append(min(others, key=partial(_misfit, table)))
        others.remove(table[-1])
    return table


def _misfit(table: Sequence[Entrant], other: Entrant) -> tuple[int, int]:
    return sum(_just_met(each, other) for each in table), abs(table[0].points - other.points)


def _worth_waiting(table: Sequence[Entrant]) -> timedelta:
    """For a better table than this one."""
    if any(_just_met(*pair) for pair in combinations(table, 2)):
        return PATIENCE
    return _FOR_LIKE_SCORES if len({each.points for each in table}) > 1 else timedelta()


def _just_met(one: Entrant, other: Entrant) -> bool:
    return one.game is not None and one.game == other.game
