"""A server's champions, and a player's titles."""

from collections.abc import Sequence
from itertools import groupby

from cogs.standings.leaderboard import CHAMPIONS, category_dropdown
from cogs.ui.look import Look
from cogs.ui.parts import Screen, control_id, paging, row, screen, text
from cogs.ui.user_text import distinct, escaped
from services.standings.leaderboards import Period
from storage.records import TOURNAMENT, Title

_PAGE_SIZE = 8
_TITLES_IN_STATS = 3


def champions_page(titles: Sequence[Title], page: int, look: Look) -> Screen:
    pages = max(1, -(-len(titles) // _PAGE_SIZE))
    page = min(page, pages - 1)
    shown = titles[page * _PAGE_SIZE : (page + 1) * _PAGE_SIZE]
    lines = []
    for (year, month), of_month in groupby(shown, lambda title: (title.day.year, title.day.month)):
        lines.append(f"-# {look.say('month', year=year, month=month)}")
        for title in of_month:
            name = escaped(distinct([title.name])[0])
            lines.append(_marked(title, look.dotted(f"**{name}**", _won(title, look)), look))
    return screen(
        text(f"## {look.say('champions')}", *lines or [look.say("no-champions")]),
        category_dropdown(CHAMPIONS, Period.ALL, look),
        row(*paging(page, pages, lambda number: control_id(CHAMPIONS, number), look)),
    )


def title_lines(titles: Sequence[Title], look: Look) -> list[str]:
    def line(title: Title) -> str:
        month = look.say("month", year=title.day.year, month=title.day.month)
        words = look.dotted(_won(title, look), None if title.category == TOURNAMENT else month)
        return _marked(title, words, look)

    more = len(titles) - _TITLES_IN_STATS
    rest = [f"-# {look.say('and-more', count=more)}"] if more > 0 else []
    return [*map(line, titles[:_TITLES_IN_STATS]), *rest]


def _won(title: Title, look: Look) -> str:
    if title.category == TOURNAMENT:
        return look.say("tournament-of", day=title.day)
    return look.say("category", category=title.category)


def _marked(title: Title, words: str, look: Look) -> str:
    return look.marked("🏆" if title.category == TOURNAMENT else "👑", words)
