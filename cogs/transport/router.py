"""From a button, dropdown or form to its handler, by id alone, so old ones keep working.

Not discord.py's `DynamicItem`: it swallows exceptions, and drops a click whose button has left the
message.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from datetime import timedelta
from typing import Any, NamedTuple, TypeAlias, TypeVar

import discord

from cogs.transport.reply import Reply
from cogs.views.parts import NONCE, PREFIX
from services.refusals import Refusal, RefusedError

Converter: TypeAlias = Callable[[str], object] | tuple[Any, ...]
Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_ROUTES = "crazy8_routes"
_DOUBLE_TAP = timedelta(seconds=0.5)


class _Route(NamedTuple):
    handler: Handler
    converters: tuple[Converter, ...]
    harmless: bool


def control(action: str, *converters: Converter, harmless: bool = False) -> Callable[[H], H]:
    """Mark a cog's method as the handler of `control_id(action, ...)`.

    It is given the reply, the id's arguments, and then the dropdown's choice or the form's
    fields. Each goes through its converter, which raises `ValueError` for what we never sent.
    The converter `(build, first, second)` takes two words, and gives `build` of their values.

    A `harmless` control works even as a second tap. That is for the public ones that many people
    press while their message keeps changing.
    """

    def mark(handler: H) -> H:
        vars(handler).setdefault(_ROUTES, []).append((action, converters, harmless))
        return handler

    return mark


def is_ours(interaction: discord.Interaction) -> bool:
    """Other ids are left to whatever else lives in this bot."""
    custom_id = _data(interaction).get("custom_id")
    return isinstance(custom_id, str) and custom_id.startswith(PREFIX)


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, _Route] = {}

    def add(self, cog: object) -> None:
        for name, function in inspect.getmembers(type(cog), inspect.isfunction):
            for action, *route in getattr(function, _ROUTES, ()):
                if action in self._routes:
                    raise ValueError(f"two handlers for the control {action!r}")
                self._routes[action] = _Route(getattr(cog, name), *route)

    async def dispatch(self, reply: Reply) -> None:
        data = _data(reply.interaction)
        action, *words = data["custom_id"].removeprefix(PREFIX).partition(NONCE)[0].split(":")
        try:
            handler, converters, harmless = self._routes[action]
            words += _entered(data)
            if not all(isinstance(word, str) for word in words):
                raise ValueError("only text is ever entered")
            arguments = [_take(converter, words) for converter in converters]
            if words:
                raise ValueError("more than was sent")
        except (LookupError, ValueError, TypeError, OverflowError):
            raise RefusedError(Refusal.UNKNOWN_CONTROL) from None
        if not harmless and _is_second_tap(reply.interaction):
            await reply.defer()
        else:
            await handler(reply, *arguments)


def _take(converter: Converter, words: list[str]) -> object:
    if isinstance(converter, tuple):
        build, *parts = converter
        return build(*[_take(part, words) for part in parts])
    return converter(words.pop(0))


def _is_second_tap(interaction: discord.Interaction) -> bool:
    """Whether a tap came so soon after its message changed that it was aimed at the old screen.

    Both moments are Discord's. No real tap takes no time, but a simulated clock may stand still.
    """
    message = interaction.message
    if message is None or interaction.type is not discord.InteractionType.component:
        return False
    shown_for = interaction.created_at - (message.edited_at or message.created_at)
    return timedelta() < shown_for < _DOUBLE_TAP


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})


def _entered(component: dict[str, Any]) -> Iterator[str]:
    yield from component.get("values", ())
    if "value" in component:
        yield component["value"]
    if "component" in component:
        yield from _entered(component["component"])
    for child in component.get("components", ()):
        yield from _entered(child)
