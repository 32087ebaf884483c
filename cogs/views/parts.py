"""What every screen is made of."""

from collections.abc import Callable, Sequence
from io import BytesIO
from secrets import token_hex
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, SelectOption, ui

from cogs.views.look import Look
from engine.wording import Detail

Item: TypeAlias = ui.Item[Any]
Button: TypeAlias = ui.Button[Any]

PREFIX = "c8:"
NONCE = "#"  # what follows it in an id means nothing
MOST_OPTIONS = 25  # Discord's limit for one dropdown

BLUE, GREEN, AMBER, GREY = 0x5865F2, 0x23A55A, 0xF0B232, 0x80848E


class Screen(NamedTuple):
    view: ui.LayoutView | ui.View
    files: tuple[tuple[str, bytes], ...] = ()  # by name
    content: str | None = None  # only beside a classic `View`

    def fields(self, pings: Sequence[str] = (), files_as: str = "files") -> dict[str, Any]:
        """For discord.py to send or edit a message. Only the users in `pings` are notified."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(int(each)) for each in pings] or False
        files = [discord.File(BytesIO(data), name) for name, data in self.files]
        fields = {"content": self.content, "view": self.view, "allowed_mentions": mentions}
        return fields | ({files_as: files} if files else {})


Render: TypeAlias = Callable[[Look], Screen]


def control_id(action: str, *arguments: object) -> str:
    """What the router reads back. These sit in old messages, so never change a meaning."""
    return PREFIX + ":".join([action, *map(str, arguments)])


def screen(*items: Item | None, colour: int = BLUE) -> Screen:
    """It leaves out what is None, and text that is empty."""
    view = ui.LayoutView(timeout=None)
    shown = (item for item in items if item and getattr(item, "content", True))
    view.add_item(ui.Container(*shown, accent_colour=colour))
    # A stopped view is never kept by discord.py: clicks go to the router, by id alone.
    view.stop()
    return Screen(view)


def classic(content: str, *buttons: Button | None) -> Screen:
    """A message of plain text. A mention in a layout reaches a phone as a blank notification."""
    view = ui.View(timeout=None)
    for each in filter(None, buttons):
        view.add_item(each)
    view.stop()
    return Screen(view, content=content)


def notice(message: str, look: Look, **details: Detail) -> Screen:
    """What is left of a screen that has nothing more to offer."""
    return screen(text(look.say(message, **details)), colour=GREY)


def text(*lines: str | None) -> ui.TextDisplay[Any]:
    return ui.TextDisplay("\n".join(line for line in lines if line))


def button(
    label: str, custom_id: str, style: ButtonStyle = ButtonStyle.secondary, *, enabled: bool = True
) -> Button:
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=not enabled)


def row(*items: Item | None) -> Item | None:
    """None if it would be empty."""
    return ui.ActionRow(*filter(None, items)) if any(items) else None


def dropdown(custom_id: str, prompt: str, options: list[SelectOption]) -> Item | None:
    """None if there is nothing to choose."""
    select = ui.Select[Any](custom_id=custom_id, placeholder=prompt, options=options)
    return row(select) if options else None


def member_dropdown(custom_id: str, prompt: str) -> Item | None:
    return row(ui.UserSelect(custom_id=custom_id, placeholder=prompt))


def rule() -> Item:
    return ui.Separator()


def question(words: str, back: Button, *choices: Button) -> Screen:
    return screen(text(words), row(*choices, back), colour=AMBER)


def form(title: str, custom_id: str, *fields: tuple[str, ui.TextInput[Any]]) -> ui.Modal:
    # A phone shows a form as it first saw it under that id, so no two forms share one.
    made = ui.Modal(title=title, custom_id=custom_id + NONCE + token_hex(4))
    for label, box in fields:
        made.add_item(ui.Label(text=label, component=box))
    made.stop()
    return made


def place_mark(place: int, look: Look, *, medal: bool) -> str:
    # Not "4.": Discord would take that for a list and renumber it.
    as_medal = medal and place <= 3 and not look.words
    return "🥇🥈🥉"[place - 1] if as_medal else look.say("place", place=place)
