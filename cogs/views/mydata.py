"""Downloading and erasing one's own data."""

from discord import ButtonStyle, ui

from cogs.views.parts import Screen, button, control_id, form, notice, row, screen, text
from cogs.views.words import counted

CONFIRMATION = "erase"

_FILE = "crazy8-my-data.json"


def my_data() -> Screen:
    return screen(
        text(
            "## Your data",
            "The bot keeps your Discord id and display name, your results, your games in "
            "progress and your latest finished ones. It keeps none of your messages.",
            "-# Erasing gives up your games in progress. Your wins, ratings, streaks and name then "
            "go for good. People you played keep their results.",
        ),
        row(
            button("Download", control_id("download"), ButtonStyle.primary),
            button("Erase", control_id("erase"), ButtonStyle.danger),
        ),
    )


def download(data: bytes) -> Screen:
    note = text("Everything stored about you. A game in progress leaves out its hidden cards.")
    return screen(note, ui.File(f"attachment://{_FILE}"))._replace(files=((_FILE, data),))


def erasure_form() -> ui.Modal:
    box: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="word", placeholder=CONFIRMATION)
    label = f'Type "{CONFIRMATION}". This cannot be undone.'
    return form("Erase everything about you?", control_id("erase?"), (label, box))


def erased(left_behind: int) -> Screen:
    if not left_behind:
        return notice("Erased. Nothing is stored about you now.")
    return notice(
        f"Erased, but for {counted(left_behind, 'record')} that the bot cannot read and may not "
        "delete, which may still name you. Whoever hosts the bot has been told. Erase again once "
        "they have mended that."
    )
