"""A player's progress on the daily puzzle."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.standings import activity
from services.steps import Caller, Step, atomic
from storage.records import Attempt, PuzzleProgress

_DAY = timedelta(days=1)
# One day may be missed, since 26 hours between two solves can span a whole day of UTC.
_LONGEST_GAP = 2 * _DAY
_ATTEMPTS_KEPT = 7


class Status(NamedTuple):
    """How a player stands with one day's puzzle."""

    day: date
    today: date
    attempt: Attempt | None  # None, or unsolved and not `open`: too late to count
    streak: int
    just_solved: bool = False

    @property
    def open(self) -> bool:
        """Today's counts, and so does yesterday's for somebody who began before midnight."""
        return self.attempt is not None and not self.attempt.solved and is_recent(*self[:2])


def is_recent(day: date, today: date) -> bool:
    return timedelta() <= today - day <= _DAY


def live_streak(progress: PuzzleProgress, today: date) -> int:
    """A streak lasts until two days in a row are missed, and today is not missed yet."""
    counted = _with_streak(progress, progress.attempts)
    return counted.streak if _goes_on(counted.streak_day, today) else 0


def is_done(progress: PuzzleProgress, day: date) -> bool:
    attempt = _attempt(progress, day)
    return attempt is not None and (attempt.solved or attempt.left)


def moved_on(progress: PuzzleProgress, day: date) -> PuzzleProgress:
    """Somebody who slipped and asks for another puzzle is done with the day's."""
    attempt = _attempt(progress, day)
    return _with(progress, replace(attempt, left=True)) if attempt and attempt.slipped else progress


@atomic
async def note_attempt(
    step: Step, caller: Caller, day: date, *, slipped: bool, solved: bool, left: bool = False
) -> Status:
    """A mistake is saved at once, so reopening the puzzle does not restore the first try.

    This is the one place where a day's puzzle comes to count as solved, once for each player.
    """
    player, today = await load_player(step, caller), step.now.date()
    progress = player.puzzle
    attempt = _attempt(progress, day) or (Attempt(day) if day == today else None)
    status = Status(day, today, attempt, live_streak(progress, today))
    if attempt is None or not status.open:
        return status
    attempt = replace(attempt, slipped=attempt.slipped or slipped, solved=solved)
    attempt = replace(attempt, left=attempt.left or left)
    progress = _with(progress, attempt)
    best = _with_streak(progress, progress.attempts).best_streak
    progress = replace(progress, total_solved=progress.total_solved + solved, best_streak=best)
    if progress != player.puzzle:
        step.save(replace(player, puzzle=progress))
    if solved:
        await activity.note_solver(step, caller, day)
    return Status(day, today, attempt, live_streak(progress, today), solved)


@atomic
async def share(step: Step, caller: Caller, day: date, *, shared: bool) -> Status:
    player, today = await load_player(step, caller), step.now.date()
    attempt = _attempt(player.puzzle, day)
    if attempt is None or not attempt.solved:
        raise RefusedError(Refusal.PUZZLE_NOT_SOLVED)
    if attempt.shared and shared:
        raise RefusedError(Refusal.ALREADY_SHARED)
    step.save(replace(player, puzzle=_with(player.puzzle, replace(attempt, shared=shared))))
    return Status(day, today, attempt, live_streak(player.puzzle, today))


def _goes_on(last: date | None, day: date) -> bool:
    return last is not None and day - last <= _LONGEST_GAP


def _attempt(progress: PuzzleProgress, day: date) -> Attempt | None:
    return next((attempt for attempt in progress.attempts if attempt.day == day), None)


def _with(progress: PuzzleProgress, attempt: Attempt) -> PuzzleProgress:
    others = (each for each in progress.attempts if each.day != attempt.day)
    attempts = sorted([*others, attempt], key=lambda each: each.day)
    progress = _with_streak(progress, attempts[:-_ATTEMPTS_KEPT])
    return replace(progress, attempts=tuple(attempts[-_ATTEMPTS_KEPT:]))


def _with_streak(progress: PuzzleProgress, attempts: Iterable[Attempt]) -> PuzzleProgress:
    """The streak after these attempts, taken by their days, in whatever order they were made."""
    streak, last, best = progress.streak, progress.streak_day, progress.best_streak
    for attempt in attempts:
        if last and attempt.day <= last:
            continue
        if attempt.slipped:
            streak = 0
        elif attempt.solved:
            streak, last = streak + 1 if _goes_on(last, attempt.day) else 1, attempt.day
            best = max(best, streak)
    return replace(progress, streak=streak, streak_day=last, best_streak=best)
