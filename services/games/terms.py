"""The terms of a game: what a host can choose, and the times that go with each clock."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from msgspec.structs import replace

from engine.rule_sets import RULE_SETS, SWITCHES, RuleSet
from services.refusals import Refusal, RefusedError
from storage.records import PER_SEAT, Post, Terms, TurnSeconds


class Pace(NamedTuple):
    turn: timedelta
    reminder: timedelta  # into the turn
    pause: timedelta  # between rounds, unless everybody is ready sooner
    grace: timedelta  # the least that is left of a turn when the bot comes back


DAY: TurnSeconds = 86400
CLOCKS = 60, 300, DAY  # that a host can choose
TOURNAMENT_CLOCK: TurnSeconds = 30

_SECOND, _HOUR = timedelta(seconds=1), timedelta(hours=1)
PACES: dict[TurnSeconds, Pace] = {
    # Its reminder never comes, since a tournament's tables post nothing.
    TOURNAMENT_CLOCK: Pace(30 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    60: Pace(60 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    300: Pace(300 * _SECOND, 90 * _SECOND, 60 * _SECOND, 300 * _SECOND),
    # Less than a day's grace, or on a host that restarts daily no turn would ever run out.
    DAY: Pace(24 * _HOUR, 120 * _SECOND, _HOUR, 12 * _HOUR),
}


class Choice(NamedTuple):
    rule: str  # a field of `Terms`, or a switch
    value: str | int


# By the value that a control or a command sends. These sit in old messages.
CHOICES = {
    **{name: Choice("rule_set", name) for name in RULE_SETS},
    "per-seat": Choice("target", PER_SEAT),
    "one-round": Choice("target", 0),
    "to-100": Choice("target", 100),
    "to-250": Choice("target", 250),
    **{f"clock-{seconds}": Choice("clock", seconds) for seconds in CLOCKS},
    **{f"{switch}-on": Choice(switch, True) for switch in SWITCHES},
    **{f"{switch}-off": Choice(switch, False) for switch in SWITCHES},
}


def chosen_rules(rules: Terms, choices: Iterable[Choice], post: Post) -> Terms:
    """A token does not last a day, so that clock needs a channel where the bot itself can post."""
    if rules.clock == DAY and not post.bot_present:
        rules = replace(rules, clock=Terms().clock)
    for rule, value in choices:
        if rule == "rule_set":
            rules = replace(rules, rule_set=_switched_to(RULE_SETS[str(value)], rules.rule_set))
        elif rule in SWITCHES:
            rules = replace(rules, rule_set=replace(rules.rule_set, **{rule: value}))
        else:
            rules = replace(rules, **{rule: value})
    if rules.clock == DAY and not post.bot_present:
        raise RefusedError(Refusal.NO_DAY_CLOCK)
    return rules


def _switched_to(new: RuleSet, old: RuleSet) -> RuleSet:
    """A switch that the host has moved from its set's own position stays where they put it."""
    usual = RULE_SETS.get(old.name, old)
    moved = (each for each in SWITCHES if getattr(old, each) != getattr(usual, each))
    return replace(new, **{each: getattr(old, each) for each in moved})
