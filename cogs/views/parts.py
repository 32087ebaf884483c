"""What every screen is made of."""

from collections.abc import Sequence
from datetime import datetime
from random import randrange
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ui

from cogs.views.words import legible

Item: TypeAlias = ui.Item[Any]
Button: TypeAlias = ui.Button[Any]

PREFIX = "c8:"

BLUE, GREEN, AMBER, GREY = 0x5865F2, 0x23A55A, 0xF0B232, 0x80848E


class Screen(NamedTuple):
    view: ui.LayoutView
    files: tuple[tuple[str, bytes], ...] = ()  # by name


def control_id(action: str, *arguments: object) -> str:
    """What `cogs.router` reads back. These sit in old messages, so never change a meaning."""
    return PREFIX + ":".join([action, *map(str, arguments)])


def screen(*items: Item | None, colour: int = BLUE) -> Screen:
    view = ui.LayoutView(timeout=None)
    view.add_item(ui.Container(*(item for item in items if item), accent_colour=colour))
    # A stopped view is never kept by discord.py: clicks go to the router, by id alone.
    view.stop()
    return Screen(view)


def notice(words: str) -> Screen:
    """What is left of a screen that has nothing more to offer."""
    return screen(text(words), colour=GREY)


def text(*lines: str | None) -> ui.TextDisplay[Any]:
    return ui.TextDisplay(legible("\n".join(line for line in lines if line)))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, *, enabled: bool = True
) -> Button:
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=not enabled)


def row(*items: Item | None) -> ui.ActionRow[Any]:
    return ui.ActionRow(*(item for item in items if item))


def dropdown(custom_id: str, prompt: str, options: Sequence[discord.SelectOption]) -> Item:
    # The demo's client remembers the last choice by this number, and would ignore the same suit
    # chosen for a later eight. Discord numbers the other components from 1.
    fresh = randrange(1000, 2**30)
    return row(ui.Select(custom_id=custom_id, placeholder=prompt, options=list(options), id=fresh))


def rule() -> Item:
    return ui.Separator()


def ruled(*items: Item | None) -> list[Item]:
    """With a line between each two, so that blocks of text do not run together."""
    return [part for item in items if item for part in (rule(), item)][1:]


def confirmation(label: str, custom_id: str, style: ButtonStyle, back_id: str) -> Item:
    """Back comes second, where the button that asked was, so a double tap confirms nothing."""
    return row(button(label, custom_id, style), button("Back", back_id))


def countdown(moment: datetime) -> str:
    """Each reader's client keeps it ticking: "in 4 minutes"."""
    return discord.utils.format_dt(moment, "R")
