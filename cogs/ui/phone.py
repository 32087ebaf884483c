"""How much a phone shows, for the screens whose length varies too much to be fixed by design.

The figures are for 390 by 700 points, as `python -m tools.screens phone` measures them.
"""

import re
from collections.abc import Callable, Iterable
from textwrap import wrap
from typing import TypeVar

from cogs.ui.parts import Button, Item, row

T = TypeVar("T")

LINES = 25  # of text, in a private message with one row of buttons

_LETTERS, _SMALL_LETTERS, _SMALL_LINE = 31, 37, 0.85
_UNSEEN = re.compile(r"\*\*|<:\w+:\d+>|\ufe0e")
_ROW, _PADDING = 36, 5  # in letters


def lines(*texts: str | None) -> float:
    """About how many these take."""
    return sum(
        len(wrap(line, _SMALL_LETTERS)) * _SMALL_LINE
        if line.startswith("-# ")
        else len(wrap(line, _LETTERS))
        for text in filter(None, texts)
        for line in _UNSEEN.sub("", text).splitlines()
    )


def pages(paragraphs: Iterable[str]) -> list[list[str]]:
    """No paragraph is divided."""
    return packed(paragraphs, lines, LINES)


def rows(*buttons: Button | None) -> list[Item | None]:
    """As many to a row as their labels allow."""
    found = packed(filter(None, buttons), lambda each: len(each["label"]) + _PADDING, _ROW)
    return [row(*each) for each in found]


def packed(things: Iterable[T], size: Callable[[T], float], room: float) -> list[list[T]]:
    """In order, with as many in each group as there is `room` for."""
    groups: list[list[T]] = []
    for each in things:
        if not groups or sum(map(size, (*groups[-1], each))) > room:
            groups.append([])
        groups[-1].append(each)
    return groups
