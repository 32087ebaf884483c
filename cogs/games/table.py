"""A match or a table as the channel sees it. Anybody can read this, so it shows no hand."""

from typing import Literal, TypeAlias

from discord import ButtonStyle

from cogs.games import seats
from cogs.games.board import Extras, claim_button, situation, title
from cogs.games.rule_sets import rules_button
from cogs.ui import story
from cogs.ui.look import Look
from cogs.ui.parts import GREY, Button, Screen, button, classic, control_id, row, rule, screen, text
from storage.modes import Feature
from storage.records import GameRecord, Seated

Call: TypeAlias = Literal["turn", "accepted", "start"]  # why somebody is pinged


def table(record: GameRecord, look: Look) -> Screen:
    game = record.game
    whose = look.say("whose-turn", name=seats.names(record, look)[game.turn], you=False)
    return screen(
        text(title(record, Extras(), look), *seats.seat_lines(record, game, None, look)),
        rule(),
        situation(record, None, look),
        text(f"**{whose}**", story.blocking_warning(game, look), seats.host_line(record, look)),
        row(
            my_hand_button(record, look),
            claim_button(record, None, look),
            *(
                [rules_button(record.id, look), manage_button(record.id, look)]
                if record.has(Feature.LOBBY)
                else []
            ),
        ),
    )


def ping_screen(record: Seated, player: str, call: Call, look: Look) -> Screen:
    words = look.say("ping", call=call, mention=f"<@{player}>", name=seats.names(record, look)[1])
    label = look.say("open-table" if call == "start" else "my-hand")
    return classic(words, button(label, control_id("show", record.id), ButtonStyle.primary))


def replaced_board(show_id: str, look: Look) -> Screen:
    back = button(look.say("play-here"), show_id)
    return screen(text(look.say("board-replaced")), row(back), colour=GREY)


def my_hand_button(record: GameRecord, look: Look) -> Button:
    return button(look.say("my-hand"), control_id("hand", record.id), ButtonStyle.primary)


def manage_button(table_id: str, look: Look) -> Button:
    return button(look.say("manage"), control_id("host", table_id))
