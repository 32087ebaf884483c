"""Downloading and erasing one's own data."""

from discord import ButtonStyle, ui

from cogs.views.parts import (
    AMBER,
    Screen,
    button,
    confirmation,
    control_id,
    notice,
    row,
    screen,
    text,
)

_FILE = "crazy8-my-data.json"


def my_data() -> Screen:
    return screen(
        text(
            "## Your data",
            "The bot keeps your Discord id and display name, your results, your games in "
            "progress and your latest finished ones. It keeps none of your messages.",
        ),
        row(
            button("Download", control_id("download"), ButtonStyle.primary),
            button("Erase", control_id("erase"), ButtonStyle.danger),
        ),
    )


def download(data: bytes) -> Screen:
    note = text("Everything stored about you. A game in progress leaves out its hidden cards.")
    return screen(note, ui.File(f"attachment://{_FILE}"))._replace(files=((_FILE, data),))


def confirming_erasure() -> Screen:
    return screen(
        text(
            "**Erase everything about you?** Games in progress are resigned first. Your wins, "
            "ratings, streaks, games, name and leaderboard rows then go for good. People you "
            "played keep their totals."
        ),
        confirmation(
            "Erase everything", control_id("erase!"), ButtonStyle.danger, control_id("mydata")
        ),
        colour=AMBER,
    )


def erased() -> Screen:
    return notice("Erased. Nothing is stored about you now.")
