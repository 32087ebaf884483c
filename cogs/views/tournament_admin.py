"""What a tournament's organiser, or a server's manager, can do to it."""

from discord import ButtonStyle

from cogs.views.look import Look
from cogs.views.parts import (
    GREY,
    Screen,
    button,
    control_id,
    member_dropdown,
    question,
    row,
    screen,
    text,
)
from cogs.views.tournament import timing
from storage.records import Tournament


def panel(tournament: Tournament, look: Look) -> Screen:
    end = button(look.say("end-tournament"), control_id("end", tournament.id), ButtonStyle.danger)
    return screen(
        text(look.say("manage-tournament")),
        # Discord's own list can be searched, where one of ours would hold only 25.
        member_dropdown(control_id("expel", tournament.id), look.say("remove-a-player")),
        row(end),
    )


def really_remove(tournament_id: str, player: str, look: Look) -> Screen:
    return question(
        look.say("really-expel", name=f"<@{player}>"),
        button(look.say("back"), control_id("organise!", tournament_id)),
        button(look.say("remove"), control_id("expel!", tournament_id, player), ButtonStyle.danger),
    )


def really_end(tournament: Tournament, look: Look) -> Screen:
    confirm = control_id("end!", tournament.id, tournament.phase)
    return question(
        look.say("really-end", phase=tournament.phase),
        button(look.say("back"), control_id("organise!", tournament.id)),
        button(look.say("end-it"), confirm, ButtonStyle.danger),
    )


def after_ending(tournament: Tournament, look: Look) -> Screen:
    return screen(text(timing(tournament, look)), colour=GREY)
