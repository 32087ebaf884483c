"""Talking to Discord: the router, replies, errors, emojis and command sync."""
