"""What every screen is made of.

A component is the JSON that Discord takes. discord.py's own classes are for its callbacks, which
the router replaces, and they are slow to build.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from io import BytesIO
from secrets import token_hex
from typing import Any, NamedTuple, TypeAlias

import discord
from discord import ButtonStyle, ComponentType, SelectOption, ui

from cogs.ui.look import Look
from engine.wording import Detail

Item: TypeAlias = dict[str, Any]
Button: TypeAlias = Item

PREFIX = "c8:"
NONCE = "#"  # what follows it in an id means nothing
MOST_OPTIONS = 25  # Discord's limit for one dropdown

BLUE, GREEN, AMBER, GREY = 0x5865F2, 0x23A55A, 0xF0B232, 0x80848E


class Screen(NamedTuple):
    components: list[Item]
    files: tuple[tuple[str, bytes], ...] = ()  # by name
    content: str | None = None  # only in a `classic` message

    def fields(self, pings: Sequence[str] = (), files_as: str = "files") -> dict[str, Any]:
        """For discord.py to send or edit a message. Only the users in `pings` are notified."""
        mentions = discord.AllowedMentions.none()
        mentions.users = [discord.Object(int(each)) for each in pings] or False
        files = [discord.File(BytesIO(data), name) for name, data in self.files]
        fields = {"content": self.content, "view": _View(self), "allowed_mentions": mentions}
        return fields | ({files_as: files} if files else {})


class _View(ui.LayoutView):
    """Hands a screen to discord.py. It is finished from the start, so that it is never kept."""

    def __init__(self, shown: Screen) -> None:
        super().__init__(timeout=None)
        self._shown = shown
        self.stop()

    def to_components(self) -> list[Item]:
        return self._shown.components

    def has_components_v2(self) -> bool:
        return self._shown.content is None


Render: TypeAlias = Callable[[Look], Screen]


def control_id(action: str, *arguments: object) -> str:
    """What the router reads back. These sit in old messages, so never change a meaning."""
    return PREFIX + ":".join([action, *map(str, arguments)])


def screen(*items: Item | None, colour: int = BLUE) -> Screen:
    container = _holding(ComponentType.container, items)
    return Screen([container | {"accent_color": colour}])


def classic(content: str, *buttons: Button | None) -> Screen:
    """A message of plain text. A mention in a layout reaches a phone as a blank notification."""
    return Screen([buttons_row] if (buttons_row := row(*buttons)) else [], content=content)


def notice(message: str, look: Look, **details: Detail) -> Screen:
    """What is left of a screen that has nothing more to offer."""
    return screen(text(look.say(message, **details)), colour=GREY)


def text(*lines: str | None, **fields: object) -> Item | None:
    """None if it would be empty."""
    content = "\n".join(filter(None, lines))
    return _component(ComponentType.text_display, content=content, **fields) if content else None


def button(
    label: str,
    custom_id: str,
    style: ButtonStyle = ButtonStyle.secondary,
    *,
    enabled: bool = True,
    emoji: str | None = None,
) -> Button:
    made = _component(
        ComponentType.button,
        label=label,
        custom_id=custom_id,
        style=style.value,
        disabled=not enabled,
    )
    return made | {"emoji": {"name": emoji}} if emoji else made


def row(*items: Item | None) -> Item | None:
    """None if it would be empty."""
    return _holding(ComponentType.action_row, items) if any(items) else None


def dropdown(custom_id: str, prompt: str, options: list[SelectOption]) -> Item | None:
    """None if there is nothing to choose."""
    listed = [option.to_dict() for option in options]
    select = _component(
        ComponentType.select, custom_id=custom_id, placeholder=prompt, options=listed
    )
    return row(select) if options else None


def member_dropdown(custom_id: str, prompt: str) -> Item | None:
    return row(_component(ComponentType.user_select, custom_id=custom_id, placeholder=prompt))


def rule() -> Item:
    return _component(ComponentType.separator)


def with_thumbnail(words: Item | None, url: str, description: str) -> Item:
    thumbnail = _component(ComponentType.thumbnail, media={"url": url}, description=description)
    return _holding(ComponentType.section, [words]) | {"accessory": thumbnail}


def attached_picture(name: str, description: str) -> Item:
    picture = {"media": {"url": f"attachment://{name}"}, "description": description}
    return _component(ComponentType.media_gallery, items=[picture])


def attached_file(name: str) -> Item:
    return _component(ComponentType.file, file={"url": f"attachment://{name}"})


def question(words: str, back: Button, *choices: Button) -> Screen:
    """Three buttons with labels like these do not fit a phone's row."""
    rows = [row(*choices), row(back)] if choices[1:] else [row(*choices, back)]
    return screen(text(words), *rows, colour=AMBER)


def form(title: str, custom_id: str, *fields: tuple[str, ui.Item[Any]]) -> ui.Modal:
    # A phone shows a form as it first saw it under that id, so no two forms share one.
    made = ui.Modal(title=title, custom_id=custom_id + NONCE + token_hex(4))
    for label, box in fields:
        made.add_item(ui.Label(text=label, component=box))
    made.stop()
    return made


def form_choice(name: str, labels: Mapping[Any, str], chosen: object) -> ui.Item[Any]:
    """A form's dropdown, with the labels by value."""
    options = [
        SelectOption(label=label, value=str(value), default=value == chosen)
        for value, label in labels.items()
    ]
    return ui.Select(custom_id=name, options=options)


def paging(page: int, pages: int, id_of: Callable[[int], str], look: Look) -> list[Button]:
    previous = button(look.say("previous"), id_of(page - 1), enabled=page > 0)
    following = button(look.say("next"), id_of(page + 1), enabled=page + 1 < pages)
    return [previous, following] if pages > 1 else []


def place_mark(place: int, look: Look, *, medal: bool) -> str:
    # Not "4.": Discord would take that for a list and renumber it.
    as_medal = medal and place <= 3 and not look.words
    return "🥇🥈🥉"[place - 1] if as_medal else look.say("place", place=place)


def _component(kind: ComponentType, **fields: object) -> Item:
    fields["type"] = kind.value
    return fields


def _holding(kind: ComponentType, items: Iterable[Item | None]) -> Item:
    """It leaves out what is None."""
    return _component(kind, components=list(filter(None, items)))
