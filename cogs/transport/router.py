"""From a button, dropdown or form to its handler, by id alone, so old ones keep working.

Not discord.py's `DynamicItem`: it swallows exceptions, and drops a click whose button has left the
message.
"""

import inspect
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeAlias, TypeVar

import discord

from cogs.transport.reply import Reply
from cogs.ui.parts import NONCE, PREFIX
from services.refusals import Refusal, RefusedError

Converter: TypeAlias = Callable[[str], object] | tuple[Any, ...]
Handler: TypeAlias = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

_ROUTES = "crazy8_routes"
_DOUBLE_TAP = timedelta(seconds=0.5)
_REMEMBERED = timedelta(seconds=10)


@dataclass
class _Tap:
    """By Discord's clock, so that the host's may be wrong."""

    made: datetime
    answered: datetime


class _Route(NamedTuple):
    handler: Handler
    converters: tuple[Converter, ...]
    rearranges: bool


def control(action: str, *converters: Converter, rearranges: bool = True) -> Callable[[H], H]:
    """Mark a cog's method as the handler of `control_id(action, ...)`.

    It is given the reply, the id's arguments, and then the dropdown's choice or the form's
    fields. Each goes through its converter, which raises `ValueError` for what we never sent.
    The converter `(build, first, second)` takes two words, and gives `build` of their values.

    The next tap is ignored if it comes at once, since it was aimed at the screen before. That does
    not hold after a control that `rearranges` nothing.
    """

    def mark(handler: H) -> H:
        vars(handler).setdefault(_ROUTES, []).append((action, converters, rearranges))
        return handler

    return mark


def is_ours(interaction: discord.Interaction) -> bool:
    """Other ids are left to whatever else lives in this bot."""
    custom_id = _data(interaction).get("custom_id")
    return isinstance(custom_id, str) and custom_id.startswith(PREFIX)


class Router:
    def __init__(self) -> None:
        self._routes: dict[str, _Route] = {}
        self._latest: dict[int, _Tap] = {}  # by user, the oldest first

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
            handler, converters, rearranges = self._routes[action]
            words += _entered(data)
            if not all(isinstance(word, str) for word in words):
                raise ValueError("only text is ever entered")
            arguments = [_take(converter, words) for converter in converters]
            if words:
                raise ValueError("more than was sent")
        except (LookupError, ValueError, TypeError, OverflowError):
            raise RefusedError(Refusal.UNKNOWN_CONTROL) from None
        interaction, arrived = reply.interaction, discord.utils.utcnow()
        if self._is_second_tap(interaction):
            await reply.defer()
            return
        tap = self._note(interaction) if rearranges else None
        await handler(reply, *arguments)
        if tap:
            tap.answered += discord.utils.utcnow() - arrived

    def _note(self, interaction: discord.Interaction) -> _Tap:
        """Remember a press for as long as a second tap could follow it."""
        latest, made = self._latest, interaction.created_at
        latest.pop(interaction.user.id, None)
        while latest and made - latest[oldest := next(iter(latest))].made > _REMEMBERED:
            del latest[oldest]
        latest[interaction.user.id] = tap = _Tap(made, made)
        return tap

    def _is_second_tap(self, interaction: discord.Interaction) -> bool:
        """It goes by the same person's last press, so what others do swallows nothing.

        No real tap comes at the very moment of the answer, but a simulated clock may stand still.
        """
        last = self._latest.get(interaction.user.id)
        if last is None or interaction.type is not discord.InteractionType.component:
            return False
        made = interaction.created_at
        return last.made < made < last.answered + _DOUBLE_TAP and made != last.answered


def _take(converter: Converter, words: list[str]) -> object:
    if isinstance(converter, tuple):
        build, *parts = converter
        return build(*[_take(part, words) for part in parts])
    return converter(words.pop(0))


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
