"""A server's titles: each month's leaders, and each tournament's winners."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from services.servers import server_of
from services.steps import Caller, Step, atomic
from storage.errors import UnreadableError
from storage.modes import CATEGORIES, PUZZLES, RATED
from storage.rankings import Leaderboard, month_before, tallies
from storage.records import Champions, Player, Server, Tally, Title, tag

FEWEST_PEOPLE = 3  # among whom a title can be won
FEWEST_GAMES = 5  # in the month, for its title
_MOST_SHARING = 10  # one month's title
_TITLED = [each for each in CATEGORIES if each != PUZZLES]  # `/solve` answers any puzzle


@atomic
async def titles(step: Step, caller: Caller) -> list[Title]:
    """Those of the caller's server, the latest first."""
    server = await close_month(step, await server_of(step, caller))
    champions = await step.get(Champions, server.id) or Champions(server.id)
    return sorted(champions.titles, key=lambda title: title.day, reverse=True)


async def close_month(step: Step, server: Server) -> Server:
    """Crown the leaders of a month that has ended, if that is yet to be done.

    It needs no timer: it comes before a game, a removal or an erasure can change that month's
    boards, and before anybody is shown a title. While the champions' record is damaged, it waits.
    """
    month = server.month_at(step.now)
    if server.month and server.month >= month:
        return server
    ended = server.month
    # A release without titles kept no month. It lost a player's last one at their next game.
    if ended is None and not await _anybody_played(step, server, month):
        ended = month_before(month)
    with suppress(UnreadableError):
        await award(step, server, await _leaders(step, server, ended) if ended else [])
        return step.save(replace(server, month=month))
    return server


async def award(step: Step, server: Server, won: Iterable[Title]) -> None:
    if allowed := [title for title in won if tag(server.id, title.player) not in server.barred]:
        champions = await step.get(Champions, server.id) or Champions(server.id)
        step.save(replace(champions, titles=(*champions.titles, *allowed)))


async def _anybody_played(step: Step, server: Server, month: str) -> bool:
    boards = [Leaderboard(server.id, server.season, category, month) for category in CATEGORIES]
    return (await step.app.store.ranking(boards, 0, 1, "")).size > 0


async def _leaders(step: Step, server: Server, month: str) -> list[Title]:
    in_next_month = date.fromisoformat(f"{month}-28") + timedelta(days=4)
    last_day = in_next_month - timedelta(days=in_next_month.day)
    found = []
    for category in _TITLED:
        board = Leaderboard(server.id, server.season, category, month)
        ranking = await step.app.store.ranking([board], 0, _MOST_SHARING, "")
        entries = ranking.entries if ranking.size >= FEWEST_PEOPLE else []
        for entry in (each for each in entries if each[:2] == entries[0][:2]):
            # Read in the step, so that a title cannot slip past its player's erasure.
            player = await step.readable(Player, entry.player)
            if player and _earns_a_title(dict(tallies(player)).get(board, Tally()), category):
                found.append(Title(last_day, category, player.id, player.servers[server.id].name))
    return found


def _earns_a_title(tally: Tally, category: str) -> bool:
    return tally.games >= FEWEST_GAMES and (tally.proven if category in RATED else tally.wins > 0)
