"""Finding a player's record, and keeping the name in it fresh."""

from contextlib import suppress

from msgspec.structs import replace

from club.context import Club, Visitor
from storage.errors import StoreError
from storage.records import Player


async def load_player(club: Club, visitor: Visitor) -> Player:
    """Their record, or a blank one, under the name they go by now. Nothing is saved."""
    player = await club.store.get(Player, visitor.id)
    return renamed(player, visitor) if player else Player(visitor.id, name=visitor.name)


async def note_name(club: Club, visitor: Visitor) -> None:
    """Save a changed name. It is a courtesy, so a failure does not get in the way."""
    with suppress(StoreError):
        player = await club.store.get(Player, visitor.id)
        if player and (updated := renamed(player, visitor)) != player:
            await club.store.commit([updated])


def renamed(player: Player, visitor: Visitor) -> Player:
    # A nickname belongs to one server, so the other leaderboards keep theirs.
    servers = player.servers
    if visitor.server is not None and visitor.server in servers:
        servers = {**servers, visitor.server: replace(servers[visitor.server], name=visitor.name)}
    return replace(player, name=visitor.name, servers=servers)
