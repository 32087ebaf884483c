"""Staying within Discord's daily logins: using the last one resets the bot's token."""

_SPARE = 20  # never used by a start, so that a running bot can still reconnect


def wait_before_login(total: int, remaining: int, resets_in: float, shards: int) -> float:
    """Seconds. Half of the day's logins are free; the rest are spread over what is left of it."""
    if remaining - shards >= total / 2:
        return 0
    starts_left = max(0, remaining - _SPARE) // shards
    return resets_in / (starts_left + 1)
