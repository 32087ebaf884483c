"""A table's rules: in a line, as a page, and as the host's choices. All come from its `RuleSet`."""

from discord import ButtonStyle, SelectOption

from cogs.ui.look import Look
from cogs.ui.parts import Button, Item, Screen, button, control_id, dropdown, row, screen, text
from engine.rule_sets import PLAIN, RULE_SETS, SWITCHES
from engine.rules import SEATS, Observation, Rules
from services.games.terms import CHOICES, DAY, Choice
from storage.records import Lobby, Seated, Terms

_MARKS = {"wild": "🃏", "take_two": "➕", "skip": "🚫", "reverse": "🔄", "go_again": "⭐"}


def marks(seen: Observation) -> dict[int, str]:
    """By rank, the emoji for what it does. The plain game has nothing to learn, and so none."""
    return {rank: _MARKS[role] for rank, role in _roles(seen).items()}


def legend(seen: Observation, look: Look) -> str | None:
    """What the marks on a hand mean."""
    held = {card.rank for card in seen.hand}
    meanings = [
        look.marked(_MARKS[role], look.say("legend", role=role, rank=rank))
        for rank, role in _roles(seen).items()
        if rank in held
    ]
    return f"-# {look.dotted(*meanings)}" if meanings else None


def _roles(seen: Observation) -> dict[int, str]:
    rule_set = seen.rules.rule_set
    actions = rule_set.actions if len(seen.hand) > 1 else {}  # a last card has none
    return {} if rule_set.name == PLAIN.name else actions | {seen.wild: "wild"}


def summary(lobby: Lobby, look: Look) -> tuple[str, str]:
    """What the set is, and then the options."""
    rule_set, clock = lobby.rules.rule_set, lobby.rules.clock
    switches = (look.say("switch", switch=each) for each in SWITCHES if getattr(rule_set, each))
    length = look.say("plays-to", target=lobby.rules.target if lobby.target else 0)
    turn = look.say("option", rule="clock", clock=clock)
    options = look.dotted(None if rule_set.countdown else length, turn, *switches)
    return look.say("rule-set-in-a-line", rules=rule_set.name), f"-# {options}"


def rules_button(table_id: str, look: Look) -> Button:
    return button(look.say("rules"), control_id("house", table_id))


def rules_page(table: Seated, look: Look) -> Screen:
    seats = max(len(table.seats), min(SEATS))
    return screen(explained(table.rules, seats, seats, table.target, look))


def explained(rules: Terms, fewest: int, most: int, target: int, look: Look) -> Item | None:
    """For a game of `fewest` to `most` seats."""
    rule_set = rules.rule_set
    dealt, between_two = (Rules(seats, rule_set).hand_size for seats in (most, fewest))
    wild = "rules-countdown" if rule_set.countdown else "rules-wild"
    lines = [
        look.say("rules-deal", deck=len(rule_set.deck), rank=rule_set.lowest_rank, count=dealt),
        look.say("rules-deal-for-two", count=between_two) if between_two != dealt else None,
        look.say("rules-turn"),
        look.marked(
            _MARKS["wild"], look.say(wild, rank=rule_set.wild, on_wild=rule_set.wild_on_wild)
        ),
        *(
            look.marked(_MARKS[action], look.say("rules-action", action=action, rank=rank))
            for rank, action in rule_set.actions.items()
        ),
        *(
            look.marked("☑️", look.say("rules-switch", switch=switch))
            for switch in SWITCHES
            if getattr(rule_set, switch)
        ),
        look.say("rules-actions-in-a-run") if rule_set.runs and rule_set.actions else None,
        look.say("rules-going-out") if rule_set.countdown else None,
        look.marked("🏁", look.say("rules-points", target=target)) if target else None,
    ]
    heading = f"### {look.say('rule-set', rules=rule_set.name)}"
    return text(heading, *lines, f"-# {look.say('rules-clock', clock=rules.clock)}")


def set_dropdown(lobby: Lobby, look: Look) -> Item | None:
    options = [
        SelectOption(
            label=look.say("rule-set", rules=name),
            description=look.say("rule-set-in-a-line", rules=name),
            value=name,
            default=name == lobby.rules.rule_set.name,
        )
        for name in RULE_SETS
    ]
    return dropdown(control_id("rules", lobby.id), look.say("rules"), options)


def options_panel(lobby: Lobby, look: Look) -> Screen:
    rules = lobby.rules

    def switch(name: str) -> Button:
        on = getattr(rules.rule_set, name)
        custom_id = control_id("option", lobby.id, f"{name}-{'off' if on else 'on'}")
        style = ButtonStyle.success if on else ButtonStyle.secondary
        return button(look.say("switch-button", switch=name, on=on), custom_id, style)

    def picker(rule: str) -> Item | None:
        options = [
            SelectOption(
                label=look.say("option", rule=rule, length=value, clock=choice.value),
                value=value,
                default=choice == Choice(rule, getattr(rules, rule)),
            )
            for value, choice in CHOICES.items()
            if choice.rule == rule and (choice.value != DAY or lobby.post.bot_present)
        ]
        return dropdown(control_id("pick", lobby.id, rule), look.say("options"), options)

    return screen(
        text(f"## {look.say('options')}"),
        *(
            item
            for name in SWITCHES
            for item in (row(switch(name)), text(f"-# {look.say('rules-switch', switch=name)}"))
        ),
        None if rules.rule_set.countdown else picker("target"),
        picker("clock"),
    )
