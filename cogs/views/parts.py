"""What every screen is made of."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ui

from cogs.views.art import Art
from cogs.views.words import legible

Item: TypeAlias = ui.Item[Any]
Button: TypeAlias = ui.Button[Any]

PREFIX = "c8:"
MOST_OPTIONS = 25  # Discord's limit for one dropdown

BLUE, GREEN, AMBER, GREY = 0x5865F2, 0x23A55A, 0xF0B232, 0x80848E


class Screen(NamedTuple):
    view: ui.LayoutView
    files: tuple[tuple[str, bytes], ...] = ()  # by name


class Look(NamedTuple):
    """How cards are shown on one message."""

    art: Art | None = None  # None: as text
    words: bool = False  # for a screen reader


Render: TypeAlias = Callable[[Look], Screen]


def control_id(action: str, *arguments: object) -> str:
    """What the router reads back. These sit in old messages, so never change a meaning."""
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
    return row(ui.Select(custom_id=custom_id, placeholder=prompt, options=list(options)))


def rule() -> Item:
    return ui.Separator()


def wide_rule() -> Item:
    """With a line of text below it, it is as tall as a button."""
    return ui.Separator(spacing=discord.SeparatorSpacing.large)


def ruled(*items: Item | None) -> list[Item]:
    """With a line between each two, so that blocks of text do not run together."""
    return [part for item in items if item for part in (rule(), item)][1:]


def question(words: str, back: Button, *choices: Button) -> Screen:
    """It is short, and the way back is its bottom row, so that a double tap confirms nothing.

    Whatever asks sits in a taller screen's bottom row. The second tap lands on this one's if the
    message keeps its bottom edge still, and below the message if it keeps its top edge still.
    """
    return screen(text(words), row(*choices), row(back), colour=AMBER)


def form(title: str, custom_id: str, *fields: tuple[str, ui.TextInput[Any]]) -> ui.Modal:
    made = ui.Modal(title=title, custom_id=custom_id)
    for label, box in fields:
        made.add_item(ui.Label(text=label, component=box))
    made.stop()
    return made


def countdown(moment: datetime) -> str:
    """Each reader's client keeps it ticking: "in 4 minutes"."""
    return discord.utils.format_dt(moment, "R")
