"""`MODULE FAULT ARGUMENTS...` for the launcher: the real bot, with a fault in its tournaments."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

import bot
from services import champions, tournament_scores
from services.steps import Step
from services.tournaments import progress, seating
from storage.postgres_store import PostgresStore
from storage.records import GameRecord, Record, Server, Title, Tournament

_tables, _scored, _award = seating.tables, tournament_scores.scored, champions.award
_resumed, _commit = progress._resumed, PostgresStore.commit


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
FAULTS: dict[str, tuple[object, str, Callable[..., object]]] = {
    "seated-twice": (seating, "tables", lambda *given: _tables(*given) * 2),
    "scored-twice": (tournament_scores, "scored", _scored_twice),
    "never-scored": (tournament_scores, "scored", lambda tournament, _: tournament),
    "two-titles": (champions, "award", _awarded_twice),
    "outage-forgotten": (progress, "_resumed", _resumed_with_no_more_time),
    "score-overwritten": (PostgresStore, "commit", _commit_over_the_other_process),
}


def possible(*, postgres: bool) -> list[str]:
    return [name for name, (owner, *_) in FAULTS.items() if postgres or owner is not PostgresStore]


def main(argv: Sequence[str]) -> int:
    fault, *arguments = argv
    with patch.object(*FAULTS[fault]):
        return bot.main(arguments)
