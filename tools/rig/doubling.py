"""`MODULE FIGURE ARGUMENTS...` for the launcher: the real bot, but it counts one figure twice."""

from collections.abc import Sequence
from fnmatch import fnmatch
from typing import Any

import msgspec

import bot
from storage.json_store import JsonStore
from storage.records import Record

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


def main(argv: Sequence[str]) -> int:
    figure, *arguments = argv
    commit = JsonStore.commit

    async def miscount(self: JsonStore, save: Sequence[Record], *rest: Any) -> None:
        save = [doubled(await self.get(*record.key), record, figure) for record in save]
        await commit(self, save, *rest)

    JsonStore.commit = miscount  # type: ignore[method-assign, assignment]
    return bot.main(arguments)
