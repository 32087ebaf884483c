"""Keeping a match's three messages, the table and two private boards, up to date."""

import asyncio
import logging
from contextlib import suppress

import discord

from club import challenges
from club.context import Club
from club.games import Sitting
from cogs.boards import load_board
from cogs.handles import Handles
from cogs.places import forces_private, place_of
from cogs.reply import UNKNOWN_MESSAGE, UNREACHABLE, Reply, only_ping
from cogs.views.board import Board, board
from cogs.views.parts import Screen
from cogs.views.table import challenge_closed, table
from storage.errors import StoreError
from storage.locks import KeyedLocks
from storage.records import Challenge, GameRecord, Place

log = logging.getLogger(__name__)

_REFUSED = (401, 403, 404)


def version(shown: Board) -> object:
    """Changes whenever a match's messages must."""
    return shown.sitting.turn_number, shown.sitting.over, shown.deadline, shown.overdue


class Tables:
    """Redrawing follows a saved move, so a failure there is logged and the next click mends it."""

    def __init__(self, client: discord.Client, club: Club) -> None:
        self._client = client
        self._club = club
        self._locks = KeyedLocks()
        self.handles = Handles()

    async def adopt(
        self, table_id: str, reply: Reply, message: discord.Message | None, shows: object = None
    ) -> None:
        """Take `message`, which `reply` has just posted or edited, as the public one."""
        self.handles.keep(table_id, None, reply, message, shows)
        with suppress(StoreError):
            await challenges.note_table(self._club, table_id, place_of(reply.interaction, message))

    async def show_board(self, reply: Reply, shown: Board, content: Screen) -> None:
        """Answer with a private board, then bring the match's other messages up to date."""
        game_id, player = shown.sitting.record.id, reply.visitor.id
        if shown.sitting.record.watched:
            self._client.dispatch("clock_started")
        try:
            message = await reply.show_privately(content)
            self.handles.keep(game_id, player, reply, message, version(shown))
        finally:
            await self.refresh(game_id, reply)

    async def show_table(self, reply: Reply, shown: Board) -> None:
        """Answer a click on the public message by redrawing it, which renews its token."""
        message = await reply.edit(table(shown))
        await self.adopt(shown.sitting.record.id, reply, message, version(shown))

    async def refresh(self, game_id: str, reply: Reply | None = None) -> None:
        """Redraw what is behind. `reply` lends its token if the table must be posted again."""
        # Reading under the lock means that an older state can never be drawn over a newer one.
        async with self._locks[game_id]:
            try:
                record = await self._club.store.get(GameRecord, game_id)
                if record is None:
                    return
                game = record.replay()
                sittings = [Sitting(record, game, seat) for seat in range(len(record.seats))]
                boards = [await load_board(self._club, sitting) for sitting in sittings]
            except StoreError as error:
                log.error("game %s was not redrawn: %s", game_id, error)
                return
            await asyncio.gather(self._table(boards[0], reply), *map(self._board, boards))

    async def close_challenge(self, challenge: Challenge, what_happened: str) -> None:
        await self._edit(challenge.id, challenge.table, challenge_closed(challenge, what_happened))
        self.handles.drop(challenge.id, None)

    async def ping(self, record: GameRecord, player: str, words: str) -> None:
        place = record.table
        if place is None:
            return
        held = (
            self.handles.get(record.id, who) for who in [None, *(s.player for s in record.seats)]
        )
        nearby = [h for h in held if h and str(h.interaction.channel_id) == place.channel]
        content, mentions = f"<@{player}> {words}", only_ping(player)
        try:
            if nearby:
                newest = max(nearby, key=lambda handle: handle.expires)
                await newest.interaction.followup.send(content, allowed_mentions=mentions)
            elif place.bot_present:
                await self._channel(place).send(content, allowed_mentions=mentions)
        except UNREACHABLE as error:
            log.warning("game %s: a reminder was not delivered: %s", record.id, error)

    async def _table(self, shown: Board, reply: Reply | None) -> None:
        record = shown.sitting.record
        handle = self.handles.get(record.id, None)
        if record.table is None or (handle and handle.shows == version(shown)):
            return
        content = table(shown)
        if await self._edit(record.id, record.table, content, version(shown)):
            return
        if reply is None or shown.sitting.over or forces_private(reply.interaction):
            return
        if str(reply.interaction.channel_id) == record.table.channel:
            try:
                await self.adopt(
                    record.id, reply, await reply.send(content, public=True), version(shown)
                )
            except UNREACHABLE as error:
                log.warning("game %s: the table was not posted again: %s", record.id, error)

    async def _edit(
        self, table_id: str, place: Place, content: Screen, shows: object = None
    ) -> bool:
        """False if the message is gone or out of reach, which trying again will not mend."""
        try:
            if handle := self.handles.get(table_id, None):
                try:
                    await handle.edit(content)
                except discord.HTTPException as error:
                    if error.status not in _REFUSED:
                        raise
                    self.handles.drop(table_id, None)
                    if error.code == UNKNOWN_MESSAGE:
                        return False
                else:
                    handle.shows = shows
                    return True
            if not (place.bot_present and place.message):
                return False
            message = self._channel(place).get_partial_message(int(place.message))
            await message.edit(view=content.view)
        except (discord.NotFound, discord.Forbidden):
            return False
        except UNREACHABLE as error:
            log.warning("game %s: the table was not redrawn: %s", table_id, error)
        return True

    async def _board(self, shown: Board) -> None:
        record, _, seat = shown.sitting
        player = record.seats[seat].player
        handle = self.handles.get(record.id, player)
        if handle is None or handle.shows == version(shown):
            return
        try:
            await handle.edit(board(shown))
            handle.shows = version(shown)
        except UNREACHABLE as error:
            log.info("game %s: a private board was not redrawn: %s", record.id, error)
            if (
                getattr(error, "status", 0) in _REFUSED
                and self.handles.get(record.id, player) is handle
            ):
                self.handles.drop(record.id, player)

    def _channel(self, place: Place) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(int(place.channel))
