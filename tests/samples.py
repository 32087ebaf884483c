"""Data as each released format stored it. These folders are never edited."""

import shutil
from pathlib import Path

from msgspec.structs import replace

FOLDER = Path(__file__).parent / "storage" / "samples"


def copy_sample(version, to):
    return shutil.copytree(FOLDER / f"format-{version}", to)


async def everything_in(store):
    await store.open()
    found = {record.key: replace(record, revision=0) async for record in store.records()}
    await store.close()
    return found
