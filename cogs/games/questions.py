"""What a board, or a table's Manage panel, asks before it acts."""

from discord import ButtonStyle, SelectOption

from cogs.games.board import redraw_button
from cogs.games.seats import names, plain_names
from cogs.ui.hand import naming_suit
from cogs.ui.look import Look
from cogs.ui.parts import Screen, button, control_id, dropdown, question, row, screen, text
from engine import rules
from engine.cards import Card
from services.games.playing import claimant
from storage.modes import Feature
from storage.records import GameRecord, Lobby


def which_suit(record: GameRecord, seat: int, wild: Card, look: Look) -> Screen:
    seen = rules.observe(record.game, seat)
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


def panel(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    others = [
        SelectOption(label=name, value=seat.player)
        for seat, name in zip(table.seats, plain_names(table.seats, look.language), strict=True)
        if seat.player and seat.player != viewer and seat.player in table.people
    ]
    return screen(
        text(look.say("manage-table", others=len(others), lobby=isinstance(table, Lobby))),
        dropdown(control_id("unseat", table.id), look.say("remove-a-player"), others),
        row(button(look.say("close-table"), control_id("close", table.id), ButtonStyle.danger)),
    )


def really_remove(table: Lobby | GameRecord, player: str, look: Look) -> Screen:
    seat = table.seat_of(player)  # they may have left meanwhile
    name = f"<@{player}>" if seat is None else names(table, look)[seat]
    return question(
        look.say("really-unseat", name=name),
        button(look.say("back"), control_id("panel", table.id)),
        button(look.say("remove"), control_id("unseat!", table.id, player), ButtonStyle.danger),
    )


def really_close(table: Lobby | GameRecord, viewer: str, look: Look) -> Screen:
    playing = isinstance(table, GameRecord) and viewer in table.people and claimant(table) is None
    return question(
        look.say("really-close", playing=playing),
        button(look.say("back"), control_id("panel", table.id)),
        button(look.say("close-it"), control_id("close!", table.id), ButtonStyle.danger),
    )
