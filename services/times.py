"""Local time: zones and times of day as people type them, and the moments that they mean."""

import re
import unicodedata
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from services.refusals import Refusal, RefusedError

WEEK = timedelta(days=7)

# The others are aliases, or offsets such as Etc/GMT+5, whose sign is the reverse of the usual one.
_REGIONS = "Africa America Antarctica Arctic Asia Atlantic Australia Europe Indian Pacific".split()  # noqa: SIM905
_TIME = re.compile(r"(\d\d?)(?:[:.,hч]?(\d\d)(?::00)?)?(?:(am|pm)|hs?|hrs?|uhr|ч)?\.?")


def zones_like(typed: str) -> list[str]:
    """The best match first: a zone's name or its city, then a city that begins so, then any."""
    wanted = _folded(typed)

    def distance(zone: str) -> int:
        name, city = _zones()[zone]
        return 0 if wanted in (name, city) else 1 if city.startswith(wanted) else 2

    return sorted((zone for zone, (name, _) in _zones().items() if wanted in name), key=distance)


def parse_zone(typed: str) -> str:
    for zone in zones_like(typed)[:1]:
        if _folded(typed) in _zones()[zone]:
            return zone
    raise RefusedError(Refusal.UNKNOWN_ZONE)


def parse_time(typed: str) -> time | None:
    """Such as `20:00`, `8pm`, `20.30` or `20h`."""
    letters = re.sub(r"\s|(?<=[ap])\.", "", unicodedata.normalize("NFKC", typed).lower())
    if not (found := _TIME.fullmatch(letters)):
        return None
    hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
    if minute > 59 or hour not in (range(1, 13) if half else range(24)):
        return None
    return time(hour % 12 + 12 * (half == "pm") if half else hour, minute)


def moment_on(day: date, at: time, zone: str) -> datetime:
    """A time that a change of the clocks skips comes an hour later. One that it repeats, once."""
    return datetime.combine(day, at, ZoneInfo(zone)).astimezone(UTC)


def next_weekday(weekday: int, at: time, zone: str, after: datetime) -> datetime:
    today = after.astimezone(ZoneInfo(zone)).date()
    day = today + timedelta(days=(weekday - today.weekday()) % 7)
    first = moment_on(day, at, zone)
    return first if first > after else moment_on(day + WEEK, at, zone)


@cache
def _zones() -> dict[str, tuple[str, str]]:
    """For each, its name and its city as they are matched."""
    names = sorted(name for name in available_timezones() if name.partition("/")[0] in _REGIONS)
    return {name: (_folded(name), _folded(name.split("/")[-1])) for name in ["UTC", *names]}


def _folded(text: str) -> str:
    """Without case, accents, spaces and punctuation, so that São Paulo is Sao_Paulo."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))
