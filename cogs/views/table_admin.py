"""What a table's host, or a server's manager, can do to it."""

from discord import ButtonStyle, SelectOption

from cogs.views.parts import (
    Screen,
    button,
    control_id,
    dropdown,
    notice,
    question,
    row,
    screen,
    text,
)
from cogs.views.words import printable
from storage.records import GameRecord, Lobby


def panel(table: Lobby | GameRecord, viewer: str) -> Screen:
    others = [
        SelectOption(label=printable(seat.name)[:100], value=seat.player)
        for seat in table.seats
        if seat.player and seat.player != viewer and seat.player in table.people
    ]
    effect = (
        "Somebody whom you remove cannot join again."
        if isinstance(table, Lobby)
        else "A computer takes a removed player's seat, and the game does not count for them."
    )
    return screen(
        text(
            "## Manage the table",
            effect if others else "There is nobody to remove.",
            "Closing the table ends it for everybody, and asks you first.",
        ),
        dropdown(control_id("unseat", table.id), "Remove a player", others) if others else None,
        row(button("Close table", control_id("close", table.id), ButtonStyle.danger)),
    )


def really_close(table: Lobby | GameRecord, viewer: str) -> Screen:
    cost = " It counts as last place for you." * (
        isinstance(table, GameRecord) and viewer in table.people
    )
    return question(
        f"**Close the table?**{cost}",
        button("Back", control_id("panel", table.id)),
        button("Close it", control_id("close!", table.id), ButtonStyle.danger),
    )


def removed() -> Screen:
    return notice("They are no longer at the table.")


def closed() -> Screen:
    return notice("The table is closed.")
