"""The terms of a game: what a host can choose, and the times that go with each clock."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from msgspec.structs import replace

from engine.rule_sets import DRAWINGS, OWN, RULE_SETS, SWITCHES, RuleSet, own_set
from services.refusals import Refusal, RefusedError
from storage.records import DAY, NO_CLOCK, PER_SEAT, Post, Terms, TurnSeconds


class Pace(NamedTuple):
    turn: timedelta
    reminder: timedelta  # into the turn
    pause: timedelta  # between rounds, unless everybody is ready sooner
    grace: timedelta  # the least that is left of a turn when the bot comes back


CLOCKS = 60, 300, DAY, NO_CLOCK  # that a host can choose
TOURNAMENT_CLOCK: TurnSeconds = 30

_SECOND, _HOUR = timedelta(seconds=1), timedelta(hours=1)
_LAPSE = timedelta(days=30)
PACES: dict[TurnSeconds, Pace] = {
    # Its reminder never comes, since a tournament's tables post nothing.
    TOURNAMENT_CLOCK: Pace(30 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    60: Pace(60 * _SECOND, 30 * _SECOND, 30 * _SECOND, 60 * _SECOND),
    300: Pace(300 * _SECOND, 90 * _SECOND, 60 * _SECOND, 300 * _SECOND),
    # Less than a day's grace, or on a host that restarts daily no turn would ever run out.
    DAY: Pace(24 * _HOUR, 120 * _SECOND, _HOUR, 12 * _HOUR),
    # Nobody's time runs out, but a game that stands still for this long lapses.
    NO_CLOCK: Pace(_LAPSE, 120 * _SECOND, _LAPSE, 12 * _HOUR),
}


class Choice(NamedTuple):
    rule: str  # a field of `Terms`, or of its `rule_set`
    value: str | int | RuleSet


# By the value that a control or a command sends. These sit in old messages.
CHOICES: dict[str, Choice] = {
    **{name: Choice("rule_set", name) for name in (*RULE_SETS, OWN)},
    "per-seat": Choice("target", PER_SEAT),
    "one-round": Choice("target", 0),
    "to-100": Choice("target", 100),
    "to-250": Choice("target", 250),
    **{f"clock-{seconds}": Choice("clock", seconds) for seconds in CLOCKS},
    **{f"{switch}-on": Choice(switch, True) for switch in SWITCHES},
    **{f"{switch}-off": Choice(switch, False) for switch in SWITCHES},
    **{drawing: Choice("drawing", drawing) for drawing in DRAWINGS},
}


def chosen_terms(
    terms: Terms, choices: Iterable[Choice], post: Post, own: RuleSet | None = None
) -> Terms:
    """A token does not last a day, so that clock needs a channel where the bot itself can post."""
    if terms.clock == DAY and not post.bot_present:
        terms = replace(terms, clock=Terms().clock)
    for choice in choices:
        terms = _with(terms, choice, own)
    if terms.clock == DAY and not post.bot_present:
        raise RefusedError(Refusal.NO_DAY_CLOCK)
    return terms


def named_set(name: str, own: RuleSet | None) -> RuleSet:
    if found := own if name == OWN else RULE_SETS[name]:
        return found
    raise RefusedError(Refusal.NO_OWN_RULES)


def _with(terms: Terms, choice: Choice, own: RuleSet | None) -> Terms:
    """A switch that the host has touched stays where they put it, whichever set they choose."""
    rule, value = choice
    if rule in ("drawing", *SWITCHES):
        switched = tuple(dict.fromkeys([*terms.switched, rule]))
        return replace(terms, rule_set=replace(terms.rule_set, **{rule: value}), switched=switched)
    if rule != "rule_set":
        return replace(terms, **{rule: value})
    if isinstance(value, RuleSet):  # a draft, which leaves the switches as they are
        kept = {each: getattr(terms.rule_set, each) for each in ("drawing", *SWITCHES)}
        return replace(terms, rule_set=own_set(replace(value, **kept)))
    kept = {each: getattr(terms.rule_set, each) for each in terms.switched if value != OWN}
    return replace(terms, rule_set=replace(named_set(str(value), own), **kept))
