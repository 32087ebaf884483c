"""`/crazy8 review`, the Review button, and Try again."""

from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.analysis.chart import win_chance_chart
from cogs.analysis.review import Reviewed, chart_labels, review_page
from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.live.tokens import Token
from cogs.runtime import BaseCog, Runtime
from cogs.transport import arguments
from cogs.transport.options import described
from cogs.transport.reply import UNREACHABLE, Reply
from cogs.transport.router import control
from cogs.ui.parts import notice
from services.analysis import reviews
from services.analysis.lessons import explained_review
from storage.errors import StoreError


class ReviewCog(BaseCog):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._boards: dict[str, Token] = {}  # each player's practice, while it can be edited

    @app_commands.command(description=described("command-review"))
    async def review(self, interaction: discord.Interaction) -> None:
        await self.runtime.answer(interaction, self.show)

    @control("review", str)
    async def show(self, reply: Reply, game_id: str | None = None) -> None:
        reply.expect_file()
        await reply.send(partial(review_page, await self._reviewed(reply, game_id), 0))

    @control("mistake", str, arguments.count)
    async def turn_to(self, reply: Reply, game_id: str, mistake: int) -> None:
        await reply.show_privately(
            partial(review_page, await self._reviewed(reply, game_id), mistake)
        )

    async def _reviewed(self, reply: Reply, game_id: str | None) -> Reviewed:
        record, seat, earlier = await reviews.find(self.app, reply.caller, game_id)
        assert record.ending
        in_worker = partial(self.runtime.analyst.review, reply.caller.id)
        moves = record.moves.split()
        review, mistakes = await in_worker(
            explained_review, record.deal, moves, seat, record.category, record.round_rules
        )
        chart = None
        if moves and not reply.look.words:
            won = record.ending.winner == seat
            labels = chart_labels(review, reply.look, won=won)
            chart = await in_worker(partial(win_chance_chart, review, labels, won=won))
        with suppress(StoreError):  # the review matters more than the trend
            await reviews.note_accuracy(self.app, reply.caller, record, review)
        return Reviewed(record, seat, review, mistakes, chart, earlier)

    @control("retry", str, arguments.count)
    async def try_again(self, reply: Reply, game_id: str, moves_made: int) -> None:
        record = await reviews.try_again(self.app, reply.caller, game_id, moves_made)
        board = partial(game_screen, record, reply.caller.id, Extras(note="dealt-afresh"))
        # A finished practice makes way for the next, but a review stays in view.
        again = reply.player is not None and reply.player.practice == game_id
        sent = await (reply.show_privately if again else reply.send)(board)
        boards = {player: token for player, token in self._boards.items() if token.left}
        self._boards = boards | {reply.caller.id: Token.of(reply, sent)}
        if not again and (old := boards.get(reply.caller.id)):
            with suppress(*UNREACHABLE):
                await old.edit(notice("board-replaced", reply.look))
