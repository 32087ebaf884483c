"""A timer for each record that is due, and the pings and daily posts that come of them."""

import logging
from datetime import datetime, timedelta
from functools import partial

from discord.ext import commands, tasks

from cogs.club.daily import DailyPoster
from cogs.club.queue import Queue
from cogs.live.tracking import GameState
from cogs.runtime import BaseCog, Runtime
from cogs.transport import own_shards
from services import clock
from services.steps import Changed, Closed, Step
from storage.errors import StoreError, UnreadableError
from storage.records import GameRecord, Invitation, Key, Record, Schedule, Tournament

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10
_DETECTION_DELAY = timedelta(minutes=2)  # how long discord.py may take to find a connection dead


class ClockCog(BaseCog):
    """No timer fires unless every shard of this process is connected."""

    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._background = runtime.background
        self._connected: set[int] = set()
        self._running = False
        self._stopped_at: datetime | None = None  # None: before this process began
        self._polled: dict[Key, int] = {}  # the revisions that the last poll found
        self._queue = Queue()
        self._poster = DailyPoster(runtime.client, runtime.app)
        self.app.listeners.append(self._on_change)

    async def cog_unload(self) -> None:
        self._watch_other_processes.cancel()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_connect")
    async def shard_up(self, shard: int) -> None:
        self._connected.add(shard)
        await self._resume()

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_down(self, shard: int) -> None:
        self._connected.discard(shard)
        if self._running:
            self._running, self._stopped_at = False, self.app.now() - _DETECTION_DELAY

    async def _resume(self) -> None:
        if self._running or not self._all_connected():
            return
        outage = self.app.now() - self._stopped_at if self._stopped_at else clock.UNKNOWN_OUTAGE
        try:
            for record in filter(self._is_ours, await self.app.store.watched(but_for=Schedule)):
                if isinstance(record, Tournament):
                    self.live.pings.adopt_calls(record)
                await self._run_due(record.key, outage)
            self._running = self._all_connected()
            for record in await self.app.store.watched():
                self._set_timer(record)
        except StoreError as error:
            log.error("The clocks could not be read: %s", error)
            self._running, self._stopped_at = False, None
            self._background.start_later(self, _RETRY_SECONDS, self._resume)
        if self.app.store.shared and not self._watch_other_processes.is_running():
            self._watch_other_processes.start()

    @tasks.loop(seconds=_RETRY_SECONDS)
    async def _watch_other_processes(self) -> None:
        try:
            changed = await self._changed_since_last_poll()
        except StoreError as error:
            log.error("The clocks could not be read: %s", error)
            return
        for record in changed:
            self._set_timer(record)
            if isinstance(record, GameState):
                self.live.on_external_change(record)

    async def _changed_since_last_poll(self) -> list[Record]:
        """This includes games that have ended since, and so are no longer watched."""
        watched = await self.app.store.watched(but_for=Schedule)  # too many to read so often
        revisions, step = {record.key: record.revision for record in watched}, Step(self.app)
        ended = [await step.readable(*key) for key in self._polled.keys() - revisions.keys()]
        changed = [record for record in watched if self._polled.get(record.key) != record.revision]
        self._polled = revisions
        return [*changed, *filter(None, ended)]

    def _on_change(self, change: Changed) -> None:
        if isinstance(change.after, Closed):
            self._background.cancel(change.after.invitation.key)
        elif change.after.watched or (change.before and change.before.watched):
            self._set_timer(change.after)

    def _set_timer(self, record: Record, soonest: float = 0) -> None:
        now = self.app.now()
        try:
            due = clock.due(record, now) if self._is_ours(record) else None
        except UnreadableError as error:
            log.error("%s", error)
            return
        if due is None:
            self._background.cancel(record.key)
        elif not self._background.is_waiting((record.key, "retry")):
            if isinstance(record, Schedule):
                client = self.runtime.client
                share = len(own_shards(client)) / (client.shard_count or 1)
                due = self._queue.turn(record.id, max(due, now), share)
            seconds = max(soonest, (due - now).total_seconds())
            self._background.start_later(record.key, seconds, partial(self._on_timer, record.key))

    async def _on_timer(self, key: Key, outage: timedelta | None = None) -> None:
        if self._running:
            await self._run_due(key, outage)

    async def _run_due(self, key: Key, outage: timedelta | None) -> None:
        try:
            record, remind, publish = await clock.run_due(self.app, key, outage)
        except (UnreadableError, NotImplementedError) as error:  # the other clocks must go on
            log.error("%s", error)
            return
        except StoreError as error:
            # Nobody can move while the store is down, so that is an outage too.
            log.error("%s/%s could not be handled: %s", key[0].kind, key[1], error)
            retry = partial(self._on_timer, key, clock.UNKNOWN_OUTAGE)
            self._background.start_later((key, "retry"), _RETRY_SECONDS, retry)
            return
        if outage is not None and isinstance(record, GameRecord):
            self.live.pings.adopt(record)
        if record and not self._background.is_waiting(key):
            self._set_timer(record, soonest=0.01)
        if isinstance(record, GameRecord):
            for player in remind:
                await self.live.ping(record, player, "turn")
        if publish and isinstance(record, Schedule):
            await self._poster.publish(record)

    def _all_connected(self) -> bool:
        return self._connected >= set(own_shards(self.runtime.client))

    def _is_ours(self, record: Record) -> bool:
        client = self.runtime.client
        if isinstance(record, Schedule):
            # By Discord's rule for a server. Whoever has erased a name sees to the post, though.
            shard = (int(record.id) >> 22) % (client.shard_count or 1)
            return shard in own_shards(client) or bool(record.daily and record.daily.stale)
        post = record.post if isinstance(record, GameRecord | Invitation | Tournament) else None
        return (post.shard if post else 0) % (client.shard_count or 1) in own_shards(client)
