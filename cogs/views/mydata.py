"""Downloading and erasing one's own data."""

from discord import ButtonStyle, ui

from cogs.views.look import Look
from cogs.views.parts import Screen, attached_file, button, control_id, form, row, screen, text

_FILE = "crazy8-my-data.json"


def my_data(look: Look) -> Screen:
    return screen(
        text(look.say("my-data")),
        row(
            button(look.say("download"), control_id("download"), ButtonStyle.primary),
            button(look.say("erase"), control_id("erase"), ButtonStyle.danger),
        ),
    )


def download(data: bytes, look: Look) -> Screen:
    page = screen(text(look.say("downloaded")), attached_file(_FILE))
    return page._replace(files=((_FILE, data),))


def erasure_form(look: Look) -> ui.Modal:
    box = ui.TextInput[ui.Modal](custom_id="word", placeholder=look.say("erase-word"))
    return form(look.say("really-erase"), control_id("erase?"), (look.say("erase-prompt"), box))
