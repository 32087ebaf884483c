"""`crazy8 doctor`: find what is wrong with a host's setup, and say how to mend it.

It never contacts Discord, changes no record, and may run beside the bot.
"""

import asyncio
import shutil
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from cli.errors import SettingError
from cli.host import certificates_cure, has_root_certificates
from cli.settings import TOKEN_CURE, Settings, token_fault
from cli.stores import store_for, store_warnings, summary
from storage.errors import NewerFormatError, StoreError, UnreadableError
from storage.json.folder import Folder
from storage.records import FORMAT, GameRecord, Record
from storage.store import Store, opened

_LOW_DISK = 50 * 2**20
_AGAIN = "Then run the doctor again."
_MEND_RECORD = (
    "Correct that record by hand or restore it from a backup, then restart the bot. Or delete "
    "that one record, and lose what it held."
)


class Finding(NamedTuple):
    what: str
    cure: str | None = None  # None: no fault
    doubtful: bool = False  # it works, but may not be what the host meant

    @property
    def label(self) -> str:
        return "FAULT" if self.cure else "CHECK" if self.doubtful else "ok"


def doctor(settings: Settings) -> int:
    print(summary(settings), flush=True)
    findings = [*_settings(settings), *asyncio.run(_store(settings))]
    for finding in findings:
        print(f"{finding.label:5} {finding.what}")
        if finding.cure:
            print(f"      {finding.cure}")
    labels = Counter(finding.label for finding in findings)
    if labels["FAULT"]:
        print(f"Faults to mend: {labels['FAULT']}")
        return 1
    print(f"No faults. Things to check: {labels['CHECK']}" if labels["CHECK"] else "All is well.")
    return 0


def _settings(settings: Settings) -> Iterator[Finding]:
    fault = token_fault(settings.token)
    yield Finding(fault, TOKEN_CURE) if fault else Finding("DISCORD_TOKEN is set.")
    for name, meant in settings.misspelt.items():
        yield Finding(f"{name} is not a setting.", f"Remove it, or rename it to {meant}.")
    yield from _doubts(settings.warnings)
    if not has_root_certificates():
        yield Finding("Python has no root certificates to check Discord's by.", certificates_cure())
    shards = settings.shard_ids or "all"
    yield Finding(f"Shards: {settings.shard_count}, of which this process runs {shards}.")


async def _store(settings: Settings) -> list[Finding]:
    try:
        store = store_for(settings, read_only=True)
        if settings.database_url:
            async with opened(store):
                return await _database(store) + _doubts(await store_warnings(settings, store))
        return [*_directory(settings.data_dir), *_doubts(await store_warnings(settings, store))]
    except SettingError as error:
        return [Finding(str(error), _AGAIN)]
    except StoreError as error:
        return [_fault(error, f'Write it anew. It holds only {{"format": {FORMAT}}}.')]
    except OSError as error:
        cure = "Make it a directory that this user can read and write, or set CRAZY8_DATA_DIR."
        return [Finding(f"{settings.data_dir} cannot be used: {error.strerror}.", cure)]


def _doubts(warnings: Iterable[str]) -> list[Finding]:
    return [Finding(warning, doubtful=True) for warning in warnings]


def _directory(root: Path) -> Iterator[Finding]:
    nearest = next(path for path in (root, *root.absolute().parents) if path.exists())
    # Not `tempfile`, which on Windows answers a refusal by trying other names, for hours.
    probe = nearest / f".doctor-{uuid4().hex}"
    probe.touch()
    probe.unlink()
    free = shutil.disk_usage(nearest).free
    cure = "Free some space: on a full disk no move can be saved." if free < _LOW_DISK else None
    yield Finding(f"The data directory {root} is writable, with {free >> 20:,} MB free.", cure)
    folder = Folder(root)
    folder.check_format()
    yield from _records(folder.everything())
    if damaged := folder.damaged_index():
        yield Finding(
            f"The index that Erase depends on is damaged, in {len(damaged):,} of its files, "
            f"such as {damaged[0]}.",
            f"Stop the bot and delete {folder.people.directory}, which is then built again.",
        )


async def _database(store: Store) -> list[Finding]:
    records = [record async for record in store.records()]
    return [Finding("PostgreSQL answers, and this release can use it."), *_records(records)]


def _records(records: Iterable[Record | UnreadableError]) -> Iterator[Finding]:
    counts: Counter[str] = Counter()
    for record in records:
        try:
            if isinstance(record, UnreadableError):
                raise record
            if isinstance(record, GameRecord):
                _ = record.game  # it raises unless the moves can be made
            counts[record.kind] += 1
        except UnreadableError as error:
            yield _fault(error, _MEND_RECORD)
    yield Finding(f"Sound records: {counts['players']:,} players, {counts['games']:,} games.")


def _fault(error: StoreError, cure_for_damage: str) -> Finding:
    if isinstance(error, NewerFormatError):
        return Finding(str(error), "Install the release that wrote it, or a later one.")
    if type(error) is UnreadableError:  # any other error gives its own cure
        return Finding(str(error), cure_for_damage)
    return Finding(str(error), _AGAIN)
