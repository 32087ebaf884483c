"""The words that describe a command and its options."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from discord import app_commands

from engine.wording import ENGLISH
from services.turns import PACES

T = TypeVar("T")
Value = TypeVar("Value", str, int)


def described(message: str) -> str:
    return ENGLISH.say(message)


def options(**messages: str) -> Callable[[T], T]:
    return app_commands.describe(**{name: described(each) for name, each in messages.items()})


def choices(message: str, values: Iterable[Value]) -> list[app_commands.Choice[Value]]:
    """The message is given each value under its own name, as `$category` is for `category`."""
    return [
        app_commands.Choice(name=ENGLISH.say(message, **{message: value}), value=value)
        for value in values
    ]


CLOCKS = choices("clock", PACES)
