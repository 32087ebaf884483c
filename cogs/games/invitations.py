"""Before the deal: a challenge, a table's lobby, and what is left if nothing comes of either."""

from functools import partial

from discord import ButtonStyle

from cogs.games import rule_sets
from cogs.games.board import repost_button
from cogs.games.seats import names
from cogs.games.table import manage_button
from cogs.ui.look import Look
from cogs.ui.parts import Screen, button, classic, control_id, notice, row, rule, screen, text
from engine.rules import SEATS
from services.steps import Closed
from storage.records import Challenge, Lobby


def challenge(record: Challenge, look: Look) -> Screen:
    invited = f"<@{record.invited}>" if record.invited else "anybody"
    name, rematch = names(record, look)[0], record.first is not None
    decline = button(look.say("decline"), control_id("decline", record.id))
    post = look.say("challenge-post", name=name, invited=invited, rematch=rematch)
    terms = look.say("challenge-terms", clock=record.rules.clock, when=record.expires)
    return classic(
        f"{post}\n-# {terms}",
        button(look.say("accept"), control_id("accept", record.id), ButtonStyle.success),
        decline if record.invited else None,
        button(look.say("cancel"), control_id("cancel", record.id)),
    )


def lobby(record: Lobby, note: str | None, look: Look) -> Screen:
    host, taken, most = (
        record.seat_of(record.people[0]),
        len(record.seats),
        record.rules.rule_set.most_seats,
    )
    who = enumerate(names(record, look))
    seated = look.listed(*(look.say("lobby-seat", name=name, host=n == host) for n, name in who))
    computers, room = taken - len(record.people), taken < most
    computers_id = partial(control_id, "computers", record.id)
    terms = f"-# {look.say('lobby-terms', when=record.expires)}"
    if record.open_at:
        terms = look.say("lobby-waits-for-host", when=record.open_at)
    return screen(
        text(
            look.say("lobby", taken=taken, most=most, names=seated),
            f"-# {look.say('lobby-removals', count=len(record.removed))}"
            if record.removed
            else None,
        ),
        row(
            button(
                look.say("join"), control_id("join", record.id), ButtonStyle.primary, enabled=room
            ),
            button(look.say("leave"), control_id("leave", record.id)),
            rule_sets.rules_button(record.id, look),
        ),
        row(
            button(look.say("add-computer"), computers_id(computers + 1), enabled=room),
            button(look.say("remove-computer"), computers_id(computers - 1)) if computers else None,
        ),
        rule(),
        rule_sets.set_dropdown(record, look),
        text(*rule_sets.summary(record, look)),
        row(
            button(
                look.say("start"),
                control_id("deal", record.id),
                ButtonStyle.success,
                enabled=taken in SEATS,
            ),
            button(look.say("options"), control_id("options", record.id)),
            manage_button(record.id, look),
            repost_button(record.id, note, look),
        ),
        text(note and look.say(note, kind="table"), terms),
    )


def closed(gone: Closed, look: Look) -> Screen:
    message = "lobby-closed" if isinstance(gone.invitation, Lobby) else "challenge-closed"
    name = look.listed(*names(gone.invitation, look))
    return notice(message, look, reason=gone.reason, name=name)
