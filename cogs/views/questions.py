"""What a board asks before it acts."""

from discord import ButtonStyle

from cogs.views.board import redraw_button
from cogs.views.hand import naming_suit
from cogs.views.parts import Screen, button, control_id, question
from cogs.views.words import category_name, counted
from engine import rules
from engine.cards import Card
from storage.records import GameRecord


def which_suit(record: GameRecord, seat: int, eight: Card) -> Screen:
    seen = rules.observe(record.replay(), seat)
    who = "They hold" if len(record.seats) == 2 else "The smallest other hand is"
    return naming_suit(
        control_id("suit", record.id, record.turn_number, eight),
        seen.hand,
        eight,
        f"{who} {counted(seen.opponent_cards, 'card')}.",
        redraw_button(record, "Back"),
    )


def really_resign(record: GameRecord) -> Screen:
    label, action, words = "Resign", "resign!", "**Resign?** It counts as a loss."
    if record.mode == "practice":
        words = "**Resign?** It is only practice."
    elif record.mode == "table":
        label, action = "Leave", "quit!"
        words = "**Leave?** Classic takes your seat for good, and you come last."
    confirm = button(label, control_id(action, record.id), ButtonStyle.danger)
    return question(words, redraw_button(record, "Keep playing"), confirm)


def really_hint(record: GameRecord) -> Screen:
    return question(
        "**Take a hint?** A win then adds to your Wins, but not to the leaderboard or your streak.",
        redraw_button(record, "Back"),
        button(
            "Show Hint", control_id("hint!", record.id, record.turn_number), ButtonStyle.primary
        ),
    )


def really_change_level(record: GameRecord, wanted: str) -> Screen:
    return question(
        f"**You have a game in progress against {category_name(record.category)}.** To play "
        f"{category_name(wanted)} you must resign it, which is a loss.",
        redraw_button(record, "Resume"),
        button(
            "Resign and start anew", control_id("switch", record.id, wanted), ButtonStyle.danger
        ),
    )
