"""A server's titles: each month's leaders, and each tournament's winners."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from services.servers import server_of
from services.steps import Caller, Step, atomic
from storage.errors import UnreadableError
from storage.modes import CATEGORIES
from storage.rankings import Leaderboard, month_before, month_of, tallies
from storage.records import Champions, Player, Server, Title, tag

_MOST_SHARING = 10  # one month's title


@atomic
async def titles(step: Step, caller: Caller) -> list[Title]:
    """Those of the caller's server, the latest first."""
    server = await close_month(step, await server_of(step, caller))
    champions = await step.get(Champions, server.id) or Champions(server.id)
    return sorted(champions.titles, key=lambda title: title.day, reverse=True)


async def close_month(step: Step, server: Server) -> Server:
    """Crown the leaders of a month that has ended, if that is yet to be done.

    It needs no timer: it comes before a new month's first game is counted, and before anybody
    is shown a title. While the champions' record is damaged, it waits.
    """
    month = month_of(step.now)
    if server.month and server.month >= month:
        return server
    ended = server.month
    # A release without titles kept no month. It lost a player's last one at their next game.
    if ended is None and not (await _leaders(step, server, month)):
        ended = month_before(month)
    with suppress(UnreadableError):
        await award(step, server, await _leaders(step, server, ended) if ended else [])
        return step.save(replace(server, month=month))
    return server


async def award(step: Step, server: Server, won: Iterable[Title]) -> None:
    if allowed := [title for title in won if tag(server.id, title.player) not in server.barred]:
        champions = await step.get(Champions, server.id) or Champions(server.id)
        step.save(replace(champions, titles=(*champions.titles, *allowed)))


async def _leaders(step: Step, server: Server, month: str) -> list[Title]:
    in_next_month = date.fromisoformat(f"{month}-28") + timedelta(days=4)
    last_day = in_next_month - timedelta(days=in_next_month.day)
    found = []
    for category in CATEGORIES:
        board = Leaderboard(server.id, server.season, category, month)
        entries = (await step.app.store.ranking([board], 0, _MOST_SHARING, "")).entries
        for entry in (each for each in entries if each[:2] == entries[0][:2]):
            # Read in the step, so that a title cannot slip past its player's erasure.
            player = await step.readable(Player, entry.player)
            if player and (tally := dict(tallies(player)).get(board)) and tally.wins:
                found.append(Title(last_day, category, player.id, player.servers[server.id].name))
    return found
