"""Giving a simulated user a Discord language. To simcord, everybody's is English."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from discord import Locale
from simcord import interactions


def locale_of(language: str) -> str:
    """One of Discord's codes that gets this catalogue."""
    return next(each.value for each in Locale if each.value.startswith(language))


@contextmanager
def speaking(locales: Mapping[int, str]) -> Iterator[None]:
    """Each interaction carries the locale that its user's id has in `locales` at the time."""
    in_english = interactions.base_payload

    def localised(*backend: Any, **fields: Any) -> tuple[object, dict[str, Any]]:
        record, payload = in_english(*backend, **fields)
        return record, payload | {"locale": locales.get(record.user_id, payload["locale"])}

    with patch.object(interactions, "base_payload", localised):
        yield
