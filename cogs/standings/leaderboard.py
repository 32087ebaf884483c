"""The leaderboard."""

from discord import SelectOption

from cogs.ui.look import Look
from cogs.ui.parts import (
    Item,
    Screen,
    button,
    control_id,
    dropdown,
    paging,
    place_mark,
    row,
    rule,
    screen,
    text,
)
from cogs.ui.user_text import distinct, escaped
from services.standings.leaderboards import Page, Period, Query, Row
from storage.modes import CATEGORIES, PUZZLES, RATED
from storage.records import SETTLED_GAMES, SETTLED_OPPONENTS, Tally

CHAMPIONS = "champions"  # in place of a category

_MOST_TALL_ROWS = 6  # of two lines each, that fit a phone


def leaderboard(
    page: Page, viewer: str | None, can_manage: bool, look: Look, note: str = "", name: str = ""
) -> Screen:
    """`viewer` is None on a public one. `note` is a message, about the player called `name`."""
    query, rated = page.query, page.query.category in RATED
    names = distinct(entry.name for entry in page.rows)
    rows = (entry._replace(name=name) for entry, name in zip(page.rows, names, strict=True))
    brief = len(page.rows) > _MOST_TALL_ROWS
    lines = [_line(entry, query.category, viewer, look, brief=brief) for entry in rows]
    below = []
    if viewer and page.own and page.own not in page.rows:
        below.append(_line(page.own, query.category, viewer, look))
    elif viewer and page.barred:
        below.append(f"-# {look.say('you-are-kept-off')}")
    elif query.period != Period.LAST and (not lines or (viewer and not page.own)):
        below.append(f"-# {look.say('way-in', category=query.category, empty=not lines)}")
    if rated and any(entry.tally.rating and entry.tally.provisional for entry in page.rows):
        rule_for = "provisional-mark" if query.category == PUZZLES else "provisional"
        below.append(f"-# {look.say(rule_for, games=SETTLED_GAMES, people=SETTLED_OPPONENTS)}")
    periods = {each: look.say("period", period=each.name.lower()) for each in Period}
    period = periods.pop(query.period)
    number = look.say("page-of", page=query.page + 1, pages=page.pages) if page.pages > 1 else None
    return screen(
        text(
            f"## {look.say('leaderboard-title', category=query.category)}",
            f"-# {look.dotted(period, number)}",
            note and look.say(note, name=escaped(name)),
        ),
        text(
            *lines
            or [look.say("nobody-played" if query.period == Period.LAST else "leaderboard-empty")]
        ),
        *([rule(), text(*below)] if below else []),
        category_dropdown(query.category, query.period, look),
        row(*(button(name, page_id(Query(query.category, p))) for p, name in periods.items())),
        row(
            *paging(query.page, page.pages, lambda n: page_id(query._replace(page=n)), look),
            button(look.say("manage"), page_id(query, "manage")) if can_manage else None,
        ),
    )


def category_dropdown(chosen: str, period: Period, look: Look) -> Item | None:
    labels = {each: look.say("category", category=each) for each in CATEGORIES}
    labels[CHAMPIONS] = look.marked("👑", look.say("champions"))
    options = [
        SelectOption(label=label, value=value, default=value == chosen)
        for value, label in labels.items()
    ]
    return dropdown(control_id("level", period.value), look.say("opponent"), options)


def rating_words(tally: Tally, look: Look) -> str:
    if tally.rating is None:
        return look.say("unrated")
    return look.say("rating", rating=tally.shown_rating, provisional=tally.provisional)


def puzzles_solved(tally: Tally, look: Look) -> str:
    return look.say("puzzles-solved", solved=tally.wins, tried=tally.games)


def page_id(query: Query, action: str = "page", *more: object) -> str:
    return control_id(action, query.category, query.period.value, query.page, *more)


def _line(entry: Row, category: str, viewer: str | None, look: Look, *, brief: bool = False) -> str:
    tally, rated = entry.tally, category in RATED
    headline = rating_words(tally, look) if rated else look.say("wins", wins=tally.wins, hinted=0)
    place = place_mark(entry.rank, look, medal=tally.proven if rated else tally.wins > 0)
    name = look.say("ranked-name", name=escaped(entry.name), you=entry.player == viewer)
    share = tally.wins / tally.games
    if brief and entry.player != viewer:
        won = None if rated else look.say("share-of", share=share)  # it needs the wins beside it
        return f"{place} {look.dotted(name, headline, won)}"
    record = look.say("record", games=tally.games, share=share, streak=tally.streak)
    if category == PUZZLES:
        record = puzzles_solved(tally, look)
    return f"{place} {look.dotted(name, headline)}\n-# {record}"
