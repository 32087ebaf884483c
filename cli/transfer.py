"""`crazy8 backup`, `restore` and `migrate`: copying all the data from one place to another."""

import asyncio
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from cli.errors import CommandError, SettingError
from cli.settings import Settings
from cli.stores import retirement_notice, store_for
from storage import transfer
from storage.backup import Backup
from storage.errors import StoreError
from storage.json.folder import Folder
from storage.store import Source, Store, opened


def run(settings: Settings, args: Namespace) -> int:
    if args.command == "backup":
        work, failure = _backup(settings, args.file), "No backup was made. "
    elif args.command == "restore":
        work, failure = _restore(settings, args.file), "Nothing was restored. "
    else:
        work, failure = _migrate(settings, args.to), ""
    try:
        asyncio.run(work)
    except (StoreError, OSError) as error:
        raise CommandError(f"{failure}{error}") from None
    return 0


async def _backup(settings: Settings, file: Path) -> None:
    if not file.parent.is_dir():
        raise CommandError(f"There is no directory {file.parent} to put the backup in.")
    if settings.database_url:
        async with opened(store_for(settings, read_only=True)) as store:
            count, left_out = await Backup(file).write(store)
    else:
        count, left_out = await Backup(file).write(Folder(settings.data_dir))
    print(f"Backed up {count:,} records to {file}.")
    for damage in left_out:
        print(f"Left out: {damage}", file=sys.stderr)
    if left_out:
        raise CommandError("The backup lacks what is damaged. `crazy8 doctor` says how to mend it.")


async def _restore(settings: Settings, file: Path) -> None:
    count = await Backup(file).count()
    async with opened(store_for(settings)) as store:
        if await transfer.count_data(store):
            raise CommandError(
                f"There is data in {store} already, and nothing is ever overwritten. Move it "
                "away, or restore into an empty directory or database."
            )
        try:
            await _copy_and_verify(Backup(file), store, count)
        except (StoreError, OSError) as error:
            raise CommandError(
                f"The restore failed: {error}. It leaves all of the backup or none, and "
                "`crazy8 doctor` shows which."
            ) from None
    print(f"Restored and verified {count:,} records, from {file} to {store}.")


async def _migrate(settings: Settings, to: str) -> None:
    if not settings.database_url:
        raise SettingError("Set CRAZY8_DATABASE_URL to the database to migrate to or from.")
    if to == "json":
        files = store_for(replace(settings, database_url=""))
        async with opened(store_for(settings, read_only=True)) as database:
            await _copy_missing(database, files)
        print(
            "Start the bot with CRAZY8_DATABASE_URL unset. The database is now a backup that Erase "
            "does not reach, so drop it once the bot runs well."
        )
    elif settings.data_dir.is_dir():
        # Opening the files as a store would raise their format, and so bar the way back.
        with (folder := Folder(settings.data_dir)).claim():
            if folder.is_retired():
                print("This folder has been migrated before, so nothing is copied.")
            else:
                await _copy_missing(folder, store_for(settings))
            folder.retire()
        print(f"Start the bot with CRAZY8_DATABASE_URL set. {retirement_notice(folder)}")
    else:
        raise CommandError(f"There is nothing to migrate: {settings.data_dir} does not exist.")


async def _copy_missing(source: Source, target: Store) -> None:
    async with opened(target):
        count = await transfer.check_transfer(source, target)
        if not count:
            raise CommandError(f"There is nothing to migrate: no records in {source}.")
        await _copy_and_verify(source, target, count)
    print(f"Copied and verified {count:,} records, from {source} to {target}.")


async def _copy_and_verify(source: Source, target: Store, count: int) -> None:
    for name, stage in ("Copying", transfer.copy), ("Verifying", transfer.verify):
        with tqdm(desc=name, total=count, unit=" records") as bar:
            await stage(source, target, bar.update)
