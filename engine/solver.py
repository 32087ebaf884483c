"""Exact minimax for the endgame."""

from collections.abc import Callable
from typing import NamedTuple

from engine.cards import Play
from engine.endgame import Outcome, Position, after, plays, result


class Verdict(NamedTuple):
    at_least: Outcome
    at_most: Outcome

    @property
    def outcome(self) -> Outcome | None:
        return self.at_least if self.at_least is self.at_most else None

    @property
    def wins(self) -> bool | None:
        if self.at_most is not Outcome.WIN:
            return False
        return True if self.at_least is Outcome.WIN else None


class Analysis(NamedTuple):
    verdict: Verdict
    moves: tuple[tuple[Play, Verdict], ...]
    best: Play | None
    line: tuple[Play | None, ...]


def never() -> bool:
    return False


def _verdict(position: Position, out_of_time: Callable[[], bool]) -> Verdict:
    table: dict[Position, Outcome] = {}

    def value(at: Position) -> Outcome:
        if (known := result(at) or table.get(at)) is not None:
            return known
        if len(table) % 512 == 511 and out_of_time():
            raise TimeoutError
        options: list[Play | None] = [*plays(at)] or [None]
        seen = set()
        for play in options:
            seen.add(value(after(at, play)))
            if (Outcome.LOSS if at.turn else Outcome.WIN) in seen:
                break
        table[at] = (min if at.turn else max)(seen, key=lambda outcome: outcome.score)
        return table[at]

    try:
        outcome = value(position)
    except TimeoutError:
        return Verdict(Outcome.LOSS, Outcome.WIN)
    return Verdict(outcome, outcome)


def _moves(position: Position, out_of_time: Callable[[], bool]) -> list[tuple[Play, Verdict]]:
    moves = [(play, _verdict(after(position, play), out_of_time)) for play in plays(position)]
    sign = 1 if position.turn else -1
    return sorted(moves, key=lambda m: sign * (m[1].at_least.score + m[1].at_most.score))


def wins(position: Position, out_of_time: Callable[[], bool] = never) -> bool | None:
    return _verdict(position, out_of_time).wins


def best_reply(
    position: Position, out_of_time: Callable[[], bool] = never
) -> tuple[Play | None, Verdict]:
    verdict = _verdict(position, out_of_time)
    moves = [] if result(position) else _moves(position, out_of_time)
    return moves[0][0] if moves else None, verdict


def analyse(position: Position, out_of_time: Callable[[], bool] = never) -> Analysis:
    verdict, moves = _verdict(position, out_of_time), _moves(position, out_of_time)
    line = []
    while result(position) is None and not out_of_time():
        line.append(best_reply(position, out_of_time)[0])
        position = after(position, line[-1])
    return Analysis(verdict, tuple(moves), moves[0][0] if moves else None, tuple(line))
