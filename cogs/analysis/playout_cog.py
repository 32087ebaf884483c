"""`/crazy8 puzzle`, and every control on the play-it-out board."""

import logging
from datetime import date, timedelta
from functools import partial

import discord
from discord import app_commands
from discord.ext import tasks

from cogs.analysis import playout as views
from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.channels import share
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.hand import chosen_suit
from engine.cards import Card, Play, Suit, parse_card
from engine.endgame import Outcome, plays, result
from engine.rules import names_a_suit
from services.analysis import puzzles
from services.analysis.playout import Playout, unpack
from services.analysis.workers import PoolBusyError, WorkerDiedError
from services.refusals import Refusal, RefusedError

log = logging.getLogger(__name__)

_STATE = unpack, arguments.day_or_none


class PlayoutCog(BaseCog):
    async def cog_unload(self) -> None:
        self.prepare_puzzles.cancel()

    @tasks.loop(hours=12)
    async def prepare_puzzles(self) -> None:
        """So that not even the day's first player waits for the generator."""
        today = self.app.now().date()
        try:
            for day in today, today + timedelta(days=1):
                await self.runtime.analyst.puzzle(day)
        except (PoolBusyError, WorkerDiedError) as error:
            log.warning("The puzzle will be made when it is first asked for: %r", error)

    @app_commands.command(description=described("command-puzzle"))
    async def puzzle(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.open_puzzle)

    @control("puzzle")
    async def open_puzzle(self, reply: Reply) -> None:
        today = self.app.now().date()
        await self._show(reply, Playout(await self.runtime.analyst.puzzle(today)), today)

    @control("try", unpack)
    async def play_it_out(self, reply: Reply, playout: Playout) -> None:
        # A new message, so that the analysis stays in view.
        standpoint = await self.runtime.analyst.advance(reply.caller.id, playout, None)
        await reply.send(partial(views.playout_board, standpoint, None))

    @control("look", *_STATE)
    async def redraw(self, reply: Reply, playout: Playout, day: date | None) -> None:
        await self._show(reply, playout, day)

    @control("lay", *_STATE, parse_card)
    async def pick_card(self, reply: Reply, playout: Playout, day: date | None, card: Card) -> None:
        if names_a_suit(card, playout.position.hands[0]):
            await reply.show_privately(partial(views.naming_suit, playout, day, card))
        else:
            await self._show(reply, playout, day, Play(card, card.suit if card.is_eight else None))

    @control("name", *_STATE, parse_card, chosen_suit)
    async def name_suit(
        self, reply: Reply, playout: Playout, day: date | None, eight: Card, suit: Suit
    ) -> None:
        await self._show(reply, playout, day, Play(eight, suit))

    @control("undo", *_STATE)
    async def undo(self, reply: Reply, playout: Playout, day: date | None) -> None:
        """It costs nothing: a slip was counted when it was made."""
        await self._show(reply, playout.undone() or playout, day)

    @control("brag", arguments.day)
    async def share_solve(self, reply: Reply, day: date) -> None:
        mark = partial(puzzles.share, self.app, reply.caller, day)
        await share(reply, mark, partial(views.shared_puzzle, reply.caller.name))

    async def _show(
        self, reply: Reply, playout: Playout, day: date | None, play: Play | None = None
    ) -> None:
        position, analyst = playout.position, self.runtime.analyst
        if play and (result(position) or position.turn != 0 or play not in plays(position)):
            raise RefusedError(Refusal.UNKNOWN_CONTROL)
        standpoint = await analyst.advance(reply.caller.id, playout, play)
        status = None
        if day:
            solved = result(standpoint.playout.position) is Outcome.WIN
            if solved and puzzles.is_recent(day, self.app.now().date()):
                solved = playout.start == await analyst.puzzle(day)
            status = await puzzles.note_attempt(
                self.app, reply.caller, day, slipped=standpoint.slipped, solved=solved
            )
        await reply.show_privately(partial(views.playout_board, standpoint, status))
