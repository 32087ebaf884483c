"""What can go wrong in a store. Messages are for the host's log, not for players."""


class StoreError(Exception):
    """The store could not do what was asked, and nothing was changed."""


class ConflictError(StoreError):
    """A record changed after it was read. Read it again and decide again."""


class UnconfirmedError(StoreError):
    """The one failure after which a step may have been saved: whole, or not at all."""


class UnreadableError(StoreError):
    """A record is damaged. It stays as it is until a person mends it."""


class NewerFormatError(UnreadableError):
    """Written by a later release, so this one must not touch it."""
