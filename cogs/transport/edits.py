"""Editing an interaction's message, which is most of what a busy bot sends.

discord.py's own calls build a whole `Message` from each answer, which nothing here reads. These
use the layer below, which still keeps to the rate limits, retries, and raises the usual errors.
"""

import discord
from discord.http import Route
from discord.webhook.async_ import async_context

from cogs.ui.parts import Screen

_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_MESSAGES = "/webhooks/{webhook_id}/{webhook_token}/messages"
_LAYOUT = discord.MessageFlags(components_v2=True).value


async def answer_by_editing(interaction: discord.Interaction, screen: Screen) -> None:
    """The first answer to a click."""
    if screen.files:
        await interaction.response.edit_message(**screen.fields(files_as="attachments"))
        return
    route = Route("POST", _CALLBACK, webhook_id=interaction.id, webhook_token=interaction.token)
    kind = discord.InteractionResponseType.message_update.value
    await _request(interaction, route, {"type": kind, "data": _body(screen)})


async def edit_by_token(
    interaction: discord.Interaction, followup: int | None, screen: Screen
) -> None:
    """A follow-up, or else the original response. The screen may have no files."""
    path = f"{_MESSAGES}/{followup or '@original'}"
    route = Route(
        "PATCH", path, webhook_id=interaction.application_id, webhook_token=interaction.token
    )
    await _request(interaction, route, _body(screen))


def _body(screen: Screen) -> dict[str, object]:
    return {
        "content": screen.content,
        "components": screen.components,
        "allowed_mentions": {"parse": []},
    } | ({"flags": _LAYOUT} if screen.content is None else {})


async def _request(interaction: discord.Interaction, route: Route, body: dict[str, object]) -> None:
    await async_context.get().request(route, interaction._session, payload=body)
