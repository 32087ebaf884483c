from datetime import time

import pytest

from services.refusals import RefusedError
from services.times import parse_time, parse_zone, zones_like


@pytest.mark.parametrize(
    ("expected", "ways"),
    [
        (
            time(20),
            ["20:00", "8pm", "8 PM", "8 p.m.", "20h", "20", " 20 Uhr ", "２０：００", "2000"],
        ),
        (time(20, 30), ["20.30", "20h30", "8:30pm", "8.30 p.m.", "20:30:00", "20,30", "20:30 h"]),
        (time(0), ["12am", "0:00", "00h"]),
        (time(12), ["12pm", "12"]),
        (time(9, 5), ["9:05", "09.05", "905", "9:05 a.m."]),
        (None, ["", "24:30", "20:60", "13pm", "0am", "8:3", "tonight", "20:00 CET", "-8", "8-9"]),
    ],
)
def test_times_as_people_type_them(expected, ways):
    assert list(map(parse_time, ways)) == [expected] * len(ways)


@pytest.mark.parametrize(
    ("zone", "ways"),
    [
        ("America/Chicago", ["Chicago", "America/Chicago", " chicago ", "america / CHICAGO"]),
        ("America/Sao_Paulo", ["São Paulo", "sao_paulo"]),
        ("America/New_York", ["New York", "new-york"]),
        ("UTC", ["utc"]),
    ],
)
def test_zones_by_city_or_name(zone, ways):
    assert set(map(parse_zone, ways)) == {zone}


@pytest.mark.parametrize("typed", ["Chic", "", "?", "America", "GMT+5", "../../etc/passwd"])
def test_nothing_else_is_guessed_at(typed):
    with pytest.raises(RefusedError, match="UNKNOWN_ZONE"):
        parse_zone(typed)


def test_a_city_that_begins_so_is_offered_first():
    assert zones_like("lon")[:2] == ["Arctic/Longyearbyen", "Europe/London"]
