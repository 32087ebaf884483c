"""A match or a table as the channel sees it. Anybody can read this, so it shows no hand."""

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.board import claim_button, piles, turn_heading
from cogs.views.look import Look
from cogs.views.parts import Button, Screen, button, control_id, row, rule, screen, text
from cogs.views.pictures import top_card
from storage.modes import Feature
from storage.records import GameRecord

_TURNS_TOLD = 3


def table(record: GameRecord, look: Look) -> Screen:
    game, who = record.replay(), seats.names(record, look)
    return screen(
        text(*seats.seat_lines(record, game, None, look)),
        rule(),
        top_card(
            look,
            game.pile[-1],
            game.suit,
            turn_heading(record, game, None, look),
            story.as_lines(story.latest(game.history, _TURNS_TOLD, who, None, look)),
            story.blocking_warning(game, look),
            piles(game, look),
            f"-# {seats.clock_line(record, game, None, look)}",
        ),
        rule(),
        text(f"-# {seats.title(record, look)}"),
        row(
            my_hand_button(record, look),
            claim_button(record, look),
            manage_button(record.id, look) if record.has(Feature.LOBBY) else None,
        ),
    )


def ping(record: GameRecord, player: str, look: Look, *, reminder: bool) -> Screen:
    message = "ping-your-turn" if reminder else "ping-accepted"
    words = look.say(message, mention=f"<@{player}>", name=seats.names(record, look)[1])
    return screen(text(words), row(my_hand_button(record, look, "board")))


def my_hand_button(record: GameRecord, look: Look, action: str = "hand") -> Button:
    return button(look.say("my-hand"), control_id(action, record.id), ButtonStyle.primary)


def manage_button(table_id: str, look: Look) -> Button:
    return button(look.say("manage"), control_id("host", table_id))
