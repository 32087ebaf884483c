import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.ui.user_text import escaped


@pytest.mark.parametrize("name", ["Ann", "Zoë 2", "小明", "O'Neil", "👩‍💻", "Mr. T"])
def test_ordinary_names_are_left_alone(name):
    assert escaped(name) == name


@pytest.mark.parametrize(
    "name",
    ["@everyone", "<@12>", "<#12>", "<t:1:R>", ":cat:", "https://a", "discord.gg/x", "[x](url)"],
)
def test_mentions_and_links_are_broken(name):
    assert name not in escaped(f"[a](b) {name}")


@pytest.mark.parametrize("name", ["# big", "-# small", "> quote", "- item", "1. item"])
def test_nothing_starts_a_block(name):
    assert re.match(r"\d?\\", escaped(name))


@given(st.text("*_~`|<>[]\\#@:.a \n\r\u202e\u2066\x00"))
def test_no_markup_line_break_or_override_survives(name):
    assert not set(re.sub(r"\\.", "", escaped(name))) & set("*_~`|<>[]\\#\n\r\u202e\u2066\x00")
