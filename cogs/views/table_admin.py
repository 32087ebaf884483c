"""What a table's host, or a server's manager, can do to it."""

from discord import ButtonStyle, SelectOption

from cogs.views.look import Look
from cogs.views.parts import Screen, button, control_id, dropdown, question, row, screen, text
from cogs.views.seats import names, plain_names
from services.games import claimant
from storage.records import GameRecord, Lobby


def panel(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    others = [
        SelectOption(label=name, value=seat.player)
        for seat, name in zip(table.seats, plain_names(table.seats, look.language), strict=True)
        if seat.player and seat.player != viewer and seat.player in table.people
    ]
    return screen(
        text(look.say("manage-table", others=len(others), lobby=isinstance(table, Lobby))),
        dropdown(control_id("unseat", table.id), look.say("remove-a-player"), others),
        row(button(look.say("close-table"), control_id("close", table.id), ButtonStyle.danger)),
    )


def really_remove(table: Lobby | GameRecord, player: str, look: Look) -> Screen:
    seat = table.seat_of(player)  # they may have left meanwhile
    name = f"<@{player}>" if seat is None else names(table, look)[seat]
    return question(
        look.say("really-unseat", name=name),
        button(look.say("back"), control_id("panel", table.id)),
        button(look.say("remove"), control_id("unseat!", table.id, player), ButtonStyle.danger),
    )


def really_close(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    playing = isinstance(table, GameRecord) and viewer in table.people and claimant(table) is None
    return question(
        look.say("really-close", playing=playing),
        button(look.say("back"), control_id("panel", table.id)),
        button(look.say("close-it"), control_id("close!", table.id), ButtonStyle.danger),
    )
