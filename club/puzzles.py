"""A player's progress on the daily puzzle."""

from datetime import date, timedelta

from msgspec.structs import replace

from club.context import Club, RefusedError, Visitor, retried
from club.players import load_player
from storage.records import PuzzleProgress

_DAY = timedelta(days=1)


def live_streak(progress: PuzzleProgress, today: date) -> int:
    """A streak lasts until a day is missed, and today is not missed yet."""
    alive = progress.streak_day is not None and today - progress.streak_day <= _DAY
    return progress.streak if alive else 0


def is_recent(club: Club, day: date) -> bool:
    return timedelta() <= club.now().date() - day <= _DAY


@retried
async def note_attempt(
    club: Club, visitor: Visitor, day: date, *, slipped: bool, solved: bool
) -> PuzzleProgress:
    """A slip is saved when it is made, so opening the puzzle afresh is no second first try."""
    player = await load_player(club, visitor)
    before = _opened(player.puzzle, day)
    if before.solved or not _counts(player.puzzle, day, club.now().date()):
        return player.puzzle
    after = replace(before, slipped=True, streak=0) if slipped else before
    if solved:
        after = replace(after, solved=True, total_solved=after.total_solved + 1)
    if solved and not after.slipped:
        streak = live_streak(after, day) + 1
        best = max(streak, after.best_streak)
        after = replace(after, streak=streak, best_streak=best, streak_day=day)
    if after != player.puzzle:
        await club.store.commit([replace(player, puzzle=after)])
    return after


@retried
async def share(club: Club, visitor: Visitor, day: date, *, shared: bool) -> PuzzleProgress:
    player = await load_player(club, visitor)
    if player.puzzle.day != day or not player.puzzle.solved:
        raise RefusedError("Only your latest solve can be shared. `/crazy8 puzzle` opens today's.")
    if player.puzzle.shared and shared:
        raise RefusedError("You have already shared this puzzle.")
    await club.store.commit([replace(player, puzzle=replace(player.puzzle, shared=shared))])
    return player.puzzle


def _counts(progress: PuzzleProgress, day: date, today: date) -> bool:
    """Today's puzzle counts, and so does yesterday's for somebody who began before midnight."""
    return day == today or (day == today - _DAY and progress.day == day)


def _opened(progress: PuzzleProgress, day: date) -> PuzzleProgress:
    if progress.day == day:
        return progress
    return replace(progress, day=day, slipped=False, solved=False, shared=False)
