"""A JSON store that notes what its callers were told, and so what it may be found to hold."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple, TypeAlias

from storage.errors import ConflictError, StoreError, UnconfirmedError
from storage.json.store import JsonStore
from storage.records import Key, Record
from storage.store import Change, Read

State: TypeAlias = dict[Key, Record]


class Promise(NamedTuple):
    saved: State
    in_doubt: tuple[list[Change], ...] = ()  # steps under way, or answered as unconfirmed

    def allows(self, found: State) -> bool:
        """Every acknowledged step, no refused one, and each of the others whole or not at all."""
        return any(
            found == _after(self.saved, *steps)
            for count in range(len(self.in_doubt) + 1)
            for steps in combinations(self.in_doubt, count)
        )


class Witness(JsonStore):
    def __init__(self, directory: Path) -> None:
        super().__init__(directory)
        self.acknowledged = 0
        self.refused = 0  # because of the disk
        self._saved: State = {}
        self._under_way: list[list[Change]] = []
        self._unconfirmed: list[list[Change]] = []

    @property
    def promise(self) -> Promise:
        return Promise(self._saved, (*self._unconfirmed, *self._under_way))

    def expect(self, promise: Promise) -> None:
        self._saved, self._unconfirmed = promise.saved, list(promise.in_doubt)

    async def _apply(self, step: list[Change], unchanged: Sequence[Read]) -> None:
        earlier = len(self._unconfirmed)
        self._under_way.append(step)
        try:
            await super()._apply(step, unchanged)
        except UnconfirmedError:
            self._unconfirmed.append(step)
            raise
        except StoreError as error:
            self.refused += not isinstance(error, ConflictError)
            raise
        finally:
            self._under_way.remove(step)
        self.acknowledged += 1
        self._saved = _after(self._saved, step)
        if step:  # it was decided without them, so they may not turn up now
            del self._unconfirmed[:earlier]


async def state_of(store: JsonStore) -> State:
    state = {}
    async for record in store.records():
        if isinstance(record, StoreError):
            raise record
        state[record.key] = record
    return state


def _after(state: State, *steps: list[Change]) -> State:
    changed = state | {key: record for step in steps for key, _, record in step}
    return {key: record for key, record in changed.items() if record}
