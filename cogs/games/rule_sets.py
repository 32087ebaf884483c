"""A table's rules: as marks on cards, in a line and as a page. All come from its `RuleSet`."""

from collections.abc import Callable
from functools import partial

from discord import SelectOption

from cogs.ui import phone
from cogs.ui.look import Look
from cogs.ui.parts import (
    Button,
    Item,
    Screen,
    button,
    control_id,
    dropdown,
    paging,
    row,
    screen,
    text,
)
from engine.rule_sets import OWN, PLAIN, RULE_SETS, SWITCHES, RuleSet
from engine.rules import SEATS, Observation
from storage.records import GameRecord, Lobby, Seated

MARKS = {"wild": "🃏", "take_two": "➕", "skip": "🚫", "reverse": "🔄", "go_again": "⭐"}


def marks(seen: Observation) -> dict[int, str]:
    """By rank, the emoji for what it does. The plain game has nothing to learn, and so none."""
    return {rank: MARKS[role] for rank, role in _roles(seen).items()}


def legend(seen: Observation, look: Look) -> str | None:
    """What the marks on a hand mean."""
    held = {card.rank for card in seen.hand}
    meanings = [
        look.marked(MARKS[role], look.say("legend", role=role, rank=rank))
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
    rule_set = lobby.rules.rule_set
    switches = [look.say("switch", switch=each) for each in SWITCHES if getattr(rule_set, each)]
    if rule_set.drawing != PLAIN.drawing:
        switches.insert(0, look.say("drawing", drawing=rule_set.drawing))
    length = look.say("plays-to", target=lobby.rules.target if lobby.target else 0)
    turn = look.say("pace", clock=lobby.rules.clock)
    options = look.dotted(None if rule_set.countdown else length, turn, *switches)
    return in_a_line(rule_set, max(len(lobby.seats), min(SEATS)), look), f"-# {options}"


def in_a_line(rule_set: RuleSet, seats: int, look: Look) -> str:
    if rule_set.name != OWN:
        return look.say("rule-set-in-a-line", rules=rule_set.name)
    roles = {rule_set.wild: "wild"} | rule_set.actions
    return look.dotted(
        look.say("own-deck", count=len(rule_set.deck)),
        look.say("own-hand", count=rule_set.cards_each(seats)),
        *(look.say("own-role", role=role, rank=rank) for rank, role in roles.items()),
        None if rule_set.wild_on_wild else look.say("own-wild-on-wild", on=False),
    )


def rules_button(table_id: str, look: Look) -> Button:
    return button(look.say("rules"), control_id("house", table_id))


def rules_page(table: Seated, page: int, look: Look) -> Screen:
    seats = max(len(table.seats), min(SEATS))
    clock = None if isinstance(table, GameRecord) and not table.post else table.rules.clock
    paragraphs = explained(table.rules.rule_set, seats, seats, table.target, clock, look)
    return paged(paragraphs, page, partial(control_id, "house-page", table.id), look)


def paged(paragraphs: list[str], page: int, id_of: Callable[[int], str], look: Look) -> Screen:
    """The rules may have got shorter since a page's button was made."""
    pages = phone.pages(paragraphs)
    page = min(page, len(pages) - 1)
    return screen(text(*pages[page]), row(*paging(page, len(pages), id_of, look)))


def explained(
    rule_set: RuleSet, fewest: int, most: int, target: int, clock: int | None, look: Look
) -> list[str]:
    """Its paragraphs, for a game of `fewest` to `most` seats."""
    dealt, between_two = rule_set.cards_each(most), rule_set.cards_each(fewest)
    wild = "rules-countdown" if rule_set.countdown else "rules-wild"
    paragraphs = [
        f"### {look.say('rule-set', rules=rule_set.name)}",
        look.say("rules-deal", deck=len(rule_set.deck), rank=rule_set.lowest_rank, count=dealt),
        look.say("rules-deal-for-two", count=between_two) if between_two != dealt else None,
        f"{look.say('rules-turn')} {look.say('rules-drawing', drawing=rule_set.drawing)}",
        look.marked(
            MARKS["wild"], look.say(wild, rank=rule_set.wild, on_wild=rule_set.wild_on_wild)
        ),
        *(
            look.marked(MARKS[action], look.say("rules-action", action=action, rank=rank))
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
        None if clock is None else f"-# {look.say('rules-clock', clock=clock)}",
    ]
    return list(filter(None, paragraphs))


def set_dropdown(lobby: Lobby, look: Look) -> Item | None:
    options = [
        SelectOption(
            label=look.say("rule-set", rules=name),
            description=look.say("rule-set-in-a-line", rules=name),
            value=name,
            default=name == lobby.rules.rule_set.name,
        )
        for name in (*RULE_SETS, OWN)
    ]
    return dropdown(control_id("rules", lobby.id), look.say("rules"), options)
