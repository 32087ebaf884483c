"""Choices that more than one command offers."""

from discord import app_commands

from cogs.views.seats import CLOCK_NAMES

CLOCKS = [
    app_commands.Choice[int](name=name.capitalize(), value=seconds)
    for seconds, name in CLOCK_NAMES.items()
]
