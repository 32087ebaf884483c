"""Where an interaction came from, and posting there."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import discord

from cogs.transport import own_shards
from cogs.transport.reply import Reply
from cogs.ui.look import Look
from cogs.ui.parts import Screen
from services.refusals import Refusal, RefusedError
from storage.records import Post


def only_user_installed(interaction: discord.Interaction) -> bool:
    """In a server that lacks the bot, or a chat between people, it acts by tokens alone."""
    if interaction.is_guild_integration():
        return False
    # `is_user_integration` is false for a friend who clicks on somebody else's app.
    not_a_member = interaction.client.get_guild(interaction.guild_id or 0) is None
    return not_a_member or interaction.is_user_integration()


def forces_private(interaction: discord.Interaction) -> bool:
    """Whether Discord would show a public reply to its user alone, as far as it says so."""
    if interaction.guild_id is None or not only_user_installed(interaction):
        return False
    allowed = interaction.permissions
    return not (
        allowed.administrator or (allowed.use_external_apps and _can_post(interaction, allowed))
    )


async def new_post(reply: Reply) -> Post:
    """Where a public reply would go. Refuses if nobody else would see it."""
    if forces_private(reply.interaction):
        raise RefusedError(Refusal.CANNOT_POST)
    return post_at(reply.interaction, None, await reply.public_language())


def post_at(
    interaction: discord.Interaction, message: discord.Message | None, language: str
) -> Post:
    # Not Discord's rule for a server's shard: a user-installed interaction may come by another.
    # Any shard of this process will do, since they share the tokens and the clock.
    shard = own_shards(interaction.client)[0]
    return Post(
        str(interaction.channel_id),
        str(message.id) if message else None,
        _bot_can_post(interaction),
        shard,
        language=language,
    )


async def lasting_post(reply: Reply) -> Post:
    """Where the bot could post unasked. Refuses with what it lacks for that."""
    interaction = reply.interaction
    if interaction.guild is None or only_user_installed(interaction):
        raise RefusedError(Refusal.BOT_ABSENT)
    if missing := _missing_permission(interaction):
        raise RefusedError(Refusal.PERMISSION_MISSING, permission=missing)
    return post_at(interaction, None, reply.reader.language)  # for whenever the server has none


def _bot_can_post(interaction: discord.Interaction) -> bool:
    present = interaction.guild is not None and not only_user_installed(interaction)
    return present and not _missing_permission(interaction)


def _missing_permission(interaction: discord.Interaction) -> str | None:
    assert interaction.guild
    channel, needed = interaction.channel, ["view_channel", "send_messages"]
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    if isinstance(channel, discord.Thread):
        needed[1] = "send_messages_in_threads"
        # Discord tells the bot of a private thread only if it is a member.
        if channel.is_private() and interaction.guild.get_thread(channel.id) is None:
            needed.append("manage_threads")
    return next((name for name in needed if not getattr(interaction.app_permissions, name)), None)


def _can_post(interaction: discord.Interaction, allowed: discord.Permissions) -> bool:
    in_thread = isinstance(interaction.channel, discord.Thread)
    return allowed.send_messages_in_threads if in_thread else allowed.send_messages


T = TypeVar("T")


async def share(
    reply: Reply, mark: Callable[..., Awaitable[T]], view: Callable[[T, Look], Screen]
) -> None:
    """It is marked first, so a double click posts once, and unmarked if nobody gets to see it."""
    post = await new_post(reply)
    result = await mark(shared=True)
    try:
        await reply.post(partial(view, result), post.language)
    except Exception:
        await mark(shared=False)
        raise
