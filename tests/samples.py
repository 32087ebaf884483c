"""Data as each released format stored it. A released format's folders are never edited.

Run this module to write the current format's sample again, with every field that it now has.
"""

import shutil
from pathlib import Path

from msgspec.structs import replace

from storage.folder import Folder
from storage.formats import encode
from storage.records import FORMAT

FOLDER = Path(__file__).parent / "storage" / "samples"


def copy_sample(version, to):
    return shutil.copytree(FOLDER / f"format-{version}", to)


async def everything_in(store):
    await store.open()
    found = {record.key: replace(record, revision=0) async for record in store.records()}
    await store.close()
    return found


def write_current_sample():
    """The last format's records, upgraded, and any that only the current sample has."""
    older, current = (FOLDER / f"format-{version}" for version in (FORMAT - 1, FORMAT))
    for path in older.glob("*/*.json"):
        copy = current / path.relative_to(older)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
    (current / "format.json").write_bytes(encode({"format": FORMAT}))
    for record in list(Folder(current).everything()):
        if isinstance(record, Exception):
            raise record
        (current / record.kind / f"{record.id}.json").write_bytes(encode(record))


if __name__ == "__main__":
    write_current_sample()
