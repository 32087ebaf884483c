"""Registering the commands with Discord, only when they differ from what it has."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from cogs.transport.options import Translator
from cogs.transport.rendering import INVALID_BODY

log = logging.getLogger(__name__)

_PATH = "/applications/{id}/commands"
_ENTRY_POINT = 4  # the type of command that Discord adds when Activities are turned on

# Discord adds ids and versions to what it was sent, and leaves out what is at its default.
_MEANINGFUL = (
    "type",
    "name",
    "description",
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
    route = Route("GET", _PATH, id=client.application_id)
    registered = await client.http.request(route, params={"with_localizations": "true"})
    theirs = [command for command in registered if command["type"] != _ENTRY_POINT]
    if _by_name(ours) == _by_name(theirs):
        return
    # Not `tree.sync`: Discord refuses a list that leaves the entry point out.
    kept = [command for command in registered if command["type"] == _ENTRY_POINT]
    try:
        await client.http.request(Route("PUT", _PATH, id=client.application_id), json=ours + kept)
    except discord.HTTPException as error:
        if error.code == INVALID_BODY:
            raise app_commands.CommandSyncFailure(error, list(tree.get_commands())) from None
        raise
    log.info("The commands had changed, and are now registered with Discord")


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[str, object]:
    return {command["name"]: _normalised(command) for command in commands}


def _normalised(value: object) -> object:
    if isinstance(value, Mapping):
        plain = {key: _normalised(value[key]) for key in _MEANINGFUL if value.get(key)}
        return plain, _translations(value, "name"), _translations(value, "description")
    if isinstance(value, list):
        items = [_normalised(item) for item in value]
        return set(items) if all(isinstance(item, int) for item in items) else items
    return value


def _translations(part: Mapping[str, Any], key: str) -> dict[str, str]:
    """Discord drops one that equals the default."""
    every = part.get(f"{key}_localizations") or {}
    return {locale: text for locale, text in every.items() if text != part[key]}
