"""Leaderboards, champions and statistics."""
