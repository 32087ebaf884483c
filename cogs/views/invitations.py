"""Before the deal: a challenge, a table's lobby, and what is left if nothing comes of either."""

from discord import ButtonStyle, SelectOption

from cogs.views.parts import (
    Screen,
    button,
    control_id,
    countdown,
    dropdown,
    notice,
    row,
    rule,
    screen,
    text,
    wide_rule,
)
from cogs.views.seats import CLOCK_NAMES, names, rules_line
from cogs.views.table import manage_button
from engine.rules import SEATS
from services.steps import Closed
from services.turns import DAY
from storage.records import Challenge, HouseRules, Lobby

ACTION_CARDS = "A 2 makes the next player draw two, a queen skips, an ace reverses."

# What the host's dropdown offers, by its value: the label, and the rule that it sets.
CHOICES: dict[str, tuple[str, str, object]] = {
    "actions-on": ("Action cards on", "action_cards", True),
    "actions-off": ("Action cards off", "action_cards", False),
    "one-round": ("One round", "target", 0),
    "to-100": ("First to 100", "target", 100),
    "to-250": ("First to 250", "target", 250),
    **{
        f"clock-{s}": (f"{name.capitalize()} a turn", "clock", s) for s, name in CLOCK_NAMES.items()
    },
}

_FATES = {
    "lapsed": "has lapsed",
    "declined": "was declined",
    "cancelled": "was cancelled",
    "replaced": "was replaced by a new one",
}


def challenge(record: Challenge) -> Screen:
    whom = f"<@{record.invited}>" if record.invited else "anybody"
    to_what = "Crazy Eights" if record.first is None else "a rematch"
    return screen(
        text(
            f"**{names(record)[0]}** challenges {whom} to {to_what}!",
            f"-# {_clock(record.rules)} The challenge lapses {countdown(record.expires)}.",
        ),
        row(
            button("Accept", control_id("accept", record.id), ButtonStyle.success),
            button("Decline", control_id("decline", record.id)) if record.invited else None,
            button("Cancel", control_id("cancel", record.id)),
        ),
    )


def lobby(record: Lobby) -> Screen:
    rules, host = record.rules, record.seat_of(record.people[0])
    seated = [f"**{name}**{' (host)' * (n == host)}" for n, name in enumerate(names(record))]
    computers, room = len(record.seats) - len(record.people), len(record.seats) < max(SEATS)
    options = [
        SelectOption(label=label, value=value)
        for value, (label, field, choice) in CHOICES.items()
        if getattr(rules, field) != choice and (choice != DAY or record.post.bot_present)
    ]

    def computers_id(wanted: int) -> str:
        return control_id("computers", record.id, wanted)

    return screen(
        text(
            f"## Crazy Eights table\n{len(record.seats)} of {max(SEATS)} seats: "
            + ", ".join(seated)
        ),
        row(
            button("Join", control_id("join", record.id), ButtonStyle.primary, enabled=room),
            button("Leave", control_id("leave", record.id)),
        ),
        text("-# A computer plays as Classic."),  # and keeps the rows a double tap apart
        row(
            button("Add computer", computers_id(computers + 1), enabled=room),
            button("Remove one", computers_id(computers - 1)) if computers else None,
        ),
        rule(),
        text(
            f"{rules_line(rules)}. {_clock(rules)}",
            f"-# {ACTION_CARDS}" if rules.action_cards else None,
        ),
        dropdown(control_id("rules", record.id), "Change the rules (host)", options),
        row(
            button(
                "Start",
                control_id("deal", record.id),
                ButtonStyle.success,
                enabled=len(record.seats) in SEATS,
            ),
            manage_button(record.id),
        ),
        # Last, so that a second tap on Rematch lands here and not on Start.
        wide_rule(),
        text(f"-# The host starts it. Left idle, it lapses {countdown(record.expires)}."),
    )


def closed(gone: Closed) -> Screen:
    invitation, reason = gone
    if isinstance(invitation, Lobby):
        fate = "has lapsed" if reason == "lapsed" else "is closed"
        return notice(f"This table {fate}. `/crazy8 table` opens another.")
    if reason == "erased":
        return notice("This challenge was withdrawn.")
    return notice(f"The challenge from **{names(invitation)[0]}** {_FATES[reason]}.")


def _clock(rules: HouseRules) -> str:
    return f"{CLOCK_NAMES[rules.clock].capitalize()} a turn."
