"""`/crazy8 table`: the lobby, and the controls that only a table has."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

import discord
from discord import app_commands

from cogs.transport import arguments
from cogs.transport.channels import new_post
from cogs.transport.options import CLOCKS
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.transport.runtime import BaseCog
from cogs.views import table_admin
from cogs.views.games import BROUGHT_BACK
from cogs.views.invitations import CHOICES
from services import lobbies, tables
from services.refusals import RefusedError
from storage.records import GameRecord, Lobby


class TableCog(BaseCog):
    @app_commands.command(description="A game for two to eight, or bring back yours")
    @app_commands.describe(
        action_cards="A 2 makes the next player draw two, a queen skips, an ace reverses",
        length="One round, or rounds until somebody has enough points",
        clock="Time for each turn",
    )
    @app_commands.choices(
        length=[
            app_commands.Choice(name=label, value=value)
            for value, (label, rule, _) in CHOICES.items()
            if rule == "target"
        ]
    )
    @app_commands.choices(clock=CLOCKS)
    async def table(
        self,
        interaction: discord.Interaction,
        action_cards: bool | None = None,
        length: str | None = None,
        clock: int | None = None,
    ) -> None:
        given = {
            "action_cards": action_cards,
            "clock": clock,
            **(_choice(length) if length else {}),
        }
        choices = {rule: value for rule, value in given.items() if value is not None}
        await self.runtime.answer(interaction, partial(self.open, choices=choices))

    @control("table")
    async def open(self, reply: Reply, choices: Mapping[str, object] | None = None) -> None:
        current = await lobbies.current_table(self.app, reply.caller)
        if current is None:
            post = new_post(reply.interaction)
            await self._post(
                reply, await lobbies.open_lobby(self.app, reply.caller, choices or {}, post)
            )
            return
        if choices and isinstance(current, Lobby) and current.people[0] == reply.caller.id:
            current = await lobbies.choose(self.app, reply.caller, current.id, choices)
        await self.live.bring_back(reply, current, BROUGHT_BACK.format("table"))

    @control("reseat", str)
    async def rematch(self, reply: Reply, game_id: str) -> None:
        table, new = await lobbies.rematch(
            self.app, reply.caller, game_id, new_post(reply.interaction)
        )
        await (self._post(reply, table) if new else self.live.show_board(reply, table))

    @control("join", str)
    async def join(self, reply: Reply, lobby_id: str) -> None:
        await self.live.answer(reply, await lobbies.join(self.app, reply.caller, lobby_id))

    @control("leave", str)
    async def leave_lobby(self, reply: Reply, lobby_id: str) -> None:
        await self.live.answer(reply, await lobbies.leave(self.app, reply.caller, lobby_id))

    @control("computers", str, arguments.count)
    async def set_computers(self, reply: Reply, lobby_id: str, wanted: int) -> None:
        lobby = await lobbies.set_computers(self.app, reply.caller, lobby_id, wanted)
        await self.live.answer(reply, lobby)

    @control("rules", str, str)
    async def choose(self, reply: Reply, lobby_id: str, value: str) -> None:
        lobby = await lobbies.choose(self.app, reply.caller, lobby_id, _choice(value))
        await self.live.answer(reply, lobby)

    @control("deal", str)
    async def start(self, reply: Reply, lobby_id: str) -> None:
        await self.live.answer(reply, await lobbies.start(self.app, reply.caller, lobby_id))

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
        table = await tables.managed(self.app, reply.caller, table_id)
        await reply.send(table_admin.panel(table, reply.caller.id))

    @control("panel", str)
    async def back_to_panel(self, reply: Reply, table_id: str) -> None:
        table = await tables.managed(self.app, reply.caller, table_id)
        await reply.show_privately(table_admin.panel(table, reply.caller.id))

    @control("unseat", str, arguments.digits)
    async def remove(self, reply: Reply, table_id: str, player: str) -> None:
        await tables.remove(self.app, reply.caller, table_id, player)
        await reply.show_privately(table_admin.removed())

    @control("close", str)
    async def ask_to_close(self, reply: Reply, table_id: str) -> None:
        table = await tables.managed(self.app, reply.caller, table_id)
        await reply.show_privately(table_admin.really_close(table, reply.caller.id))

    @control("close!", str)
    async def close(self, reply: Reply, table_id: str) -> None:
        await tables.close(self.app, reply.caller, table_id)
        await reply.show_privately(table_admin.closed())

    async def _post(self, reply: Reply, lobby: Lobby | GameRecord) -> None:
        try:
            await self.live.post(reply, lobby)
        except Exception:
            with suppress(RefusedError):
                await tables.close(self.app, reply.caller, lobby.id)
            raise


def _choice(value: str) -> dict[str, object]:
    return {rule: choice for key, (_, rule, choice) in CHOICES.items() if key == value}
