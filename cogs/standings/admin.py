"""What a server's manager can do to its leaderboards."""

from collections.abc import Mapping

from discord import ButtonStyle, SelectOption

from cogs.standings.leaderboard import page_id
from cogs.ui.look import Look
from cogs.ui.parts import (
    MOST_OPTIONS,
    NONCE,
    Screen,
    button,
    dropdown,
    member_dropdown,
    question,
    row,
    screen,
    text,
)
from cogs.ui.user_text import distinct, escaped
from services.standings.leaderboards import Page, Query


def managing(page: Page, look: Look) -> Screen:
    def options(names: Mapping[str, str]) -> list[SelectOption]:
        labels = distinct(name or look.say("former-player") for name in names.values())
        return [SelectOption(label=a, value=b) for a, b in zip(labels, names, strict=True)]

    players = options({entry.player: entry.name for entry in page.rows})
    barred = options({key: seat.name for key, seat in page.server.barred.items()})[-MOST_OPTIONS:]
    remove = page_id(page.query, "remove")
    return screen(
        text(look.say("manage-leaderboard")),
        # The page has those who have left the server, and Discord's list those on no page.
        dropdown(remove, look.say("remove-a-player"), players),
        member_dropdown(
            remove + NONCE, look.say("remove-another" if players else "remove-a-player")
        ),
        dropdown(page_id(page.query, "unbar"), look.say("let-somebody-back"), barred),
        row(
            button(look.say("back"), page_id(page.query)),
            button(look.say("reset-leaderboard"), page_id(page.query, "reset"), ButtonStyle.danger),
        ),
    )


def really_remove(query: Query, player: str, name: str, look: Look) -> Screen:
    return question(
        look.say("really-remove", name=escaped(name)),
        button(look.say("back"), page_id(query, "manage")),
        button(look.say("remove"), page_id(query, "remove!", player), ButtonStyle.danger),
        button(look.say("remove-and-keep-off"), page_id(query, "bar!", player), ButtonStyle.danger),
    )


def really_reset(query: Query, season: int, look: Look) -> Screen:
    return question(
        look.say("really-reset"),
        button(look.say("back"), page_id(query, "manage")),
        button(look.say("reset"), page_id(query, "reset!", season), ButtonStyle.danger),
    )
