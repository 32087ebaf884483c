"""A directory of JSON files as a `Store`, for one process."""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from storage import files
from storage.errors import StoreError, UnreadableError
from storage.formats import R
from storage.json.folder import Folder
from storage.json.writer import Writer
from storage.rankings import Leaderboard, RankIndex, Ranking
from storage.records import Key, Player, Record
from storage.store import Change, Read, Store, opened, others_in

log = logging.getLogger(__name__)


class JsonStore(Store):
    """Reads go straight to the files, on the event loop: they are small and cached by the
    system, so a thread would cost more than it saves. Changes go through a `Writer`.
    """

    shared = False

    def __init__(self, directory: Path) -> None:
        self._folder = Folder(directory)
        self._claim = ExitStack()  # holds the directory's lock while the store is open
        self._writer: Writer | None = None
        self._ranks = RankIndex(())

    def __str__(self) -> str:
        return str(self._folder)

    async def open(self) -> None:
        if self._writer is None:
            await asyncio.to_thread(self._lock_and_load)
            self._writer = Writer(self._folder, self._index)
            await self._writer.checkpoint()

    async def close(self) -> None:
        writer, self._writer = self._writer, None
        if writer:
            with self._claim:
                await writer.close()

    async def checkpoint(self) -> None:
        """Write every saved step into its records' files now."""
        if self._writer:
            await self._writer.checkpoint()

    async def get(self, kind: type[R], record_id: str) -> R | None:
        with _as_store_error():
            return self._folder.read(kind, record_id)

    async def _apply(self, step: list[Change], unchanged: Sequence[Read]) -> None:
        if self._writer is None:
            raise StoreError("the store is closed")
        with _as_store_error():
            await self._writer.save(step, unchanged)

    async def fill(self, batches: AsyncIterator[list[Record]]) -> None:
        staging = self._folder.staging
        with _as_store_error():
            try:
                async with opened(draft := JsonStore(staging.draft)):
                    async for batch in batches:
                        await draft.commit(batch)
                if draft._folder.pending:
                    raise StoreError(f"not every file could be written in {staging.draft}")
                staging.commit()
            finally:
                self._load()

    async def ranking(
        self, boards: list[Leaderboard], start: int, count: int, viewer: str
    ) -> Ranking:
        ranking = self._ranks.ranking(boards, start, count, viewer)
        shown = {viewer, *(entry.player for entry in ranking.entries)}
        with _as_store_error():
            return ranking._replace(players=list(self._folder.scan(Player, shown)))

    async def watched(self, but_for: type[Record] | None = None) -> list[Record]:
        found = []
        for key in [key for key in self._folder.watched if key[0] is not but_for]:
            try:
                if (record := await self.get(*key)) and record.watched:
                    found.append(record)
            except StoreError as error:  # one bad file must not stop every other clock
                log.error("%s", error)
        return found

    async def naming(self, person: str) -> list[Key]:
        with _as_store_error():
            return self._folder.naming(person)

    async def records(self) -> AsyncIterator[Record | UnreadableError]:
        with _as_store_error():
            for record in Folder(self._folder.root).everything():
                yield record

    def _index(self, change: Change, before: Record | None) -> None:
        named_before = None if change.expected is None else others_in(before)
        self._folder.people.note(change.key, named_before, others_in(change.record))
        kind, record_id = change.key
        if kind is Player:
            self._ranks.update(record_id, before, change.record)
        if change.record and change.record.watched:
            self._folder.watched.add(change.key)
        else:
            self._folder.watched.discard(change.key)

    def _lock_and_load(self) -> None:
        root = self._folder.root
        with _as_store_error(f"The data directory {root} cannot be used: "), ExitStack() as claim:
            files.make_directory(str(root))
            claim.enter_context(self._folder.claim())
            self._load()
            self._claim = claim.pop_all()

    def _load(self) -> None:
        for damage in self._folder.recover():
            log.error("%s", damage)
        self._ranks = RankIndex(self._readable_players())

    def _readable_players(self) -> Iterator[Player]:
        for player in self._folder.scan(Player):
            if isinstance(player, UnreadableError):
                log.error("%s", player)
            else:
                yield player


@contextmanager
def _as_store_error(prefix: str = "") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"{prefix}{error}") from error
