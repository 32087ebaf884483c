"""What the place where an interaction happens allows."""

import discord

from club.context import RefusedError
from storage.records import Place


def only_user_installed(interaction: discord.Interaction) -> bool:
    """In a server that lacks the bot, or a chat between people, it acts by tokens alone."""
    return interaction.is_user_integration() and not interaction.is_guild_integration()


def forces_private(interaction: discord.Interaction) -> bool:
    """Whether Discord would show a public reply to its user alone."""
    if interaction.guild_id is None or not only_user_installed(interaction):
        return False
    allowed = interaction.permissions
    in_thread = isinstance(interaction.channel, discord.Thread)
    can_post = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    return not (allowed.administrator or (allowed.use_external_apps and can_post))


def check_can_share(interaction: discord.Interaction) -> None:
    if forces_private(interaction):
        raise RefusedError("This channel does not let your own apps post, so nobody would see it.")


def place_of(interaction: discord.Interaction, message: discord.Message | None = None) -> Place:
    present = interaction.guild_id is not None and not only_user_installed(interaction)
    return Place(str(interaction.channel_id), str(message.id) if message else None, present)
