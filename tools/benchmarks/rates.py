"""Discord's rate limits, as its users report them. Officially, only its headers say."""

from collections import Counter
from dataclasses import dataclass
from time import time
from typing import NamedTuple

from simcord.backend import Backend

from rig.loopback import Verdict


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)  # whatever is sent with the bot's own token
CHANNEL_EDITS = Limit("channel-edits", 5, 5)
TOKEN_EDITS = Limit("token-edits", 5, 2)  # for each interaction
FOLLOW_UPS = Limit("follow-ups", 30, 60)  # in a channel, private ones included


@dataclass
class _Window:
    left: int
    ends: float


class Rates:
    def __init__(self, backend: Backend) -> None:
        self.refused: Counter[str] = Counter()  # by limit
        self.used_up: Counter[str] = Counter()  # discord.py then waits, and so avoids a 429
        self._backend = backend
        self._windows: dict[tuple[Limit, str], _Window] = {}

    def admit(self, method: str, path: str) -> Verdict:
        """Count a request against each limit that covers it."""
        now, headers = time(), dict[str, str]()
        for limit, owner in self._buckets(method, path):
            window = self._windows.get((limit, owner))
            if window is None or window.ends <= now:
                window = self._windows[limit, owner] = _Window(limit.requests, now + limit.seconds)
            if not window.left:
                self.refused[limit.name] += 1
                return _too_many(limit, window, now)
            window.left -= 1
            self.used_up[limit.name] += not window.left
            if limit is not GLOBAL:  # Discord tells of that one only once it is broken
                headers = _headers(limit, window, now)
        return Verdict(headers)

    def _buckets(self, method: str, path: str) -> list[tuple[Limit, str]]:
        match method, path.split("/")[1:]:
            case "PATCH", ["channels", channel, "messages", _]:
                return [(GLOBAL, ""), (CHANNEL_EDITS, channel)]
            case "PATCH", ["webhooks", _, token, "messages", _]:
                return [(TOKEN_EDITS, token)]
            case "POST", ["webhooks", _, token]:
                return [(FOLLOW_UPS, str(self._backend.interaction_by_token(token).channel_id))]
            case _, ["webhooks" | "interactions", *_]:
                return []
        return [(GLOBAL, "")]


def _headers(limit: Limit, window: _Window, now: float) -> dict[str, str]:
    return {
        "X-RateLimit-Bucket": limit.name,
        "X-RateLimit-Limit": str(limit.requests),
        "X-RateLimit-Remaining": str(window.left),
        "X-RateLimit-Reset": f"{window.ends:.3f}",
        "X-RateLimit-Reset-After": f"{window.ends - now:.3f}",
    }


def _too_many(limit: Limit, window: _Window, now: float) -> Verdict:
    wait, is_global = window.ends - now, limit is GLOBAL
    headers = {"X-RateLimit-Global": "true"} if is_global else _headers(limit, window, now)
    headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    headers["Retry-After"] = str(int(wait) + 1)
    body = {"message": "You are being rate limited.", "retry_after": wait, "global": is_global}
    return Verdict(headers, body)
