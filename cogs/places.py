"""What the place where an interaction happens allows."""

import discord

from storage.records import Place


def only_user_installed(interaction: discord.Interaction) -> bool:
    """In a server that lacks the bot, or a chat between people, it acts by tokens alone."""
    if interaction.is_guild_integration():
        return False
    # `is_user_integration` is false for a friend who clicks on somebody else's app.
    stranger = interaction.client.get_guild(interaction.guild_id or 0) is None
    return stranger or interaction.is_user_integration()


def forces_private(interaction: discord.Interaction) -> bool:
    """Whether Discord would show a public reply to its user alone."""
    if interaction.guild_id is None or not only_user_installed(interaction):
        return False
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    can_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return not (allowed.administrator or (allowed.use_external_apps and can_post))


def place_of(interaction: discord.Interaction, message: discord.Message | None = None) -> Place:
    present = interaction.guild_id is not None and not only_user_installed(interaction)
    return Place(str(interaction.channel_id), str(message.id) if message else None, present)
