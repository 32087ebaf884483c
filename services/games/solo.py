"""Games against the computer: starting one, hints, and sharing a win."""

import logging
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine import coach, rules
from engine.levels import DEFAULT_LEVEL, LEVELS, can_play
from services.games import playing, turns
from services.games.terms import named_set
from services.players import load_player
from services.refusals import Refusal, RefusedError
from services.steps import App, Caller, Step, atomic, new_id
from storage.errors import StoreError
from storage.modes import Feature
from storage.rankings import Leaderboard
from storage.records import GameRecord, Player, Seat, Tally, Terms

log = logging.getLogger(__name__)


class Started(NamedTuple):
    record: GameRecord
    how: Literal["dealt", "resumed", "replaced"]  # replaced: the last one was unreadable


class Changes(NamedTuple):
    """What a game that has just ended did for its player."""

    tally: Tally  # at its level
    lost_streak: int
    place: tuple[int, int] | None  # on its server's leaderboard, and how many are on that
    puzzle_waits: bool


def last_level(player: Player | None) -> str:
    return player.level if player and player.level in LEVELS else DEFAULT_LEVEL


@atomic
async def start(
    step: Step, caller: Caller, level: str = DEFAULT_LEVEL, resigning: str | None = None
) -> Started:
    """The game in progress, whatever its level, or else a new one."""
    if resigning:
        record, seat = await playing.seated(step, caller, resigning, Feature.WINS)
        if record.ending is None:
            await playing.concede(step, record, seat)
    player = await load_player(step, caller)
    if current := await playing.in_progress(step, player.id, player.solo):
        return Started(current, "resumed")
    record = GameRecord(
        new_id(),
        mode="solo",
        seats=(Seat(caller.id, caller.name), Seat(level=level)),
        server=caller.server,
        **turns.shuffled(step, rules.STANDARD, first=0),
    )
    step.save(replace(player, solo=record.id, level=level))
    log.info("game %s dealt against %s", record.id, record.category)
    return Started(step.save(record), "replaced" if player.solo else "dealt")


@atomic
async def start_casual(
    step: Step, caller: Caller, name: str, level: str | None, *, replacing: bool
) -> Started:
    """A game under a table's rules. Unless `replacing`, any that is in progress comes back."""
    player = await load_player(step, caller)
    under = rules.Rules(rule_set=named_set(name, player.own_rules))
    level = level if level and can_play(level, under) else DEFAULT_LEVEL
    last = await step.readable(GameRecord, player.casual)
    if (
        last
        and not last.ending
        and (not replacing or (last.round_rules, last.category) == (under, level))
    ):
        return Started(last, "resumed")
    if last:
        step.delete(last)
    record = GameRecord(
        new_id(),
        mode="casual",
        rules=Terms(under.rule_set),
        seats=(Seat(caller.id, caller.name), Seat(level=level)),
        server=caller.server,
        **turns.shuffled(step, under, first=0),
    )
    step.save(replace(player, casual=record.id))
    return Started(step.save(record), "dealt")


@atomic
async def hint(
    step: Step, caller: Caller, game_id: str, turn_number: int
) -> tuple[GameRecord, coach.Suggestion | None]:
    """The game is marked before the hint is shown. A stale click gets no hint and no mark."""
    record, seat = await playing.seated(step, caller, game_id)
    if not record.has(Feature.HINTS):
        raise RefusedError(Refusal.NO_HINTS)
    if not playing.awaits(record, caller.id, turn_number):
        return record, None
    if not record.hinted:
        record = step.save(replace(record, hinted=True))
    seen = rules.observe(record.game, seat)
    return record, await turns.think(coach.suggest, seen, record.category)


async def wins(
    app: App, record: GameRecord, player: Player | None
) -> tuple[int | None, Changes | None]:
    """A board's Wins: at its level, in every server and direct message, with hints or without.

    `player` was read before the move, and serves unless that move ended the game.
    """
    if not record.has(Feature.WINS):
        return None, None
    if not record.ending:
        return _tally(player, record).all_wins, None
    try:
        after = await app.store.get(Player, record.people[0])
        is_news = after and after.recent[:1] == (record.id,)
        changes = await _changes(app, record, player, after) if after and is_news else None
    except StoreError:  # the game is saved, so its player must not be told otherwise
        return None, None
    return _tally(after, record).all_wins, changes


async def _changes(app: App, record: GameRecord, before: Player | None, after: Player) -> Changes:
    tally, place, today = _tally(after, record), None, app.now().date()
    if record.server and (standing := after.servers.get(record.server)):
        board = Leaderboard(record.server, standing.season, record.category, None)
        ranking = await app.store.ranking([board], 0, 1, after.id)
        place = (ranking.viewer_rank, ranking.size) if ranking.viewer_rank else None
    done = any(
        attempt.day == today and (attempt.solved or attempt.left)
        for attempt in after.puzzle.attempts
    )
    return Changes(tally, 0 if tally.streak else _tally(before, record).streak, place, not done)


def _tally(player: Player | None, record: GameRecord) -> Tally:
    return player.totals.get(record.category, Tally()) if player else Tally()


def is_shareable(record: GameRecord) -> bool:
    return record.has(Feature.WINS) and record.ending is not None and record.ending.winner == 0


@atomic
async def share(step: Step, caller: Caller, game_id: str, *, shared: bool) -> GameRecord:
    record, _ = await playing.seated(step, caller, game_id)
    if not is_shareable(record):
        raise RefusedError(Refusal.NOT_A_WIN)
    if record.shared and shared:
        raise RefusedError(Refusal.ALREADY_SHARED)
    return step.save(replace(record, shared=shared))
