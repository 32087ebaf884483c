"""Converters for what comes back in a control's id. Each raises `ValueError` for a forgery."""

import re
from datetime import date

from cogs.transport.options import SET_NAMES
from engine.levels import LEVELS
from services.standings.leaderboards import Period
from storage.modes import CATEGORIES


def digits(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,20}", text):
        raise ValueError("not a number")
    return text


def count(text: str) -> int:
    if len(digits(text)) > 9:
        raise ValueError("too large")
    return int(text)


def flag(text: str) -> bool:
    return bool(("0", "1").index(text))


def category(text: str) -> str:
    return CATEGORIES[CATEGORIES.index(text)]


def period(text: str) -> Period:
    return Period(count(text))


def level(text: str) -> str:
    return LEVELS[LEVELS.index(text)]


def weekday(text: str) -> int:
    return range(7)[count(text)]


def rule_set(text: str) -> str:
    return SET_NAMES[SET_NAMES.index(text)]


def day(text: str) -> date:
    return date.fromordinal(count(text))


def day_or_none(text: str) -> date | None:
    return None if text == "0" else day(text)
