"""A player's endless puzzles, and the rating that each first try moves.

Only the latest puzzle that was dealt to a player counts, and only once. That is why no old button,
second board or restart can gain anything.
"""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from engine.trainer import Puzzle, Skill
from services.analysis import puzzles
from services.analysis.playout import Playout, pack, unpack
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.servers import server_of
from services.standings import activity, scoring
from services.standings.champions import close_month
from services.steps import Caller, Step, atomic
from storage.errors import UnreadableError
from storage.modes import PUZZLES
from storage.records import SETTLED_OPPONENTS, Player, RatedPuzzle, Rating, Tally, tag


class Rated(NamedTuple):
    """How a player stands with one endless puzzle."""

    puzzle: RatedPuzzle | None  # None: it is not their latest, and so only practice
    tally: Tally


@atomic
async def move_on(step: Step, caller: Caller, *, leave: bool) -> tuple[Rated, int | None]:
    """The puzzle that is still open, if any, and what it cost to `leave` one that was begun.

    One that was not begun stays, or a player could pick the easy ones.
    """
    player, cost = await load_player(step, caller), None
    changed = replace(player, puzzle=puzzles.moved_on(player.puzzle, step.now.date()))
    latest = player.puzzle.latest
    if leave and latest and latest.open and unpack(latest.board).played:
        changed = await _counted(step, caller, changed, replace(latest, slipped=True))
        cost = _tally(changed).shown_rating - _tally(player).shown_rating
    if changed != player:
        step.save(changed)
    latest = changed.puzzle.latest
    return Rated(latest if latest and latest.open else None, _tally(changed)), cost


@atomic
async def begin(step: Step, caller: Caller, dealt: Puzzle) -> Rated:
    """Of two that were dealt at once, the first stands."""
    player = await load_player(step, caller)
    if not (player.puzzle.latest and player.puzzle.latest.open):
        puzzle = RatedPuzzle(pack(Playout(dealt.position)), dealt.difficulty)
        player = step.save(_with(player, puzzle))
    return Rated(player.puzzle.latest, _tally(player))


@atomic
async def note_move(
    step: Step, caller: Caller, playout: Playout, *, slipped: bool, solved: bool
) -> Rated:
    """A slip is saved before it is shown."""
    before = player = await load_player(step, caller)
    if (puzzle := _latest(player, playout)) is None:
        return Rated(None, _tally(player))
    if puzzle.open and (slipped or solved):
        ended = replace(puzzle, slipped=slipped, solved=solved)
        player = await _counted(step, caller, player, ended)
    elif puzzle.open and playout.played:
        player = _with(player, replace(puzzle, board=pack(playout)))
    elif solved:
        player = _with(player, replace(puzzle, solved=True))
    if player != before:
        step.save(player)
    if caller.server and puzzle.open and (slipped or solved):
        await activity.note_play(step, caller.server, [caller.id], games=0)
    return Rated(player.puzzle.latest, _tally(player))


@atomic
async def share(step: Step, caller: Caller, playout: Playout, *, shared: bool) -> Rated:
    player = await load_player(step, caller)
    puzzle = _latest(player, playout)
    if puzzle is None or not puzzle.solved:
        raise RefusedError(Refusal.PUZZLE_NOT_SOLVED)
    if puzzle.shared and shared:
        raise RefusedError(Refusal.ALREADY_SHARED)
    step.save(_with(player, replace(puzzle, shared=shared)))
    return Rated(puzzle, _tally(player))


async def _counted(step: Step, caller: Caller, player: Player, puzzle: RatedPuzzle) -> Player:
    """The player once their first try has ended, with the caller's server's leaderboard too."""
    before = _tally(player)
    old = before.rating or Rating(*Skill())
    skill = Skill(old.mu, old.sigma).after(puzzle.difficulty, solved=puzzle.solved)
    # Each puzzle is a new opponent, so the rating settles after as many tries as any other.
    opponents = (*old.opponents, tag(player.id, puzzle.board))[:SETTLED_OPPONENTS]
    rating = Rating(*skill, old.games + 1, opponents)

    def counted(tallies: scoring.Tallies) -> scoring.Tallies:
        return scoring.with_puzzle(tallies, rating, solved=puzzle.solved)

    player = replace(player, totals=counted(player.totals))
    server = None
    with suppress(RefusedError, UnreadableError):  # outside a server, or with its record damaged
        server = await server_of(step, caller)
    if server and tag(server.id, player.id) not in server.barred:
        await close_month(step, server)
        own = scoring.standing_in(server.month_at(step.now), player, server.id, server.season)
        own = replace(own, all_time=counted(own.all_time), this_month=counted(own.this_month))
        player = replace(player, servers={**player.servers, server.id: own})
    return _with(player, replace(puzzle, change=round(rating.mu) - before.shown_rating))


def _latest(player: Player, playout: Playout) -> RatedPuzzle | None:
    latest = player.puzzle.latest
    return latest if latest and unpack(latest.board).start == playout.start else None


def _tally(player: Player) -> Tally:
    return player.totals.get(PUZZLES, Tally())


def _with(player: Player, puzzle: RatedPuzzle) -> Player:
    return replace(player, puzzle=replace(player.puzzle, latest=puzzle))
