"""A player's own record: their name and their settings."""

from msgspec.structs import replace

from services.steps import Caller, Step, atomic
from storage.records import Player


async def load_player(step: Step, caller: Caller) -> Player:
    """Their record, or a blank one, under the name they go by now. Nothing is saved."""
    player = await step.get(Player, caller.id)
    return _renamed(player, caller) if player else Player(caller.id, name=caller.name)


async def note_name(step: Step, caller: Caller) -> None:
    player = await step.readable(Player, caller.id)
    if player and (renamed := _renamed(player, caller)) != player:
        step.save(renamed)


@atomic
async def set_words_mode(step: Step, caller: Caller, wanted: bool) -> Player:
    return step.save(replace(await load_player(step, caller), words_mode=wanted))


@atomic
async def set_language(step: Step, caller: Caller, language: str | None) -> Player:
    return step.save(replace(await load_player(step, caller), language=language))


def _renamed(player: Player, caller: Caller) -> Player:
    # A nickname belongs to one server, so the other leaderboards keep theirs.
    servers = player.servers
    if caller.server is not None and caller.server in servers:
        servers = {**servers, caller.server: replace(servers[caller.server], name=caller.name)}
    return replace(player, name=caller.name, servers=servers)
