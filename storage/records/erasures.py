"""A player's request to be erased."""

from datetime import datetime

from storage.records.base import Moment, Record


class Erasure(Record, frozen=True, kw_only=True):
    """Stored under their id from when they confirm until it is done, so no crash can drop it."""

    kind = "erasures"

    retry_at: Moment

    @property
    def due(self) -> datetime:
        return self.retry_at

    @property
    def named(self) -> set[str]:
        return {self.id}

    def without(self, player: str) -> None:
        return None

    def exported_to(self, player: str) -> object:
        return self
