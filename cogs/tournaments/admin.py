"""What a tournament's organiser, or a server's manager, can do to it."""

from discord import ButtonStyle

from cogs.tournaments.post import timing
from cogs.ui.look import Look
from cogs.ui.parts import (
    GREY,
    Button,
    Screen,
    button,
    control_id,
    member_dropdown,
    question,
    row,
    screen,
    text,
)
from storage.records import Tournament


def panel(tournament: Tournament, look: Look) -> Screen:
    end = button(look.say("end-tournament"), control_id("end", tournament.id), ButtonStyle.danger)
    return screen(
        text(look.say("manage-tournament")),
        # Discord's own list can be searched, where one of ours would hold only 25.
        member_dropdown(control_id("expel", tournament.id), look.say("remove-a-player")),
        row(end),
    )


def really_start(tournament: Tournament, look: Look) -> Screen:
    start = button(look.say("start-now"), control_id("begin!", tournament.id), ButtonStyle.danger)
    words = f"{look.say('really-start')}\n{timing(tournament, look)}"
    return question(words, _back(tournament, look), start)


def really_remove(tournament: Tournament, manager: str, player: str, look: Look) -> Screen:
    return question(
        look.say("really-expel", name=f"<@{player}>") + _price(tournament, manager, look),
        _back(tournament, look),
        button(look.say("remove"), control_id("expel!", tournament.id, player), ButtonStyle.danger),
    )


def really_end(tournament: Tournament, manager: str, look: Look) -> Screen:
    confirm = control_id("end!", tournament.id, tournament.phase)
    return question(
        look.say("really-end", phase=tournament.phase) + _price(tournament, manager, look),
        _back(tournament, look),
        button(look.say("end-it"), confirm, ButtonStyle.danger),
    )


def outcome(tournament: Tournament, look: Look) -> Screen:
    return screen(text(timing(tournament, look)), colour=GREY)


def _back(tournament: Tournament, look: Look) -> Button:
    return button(look.say("back"), control_id("organise!", tournament.id))


def _price(tournament: Tournament, manager: str, look: Look) -> str:
    plays = tournament.entrant(manager) and tournament.phase != "open"
    return f"\n{look.say('you-would-be-last')}" if plays else ""
