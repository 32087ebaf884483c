"""`/crazy8 puzzle`, and every control on the play-it-out and analysis boards."""

import logging
from collections.abc import Awaitable, Callable
from datetime import date, timedelta
from functools import partial

import discord
from discord import app_commands
from discord.ext import tasks

from cogs.analysis import playout as views
from cogs.analysis.playout import Source
from cogs.analysis.study import analysis_board
from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.channels import share
from cogs.transport.options import described
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.hand import chosen_suit
from cogs.ui.parts import Item, Screen
from engine.cards import Card, Play, Suit, parse_card
from engine.endgame import Outcome, plays, result
from engine.rules import names_a_suit
from engine.solver import Verdict
from services.analysis import puzzles, trainer
from services.analysis.playout import Playout, Standpoint, unpack
from services.analysis.workers import PoolBusyError, WorkerDiedError
from services.refusals import Refusal, RefusedError

log = logging.getLogger(__name__)


def _source(text: str) -> Source:
    return views.ENDLESS if text == views.ENDLESS else arguments.day_or_none(text)


_STATE = unpack, _source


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
        if reply.player and puzzles.is_done(reply.player.puzzle, today):
            await self.next_puzzle(reply, leave=False)
        else:
            await self._show(reply, Playout(await self.runtime.analyst.puzzle(today)), today)

    @control("next-puzzle")
    async def next_puzzle(self, reply: Reply, leave: bool = True) -> None:
        rated, cost = await trainer.move_on(self.app, reply.caller, leave=leave)
        if rated.puzzle is None:
            seed = f"{self.app.rng.random()}:{rated.tally.games}"
            dealt = await self.runtime.analyst.deal(seed, rated.tally.shown_rating)
            rated = await trainer.begin(self.app, reply.caller, dealt)
        assert rated.puzzle
        standpoint = Standpoint(unpack(rated.puzzle.board), Verdict(Outcome.WIN, Outcome.WIN))
        await reply.show_privately(partial(views.playout_board, standpoint, rated, cost=cost))

    @control("try", unpack)
    async def play_it_out(self, reply: Reply, playout: Playout) -> None:
        # A new message, so that the analysis stays in view.
        standpoint = await self.runtime.analyst.advance(reply.caller.id, playout, None)
        await reply.send(partial(views.playout_board, standpoint, None))

    @control("look", *_STATE)
    async def redraw(self, reply: Reply, playout: Playout, source: Source) -> None:
        await self._show(reply, playout, source)

    @control("lay", *_STATE, parse_card)
    async def pick_card(self, reply: Reply, playout: Playout, source: Source, card: Card) -> None:
        if names_a_suit(card, playout.position.hands[0]):
            await reply.show_privately(partial(views.naming_suit, playout, source, card))
        else:
            play = Play(card, card.suit if card.is_eight else None)
            await self._show(reply, playout, source, play)

    @control("name", *_STATE, parse_card, chosen_suit)
    async def name_suit(
        self, reply: Reply, playout: Playout, source: Source, eight: Card, suit: Suit
    ) -> None:
        await self._show(reply, playout, source, Play(eight, suit))

    @control("undo", *_STATE)
    async def undo(self, reply: Reply, playout: Playout, source: Source) -> None:
        """It costs nothing: a slip was counted when it was made."""
        await self._show(reply, playout.undone() or playout, source)

    @control("give-up", *_STATE)
    async def give_up(self, reply: Reply, playout: Playout, source: Source) -> None:
        start = Playout(playout.start)
        idea = await self.runtime.analyst.idea(reply.caller.id, start)
        progress = await self._note(reply, start, source, slipped=True, left=True)
        await reply.show_privately(partial(views.given_up, start, idea, progress))

    @control("analyse", unpack)
    async def analyse(self, reply: Reply, playout: Playout) -> None:
        # A new message, so that the answer or the puzzle's buttons stay in view.
        values = await self.runtime.analyst.study(reply.caller.id, playout)
        await reply.send(partial(analysis_board, playout, values, None))

    @control("study", unpack)
    @control("study-eight", unpack, parse_card)
    async def study(self, reply: Reply, playout: Playout, eight: Card | None = None) -> None:
        if eight and Play(eight, eight.suit) not in plays(playout.position):
            raise RefusedError(Refusal.UNKNOWN_CONTROL)
        values = await self.runtime.analyst.study(reply.caller.id, playout)
        await reply.show_privately(partial(analysis_board, playout, values, eight))

    @control("brag", arguments.day)
    async def share_daily(self, reply: Reply, day: date) -> None:
        if not (reply.player and puzzles.is_done(reply.player.puzzle, day)):
            raise RefusedError(Refusal.PUZZLE_NOT_SOLVED)
        start = Playout(await self.runtime.analyst.puzzle(day))
        await _share(reply, start, partial(puzzles.share, self.app, reply.caller, day))

    @control("boast", unpack)
    async def share_rated(self, reply: Reply, start: Playout) -> None:
        await _share(reply, start, partial(trainer.share, self.app, reply.caller, start))

    async def _show(
        self, reply: Reply, playout: Playout, source: Source, play: Play | None = None
    ) -> None:
        position = playout.position
        if play and (result(position) or position.turn != 0 or play not in plays(position)):
            raise RefusedError(Refusal.UNKNOWN_CONTROL)
        standpoint = await self.runtime.analyst.advance(reply.caller.id, playout, play)
        progress = await self._note(reply, standpoint.playout, source, slipped=standpoint.slipped)
        await reply.show_privately(partial(views.playout_board, standpoint, progress))

    async def _note(
        self, reply: Reply, playout: Playout, source: Source, *, slipped: bool, left: bool = False
    ) -> views.Progress:
        app, caller, solved = self.app, reply.caller, result(playout.position) is Outcome.WIN
        if source is None:
            return None
        if not isinstance(source, date):
            return await trainer.note_move(app, caller, playout, slipped=slipped, solved=solved)
        if solved and puzzles.is_recent(source, app.now().date()):
            solved = playout.start == await self.runtime.analyst.puzzle(source)
        return await puzzles.note_attempt(
            app, caller, source, slipped=slipped, solved=solved, left=left
        )


async def _share(
    reply: Reply, start: Playout, mark: Callable[..., Awaitable[puzzles.Status | trainer.Rated]]
) -> None:
    """The result loses its Share button, and gets it back if the post cannot be made."""
    message, pressed = reply.interaction.message, dict(reply.interaction.data or {})["custom_id"]
    shown = [dict(part.to_dict()) for part in message.components] if message else []

    async def mark_and_redraw(*, shared: bool) -> puzzles.Status | trainer.Rated:
        progress = await mark(shared=shared)
        await reply.edit(lambda _: Screen(_without(shown, pressed) if shared else shown))
        return progress

    await share(reply, mark_and_redraw, partial(views.shared_puzzle, reply.caller.name, start))


def _without(items: list[Item], custom_id: object) -> list[Item]:
    """Without that control, and without a row that it leaves empty."""
    kept = (
        item | {"components": _without(item["components"], custom_id)}
        if "components" in item
        else item
        for item in items
        if item.get("custom_id") != custom_id
    )
    return [item for item in kept if item.get("components") != []]
