"""The controls with which a host chooses a lobby's rules."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from cogs.games import options
from cogs.runtime import BaseCog
from cogs.transport.reply import Reply
from cogs.transport.router import control
from cogs.ui.look import Look
from cogs.ui.parts import Screen, notice
from engine.rule_sets import PLAIN, RuleSet, clash, own_set
from services.games import lobbies, tables
from services.games.terms import CHOICES, Choice
from services.refusals import Refusal, RefusedError
from storage.records import Lobby

_CHOICE = CHOICES.__getitem__


class OptionsCog(BaseCog):
    @control("rules", str, _CHOICE)
    async def choose(self, reply: Reply, lobby_id: str, choice: Choice) -> None:
        """From the lobby's dropdown. A host without a set of their own goes on to make one."""
        lobby = await tables.look_up(self.app, reply.caller, lobby_id)
        try:
            lobby = await lobbies.choose(self.app, reply.caller, lobby_id, [choice])
            return
        except RefusedError as error:
            if error.fact.kind is not Refusal.NO_OWN_RULES:
                raise
        finally:  # a dropdown shows a refused choice until it is redrawn
            await self.live.answer(reply, lobby)
        start = PLAIN if lobby.rules.rule_set.countdown else lobby.rules.rule_set
        await reply.send(partial(options.own_rules, start, lobby))

    @control("options", str)
    async def show(self, reply: Reply, lobby_id: str) -> None:
        await self.live.catch_up(reply, await tables.look_up(self.app, reply.caller, lobby_id))
        lobby = await lobbies.choose(self.app, reply.caller, lobby_id, [])
        await reply.send(partial(options.panel, lobby))

    @control("options!", str)
    @control("option", str, _CHOICE)
    async def set_option(self, reply: Reply, lobby_id: str, *choices: Choice) -> None:
        await self._redraw(reply, lobby_id, list(choices), options.panel)

    @control("pick", str, str, _CHOICE)
    async def pick_option(self, reply: Reply, lobby_id: str, dropdown: str, choice: Choice) -> None:
        await self.set_option(reply, lobby_id, choice)

    @control("own", str, options.unpack)
    async def make_own(self, reply: Reply, lobby_id: str, draft: RuleSet) -> None:
        await self._redraw(reply, lobby_id, [], partial(options.own_rules, draft))

    @control("own!", str, options.unpack, (options.change, str, str))
    async def change_own(
        self, reply: Reply, lobby_id: str, draft: RuleSet, change: dict[str, object]
    ) -> None:
        """The draft lives in the form's ids, and becomes the table's rules whenever it can."""
        draft, lobby = (
            replace(draft, **change),
            await tables.look_up(self.app, reply.caller, lobby_id),
        )
        playable = not clash(draft) and len(lobby.seats) <= own_set(draft).most_seats
        choices = [Choice("rule_set", draft)] if playable else []
        await self._redraw(reply, lobby_id, choices, partial(options.own_rules, draft))

    async def _redraw(
        self,
        reply: Reply,
        lobby_id: str,
        choices: list[Choice],
        view: Callable[[Lobby, Look], Screen],
    ) -> None:
        """A panel outlives its lobby, and is then retired."""
        try:
            lobby = await lobbies.choose(self.app, reply.caller, lobby_id, choices)
        except RefusedError as error:
            if error.fact.kind is not Refusal.ALREADY_STARTED:
                raise
            await reply.show_privately(partial(notice, "rules-are-fixed"))
        else:
            await reply.show_privately(partial(view, lobby))
