"""Data as each released format stored it. A released format's folders are never edited.

Run this module to write the current format's sample again, with every field that it now has.
"""

import json
import shutil
from importlib.resources import files
from pathlib import Path

from msgspec.structs import replace

from rig.postgres import execute
from storage.formats import encode
from storage.json.folder import Folder
from storage.postgres.upgrade import SCHEMA
from storage.records import FORMAT

FOLDER = Path(__file__).parent / "storage" / "samples"


def copy_sample(version, to):
    return shutil.copytree(FOLDER / f"format-{version}", to)


async def everything_in(store):
    await store.open()
    found = {record.key: replace(record, revision=0) async for record in store.records()}
    await store.close()
    return found


def as_released_database(url, version, directory):
    """A directory's records, in the schema that the release with that format had.

    What is derived from the records is wrong throughout, so none of it can be kept.
    """
    execute(url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    execute(url, "CREATE TABLE crazy8_schema (version int PRIMARY KEY)")
    for number in range(1, min(version, SCHEMA) + 1):
        execute(url, (files("storage.migrations") / f"{number:03}.sql").read_text("utf-8"))
        execute(url, "INSERT INTO crazy8_schema VALUES (%s)", number)
    if version > 1:
        execute(url, "UPDATE crazy8_format SET version = %s", version)
    execute(url, "INSERT INTO crazy8_rankings VALUES ('5', 'stale', '0', 1)")
    for path in directory.glob("*/*.json"):
        kind, body = path.parent.name, path.read_text("utf-8")
        row = kind, path.stem, json.loads(body)["revision"], kind == "players", body
        execute(url, "INSERT INTO crazy8_records VALUES (%s, %s, %s, %s, %s)", *row)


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
