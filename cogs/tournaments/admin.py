"""What a tournament's organiser, or a server's manager, can do to it."""

from datetime import time
from typing import Any

from discord import ButtonStyle, ui

from cogs.tournaments.post import timing
from cogs.ui.look import Look
from cogs.ui.parts import (
    AMBER,
    GREY,
    Button,
    Screen,
    button,
    control_id,
    form,
    form_choice,
    member_dropdown,
    question,
    row,
    screen,
    text,
)
from cogs.ui.user_text import escaped
from storage.records import Tournament


def panel(tournament: Tournament, look: Look) -> Screen:
    move = button(look.say("change-time"), control_id("move-to", tournament.id))
    end = button(look.say("end-tournament"), control_id("end", tournament.id), ButtonStyle.danger)
    return screen(
        text(look.say("manage-tournament")),
        # Discord's own list can be searched, where one of ours would hold only 25.
        member_dropdown(control_id("expel", tournament.id), look.say("remove-a-player")),
        row(move if tournament.phase == "open" else None),
        row(end),
    )


def when_fields(
    weekday: int, at: time | None, zone: str, look: Look
) -> list[tuple[str, ui.Item[Any]]]:
    days = {day: look.say("weekday", weekday=day) for day in range(7)}
    typed = None if at is None else f"{at:%H:%M}"
    box = ui.TextInput[ui.Modal](
        custom_id="time", default=typed, placeholder="20:00", max_length=20
    )
    city = zone.split("/")[-1].replace("_", " ")
    return [
        (look.say("form-day"), form_choice("day", days, weekday)),
        (look.say("form-time", zone=city), box),
    ]


def move_form(tournament_id: str, weekday: int, at: time | None, zone: str, look: Look) -> ui.Modal:
    fields = when_fields(weekday, at, zone, look)
    return form(look.say("change-time"), control_id("move-to!", tournament_id), *fields)


def not_a_time(typed: str, edit_id: str, look: Look) -> Screen:
    """`edit_id` opens the form again, with all else as it was chosen."""
    edit = button(look.say("edit"), edit_id, ButtonStyle.primary)
    return screen(text(look.say("not-a-time", typed=escaped(typed))), row(edit), colour=AMBER)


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
