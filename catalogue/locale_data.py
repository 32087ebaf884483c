"""Babel's data, from which Fluent takes each language's plurals, numbers and dates."""

from babel import localedata

from catalogue import LANGUAGES

_NEVER_SAID = (
    "currency_names",
    "currency_names_plural",
    "date_fields",
    "languages",
    "meta_zones",
    "scripts",
    "territories",
    "time_zones",
    "unit_display_names",
    "unit_patterns",
    "variants",
)


def load_lightly() -> None:
    """Drops about a megabyte a language. It changes Babel for the whole process."""
    for language in LANGUAGES:
        for name in language.partition("-")[0], language.replace("-", "_"):
            data = localedata.load(name) if localedata.exists(name) else {}
            for table in _NEVER_SAID:
                data.pop(table, None)
