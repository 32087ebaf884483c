"""Which of the bot's shards this process runs."""

import discord


def own_shards(client: discord.Client) -> list[int]:
    return getattr(client, "shard_ids", None) or [0]
