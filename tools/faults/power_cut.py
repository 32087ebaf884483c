"""Cut the power before every write, rename and flush of the JSON store, and see what it kept.

The store plays on a file layer that records what was flushed. Now and then the disk is full or
fails, or the process is killed and started again. Each cut is opened by a real store, and one
of them is where play goes on from, so recovery is cut too.

Half the cuts fall among made-up steps on a few records, from an empty directory and from one that
format 1 left mid-step. The other half fall in an evening of every real action.
"""

import argparse
import asyncio
import errno
import json
import logging
import os
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from unittest.mock import patch

from msgspec.structs import replace
from tqdm import tqdm

from storage.errors import StoreError
from storage.formats import Versioned, encode
from storage.json.store import JsonStore
from storage.records import FORMAT, Lobby, Player, Post, Record, Seat, Server
from storage.store import others_in
from tools.command import Command, Figures
from tools.faults.disk import Disk, Image
from tools.faults.evening import Evening
from tools.faults.witness import Promise, Witness, state_of

_MEMORY = Path("/dev/shm")  # the layer is the disk, so a real one would only be slow
_NOT_RECORDS = "format.json", "fold.lock", "watched.json"
_NEW_YEAR = datetime(2026, 1, 1, tzinfo=UTC)
_LIVES = 2  # of one directory: each goes on from a cut of the last
_MADE_UP_ROUNDS, _EVENING_ROUNDS = 6, 60  # in a life
_KILLS, _FULL_DISKS, _FAILED_FLUSHES = 0.005, 0.03, 0.04  # the chance, at each call
_FAILED_APPENDS = 0.25  # the same, for the flush that decides whether a step is saved
_CUTS_AFTER_AN_ERROR = 8  # since taking a step back is rare, and the most delicate part

_BLANKS: list[Record] = [
    *(Server(i) for i in "123"),
    *(Player(i, name="") for i in "12"),
    *(Lobby(i, seats=(), server=None, post=Post("5"), expires=_NEW_YEAR) for i in "12"),
]


class Report(NamedTuple):
    cuts: int
    steps_acknowledged: int
    disk_errors: int
    actions: list[str]  # the real ones that were cut
    flushes: list[str]  # by the line that asks for each
    faults: list[str]


class _Cut(NamedTuple):
    image: Image
    promise: Promise


class _FaultError(Exception):
    """The store broke a promise."""


class _Loop(asyncio.SelectorEventLoop):
    """Without threads, so that a seed always gives the same run."""

    def run_in_executor(self, executor: Any, func: Callable[..., Any], *args: Any) -> Any:  # type: ignore[override]
        async def later() -> Any:
            return func(*args)

        return self.create_task(later())


class _Trouble:
    """What is wrong with the disk just now."""

    def __init__(self, rng: Random) -> None:
        self.errors = 0
        self.killed = False  # no call has any effect until the next start
        self._flush_failed = False  # the last one, which makes another likelier
        self._appending = False
        self._rng = rng

    def inject(self, call: str) -> None:
        rng, code = self._rng, None
        self.killed |= rng.random() < _KILLS
        if call in ("write", "append") and rng.random() < _FULL_DISKS:
            code = errno.ENOSPC
        elif call == "fsync":
            likely = self._appending or self._flush_failed
            self._flush_failed = rng.random() < (_FAILED_APPENDS if likely else _FAILED_FLUSHES)
            code = errno.EIO if self._flush_failed else None
        self._appending = call == "append"
        if code := errno.EIO if self.killed else code:
            self.errors += 1
            raise OSError(code, os.strerror(code))


