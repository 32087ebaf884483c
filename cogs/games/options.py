"""The host's private panels: a lobby's options, and the form for a set of their own."""

from collections.abc import Sequence
from typing import Any

from discord import ButtonStyle, SelectOption

from cogs.games.rule_sets import MARKS
from cogs.ui.look import Look
from cogs.ui.parts import (
    AMBER,
    BLUE,
    Button,
    Item,
    Screen,
    button,
    control_id,
    dropdown,
    row,
    screen,
    text,
)
from engine.rule_sets import ACTIONS, OWN, SWITCHES, RuleSet, clash, own_set
from services.games.terms import CHOICES, Choice
from storage.records import DAY, Lobby, Seated

_RANKS = range(2, 15)
# What the form can change. A draft is written as one digit for each, so never reorder them.
_FIELDS: dict[str, Sequence[int | None]] = {
    "lowest_rank": (2, 7),
    "hand_size": (None, *range(3, 9)),
    "wild": _RANKS,
    **dict.fromkeys(ACTIONS, (None, *_RANKS)),
    "wild_on_wild": (False, True),
}


def panel(lobby: Lobby, look: Look) -> Screen:
    terms, rule_set = lobby.rules, lobby.rules.rule_set

    def switch(name: str) -> Button:
        on = getattr(rule_set, name)
        custom_id = control_id("option", lobby.id, f"{name}-{'off' if on else 'on'}")
        style = ButtonStyle.success if on else ButtonStyle.secondary
        return button(look.say("switch-button", switch=name, on=on), custom_id, style)

    def label(value: str, choice: Choice) -> str:
        if choice.rule == "target":
            return look.say("length", length=value)
        if choice.rule == "clock":
            return look.say("pace", clock=int(value.removeprefix("clock-")))
        return look.say("drawing", drawing=value)

    def picker(rule: str, chosen: object) -> Item | None:
        options = [
            SelectOption(label=label(value, choice), value=value, default=choice.value == chosen)
            for value, choice in CHOICES.items()
            if choice.rule == rule
            if choice.value != DAY or lobby.post.bot_present
        ]
        return dropdown(control_id("pick", lobby.id, rule), look.say("options"), options)

    own = button(look.say("make-your-own"), control_id("own", lobby.id, pack(rule_set)))
    return screen(
        text(f"## {look.say('options')}"),
        None if rule_set.countdown else picker("target", terms.target),
        picker("clock", terms.clock),
        picker("drawing", rule_set.drawing),
        *(
            item
            for name in SWITCHES
            for item in (row(switch(name)), text(f"-# {look.say('rules-switch', switch=name)}"))
        ),
        None if rule_set.countdown else row(own),
    )


def own_rules(draft: RuleSet, lobby: Seated, look: Look) -> Screen:
    def change_id(field: str, *value: object) -> str:
        return control_id("own!", lobby.id, pack(draft), field, *value)

    def picker(field: str) -> Item | None:
        options = []
        for number, value in enumerate(_FIELDS[field]):
            chosen = value == getattr(draft, field)
            label = _label(field, value, look, in_full=chosen)
            options.append(SelectOption(label=label, value=f"{number:x}", default=chosen))
        return dropdown(change_id(field), look.say("options"), options)

    fault, on = _fault(draft, len(lobby.seats), look), draft.wild_on_wild
    return screen(
        text(
            f"### {look.say('rule-set', rules=OWN)}",
            look.marked("⚠️", f"**{fault}** {look.say('own-not-yet')}") if fault else None,
        ),
        *map(picker, list(_FIELDS)[:-1]),
        row(button(look.say("own-wild-on-wild", on=on), change_id("wild_on_wild", int(not on)))),
        row(
            button(
                look.say("done"),
                control_id("options!", lobby.id),
                ButtonStyle.success,
                enabled=not fault,
            )
        ),
        colour=AMBER if fault else BLUE,
    )


def pack(draft: RuleSet) -> str:
    return "".join(f"{values.index(getattr(draft, field)):x}" for field, values in _FIELDS.items())


def unpack(digits: str) -> RuleSet:
    changes = (change(*each) for each in zip(_FIELDS, digits, strict=True))
    return RuleSet(OWN, **{field: value for each in changes for field, value in each.items()})


def change(field: str, digit: str) -> dict[str, Any]:
    return {field: _FIELDS[field]["0123456789abcd".index(digit)]}


def _label(field: str, value: int | None, look: Look, *, in_full: bool) -> str:
    """A closed dropdown shows only its choice, which must then say what it is for."""
    if field == "lowest_rank":
        return look.say("own-deck", count=len(RuleSet(OWN, lowest_rank=value or 2).deck))
    if field == "hand_size":
        return look.say("own-hand", count=value or 0)
    if in_full:
        return look.marked(MARKS[field], look.say("own-role", role=field, rank=value or 0))
    return look.say("rank-name", rank=value or 0)


def _fault(draft: RuleSet, seated: int, look: Look) -> str | None:
    if found := clash(draft):
        rank, (role, *others) = found
        first = look.say("own-role", role=role, rank=rank)
        if others:
            second = look.say("own-role", role=others[0], rank=rank)
            return look.say("own-clash", first=first, second=second)
        return look.say("own-not-in-the-deck", first=first)
    most = own_set(draft).most_seats
    return look.say("own-too-few-seats", most=most, count=seated) if seated > most else None
