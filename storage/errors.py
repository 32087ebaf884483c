"""What can go wrong in a store. Messages are for the host's log, not for players."""

from pathlib import Path


class StoreError(Exception):
    """The store could not do what was asked, and nothing was changed."""


class ConflictError(StoreError):
    """A record changed after it was read. Read it again and decide again."""


class UnconfirmedError(StoreError):
    """The one failure after which a step may have been saved: whole, or not at all."""


class UnreadableError(StoreError):
    """A record is damaged. It stays as it is until a person mends it."""


class DamagedLogError(UnreadableError):
    """Acknowledged steps cannot be read, so the bot must not start without them."""

    def __init__(self, path: Path, lines: list[int]) -> None:
        which = f"lines {', '.join(map(str, lines))} are" if lines[1:] else f"line {lines[0]} is"
        super().__init__(
            f"{path} is unreadable: {which} damaged. Restore a backup, or cut out only what is "
            "damaged, to go on without those moves. Keep the file and its other lines."
        )


class NewerFormatError(UnreadableError):
    """Written by a later release, so this one must not touch it."""
