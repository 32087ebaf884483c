"""`crazy8 backup` and `crazy8 restore`, for whichever store the settings name."""

import asyncio
import sys
from collections.abc import Coroutine
from pathlib import Path
from typing import Any, TypeVar

from cli.errors import CommandError
from cli.migrate import copy_and_verify
from cli.settings import Settings
from cli.stores import store_for
from storage import transfer
from storage.backup import Backup, Written
from storage.errors import StoreError
from storage.folder import Folder
from storage.store import Store, opened

T = TypeVar("T")


def backup(settings: Settings, file: Path) -> int:
    if not file.parent.is_dir():
        raise CommandError(f"There is no directory {file.parent} to put the backup in.")
    count, left_out = _run(_backup(settings, Backup(file)), "No backup was made")
    print(f"Backed up {count:,} records to {file}.")
    for damage in left_out:
        print(f"Left out: {damage}", file=sys.stderr)
    if left_out:
        raise CommandError("The backup lacks what is damaged. `crazy8 doctor` says how to mend it.")
    return 0


def restore(settings: Settings, file: Path) -> int:
    store = store_for(settings)
    count = _run(_restore(Backup(file), store), "Nothing was restored")
    print(f"Restored and verified {count:,} records, from {file} to {store}.")
    return 0


async def _backup(settings: Settings, file: Backup) -> Written:
    if not settings.database_url:
        return await file.write(Folder(settings.data_dir))
    async with opened(store_for(settings, read_only=True)) as store:
        return await file.write(store)


async def _restore(file: Backup, store: Store) -> int:
    count = await file.count()
    async with opened(store):
        if await transfer.count_data(store):
            raise CommandError(
                f"There is data in {store} already, and nothing is ever overwritten. Move it "
                "away, or restore into an empty directory or database."
            )
        try:
            await copy_and_verify(file, store, count)
        except (StoreError, OSError) as error:
            raise CommandError(
                f"The restore failed: {error}. It leaves all of the backup or none, and "
                "`crazy8 doctor` shows which."
            ) from None
    return count


def _run(work: Coroutine[Any, Any, T], outcome: str) -> T:
    try:
        return asyncio.run(work)
    except (StoreError, OSError) as error:
        raise CommandError(f"{outcome}. {error}") from None
