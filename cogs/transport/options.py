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


def choices(
    name: str, values: Iterable[Value], message: str = ""
) -> list[app_commands.Choice[Value]]:
    """The message, by default `name`, is given each value as its argument `name`."""
    return [
        app_commands.Choice(name=ENGLISH.say(message or name, **{name: value}), value=value)
        for value in values
    ]


CLOCKS = choices("clock", PACES)
