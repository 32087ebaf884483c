"""Talking to Discord: the router, replies, errors, emojis and command sync."""

import discord


def own_shards(client: discord.Client) -> list[int]:
    return getattr(client, "shard_ids", None) or [0]
