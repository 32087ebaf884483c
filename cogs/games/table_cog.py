"""`/crazy8 table`: coming, going and managing. Its Rules and its post serve other games too."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.games import questions
from cogs.games.board import Extras
from cogs.games.rule_sets import rules_page
from cogs.games.screens import game_screen
from cogs.runtime import BaseCog
from cogs.transport import arguments
from cogs.transport.channels import new_post
from cogs.transport.options import CLOCKS, SETS, choices, described, options
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.parts import notice
from services.games import lobbies, tables
from services.games.terms import CHOICES, Choice
from services.refusals import Refusal, RefusedError
from storage.records import GameRecord, Lobby

_LENGTHS = [value for value, choice in CHOICES.items() if choice.rule == "target"]


class TableCog(BaseCog):
    @app_commands.command(description=described("command-table"))
    @options(
        rules="table-option-rules",
        length="table-option-length",
        clock="table-option-clock",
    )
    @app_commands.choices(rules=SETS, length=choices("length", _LENGTHS))
    @app_commands.choices(clock=CLOCKS)
    async def table(
        self,
        interaction: discord.Interaction,
        rules: str | None = None,
        length: str | None = None,
        clock: int | None = None,
    ) -> None:
        given = rules, length, None if clock is None else f"clock-{clock}"
        chosen = [CHOICES[str(value)] for value in given if value]
        await self.runtime.answer(interaction, partial(self.open, chosen=chosen))

    @control("table")
    async def open(self, reply: Reply, chosen: Sequence[Choice] = ()) -> None:
        channel = str(reply.interaction.channel_id) if chosen else None
        current = await lobbies.current_table(self.app, reply.caller, choosing_in=channel)
        if current is None:
            post = await new_post(reply)
            await self._post(reply, await lobbies.open_lobby(self.app, reply.caller, chosen, post))
            return
        may_choose = lobbies.is_hosted_lobby(current, reply.caller.id)
        if chosen and may_choose:
            current = await lobbies.choose(self.app, reply.caller, current.id, chosen)
        note = "options-ignored" if chosen and not may_choose else "brought-back"
        note = "brought-back-slow" if current.rules.is_slow and not may_choose else note
        await self.live.bring_back(reply, current, note)

    @control("show", str)
    async def show_again(self, reply: Reply, table_id: str) -> None:
        """A private lobby or board, by the id that they share. A match's has one too."""
        await self.live.show_board(reply, await tables.own(self.app, reply.caller, table_id))

    @control("repost", str)
    async def repost(self, reply: Reply, table_id: str) -> None:
        table = await tables.own(self.app, reply.caller, table_id)
        if isinstance(table, GameRecord) and table.tournament:
            raise RefusedError(Refusal.UNKNOWN_CONTROL)
        if table.server != reply.caller.server:
            raise RefusedError(Refusal.OTHER_SERVER)
        await new_post(reply)
        await self.live.move_post(reply, table)

    @control("reseat", str)
    async def rematch(self, reply: Reply, game_id: str) -> None:
        table, new = await lobbies.rematch(self.app, reply.caller, game_id, await new_post(reply))
        await (self._post(reply, table) if new else self.live.show_board(reply, table))

    @control("join", str)
    async def join(self, reply: Reply, lobby_id: str) -> None:
        await self.live.answer(reply, await tables.join(self.app, reply.caller, lobby_id))

    @control("leave", str)
    async def leave_lobby(self, reply: Reply, lobby_id: str) -> None:
        await self.live.answer(reply, await lobbies.leave(self.app, reply.caller, lobby_id))

    @control("computers", str, arguments.count)
    async def set_computers(self, reply: Reply, lobby_id: str, wanted: int) -> None:
        await tables.look_up(self.app, reply.caller, lobby_id)
        lobby = await lobbies.set_computers(self.app, reply.caller, lobby_id, wanted)
        await self.live.answer(reply, lobby)

    @control("house", str)
    async def show_rules(self, reply: Reply, table_id: str) -> None:
        table = await tables.look_up(self.app, reply.caller, table_id)
        await self.live.catch_up(reply, table)
        await reply.send(partial(rules_page, table, 0))

    @control("house-page", str, arguments.count)
    async def turn_the_rules(self, reply: Reply, table_id: str, page: int) -> None:
        table = await tables.look_up(self.app, reply.caller, table_id)
        await reply.show_privately(partial(rules_page, table, page))

    @control("deal", str)
    async def start(self, reply: Reply, lobby_id: str) -> None:
        outcome = await lobbies.start(self.app, reply.caller, lobby_id)
        if isinstance(outcome, GameRecord):
            await self.live.answer(reply, outcome)
            return
        lobby = outcome.lobby
        await self.live.answer(reply, lobby)
        if outcome.ping:
            await self.live.ping(lobby, lobby.people[0], "start")
        assert lobby.open_at
        raise RefusedError(Refusal.HOST_CALLED, when=lobby.open_at)

    @control("ready", str, arguments.count)
    async def next_round(self, reply: Reply, game_id: str, round_number: int) -> None:
        await self.live.answer(
            reply, await tables.ready(self.app, reply.caller, game_id, round_number)
        )

    @control("quit!", str)
    async def leave_game(self, reply: Reply, game_id: str) -> None:
        await self.live.answer(reply, await tables.leave(self.app, reply.caller, game_id))

    @control("host", str)
    async def manage(self, reply: Reply, table_id: str) -> None:
        await self.live.catch_up(reply, await tables.look_up(self.app, reply.caller, table_id))
        table = await tables.managed(self.app, reply.caller, table_id)
        await reply.send(partial(questions.panel, table, reply.caller.id))

    @control("panel", str)
    async def back_to_panel(self, reply: Reply, table_id: str) -> None:
        table = await self._managed(reply, table_id)
        await reply.show_privately(partial(questions.panel, table, reply.caller.id))

    @control("unseat", str, arguments.digits)
    async def ask_to_remove(self, reply: Reply, table_id: str, player: str) -> None:
        table = await self._managed(reply, table_id)
        await reply.show_privately(partial(questions.really_remove, table, player))

    @control("unseat!", str, arguments.digits)
    async def remove(self, reply: Reply, table_id: str, player: str) -> None:
        await tables.remove(self.app, reply.caller, table_id, player)
        await reply.show_privately(partial(notice, "player-removed"))

    @control("close", str)
    async def ask_to_close(self, reply: Reply, table_id: str) -> None:
        table = await self._managed(reply, table_id)
        await reply.show_privately(partial(questions.really_close, table, reply.caller.id))

    @control("close!", str)
    async def close(self, reply: Reply, table_id: str) -> None:
        closed = await tables.close(self.app, reply.caller, table_id)
        extras = Extras(rematch=isinstance(closed, GameRecord) and reply.caller.id in closed.named)
        await reply.show_privately(partial(game_screen, closed, None, extras))

    async def _managed(self, reply: Reply, table_id: str) -> Lobby | GameRecord:
        await tables.look_up(self.app, reply.caller, table_id)
        return await tables.managed(self.app, reply.caller, table_id)

    async def _post(self, reply: Reply, lobby: Lobby | GameRecord) -> None:
        try:
            await self.live.post(reply, lobby)
        except Exception:
            with suppress(RefusedError):
                await tables.close(self.app, reply.caller, lobby.id)
            raise
