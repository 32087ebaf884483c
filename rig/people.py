"""People on the loopback Discord, and the messages that they see."""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from simcord.backend import serializers
from simcord.backend.models import EPHEMERAL_FLAG, Channel
from simcord.enums import ComponentType, InteractionType, OptionType
from simcord.interactions import base_payload

from cli.errors import CommandError
from cogs.ui.parts import control_id
from engine.cards import DECK, format_cards
from rig.loopback import Exchange, Loopback

_OPTION_TYPES = {str: OptionType.STRING, bool: OptionType.BOOLEAN}


class Control(NamedTuple):
    """A button or a dropdown. Its id says what it does, whatever its label."""

    id: str
    enabled: bool
    choices: tuple[str, ...]

    @classmethod
    def of(cls, action: str, *arguments: object) -> "Control":
        """A button that the person has seen before, or knows to be there."""
        return cls(control_id(action, *arguments), True, ())

    @property
    def action(self) -> str:
        return self.id.split(":")[1]

    @property
    def arguments(self) -> list[str]:
        return self.id.split(":")[2:]


class Seen(NamedTuple):
    """A message as it read at one moment. Clicking on an old one is a stale click."""

    payload: dict[str, Any]
    text: str
    controls: list[Control]
    size: int  # in components

    @property
    def is_private(self) -> bool:
        return bool(self.payload["flags"] & EPHEMERAL_FLAG)

    @property
    def game(self) -> str | None:
        """The id of the game that a board is for, while there are moves to make."""
        return next((control.arguments[0] for control in self.all("move")), None)

    @property
    def turn(self) -> int:
        return max((int(control.arguments[1]) for control in self.all("move")), default=-1)

    def all(self, *actions: str) -> list[Control]:
        return [control for control in self.controls if control.action in actions]

    def enabled(self, *actions: str) -> list[Control]:
        return [control for control in self.all(*actions) if control.enabled]


class NoAnswerError(CommandError):
    """The person saw "This interaction failed", or gave up waiting."""


class Person:
    """A user, typing in one channel."""

    def __init__(self, discord: Loopback, channel: Channel, user_id: int | None = None) -> None:
        backend = discord.backend
        self._discord = discord
        self._channel = channel
        self._user = user_id or backend.make_user(f"player{len(backend.users)}").id
        self.id = str(self._user)
        assert channel.guild_id
        backend.add_member(channel.guild_id, self._user)

    def also_in(self, channel: Channel) -> "Person":
        return Person(self._discord, channel, self._user)

    def look(self, message: Seen) -> Seen:
        """The same message, as it reads now."""
        backend, old = self._discord.backend, message.payload
        current = backend.get_message(int(old["channel_id"]), int(old["id"]))
        return read_message(dict(serializers.message_payload(backend, current)))

    async def slash(self, command: str, **options: str | bool) -> Exchange:
        name, _, subcommand = command.partition(" ")
        given: list[dict[str, object]] = [
            {"type": _OPTION_TYPES[type(value)], "name": option, "value": value}
            for option, value in options.items()
        ]
        if subcommand:
            given = [{"type": OptionType.SUBCOMMAND, "name": subcommand, "options": given}]
        data = {"id": "1", "type": 1, "name": name, "options": given}
        return await self._send(data, None, self._discord.deadline)

    async def click(
        self, message: Seen, control: Control, choice: str | None = None, *, expired: bool = False
    ) -> Exchange:
        data: dict[str, object] = {"custom_id": control.id, "component_type": ComponentType.BUTTON}
        if choice:
            data |= {"component_type": ComponentType.STRING_SELECT, "values": [choice]}
        return await self._send(data, message, 0 if expired else self._discord.deadline)

    async def _send(self, data: dict[str, Any], clicked: Seen | None, seconds: float) -> Exchange:
        backend = self._discord.backend
        channel = backend.channels[int(clicked.payload["channel_id"])] if clicked else self._channel
        record, payload = base_payload(
            backend,
            type=InteractionType.MESSAGE_COMPONENT
            if clicked
            else InteractionType.APPLICATION_COMMAND,
            channel_id=channel.id,
            guild_id=channel.guild_id,
            user_id=self._user,
            data=data,
        )
        if clicked:
            record.source_message_id = int(clicked.payload["id"])
            payload["message"] = clicked.payload
        return await self._discord.deliver(record, payload, seconds)


async def answer(exchange: Exchange) -> Seen:
    if message := await exchange.answer:
        return read_message(message)
    raise NoAnswerError


def hard_position(rng: Random) -> str:
    """The whole deck, which is as hard as a position gets."""
    cards = rng.sample(DECK, len(DECK))
    current = next(card for card in cards if not card.is_eight)
    cards.remove(current)
    return f"{current} / {format_cards(cards[:26])} / {format_cards(cards[26:])}"


def read_message(payload: dict[str, Any]) -> Seen:
    parts = list(_flattened(payload["components"]))
    words = [part["content"] for part in (payload, *parts) if part.get("content")]
    controls = [
        Control(
            part["custom_id"],
            not part.get("disabled"),
            tuple(option["value"] for option in part.get("options", ())),
        )
        for part in parts
        if "custom_id" in part
    ]
    return Seen(payload, "\n".join(words), controls, len(parts))


def _flattened(components: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for component in components:
        yield component
        if "components" in component:
            yield from _flattened(component["components"])
        if "accessory" in component:
            yield component["accessory"]