class _Trial:
    def __init__(self, home: Path, seed: int, ignored_flush: str | None) -> None:
        self.report = Report(0, 0, 0, [], [], [])
        self._home = home
        self._rng = Random(seed)
        self._ignored_flush = ignored_flush
        self._actions: set[str] = set()

    async def run(self, cuts: int, progress: Callable[[], object]) -> None:
        nothing = _Cut({}, Promise({}))
        try:
            for real, until in (False, cuts // 2), (True, cuts):
                while self.report.cuts < until:
                    taken = []
                    for first in [nothing] if real else [nothing, _format_1()]:
                        start = first
                        for _ in range(_LIVES):
                            life = await self._live(start, real)
                            taken += [(cut, first.image) for cut in life]
                            start = self._rng.choice(life)
                    self._rng.shuffle(taken)  # so that a short run sees some of everything
                    for cut, original in taken[: until - self.report.cuts]:
                        self.report = self.report._replace(cuts=self.report.cuts + 1)
                        await self._check(cut, original)
                        progress()
        except (_FaultError, StoreError) as fault:
            self.report.faults.append(f"at cut {self.report.cuts}: {fault}")

    async def _live(self, start: _Cut, real: bool) -> list[_Cut]:
        """Open the store, play and close it. Returns a cut for every point on the way."""
        rng, cuts = self._rng, []
        disk, store, trouble = self._disk(start.image), Witness(self._data), _Trouble(rng)

        def before_change(call: str) -> None:
            cuts.append(_Cut(disk.after_cut(rng), store.promise))
            trouble.inject(call)

        act = Evening(store, rng, self._actions.add).act if real else partial(_made_up, store, rng)
        store.expect(start.promise)
        disk.before_change, disk.ignored_flush = before_change, self._ignored_flush
        with disk.mounted():
            await _start(store, trouble)
            for _ in range(_EVENING_ROUNDS if real else _MADE_UP_ROUNDS):
                refused = store.refused
                await asyncio.gather(*(act() for _ in range(rng.randint(1, 3))))
                count = _CUTS_AFTER_AN_ERROR if store.refused > refused else 1
                cuts.extend(_Cut(disk.after_cut(rng), store.promise) for _ in range(count))
                if trouble.killed:
                    await store.close()
                    await _start(store, trouble)
            await store.close()
        self.report = self.report._replace(
            steps_acknowledged=self.report.steps_acknowledged + store.acknowledged,
            disk_errors=self.report.disk_errors + trouble.errors,
            actions=sorted(self._actions),
            flushes=sorted({*self.report.flushes, *disk.flushes}),
        )
        return [*cuts, _Cut(disk.after_cut(rng), store.promise)]

    async def _check(self, cut: _Cut, original: Image) -> None:
        written = cut.image.keys() - original.keys() - {"data", "data/format.tmp"}
        if written and cut.image.get("data/format.json") != encode(Versioned(FORMAT)):
            raise _FaultError(f"{min(written)} is there, but an older release is not kept out")
        store = JsonStore(self._data)
        with self._disk(cut.image).mounted():
            await store.open()
            watched = {record.key for record in await store.watched()}
            people = {person for record in cut.promise.saved.values() for person in record.named}
            naming = {person: set(await store.naming(person)) for person in people}
            await store.close()
        found = await state_of(store)
        if not cut.promise.allows(found):
            raise _FaultError(_difference(found, cut.promise))
        if watched != {key for key, record in found.items() if record.watched}:
            raise _FaultError("a record that is due has lost its clock")
        for person, keys in naming.items():
            if keys != {key for key, record in found.items() if person in others_in(record)}:
                raise _FaultError("a record is missing from the index of whom it names")
        indexed = list(self._data.glob("mentions/*.json"))
        entries = [entry for path in indexed for entry in json.loads(path.read_bytes())]
        if len(entries) != sum(len(others_in(record)) for record in found.values()):
            raise _FaultError("the index of whom records name has kept an old entry")
        files = {path for path in self._data.rglob("*.*") if path.stat().st_size}
        files ^= {self._data / kind.kind / f"{name}.json" for kind, name in found}
        if stray := files - {*indexed, *(self._data / name for name in _NOT_RECORDS)}:
            raise _FaultError(f"after a clean stop, {min(stray).name} is missing or left over")

    @property
    def _data(self) -> Path:
        return self._home / "disk/data"

    def _disk(self, image: Image) -> Disk:
        shutil.rmtree(self._data.parent, ignore_errors=True)
        return Disk(self._data.parent, image)


async def _start(store: Witness, trouble: _Trouble) -> None:
    """Whatever it shows once it is open, it must keep."""
    while True:
        trouble.killed, errors = False, trouble.errors
        try:
            await store.open()
            break
        except StoreError:
            if trouble.errors == errors:
                raise
    found = await state_of(store)
    if not store.promise.allows(found):
        raise _FaultError(_difference(found, store.promise))
    store.expect(Promise(found))


async def _made_up(store: Witness, rng: Random) -> None:
    for _ in range(rng.randrange(6)):
        await asyncio.sleep(0)
    save: list[Record] = []
    delete, purge = [], []
    for blank in rng.sample(_BLANKS, rng.randint(1, 3)):
        record, fate = await store.get(*blank.key) or blank, rng.random()
        if fate < 0.1:
            purge.append(record.key)
        elif fate < 0.3 and record.revision:
            delete.append(record)
        elif isinstance(record, Player):
            save.append(replace(record, name=rng.randbytes(60).hex()))
        elif isinstance(record, Server):
            barred = {"tag": Seat(rng.choice("789"))}
            save.append(replace(record, season=rng.randrange(10**6), barred=barred))
        else:
            save.append(record)
    with suppress(StoreError):
        await store.commit(save, delete, purge)


def _format_1() -> _Cut:
    """As format 1 left a directory in the middle of a step, with one of its files written."""
    saved = [Server(i, revision=1, season=7, barred={"tag": Seat("7")}) for i in "123"]
    fields = {"format": 1, "revision": 1, "season": 7, "barred": {"tag": {"player": "7"}}}
    servers = [{"id": server.id, **fields} for server in saved]
    step = [{"kind": "servers", "id": r["id"], "expected": 0, "record": r} for r in servers]
    image: Image = {
        **dict.fromkeys(["data", "data/journal", "data/servers"]),
        "data/format.json": b'{"format": 1}',
        "data/servers/1.json": json.dumps(servers[0]).encode(),
        "data/journal/a.json": json.dumps({"format": 1, "changes": step}).encode(),
    }
    return _Cut(image, Promise({server.key: server for server in saved}))


def _difference(found: dict[Any, Record], promise: Promise) -> str:
    keys = [key for key in found | promise.saved if found.get(key) != promise.saved.get(key)]
    return f"not as acknowledged: {', '.join(f'{kind.kind}/{name}' for kind, name in keys)}"


def cut_power(
    cuts: int,
    seed: int,
    ignored_flush: str | None = None,
    progress: Callable[[], object] = lambda: None,
) -> Report:
    """It stops at the first fault. `ignored_flush` is one of a report's `flushes`."""
    ids = Random(seed)
    with (
        patch("secrets.token_hex", lambda size: ids.randbytes(size).hex()),
        TemporaryDirectory(
            prefix="crazy8-power-", dir=_MEMORY if _MEMORY.is_dir() else None
        ) as home,
        asyncio.Runner(loop_factory=_Loop) as runner,
    ):
        trial = _Trial(Path(home), seed, ignored_flush)
        runner.run(trial.run(cuts, progress))
    return trial.report


def _run(args: argparse.Namespace, _: Path) -> Figures:
    logging.getLogger().addHandler(logging.NullHandler())  # the errors are ours
    with tqdm(total=args.cuts, unit="cut", disable=None, leave=False) as progress:
        report = cut_power(args.cuts, args.seed, progress=progress.update)
    figures = report._asdict()
    if args.prove and not report.faults:
        broken = {line: cut_power(args.cuts, args.seed, line) for line in report.flushes}
        figures["cuts_to_miss_each_flush"] = [run.cuts for run in broken.values()]
        unmissed = [line for line, run in broken.items() if not run.faults]
        report.faults.extend(f"nothing needs the flush at {line}" for line in unmissed)
    return figures


def main(argv: Sequence[str] | None = None) -> int:
    command = Command(description=__doc__)
    command.number("--cuts", 1, 1_000_000, default=30_000)
    command.add_argument("--seed", type=int, default=1)
    command.add_argument("--prove", action="store_true", help="omit each flush, which must fail")
    return command.run(argv, _run, "faults")


if __name__ == "__main__":
    sys.exit(main())
