"""`crazy8 migrate`: copy everything between the JSON files and PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

from tqdm import tqdm

from cli.errors import CommandError, SettingError
from cli.settings import Settings
from cli.stores import store_for
from storage import transfer
from storage.errors import StoreError
from storage.json_store import JsonStore
from storage.store import Store


def migrate(settings: Settings, to: str) -> int:
    if not settings.database_url:
        raise SettingError("Set CRAZY8_DATABASE_URL to the database to migrate to or from.")
    files, database = JsonStore(settings.data_dir), store_for(settings)
    if to == "postgres" and not settings.data_dir.is_dir():
        raise CommandError(f"There is nothing to migrate: {settings.data_dir} does not exist.")
    source, target = (files, database) if to == "postgres" else (database, files)
    try:
        count = asyncio.run(_migrate(source, target))
    except StoreError as error:
        raise CommandError(str(error)) from None
    print(f"Copied and verified {count:,} records, from {source} to {target}.")
    setting = "set" if to == "postgres" else "unset"
    print(f"The original is untouched. Start the bot with CRAZY8_DATABASE_URL {setting}.")
    return 0


async def _migrate(source: Store, target: Store) -> int:
    async with AsyncExitStack() as opened:
        for store in source, target:
            await store.open()
            opened.push_async_callback(store.close)
        count = await transfer.check_transfer(source, target)
        if not count:
            raise CommandError(f"There is nothing to migrate: no records in {source}.")
        for name, stage in ("Copying", transfer.copy), ("Verifying", transfer.verify):
            with tqdm(desc=name, total=count, unit=" records") as bar:
                await stage(source, target, bar.update)
    return count
