"""`MODULE FAULT ARGUMENTS...` for the launcher: the real bot, with a fault for `crash` to find.

It counts one of the `FIGURES` twice, sends a daily post twice, or goes wrong in its tournaments.
"""

from collections.abc import Callable, Iterable, Sequence
from fnmatch import fnmatch
from typing import Any
from unittest.mock import patch

import msgspec
from discord import Message, PartialMessageable
from msgspec.structs import replace

import bot
from services.standings import champions
from services.steps import Step
from services.tournaments import progress, seating
from storage.json.store import JsonStore
from storage.modes import PUZZLES
from storage.postgres.store import PostgresStore
from storage.records import GameRecord, Record, Server, Title, Tournament

FIGURES = {
    "wins": "players.totals.*.wins",
    "losses": "players.totals.*.losses",
    "hinted-wins": "players.totals.*.hinted_wins",
    "streaks": "players.totals.*.streak",
    "best-streaks": "players.totals.*.best_streak",
    "leaderboards": "players.servers.*.all_time.*.losses",
    "months": "players.servers.*.this_month.*.losses",
    "rivals": "players.rivals.*",
    "ratings": "players.*.rating.mu",
    "rated-games": "players.*.rating.games",
    "daily-limit": "players.rated_games.*",
    "table-scores": "games.seats.*.score",
    "puzzles": f"players.totals.{PUZZLES}.*",
}


def doubled(before: Record | None, after: Record, figure: str) -> Record:
    """`after`, with each change to that figure made twice."""

    def walk(old: Any, new: Any, path: str) -> Any:
        if isinstance(new, dict):
            return {k: walk((old or {}).get(k), v, f"{path}.{k}") for k, v in new.items()}
        if isinstance(new, list | tuple):
            olds = dict(enumerate(old or ()))
            return [walk(olds.get(n), each, f"{path}.{n}") for n, each in enumerate(new)]
        counted = isinstance(new, int | float) and fnmatch(path, FIGURES[figure])
        return max(0, 2 * new - (old or 0)) if counted else new

    changed = walk(msgspec.to_builtins(before), msgspec.to_builtins(after), after.kind)
    return msgspec.convert(changed, type(after))


_tables, _scored, _award = seating.tables, Tournament.scored, champions.award
_resumed, _commit, _send = progress._resumed, PostgresStore.commit, PartialMessageable.send


async def _sent_twice(channel: PartialMessageable, **fields: Any) -> Message:
    del fields["nonce"]
    await _send(channel, **fields)
    return await _send(channel, **fields)


def _scored_twice(tournament: Tournament, game: GameRecord) -> Tournament:
    return _scored(replace(_scored(tournament, game), tables=tournament.tables), game)


async def _awarded_twice(step: Step, server: Server, won: Iterable[Title]) -> None:
    await _award(step, server, [*won] * 2)


def _resumed_with_no_more_time(step: Step, tournament: Tournament) -> Tournament:
    return replace(_resumed(step, tournament), until=tournament.until)


async def _commit_over_the_other_process(
    store: PostgresStore, save: Sequence[Record], *rest: Any
) -> None:
    """Only as a game ends, so that nothing but two tables finishing together can show it."""
    records = list(save)
    if any(isinstance(record, GameRecord) and record.ending for record in save):
        for number, record in enumerate(save):
            if isinstance(record, Tournament) and (now := await store.get(*record.key)):
                records[number] = replace(record, revision=now.revision)
    await _commit(store, records, *rest)


# What is replaced, and by what.
IN_TOURNAMENTS: dict[str, tuple[object, str, Callable[..., object]]] = {
    "seated-twice": (seating, "tables", lambda *given: _tables(*given) * 2),
    "scored-twice": (Tournament, "scored", _scored_twice),
    "never-scored": (Tournament, "scored", lambda tournament, _: tournament),
    "two-titles": (champions, "award", _awarded_twice),
    "outage-forgotten": (progress, "_resumed", _resumed_with_no_more_time),
    "score-overwritten": (PostgresStore, "commit", _commit_over_the_other_process),
}
_REPLACED = IN_TOURNAMENTS | {"posted-twice": (PartialMessageable, "send", _sent_twice)}


def possible(*, tournament: bool, postgres: bool) -> list[str]:
    if not tournament:
        return [*FIGURES, "posted-twice"]
    faults = IN_TOURNAMENTS.items()
    return [name for name, (owner, *_) in faults if postgres or owner is not PostgresStore]


def main(argv: Sequence[str]) -> int:
    fault, *arguments = argv
    commit = JsonStore.commit

    async def miscount(store: JsonStore, save: Sequence[Record], *rest: Any) -> None:
        save = [doubled(await store.get(*record.key), record, fault) for record in save]
        await commit(store, save, *rest)

    with patch.object(*_REPLACED.get(fault, (JsonStore, "commit", miscount))):
        return bot.main(arguments)
