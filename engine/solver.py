"""Exact minimax for the endgame: who wins, the value of each move, and the line of best play.

Win, draw and loss are told apart by two yes-or-no searches (`engine.search`): can player 1 go
out, and can player 2? Every verdict is proved. When time runs out it is a range, never a guess.

The engine reads no clock. A caller passes `out_of_time`, which is polled during the search.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from engine.cards import Play
from engine.endgame import Outcome, Position, after, plays, result
from engine.search.prover import Prover, Stop, never

# Effort is counted in polls of the search, not in seconds, so that answers are repeatable.
FIRST_SLICE = 64  # for each open question in turn; doubled every round
FAVOURITE_SHARE = 3  # slices for the likelier winner, to one for the other player
STYLE_EFFORT = 50  # for choosing among moves of equal value


class Verdict(NamedTuple):
    """What has been proved about player 1's outcome under perfect play."""

    at_least: Outcome
    at_most: Outcome

    @property
    def outcome(self) -> Outcome | None:
        """`None` if undecided."""
        return self.at_least if self.at_least is self.at_most else None

    @property
    def wins(self) -> bool | None:
        """The classic question, which can be settled even when the outcome is not."""
        if self.at_most is not Outcome.WIN:
            return False
        return True if self.at_least is Outcome.WIN else None


UNKNOWN = Verdict(Outcome.LOSS, Outcome.WIN)


class Analysis(NamedTuple):
    verdict: Verdict
    moves: tuple[tuple[Play, Verdict], ...]  # best first; empty when the mover must pass
    best: Play | None  # `None` when the mover must pass, or no move is proved best
    line: tuple[Play | None, ...]  # best play as far as proved, with `None` for a pass


def wins(position: Position, out_of_time: Stop = never) -> bool | None:
    """Whether player 1 wins, without telling a draw from a loss. `None` if time ran out."""
    return Prover(0).goes_out(position, out_of_time)


def solve(position: Position, out_of_time: Stop = never) -> Verdict:
    """Win, draw or loss, and nothing about the moves."""
    return _Solver().verdict(position, UNKNOWN, out_of_time)


def analyse(position: Position, out_of_time: Stop = never) -> Analysis:
    """The verdict first; then, with the time that is left, the best line and every move."""
    solver = _Solver()
    verdict = solver.verdict(position, UNKNOWN, out_of_time)
    line = tuple(solver.best_line(position, verdict, out_of_time))
    best = line[0] if line else None
    moves = solver.rate_moves(position, verdict, out_of_time)
    if best is not None:
        moves = {best: verdict} | {play: value for play, value in moves.items() if play != best}
    return Analysis(verdict, tuple(moves.items()), best, line)


def best_line(position: Position, out_of_time: Stop = never) -> tuple[Play | None, ...]:
    """Best play as far as it is proved, with `None` for a pass."""
    solver = _Solver()
    verdict = solver.verdict(position, UNKNOWN, out_of_time)
    return tuple(solver.best_line(position, verdict, out_of_time))


def rate_moves(position: Position, out_of_time: Stop = never) -> dict[Play, Verdict]:
    """The verdict after each move, with the time shared among them."""
    return _Solver().rate_moves(position, UNKNOWN, out_of_time)


def best_reply(position: Position, out_of_time: Stop = never) -> tuple[Play | None, Verdict]:
    """A perfect move for whoever is to move (`None` to pass), and the position's verdict.

    If time runs out, the move is the most promising one that is not proved worse.
    """
    solver = _Solver()
    verdict = solver.verdict(position, UNKNOWN, out_of_time)
    if result(position) is not None or not plays(position):
        return None, verdict
    return solver.best_move(position, verdict, out_of_time)[0], verdict


