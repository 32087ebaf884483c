"""The leaderboard, and its management."""

from discord import ButtonStyle, SelectOption

from cogs.views.parts import (
    MOST_OPTIONS,
    Screen,
    button,
    control_id,
    dropdown,
    question,
    row,
    rule,
    screen,
    text,
)
from cogs.views.words import category_name, counted, escaped, percent, place_mark, printable
from services.standings import CATEGORIES, Page, Query, Row
from storage.records import FRIENDS, RATED, SETTLED_GAMES, SETTLED_OPPONENTS, TABLES, Tally

LET_BACK = "They are let back, and their next game here counts."
RESET = "The leaderboard has been reset."
RESET_ALREADY = "Nothing was changed: the leaderboard had been reset since that question."

_WAYS_IN = {
    FRIENDS: "Finish a match to get on it: `/crazy8 challenge`.",
    TABLES: "Finish a table with a friend to get on it: `/crazy8 table`.",
}
_PROVISIONAL = (
    f"-# ? marks a provisional rating. It is listed last until it rests on {SETTLED_GAMES} games "
    f"against {SETTLED_OPPONENTS} different people."
)


def leaderboard(
    page: Page, viewer: str | None, can_manage: bool, note: str | None = None
) -> Screen:
    """`viewer` is None on a public one, where "you" would be everybody."""
    query, rated = page.query, page.query.category in RATED
    lines = [_line(entry, rated, viewer) for entry in page.rows]
    below = []
    if viewer and page.own and page.own not in page.rows:
        below.append(_line(page.own, rated, viewer))
    elif viewer and page.barred:
        below.append("-# A manager is keeping you off this server's leaderboards.")
    elif not lines or (viewer and not page.own):
        below.append(f"-# {'You are not on it yet. ' if lines else ''}{_way_in(query.category)}")
    if rated and any(entry.tally.provisional for entry in page.rows):
        below.append(_PROVISIONAL)
    categories = [
        SelectOption(label=category_name(each), value=each, default=each == query.category)
        for each in CATEGORIES
    ]
    other_period = Query(query.category, not query.monthly)
    previous, following = (query._replace(page=query.page + step) for step in (-1, 1))
    paging = row(
        button("Previous", _page_id(previous), enabled=previous.page >= 0),
        button("Next", _page_id(following), enabled=following.page < page.pages),
    )
    return screen(
        text(
            f"## Leaderboard · {category_name(query.category)}",
            f"-# {'This month' if query.monthly else 'All time'}"
            + (f" · page {query.page + 1:,} of {page.pages:,}" if page.pages > 1 else ""),
            note,
        ),
        text(*lines or ["Nobody is on this leaderboard yet."]),
        *([rule(), text(*below)] if below else []),
        paging if page.pages > 1 else None,
        dropdown(control_id("level", int(query.monthly)), "Opponent", categories),
        row(
            button("All time" if query.monthly else "This month", _page_id(other_period)),
            button("Manage", _page_id(query, "manage")) if can_manage else None,
        ),
    )


def managing(page: Page) -> Screen:
    players = [
        SelectOption(label=f"{entry.rank}. {printable(entry.name)}"[:100], value=entry.player)
        for entry in page.rows
    ]
    barred = [
        SelectOption(label=printable(seat.name or "A former player")[:100], value=key)
        for key, seat in list(page.server.barred.items())[-MOST_OPTIONS:]
    ]
    return screen(
        text(
            "## Manage the leaderboard",
            "Remove a player, keep them off until you let them back, or start everybody afresh. "
            "Each covers all of this server's leaderboards. Players keep their own Wins.",
        ),
        dropdown(_page_id(page.query, "remove"), "Remove a player", players) if players else None,
        dropdown(_page_id(page.query, "unbar"), "Let somebody back", barred) if barred else None,
        row(
            button("Back", _page_id(page.query)),
            button("Reset leaderboard", _page_id(page.query, "reset"), ButtonStyle.danger),
        ),
    )


def really_remove(query: Query, player: str, name: str) -> Screen:
    return question(
        f"**Remove {escaped(name)}?** Their results here go for good.",
        button("Back", _page_id(query, "manage")),
        button("Remove", f"{_page_id(query, 'remove!')}:{player}", ButtonStyle.danger),
        button("Remove and keep off", f"{_page_id(query, 'bar!')}:{player}", ButtonStyle.danger),
    )


def really_reset(query: Query, season: int) -> Screen:
    return question(
        "**Empty every leaderboard here?** This cannot be undone.",
        button("Back", _page_id(query, "manage")),
        button("Reset", f"{_page_id(query, 'reset!')}:{season}", ButtonStyle.danger),
    )


def removed(name: str | None, *, barred: bool = False) -> str:
    if name is None:
        return "Nothing was changed: they are not on this server's leaderboards."
    return f"{escaped(name)} has been removed{', and is kept off' if barred else ''}."


def rating_words(tally: Tally) -> str:
    return f"rating {tally.shown_rating}{'?' if tally.provisional else ''}"


def record_words(wins: int, games: int, streak: int) -> str:
    return f"{counted(games, 'game')} · {percent(wins / max(games, 1))} won · streak {streak}"


def _page_id(query: Query, action: str = "page") -> str:
    return control_id(action, query.category, int(query.monthly), query.page)


def _way_in(category: str) -> str:
    solo = f"Finish a game against {category_name(category)} without hints"
    return _WAYS_IN.get(category, f"{solo} to get on it: `/crazy8 start`.")


def _line(entry: Row, rated: bool, viewer: str | None) -> str:
    tally = entry.tally
    headline = rating_words(tally) if rated else counted(tally.wins, "win")
    place = place_mark(entry.rank, medal=tally.wins > 0 and not (rated and tally.provisional))
    name = f"**{escaped(entry.name)}**{' (you)' if entry.player == viewer else ''}"
    return f"{place} {name} · {headline}\n-# {record_words(tally.wins, tally.games, tally.streak)}"
