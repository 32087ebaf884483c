"""`/crazy8 start` and `help`, and every control on a player's board."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from club import games, solo
from club.context import RefusedError
from club.games import Sitting
from cogs import arguments
from cogs.boards import load_board
from cogs.desk import DeskCog
from cogs.reply import Reply
from cogs.router import control
from cogs.sharing import share
from cogs.views import board as views
from cogs.views.hand import chosen_suit
from cogs.views.help import help_page
from cogs.views.parts import Screen
from cogs.views.words import LEVEL_NAMES
from engine.cards import Card, Play, Suit, parse_card
from engine.rules import Action, Move, names_a_suit
from storage.records import Level

_START_NOTES = {
    "dealt": None,
    "resumed": "↩️ Here is your game in progress.",
    "replaced": "Your last game could not be read, so it does not count. Here is a new one.",
}


class GameCog(DeskCog):
    @app_commands.command(description="Play the computer, or bring back your game in progress")
    @app_commands.describe(
        level="How well the computer plays (Classic if you leave it out)",
        public="Let the channel watch your board",
    )
    @app_commands.choices(
        level=[app_commands.Choice(name=LEVEL_NAMES[level], value=level) for level in solo.LEVELS]
    )
    async def start(
        self, interaction: discord.Interaction, level: str | None = None, public: bool = False
    ) -> None:
        async def deal(reply: Reply) -> None:
            wanted = arguments.solo_level(level) if level else None
            await reply.send(await self._started(reply, wanted), public=public)

        await self.desk.answer(interaction, deal, public=public)

    @app_commands.command(description="The rules, the controls and some advice")
    async def help(self, interaction: discord.Interaction) -> None:
        await self.desk.answer(interaction, lambda reply: reply.send(help_page()))

    @control("play")
    async def play_now(self, reply: Reply) -> None:
        await reply.send(await self._started(reply, None))

    @control("again", str, arguments.solo_level)
    async def play_again(self, reply: Reply, owner: str, level: Level) -> None:
        if owner != reply.visitor.id:
            raise RefusedError(games.NOT_YOUR_GAME)
        await reply.edit(await self._started(reply, level))

    @control("switch", str, arguments.solo_level)
    async def switch_level(self, reply: Reply, game_id: str, level: Level) -> None:
        if (await games.load(self.club, reply.visitor, game_id)).record.is_match:
            raise RefusedError("A match has no level to change.")
        await games.resign(self.club, reply.visitor, game_id)
        await reply.edit(await self._started(reply, level))

    @control("board", str)
    async def redraw(self, reply: Reply, game_id: str) -> None:
        await self._show(reply, await games.load(self.club, reply.visitor, game_id))

    @control("card", str, arguments.count, parse_card)
    async def pick_card(self, reply: Reply, game_id: str, turn: int, card: Card) -> None:
        if card.is_eight:
            sitting = await games.load(self.club, reply.visitor, game_id)
            seen = sitting.seen
            if sitting.awaits(turn) and card in seen.hand and names_a_suit(card, seen.hand):
                await self._show(reply, sitting, partial(views.naming_suit, eight=card))
                return
        await self.move(reply, game_id, turn, Play(card))

    @control("suit", str, arguments.count, parse_card, chosen_suit)
    async def name_suit(
        self, reply: Reply, game_id: str, turn: int, eight: Card, suit: Suit
    ) -> None:
        await self.move(reply, game_id, turn, Play(eight, suit))

    @control("move", str, arguments.count, Action)
    async def move(self, reply: Reply, game_id: str, turn: int, move: Move) -> None:
        await self._show(reply, await games.move(self.club, reply.visitor, game_id, turn, move))

    @control("resign", str)
    async def ask_to_resign(self, reply: Reply, game_id: str) -> None:
        sitting = await games.load(self.club, reply.visitor, game_id)
        await self._show(
            reply, sitting, views.board if sitting.over else views.confirming_resignation
        )

    @control("resign!", str)
    async def resign(self, reply: Reply, game_id: str) -> None:
        await self._show(reply, await games.resign(self.club, reply.visitor, game_id))

    @control("hint", str, arguments.count)
    async def ask_for_hint(self, reply: Reply, game_id: str, turn: int) -> None:
        sitting = await games.load(self.club, reply.visitor, game_id)
        if sitting.awaits(turn) and not (sitting.record.hinted or sitting.record.is_match):
            await self._show(reply, sitting, views.confirming_hint)
        else:
            await self.hint(reply, game_id, turn)

    @control("hint!", str, arguments.count)
    async def hint(self, reply: Reply, game_id: str, turn: int) -> None:
        sitting, hint = await solo.hint(self.club, reply.visitor, game_id, turn)
        note = views.hint_note(hint) if hint else None
        await self._show(reply, sitting, partial(views.board, note=note))

    @control("share", str)
    async def share_win(self, reply: Reply, game_id: str) -> None:
        await share(reply, partial(solo.share, self.club, reply.visitor, game_id), views.shared_win)

    async def _started(self, reply: Reply, level: Level | None) -> Screen:
        sitting, how = await solo.start(self.club, reply.visitor, level)
        shown = await load_board(self.club, sitting)
        if level and level != sitting.record.level:
            return views.changing_level(shown, level)
        return views.board(shown, _START_NOTES[how])

    async def _show(
        self, reply: Reply, sitting: Sitting, view: Callable[[views.Board], Screen] = views.board
    ) -> None:
        shown = await load_board(self.club, sitting)
        if sitting.record.is_match:
            await self.desk.tables.show_board(reply, shown, view(shown))
        else:
            await reply.edit(view(shown))
