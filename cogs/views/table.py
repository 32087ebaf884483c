"""A match or a table as the channel sees it. Anybody can read this, so it shows no hand."""

from discord import ButtonStyle

from cogs.views import seats, story
from cogs.views.board import claim_button, piles, turn_heading
from cogs.views.parts import Button, Look, Screen, button, control_id, row, rule, screen, text
from cogs.views.pictures import top_card
from storage.records import GameRecord

_TURNS_TOLD = 3


def table(record: GameRecord, look: Look) -> Screen:
    game, who = record.replay(), seats.names(record)
    return screen(
        text(*seats.seat_lines(record, game, None, look)),
        rule(),
        top_card(
            look,
            game.pile[-1],
            game.suit,
            turn_heading(record, game, None),
            story.as_lines(story.latest(game, who, _TURNS_TOLD)),
            story.blocking_warning(game),
            piles(game),
            f"-# {seats.clock_line(record, game, None)}",
        ),
        rule(),
        text(f"-# {seats.title(record)}"),
        row(
            my_hand_button(record),
            claim_button(record) if record.clock == "overdue" else None,
            manage_button(record.id) if record.mode == "table" else None,
        ),
    )


def your_turn(record: GameRecord, player: str) -> Screen:
    return _ping(record, f"<@{player}> it is your turn.")


def accepted(record: GameRecord, player: str) -> Screen:
    return _ping(record, f"<@{player}> {seats.names(record)[1]} accepted your challenge.")


def my_hand_button(record: GameRecord, action: str = "hand") -> Button:
    return button("My hand", control_id(action, record.id), ButtonStyle.primary)


def manage_button(table_id: str) -> Button:
    return button("Manage", control_id("host", table_id))


def _ping(record: GameRecord, words: str) -> Screen:
    return screen(text(words), row(my_hand_button(record, "board")))
