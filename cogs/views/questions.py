"""What a board asks before it acts."""

from discord import ButtonStyle

from cogs.views.board import redraw_button
from cogs.views.hand import naming_suit
from cogs.views.look import Look
from cogs.views.parts import Screen, button, control_id, question
from engine import rules
from engine.cards import Card
from services.games import claimant
from storage.modes import Feature
from storage.records import GameRecord


def which_suit(record: GameRecord, seat: int, wild: Card, look: Look) -> Screen:
    seen = rules.observe(record.replay(), seat)
    others = look.say("others-hold", seats=len(record.seats), count=seen.opponent_cards)
    custom_id = control_id("suit", record.id, record.turn_number, wild)
    back = redraw_button(record, look.say("back"))
    return naming_suit(custom_id, seen.hand, wild, others, back, look)


def really_resign(record: GameRecord, look: Look) -> Screen:
    if record.has(Feature.RESIGN):
        words = look.say("really-resign", counted=record.has(Feature.COUNTED))
        label, action = look.say("resign"), "resign!"
    else:
        words = look.say("really-leave", last=claimant(record) is not None)
        if record.tournament and claimant(record) is None:
            words += f" {look.say('leaving-scores-nothing')}"
        label, action = look.say("leave"), "quit!"
    confirm = button(label, control_id(action, record.id), ButtonStyle.danger)
    return question(words, redraw_button(record, look.say("keep-playing")), confirm)


def really_hint(record: GameRecord, look: Look) -> Screen:
    confirm = control_id("hint!", record.id, record.turn_number)
    return question(
        look.say("really-hint"),
        redraw_button(record, look.say("back")),
        button(look.say("show-hint"), confirm, ButtonStyle.primary),
    )


def really_change_level(record: GameRecord, wanted: str, look: Look) -> Screen:
    now, other = (look.say("category", category=level) for level in (record.category, wanted))
    return question(
        look.say("really-change-level", level=now, wanted=other),
        redraw_button(record, look.say("resume")),
        button(look.say("start-anew"), control_id("switch", record.id, wanted), ButtonStyle.danger),
    )
