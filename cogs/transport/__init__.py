"""Talking to Discord: the client, the router, replies and live messages."""
