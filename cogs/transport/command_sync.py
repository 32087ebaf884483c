"""Registering the commands with Discord, only when they differ from what it has."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from cogs.transport.options import Translator

log = logging.getLogger(__name__)

# Discord adds ids and versions to what it was sent, and leaves out what is at its default.
_MEANINGFUL = (
    "type",
    "name",
    "name_localizations",
    "description",
    "description_localizations",
    "required",
    "choices",
    "value",
    "options",
    "contexts",
    "integration_types",
    "default_member_permissions",
    "min_length",
    "max_length",
    "min_value",
    "max_value",
    "autocomplete",
)


async def sync_if_changed(client: discord.Client, tree: app_commands.CommandTree[Any]) -> None:
    """Discord is asked, since a stored copy would be wrong after a restore or a change of token."""
    await tree.set_translator(translator := Translator())
    ours = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    # discord.py's own call cannot ask for the translations.
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    theirs = await client.http.request(route, params={"with_localizations": "true"})
    if _by_name(ours) != _by_name(theirs):
        await tree.sync()
        log.info("The commands had changed, and are now registered with Discord")


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _normalised(command) for command in commands}


def _normalised(value: object) -> object:
    if isinstance(value, Mapping):
        return {
            key: value[key] if key.endswith("_localizations") else _normalised(value[key])
            for key in _MEANINGFUL
            if value.get(key)
        }
    if isinstance(value, list):
        items = [_normalised(item) for item in value]
        return set(items) if all(isinstance(item, int) for item in items) else items
    return value
