"""Copying one store into another."""

from collections.abc import Callable

from msgspec.structs import replace

from storage.errors import StoreError, UnreadableError
from storage.records import Heartbeat, Record
from storage.store import Store


async def check_transfer(source: Store, target: Store) -> int:
    """How many records there are to copy. Raises if a copy would lose or overwrite any.

    Records that the target holds already are fine if they are the same, so that a transfer
    that was cut short can be run again.
    """
    async for record in target.records():
        if isinstance(record, Heartbeat):
            continue  # all that a bot leaves if it was only started there to try the settings
        if isinstance(record, UnreadableError) or not await _holds(source, record):
            raise StoreError(
                f"{target} already holds other data, and nothing is ever overwritten. "
                "Migrate into an empty database or directory."
            )
    count = 0
    async for record in source.records():
        if isinstance(record, UnreadableError):
            raise StoreError(f"{record}. Mend it first: `crazy8 doctor` says how.")
        count += 1
    return count


async def copy(source: Store, target: Store, progress: Callable[[], object]) -> None:
    async for record in source.records():
        if isinstance(record, UnreadableError):
            raise record
        if await target.get(*record.key) is None:
            await target.commit([replace(record, revision=0)])
        progress()


async def verify(source: Store, target: Store, progress: Callable[[], object]) -> None:
    async for record in source.records():
        if isinstance(record, UnreadableError):
            raise record
        if not await _holds(target, record):
            raise StoreError(
                f"{record.kind}/{record.id} differs after copying. Is the bot still running? "
                "Stop it, empty the target and migrate again."
            )
        progress()


async def _holds(store: Store, record: Record) -> bool:
    found = await store.get(*record.key)
    if isinstance(record, Heartbeat) and found is not None:
        return True
    return found is not None and replace(found, revision=record.revision) == record
