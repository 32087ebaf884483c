"""Every sentence that a player reads, as one Fluent file for each language.

Fluent and not gettext, because one sentence may need several choices at once. "You drew 2 cards,
then played 8♥ and named spades" varies with the speaker, the count and the move, and German and
Russian also change its verbs and its word order. gettext can choose by one number only.
"""

from __future__ import annotations

import logging
import re
from datetime import date
from functools import cache, lru_cache, partial
from importlib.resources import files
from operator import attrgetter
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

log = logging.getLogger(__name__)

DEFAULT_LANGUAGE = "en"
# A file's name is Discord's code for its language, with or without a region.
LANGUAGES = sorted(
    file.name.removesuffix(".ftl")
    for file in files(__name__).iterdir()
    if file.name.endswith(".ftl")
)
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-#a-zA-Z]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"{\s*(-?[a-zA-Z][\w-]*)")


def language_for(locale: str) -> str:
    """The catalogue for one of Discord's codes, such as `es` for `es-419`."""
    candidates = locale, locale.partition("-")[0], DEFAULT_LANGUAGE
    return next(each for each in candidates if each in LANGUAGES)


@lru_cache(maxsize=4096, typed=True)  # the boards of one table share most of their sentences
def translate(language: str, message: str, /, **arguments: str | float | date) -> str:
    """A broken message is logged and said in English, for the move before it is already saved."""
    try:
        return _format(language, message, arguments)
    except Exception:
        log.exception("The message %s is broken in %s", message, language)
    if language == DEFAULT_LANGUAGE:
        return str(message)
    return translate(DEFAULT_LANGUAGE, message, **arguments)


def _format(language: str, message: str, arguments: dict[str, str | float | date]) -> str:
    bundle = _bundle(language)
    _parse(language, message)
    pattern = bundle.get_message(message).value
    assert pattern
    sentence, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise errors[0]
    return str(sentence)


@cache
def _bundle(language: str) -> FluentBundle:
    # Imported here, so that the solver's processes and a plain `crazy8 solve` do without it.
    from babel.dates import format_date
    from fluent.runtime import FluentBundle

    # For a language that writes some days its own way, as French does "1er mai".
    parts_of_a_date: dict[str, Any] = {
        "DAY": attrgetter("day"),
        "MONTH": partial(format_date, format="MMMM y", locale=language.replace("-", "_")),
    }
    return FluentBundle([language], parts_of_a_date, use_isolating=False)


@cache
def _parse(language: str, message: str) -> None:
    """One message, and those that it uses. Every start needs a few from each language.

    A whole file would hold up the event loop, and keep its tree in memory for good.
    """
    from fluent.syntax import FluentParser

    entry = entries(language)[message]
    _bundle(language).add_resource(FluentParser(with_spans=False).parse(entry))
    for used in entries(language).keys() & _REFERENCE.findall(entry):
        _parse(language, used)


@cache
def entries(language: str) -> dict[str, str]:
    """The source of each message and term, by its id."""
    return {entry[1]: entry[0] for entry in _ENTRY.finditer(source(language))}


def source(language: str) -> str:
    return files(__name__).joinpath(f"{language}.ftl").read_text("utf-8")
