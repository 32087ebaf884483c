"""The words that describe a command and its options, in every language."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from discord import Locale, app_commands

from catalogue import DEFAULT_LANGUAGE, language_for
from engine.rule_sets import OWN, RULE_SETS
from engine.wording import ENGLISH, Wording
from services.games import terms

T = TypeVar("T")
Value = TypeVar("Value", str, int)


class Translator(app_commands.Translator):
    """discord.py also offers it the names of commands and options, which stay as they are."""

    async def translate(
        self, string: app_commands.locale_str, locale: Locale, context: object
    ) -> str | None:
        language = language_for(locale.value)
        if language == DEFAULT_LANGUAGE or not string.extras:
            return None
        return Wording(language).say(string.extras["id"], **string.extras["details"])


def described(message: str, **details: str | int) -> app_commands.locale_str:
    return app_commands.locale_str(ENGLISH.say(message, **details), id=message, details=details)


def options(**messages: str) -> Callable[[T], T]:
    return app_commands.describe(**{name: described(each) for name, each in messages.items()})


def choices(
    name: str, values: Iterable[Value], message: str = ""
) -> list[app_commands.Choice[Value]]:
    """The message, by default `name`, is given each value as its argument `name`."""
    return [
        app_commands.Choice(name=described(message or name, **{name: value}), value=value)
        for value in values
    ]


CLOCKS = choices("clock", terms.CLOCKS)
SET_NAMES = *RULE_SETS, OWN
SETS = choices("rules", SET_NAMES, "rule-set")