class _Solver:
    """Questions about one deal, which share what has been proved so far."""

    def __init__(self) -> None:
        self._provers = Prover(0), Prover(1)

    def verdict(self, position: Position, known: Verdict, stop: Stop) -> Verdict:
        return self._settle({position: known}, stop)[position]

    def rate_moves(self, position: Position, verdict: Verdict, stop: Stop) -> dict[Play, Verdict]:
        """The verdict after each move, the mover's best first."""
        if result(position) is not None:
            return {}
        # No move can do better for the mover than the position itself.
        if position.turn:
            known = Verdict(verdict.at_least, Outcome.WIN)
        else:
            known = Verdict(Outcome.LOSS, verdict.at_most)
        children = {play: after(position, play) for play in plays(position)}
        values = self._settle(dict.fromkeys(children.values(), known), stop)

        def merit(play: Play) -> tuple[list[int], bool]:
            sign = -1 if position.turn else 1
            return sorted(sign * end.score for end in values[children[play]]), play.named is None

        return {play: values[children[play]] for play in sorted(children, key=merit, reverse=True)}

    def best_move(self, position: Position, verdict: Verdict, stop: Stop) -> tuple[Play, bool]:
        """The move to make, and whether it is proved to keep the verdict."""
        # The proof of the verdict holds one such move, unless the table has since been trimmed.
        for limit in (_limited(stop, STYLE_EFFORT), stop):
            moves = self.rate_moves(position, verdict, limit)
            keep = [play for play, value in moves.items() if value.outcome and value == verdict]
            if keep:
                return self._break_tie(position, verdict, keep, stop), True
        return next(iter(moves)), False

    def best_line(self, position: Position, verdict: Verdict, stop: Stop) -> Iterator[Play | None]:
        while verdict.outcome and result(position) is None:
            play = None
            if plays(position):
                play, proved = self.best_move(position, verdict, stop)
                if not proved:
                    return
            yield play
            position = after(position, play)

    def _settle(self, verdicts: dict[Position, Verdict], stop: Stop) -> dict[Position, Verdict]:
        """Narrows the verdicts by turns, so that one hard question cannot starve the easy ones."""
        effort = FIRST_SLICE
        while True:
            verdicts = {at: self._narrow(at, known, stop, effort) for at, known in verdicts.items()}
            if all(known.outcome for known in verdicts.values()) or stop():
                return verdicts
            effort *= 2

    def _narrow(self, position: Position, known: Verdict, stop: Stop, effort: int) -> Verdict:
        # A yes settles the outcome alone, so the likelier winner is asked about first.
        favourite = _favourite(position)
        for player, share in ((favourite, FAVOURITE_SHARE), (1 - favourite, 1)):
            victory = Outcome.LOSS if player else Outcome.WIN
            if known.outcome or victory not in known:
                continue
            goes_out = self._provers[player].goes_out(position, _limited(stop, effort * share))
            if goes_out:
                known = Verdict(victory, victory)
            elif goes_out is False:
                known = Verdict(*(Outcome.DRAW if end is victory else end for end in known))
        return known

    def _break_tie(
        self, position: Position, verdict: Verdict, equals: list[Play], stop: Stop
    ) -> Play:
        """A winner takes the shortest way. Anybody else takes the longest, then sets a trap."""
        if len(equals) == 1 or stop():
            return equals[0]
        stop = _limited(stop, STYLE_EFFORT)
        children = {play: after(position, play) for play in equals}
        winner = {Outcome.WIN: 0, Outcome.LOSS: 1}.get(verdict.at_least)
        # A winner's turns are its cards, which no move changes, plus the passes forced on it.
        delays = {
            play: 0 if winner is None else self._passes(child, winner, stop)
            for play, child in children.items()
        }
        if winner == position.turn:
            return min(equals, key=delays.__getitem__)
        longest = [play for play in equals if delays[play] == max(delays.values())]
        return max(longest, key=lambda play: self._share_of_errors(children[play], verdict, stop))

    def _passes(self, position: Position, winner: int, stop: Stop) -> int:
        """How often the winner can be made to pass; a lower bound if stopped."""
        prover = self._provers[winner]
        return next(n for n in count() if prover.goes_out(position, stop, n) is not False)

    def _share_of_errors(self, position: Position, verdict: Verdict, stop: Stop) -> float:
        values = self.rate_moves(position, verdict, stop).values()
        errors = sum(value.outcome not in (None, verdict.outcome) for value in values)
        return errors / max(len(values), 1)


def _favourite(position: Position) -> int:
    """The player with more eights, then with fewer cards, then the one to move."""

    def prospects(player: int) -> tuple[int, int, bool]:
        hand = position.hands[player]
        return sum(card.is_eight for card in hand), -len(hand), player == position.turn

    return max((0, 1), key=prospects)


def _limited(stop: Stop, polls: int) -> Stop:
    """A `Stop` that also turns true once it has been asked `polls` times."""
    asked = count()
    return lambda: next(asked) >= polls or stop()
