"""`/crazy8 start`, and a move in any game: cards, suits, draws, hints and resigning."""

from functools import partial

import discord
from discord import app_commands

from cogs.games import questions, results
from cogs.games.board import Extras
from cogs.games.screens import game_screen
from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.channels import share
from cogs.transport.options import SETS, choices, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import Handler, control
from cogs.ui.hand import chosen_suit
from cogs.ui.parts import Render
from engine.cards import Card, Play, Suit, parse_card
from engine.coach import Suggestion
from engine.levels import DEFAULT_LEVEL, LEVELS
from engine.rule_sets import PLAIN
from engine.rules import Action, Move, names_a_suit, observe
from services.games import playing, solo
from services.refusals import Refusal, RefusedError
from storage.modes import Feature
from storage.records import GameRecord

_START_NOTES = {"resumed": "brought-back", "replaced": "last-game-unreadable"}


class GameCog(BaseCog):
    @app_commands.command(description=described("command-start"))
    @options(level="start-option-level", public="start-option-public", rules="start-option-rules")
    @app_commands.choices(level=choices("category", LEVELS), rules=SETS)
    async def start(
        self,
        interaction: discord.Interaction,
        level: str | None = None,
        public: bool = False,
        rules: str = PLAIN.name,
    ) -> None:
        deal: Handler = self.play
        if rules != PLAIN.name:
            deal = partial(self.play_casually, name=rules)
        level = level and arguments.level(level)
        await self.runtime.answer(
            interaction, partial(deal, level=level, public=public), public=public
        )

    async def play_casually(self, reply: Reply, name: str, level: str | None, public: bool) -> None:
        started = await solo.start_casual(self.app, reply.caller, name, level, replacing=True)
        await reply.show(await self._opening(reply, started), public=public)

    @control("casual", str, arguments.rule_set, arguments.level)
    async def play_casually_again(self, reply: Reply, owner: str, name: str, level: str) -> None:
        if owner != reply.caller.id:
            raise RefusedError(Refusal.NOT_SEATED, kind="solo")
        started = await solo.start_casual(self.app, reply.caller, name, level, replacing=False)
        show = reply.show_privately if started.how == "resumed" else reply.edit
        await show(await self._opening(reply, started))

    @control("play")
    async def play_now(self, reply: Reply) -> None:
        started = await solo.start(self.app, reply.caller, solo.last_level(reply.player))
        await reply.send(await self._opening(reply, started))

    @control("start", arguments.level)
    async def play(self, reply: Reply, level: str | None, public: bool = False) -> None:
        started = await solo.start(self.app, reply.caller, level or DEFAULT_LEVEL)
        if not await self._asked_about_level(reply, started, level):
            await reply.show(await self._opening(reply, started), public=public)

    @control("again", str, arguments.level)
    async def play_again(
        self, reply: Reply, owner: str, level: str, resigning: str | None = None
    ) -> None:
        if owner != reply.caller.id:
            raise RefusedError(Refusal.NOT_SEATED, kind="solo")
        started = await solo.start(self.app, reply.caller, level, resigning)
        if not await self._asked_about_level(reply, started, level):
            # A game that was already in progress may be a private one.
            show = reply.show_privately if started.how == "resumed" else reply.edit
            await show(await self._opening(reply, started))

    @control("switch", str, arguments.level)
    async def switch_level(self, reply: Reply, game_id: str, level: str) -> None:
        await self.play_again(reply, reply.caller.id, level, resigning=game_id)

    @control("hand", str)
    async def my_hand(self, reply: Reply, game_id: str) -> None:
        record = await playing.load(self.app, reply.caller, game_id)
        if record.post:
            await self.live.renew_post(reply, record)
        await self._show(reply, record)

    @control("board", str)
    async def redraw(self, reply: Reply, game_id: str) -> None:
        await self._show(reply, await playing.load(self.app, reply.caller, game_id))

    @control("card", str, arguments.count, parse_card)
    async def pick_card(self, reply: Reply, game_id: str, turn: int, card: Card) -> None:
        if card.is_eight:  # its id does not say whether it is wild
            await self.pick_wild_card(reply, game_id, turn, card)
        else:
            await self.move(reply, game_id, turn, Play(card))

    @control("wild", str, arguments.count, parse_card)
    async def pick_wild_card(self, reply: Reply, game_id: str, turn: int, card: Card) -> None:
        record = await playing.load(self.app, reply.caller, game_id)
        if playing.awaits(record, reply.caller.id, turn):
            seen = observe(game := record.game, game.turn)
            if card in seen.playable and names_a_suit(card, seen.hand, seen.wild):
                await self._show(
                    reply, record, partial(questions.which_suit, record, game.turn, card)
                )
                return
        await self.move(reply, game_id, turn, Play(card))

    @control("suit", str, arguments.count, parse_card, chosen_suit)
    async def name_suit(
        self, reply: Reply, game_id: str, turn: int, wild: Card, suit: Suit
    ) -> None:
        await self.move(reply, game_id, turn, Play(wild, suit))

    @control("move", str, arguments.count, Action)
    async def move(self, reply: Reply, game_id: str, turn: int, move: Move) -> None:
        await self._show(reply, await playing.move(self.app, reply.caller, game_id, turn, move))

    @control("call", str, arguments.count, rearranges=False)
    async def call_last_card(self, reply: Reply, game_id: str, turn: int) -> None:
        await self.move(reply, game_id, turn, Action.CALL)

    @control("resign", str)
    async def ask_to_resign(self, reply: Reply, game_id: str) -> None:
        record = await playing.load(self.app, reply.caller, game_id)
        await self._show(
            reply, record, None if record.ending else partial(questions.really_resign, record)
        )

    @control("resign!", str)
    async def resign(self, reply: Reply, game_id: str) -> None:
        await self._show(reply, await playing.resign(self.app, reply.caller, game_id))

    @control("hint", str, arguments.count)
    async def ask_for_hint(self, reply: Reply, game_id: str, turn: int) -> None:
        record = await playing.load(self.app, reply.caller, game_id)
        if (
            record.has(Feature.WINS)
            and not record.hinted
            and playing.awaits(record, reply.caller.id, turn)
        ):
            await self._show(reply, record, partial(questions.really_hint, record))
        else:
            await self.hint(reply, game_id, turn)

    @control("hint!", str, arguments.count)
    async def hint(self, reply: Reply, game_id: str, turn: int) -> None:
        record, hint = await solo.hint(self.app, reply.caller, game_id, turn)
        await reply.edit(await self._solo_board(reply, record, hint=hint))

    @control("share", str)
    async def share_win(self, reply: Reply, game_id: str) -> None:
        mark = partial(solo.share, self.app, reply.caller, game_id)
        await share(reply, mark, results.shared_win)

    async def _asked_about_level(
        self, reply: Reply, started: solo.Started, wanted: str | None
    ) -> bool:
        """Always privately, since Resume shows a hand."""
        if wanted in (None, started.record.category):
            return False
        await reply.send(partial(questions.really_change_level, started.record, str(wanted)))
        return True

    async def _opening(self, reply: Reply, started: solo.Started) -> Render:
        return await self._solo_board(reply, started.record, _START_NOTES.get(started.how))

    async def _show(self, reply: Reply, record: GameRecord, question: Render | None = None) -> None:
        if record.post:
            await self.live.show_board(reply, record, question)
        else:
            await reply.edit(question or await self._solo_board(reply, record))

    async def _solo_board(
        self,
        reply: Reply,
        record: GameRecord,
        note: str | None = None,
        hint: Suggestion | None = None,
    ) -> Render:
        wins, changes = await solo.wins(self.app, record, reply.player)
        extras = Extras(wins, note, hint, changes=changes)
        return partial(game_screen, record, reply.caller.id, extras)
