"""How much a phone shows, for the screens whose length varies too much to be fixed by design.

The figures are for 390 by 700 points, as `python -m tools.screens phone` measures them.
"""

import re
from collections.abc import Iterable
from textwrap import wrap

from cogs.ui.parts import Button, Item, row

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


def pages(paragraphs: Iterable[str], room: float) -> list[list[str]]:
    """With at most `room` lines on each, and no paragraph divided."""
    found: list[list[str]] = []
    for paragraph in paragraphs:
        if not found or lines(*found[-1], paragraph) > room:
            found.append([])
        found[-1].append(paragraph)
    return found


def rows(*buttons: Button | None) -> list[Item | None]:
    """As many to a row as their labels allow."""
    found: list[list[Button]] = []
    for each in filter(None, buttons):
        if not found or sum(len(other["label"]) + _PADDING for other in (*found[-1], each)) > _ROW:
            found.append([])
        found[-1].append(each)
    return [row(*each) for each in found]
