"""What a table's host, or a server's manager, can do to it."""

from discord import ButtonStyle, SelectOption

from cogs.views.look import Look
from cogs.views.parts import Screen, button, control_id, dropdown, question, row, screen, text
from cogs.views.user_text import printable
from storage.records import GameRecord, Lobby


def panel(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    others = [
        SelectOption(label=printable(seat.name)[:100], value=seat.player)
        for seat in table.seats
        if seat.player and seat.player != viewer and seat.player in table.people
    ]
    return screen(
        text(look.say("manage-table", others=len(others), lobby=isinstance(table, Lobby))),
        dropdown(control_id("unseat", table.id), look.say("remove-a-player"), others),
        row(button(look.say("close-table"), control_id("close", table.id), ButtonStyle.danger)),
    )


def really_close(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    return question(
        look.say("really-close", playing=isinstance(table, GameRecord) and viewer in table.people),
        button(look.say("back"), control_id("panel", table.id)),
        button(look.say("close-it"), control_id("close!", table.id), ButtonStyle.danger),
    )
