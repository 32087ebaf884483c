"""The leaderboard, its management, and a player's statistics."""

from datetime import date

from discord import ButtonStyle, SelectOption

from club.puzzles import live_streak
from club.standings import Page, Query, Row, Stats
from cogs.views.parts import (
    AMBER,
    Screen,
    button,
    confirmation,
    control_id,
    dropdown,
    row,
    rule,
    ruled,
    screen,
    text,
)
from cogs.views.words import LEVEL_NAMES, counted, escaped, percent, printable
from storage.rankings import score
from storage.records import Level, Tally

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def leaderboard(page: Page, can_manage: bool, note: str | None = None) -> Screen:
    query = page.query
    lines = [_line(entry, entry == page.own) for entry in page.rows]
    own: str | None
    if page.own is None:
        own = f"-# {'You are not on it yet. ' if lines else ''}{_way_in(query.level)}"
    else:
        own = None if page.own in page.rows else _line(page.own, True)
    levels = [
        SelectOption(label=name, value=level, default=level == query.level)
        for level, name in LEVEL_NAMES.items()
    ]
    other_period = Query(query.level, not query.monthly)
    previous, following = (query._replace(page=query.page + step) for step in (-1, 1))
    paging = row(
        button("Previous", _page_id(previous), enabled=previous.page >= 0),
        button("Next", _page_id(following), enabled=following.page < page.pages),
    )
    return screen(
        text(
            f"## Leaderboard · {LEVEL_NAMES[query.level]}",
            f"-# {'This month' if query.monthly else 'All time'}"
            + (f" · page {query.page + 1:,} of {page.pages:,}" if page.pages > 1 else ""),
            note,
        ),
        text(*lines or ["Nobody is on this leaderboard yet."]),
        *([rule(), text(own)] if own else []),
        paging if page.pages > 1 else None,
        dropdown(control_id("level", int(query.monthly)), "Opponent", levels),
        row(
            button("All time" if query.monthly else "This month", _page_id(other_period)),
            button("Manage", _page_id(query, "manage")) if can_manage else None,
        ),
    )


def managing(page: Page) -> Screen:
    players = [
        SelectOption(label=f"{entry.place}. {printable(entry.name)}"[:100], value=entry.player)
        for entry in page.rows
    ]
    return screen(
        text(
            "## Manage the leaderboard",
            "Both actions cover every level in this server. Players keep their own Wins.",
        ),
        dropdown(_page_id(page.query, "remove"), "Remove a player", players) if players else None,
        row(
            button("Back", _page_id(page.query)),
            button("Reset leaderboard", _page_id(page.query, "reset"), ButtonStyle.danger),
        ),
    )


def confirming_removal(query: Query, player: str) -> Screen:
    confirm = f"{_page_id(query, 'remove!')}:{player}"
    return _confirming(
        query, f"Remove <@{player}> from this server's leaderboards?", "Remove", confirm
    )


def confirming_reset(query: Query, season: int) -> Screen:
    confirm = f"{_page_id(query, 'reset!')}:{season}"
    return _confirming(query, "Empty every leaderboard of this server?", "Reset", confirm)


def statistics(name: str, stats: Stats | None, today: date, note: str | None = None) -> Screen:
    title = text(f"## {escaped(name)}", note and f"-# {note}")
    if stats is None or not (stats.player.totals or stats.player.puzzle.total_solved):
        return screen(title, text("No finished games yet. `/crazy8 start` deals one."))
    player, puzzle = stats.player, stats.player.puzzle
    blocks = [
        text(heading, *(_level_line(level, book[level]) for level in LEVEL_NAMES if level in book))
        for heading, book in [
            ("### Everywhere", player.totals),
            ("### In this server", stats.here.all_time if stats.here else {}),
        ]
        if book
    ]
    if stats.rivals:
        records = (f"vs {escaped(who)}: won {r.wins}, lost {r.losses}" for who, r in stats.rivals)
        blocks.append(text("### Head to head", *records))
    if puzzle.total_solved:
        streak = f"Streak {live_streak(puzzle, today)} (best {puzzle.best_streak})"
        blocks.append(text("### Daily puzzle", f"{streak} · {puzzle.total_solved:,} solved"))
    return screen(*ruled(title, *blocks))


def _page_id(query: Query, action: str = "page") -> str:
    return control_id(action, query.level, int(query.monthly), query.page)


def _confirming(query: Query, question: str, label: str, custom_id: str) -> Screen:
    return screen(
        text(f"**{question}** This cannot be undone."),
        confirmation(label, custom_id, ButtonStyle.danger, _page_id(query, "manage")),
        colour=AMBER,
    )


def _way_in(level: Level) -> str:
    if level == "friend":
        return "Play a rated match to get on it: `/crazy8 challenge`."
    return f"Finish a game against {LEVEL_NAMES[level]} to get on it: `/crazy8 start`."


def _line(entry: Row, own: bool) -> str:
    tally = entry.tally
    headline = f"rating {score(tally)}" if tally.rating else counted(tally.wins, "win")
    # Not "4.": Discord would take that for a list and renumber it.
    place = _MEDALS.get(entry.place, f"`#{entry.place}`")
    name = f"**{escaped(entry.name)}**{' (you)' if own else ''}"
    return f"{place} {name} · {headline}\n-# {_details(tally)}"


def _level_line(level: Level, tally: Tally) -> str:
    hinted = f" ({tally.hinted_wins:,} with hints)" if tally.hinted_wins else ""
    rating = f" · rating {score(tally)}" if tally.rating else ""
    line = f"**{LEVEL_NAMES[level]}** · {counted(tally.all_wins, 'win')}{hinted}{rating}"
    return line + (f"\n-# {_details(tally)} (best {tally.best_streak})" if tally.games else "")


def _details(tally: Tally) -> str:
    rate = percent(tally.wins / max(tally.games, 1))
    return f"{counted(tally.games, 'game')} · {rate} won · streak {tally.streak}"
