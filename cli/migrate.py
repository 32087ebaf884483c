"""`crazy8 migrate`: copy everything between the JSON files and PostgreSQL."""

import asyncio
from pathlib import Path

from tqdm import tqdm

from cli.errors import CommandError, SettingError
from cli.settings import Settings
from cli.stores import store_for
from storage import transfer
from storage.errors import StoreError
from storage.folder import Folder
from storage.json_store import JsonStore
from storage.store import Source, Store, opened


def migrate(settings: Settings, to: str) -> int:
    if not settings.database_url:
        raise SettingError("Set CRAZY8_DATABASE_URL to the database to migrate to or from.")
    if to == "postgres" and not settings.data_dir.is_dir():
        raise CommandError(f"There is nothing to migrate: {settings.data_dir} does not exist.")
    direction = _to_database if to == "postgres" else _to_files
    try:
        asyncio.run(direction(settings.data_dir, store_for(settings, read_only=to == "json")))
    except (StoreError, OSError) as error:
        raise CommandError(str(error)) from None
    setting = "set" if to == "postgres" else "unset"
    print(f"The original is untouched. Start the bot with CRAZY8_DATABASE_URL {setting}.")
    return 0


async def _to_database(directory: Path, database: Store) -> None:
    """Opening the files as a store would raise their format, and so bar the way back."""
    folder = Folder(directory)
    folder.claim()
    try:
        await _migrate(folder, database)
    finally:
        folder.release()


async def _to_files(directory: Path, database: Store) -> None:
    async with opened(database):
        await _migrate(database, JsonStore(directory))


async def _migrate(source: Source, target: Store) -> None:
    async with opened(target):
        count = await transfer.check_transfer(source, target)
        if not count:
            raise CommandError(f"There is nothing to migrate: no records in {source}.")
        await copy_and_verify(source, target, count)
    print(f"Copied and verified {count:,} records, from {source} to {target}.")


async def copy_and_verify(source: Source, target: Store, count: int) -> None:
    for name, stage in ("Copying", transfer.copy), ("Verifying", transfer.verify):
        with tqdm(desc=name, total=count, unit=" records") as bar:
            await stage(source, target, bar.update)
