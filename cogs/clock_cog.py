"""What happens when time passes: heartbeats, reminders, deadlines and lapsed challenges."""

import asyncio
import logging

from discord.ext import commands, tasks

from club import turn_clock
from cogs.desk import Desk, DeskCog
from cogs.views.parts import countdown
from storage.errors import ConflictError, StoreError
from storage.records import Challenge, GameRecord

log = logging.getLogger(__name__)


class ClockCog(DeskCog):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._connected: set[int] = set()
        self._returned: set[int] = set()  # connected, but not yet since their last heartbeat
        self._wanted = False
        self._errands: set[asyncio.Task[None]] = set()

    async def cog_unload(self) -> None:
        self._ticking.cancel()
        for errand in self._errands:
            errand.cancel()

    @commands.Cog.listener("on_shard_resumed")
    @commands.Cog.listener("on_shard_connect")
    async def shard_up(self, shard: int) -> None:
        self._connected.add(shard)
        self._returned.add(shard)
        await self.on_clock_started()

    @commands.Cog.listener("on_shard_disconnect")
    async def shard_down(self, shard: int) -> None:
        self._connected.discard(shard)

    @commands.Cog.listener()
    async def on_clock_started(self) -> None:
        self._wanted = True
        if not self._ticking.is_running():
            self._ticking.start()

    @tasks.loop(seconds=turn_clock.BEAT.total_seconds())
    async def _ticking(self) -> None:
        self._wanted = False
        try:
            watched = await self.club.store.watched()
        except StoreError as error:
            log.error("The turn clocks could not be read: %s", error)
            return
        for shard in list(self._connected):
            try:
                await turn_clock.beat(self.club, shard, was_down=shard in self._returned)
                self._returned.discard(shard)
            except StoreError as error:
                log.error("A heartbeat was not saved: %s", error)
        # With no clock running there is no downtime to account for, so an idle bot leaves the
        # disk alone after this last beat. On a shared store, another process may start one.
        if not (watched or self._wanted or self.club.store.shared):
            self._ticking.cancel()
        for record in watched:
            assert isinstance(record, Challenge | GameRecord)
            if turn_clock.shard_of(self.club, record.server) in self._connected:
                # Not awaited: one slow answer from Discord must not look like an outage.
                errand = asyncio.create_task(self._attend(record))
                self._errands.add(errand)
                errand.add_done_callback(self._errands.discard)

    async def _attend(self, record: Challenge | GameRecord) -> None:
        tables = self.desk.tables
        try:
            if isinstance(record, Challenge):
                if self.club.now() >= record.expires:
                    await self.club.store.commit(delete=[record])
                    await tables.close_challenge(record, "has lapsed")
                return
            stage = await turn_clock.advance(self.club, record)
            if stage == "reminded":
                ends = countdown(await turn_clock.deadline(self.club, record))
                slow = record.seats[record.replay().turn].player
                await tables.ping(record, slow, f"it is your turn, and your time runs out {ends}.")
            if stage:
                await tables.refresh(record.id)
        except ConflictError:
            pass  # somebody has just moved, so there is nothing to do
        except StoreError as error:
            log.error("%s/%s could not be attended to: %s", record.kind, record.id, error)
