"""Keeping the channel's public messages from run to run, as Discord would.

The bot counts on that: it posts a podium, a weekly tournament or the day's post only once.
"""

from contextlib import suppress
from pathlib import Path

import msgspec
from simcord.backend import Backend
from simcord.backend.models import Message

_MOST_KEPT = 200


def keep_history(backend: Backend, welcome: Message, file: Path) -> None:
    """Put the last run's messages under the welcome, and save them whenever one changes."""
    messages = backend.messages[welcome.channel_id]
    with suppress(FileNotFoundError, msgspec.DecodeError):  # the games are stored elsewhere
        for message in msgspec.json.decode(file.read_bytes(), type=list[Message]):
            backend.commit_message(message, broadcast=False)
            welcome.timestamp = min(welcome.timestamp, message.timestamp)

    def save(event: str, _: object) -> None:
        if event.startswith("MESSAGE_"):
            public = [m for m in messages.values() if not (m.is_ephemeral or m is welcome)]
            file.write_bytes(msgspec.json.encode(public[-_MOST_KEPT:]))

    backend.subscribers.append(save)
