"""Every sentence that a player reads, as one Fluent file for each language.

Fluent and not gettext, because one sentence may need several choices at once. "You drew 2 cards,
then played 8♥ and named spades" varies with the speaker, the count and the move, and German and
Russian also change its verbs and its word order. gettext can choose by one number only.
"""

from __future__ import annotations

from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

DEFAULT_LANGUAGE = "en"
# A file's name is Discord's code for its language, with or without a region.
LANGUAGES = sorted(
    file.name.removesuffix(".ftl")
    for file in files(__name__).iterdir()
    if file.name.endswith(".ftl")
)


def language_for(locale: str) -> str:
    """The catalogue for one of Discord's codes, such as `es` for `es-419`."""
    candidates = locale, locale.partition("-")[0], DEFAULT_LANGUAGE
    return next(each for each in candidates if each in LANGUAGES)


@lru_cache(maxsize=4096, typed=True)  # the boards of one table share most of their sentences
def translate(language: str, message: str, /, **arguments: str | float | date) -> str:
    """Raises `LookupError` for an unknown message, or one that needs another argument."""
    bundle = load(language)
    pattern = bundle.get_message(message).value
    assert pattern
    sentence, errors = bundle.format_pattern(pattern, arguments)
    if errors:
        raise LookupError(f"the message {message} in {language}: {errors[0]}")
    return str(sentence)


@cache
def load(language: str) -> FluentBundle:
    # Imported here, so that the solver's processes and a plain `crazy8 solve` do without it.
    from fluent.runtime import FluentBundle, FluentResource

    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source(language)))
    return bundle


def source(language: str) -> str:
    return files(__name__).joinpath(f"{language}.ftl").read_text("utf-8")
