"""Copying one store into another."""

from collections.abc import AsyncIterator, Callable

from msgspec.structs import replace

from storage.errors import StoreError, UnreadableError
from storage.records import Record
from storage.store import Source, Store

_BATCH = 1000  # records


async def check_transfer(source: Source, target: Store) -> int:
    """How many records there are to copy. Raises if a copy would lose or overwrite any.

    Records that the target holds already are fine if they are the same, so that a transfer
    that was cut short can be run again.
    """
    unmatched, count = await count_data(target), 0
    async for record in _sound_records(source):
        if unmatched:
            unmatched -= await _holds(target, record)
        count += 1
    if unmatched:
        raise StoreError(
            f"{target} already holds other data, and nothing is ever overwritten. "
            "Migrate into an empty database or directory."
        )
    return count


async def count_data(store: Store) -> int:
    return sum([1 async for _ in store.records()])


async def copy(source: Source, target: Store, progress: Callable[[], object]) -> None:
    """An empty target gets all of it or none. Any other gets the records that it lacks."""

    async def batches() -> AsyncIterator[list[Record]]:
        batch = []
        async for record in _sound_records(source):
            if empty or await target.get(*record.key) is None:
                batch.append(replace(record, revision=0))
            if len(batch) == _BATCH:
                yield batch
                batch = []
            progress()
        yield batch

    empty = not await count_data(target)
    if empty:
        await target.fill(batches())
    else:
        async for batch in batches():
            await target.commit(batch)


async def verify(source: Source, target: Store, progress: Callable[[], object]) -> None:
    async for record in _sound_records(source):
        if not await _holds(target, record):
            raise StoreError(
                f"{record.kind}/{record.id} differs after copying. Is the bot still running? "
                "Stop it, empty the target and try again."
            )
        progress()


async def _sound_records(source: Source) -> AsyncIterator[Record]:
    async for record in source.records():
        if isinstance(record, UnreadableError):
            raise StoreError(f"{record}. Mend it first: `crazy8 doctor` says how.")
        yield record


async def _holds(store: Store, record: Record) -> bool:
    found = await store.get(*record.key)
    return found is not None and replace(found, revision=record.revision) == record
