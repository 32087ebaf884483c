"""The rule sets that a table can choose, and the check of one that a host has made.

To add one, list it here and name it in the catalogue.
"""

from itertools import takewhile
from typing import Annotated, Literal, TypeAlias, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.cards import DECK, EIGHT, Card

Rank: TypeAlias = Annotated[int, Meta(ge=2, le=14)]
Drawing: TypeAlias = Literal["at_will", "one_a_turn", "until_fit"]

JACK, QUEEN, ACE = 11, 12, 14
OWN = "own"  # the name of any set that a host has made
_FEWEST_TO_DRAW = 6  # cards, after the deal


class RuleSet(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a game differs from the plain one. Games store this, so a default must never change."""

    name: str
    lowest_rank: Rank = 2  # in the deck
    most_seats: int = 8
    hand_size: int | None = None  # None: by the number of seats
    wild: Rank = EIGHT
    wild_on_wild: bool = True
    countdown: bool = False  # each player's wild rank drops by one whenever they go out
    # The rank that has each action.
    take_two: Rank | None = None
    skip: Rank | None = None
    reverse: Rank | None = None
    go_again: Rank | None = None
    # What a host can set with any rule set.
    drawing: Drawing = "at_will"
    runs: bool = False
    last_card: bool = False

    @property
    def deck(self) -> list[Card]:
        return [card for card in DECK if card.rank >= self.lowest_rank]

    def cards_each(self, seats: int) -> int:
        return self.hand_size or (7 if seats == 2 else 5 if seats <= 6 else 4)

    @property
    def wild_ranks(self) -> list[int]:
        """All that can be wild for somebody."""
        return [ACE, *range(2, self.wild + 1)] if self.countdown else [self.wild]

    @property
    def actions(self) -> dict[int, str]:
        """By rank, the name of its action."""
        return {rank: action for action in ACTIONS if (rank := getattr(self, action))}


ACTIONS = "take_two", "skip", "reverse", "go_again"
DRAWINGS: tuple[Drawing, ...] = get_args(Drawing)
SWITCHES = "runs", "last_card"

PLAIN = RuleSet("plain")
ACTION = RuleSet("action", take_two=2, skip=QUEEN, reverse=ACE)

RULE_SETS = {
    each.name: each
    for each in [
        PLAIN,
        ACTION,
        RuleSet(
            "mau-mau",
            lowest_rank=7,
            most_seats=5,
            hand_size=5,
            wild=JACK,
            wild_on_wild=False,
            take_two=7,
            skip=8,
            drawing="one_a_turn",
            last_card=True,
        ),
        RuleSet(
            "pesten",
            most_seats=6,
            hand_size=7,
            wild=JACK,
            take_two=2,
            skip=8,
            reverse=ACE,
            go_again=7,
            drawing="one_a_turn",
            last_card=True,
        ),
        RuleSet("countdown", most_seats=5, hand_size=8, countdown=True, take_two=2, skip=JACK),
    ]
}


def own_set(draft: RuleSet) -> RuleSet:
    """The draft as a host's own set, with as many seats as leave a few cards to draw."""
    to_deal = len(draft.deck) - 1 - _FEWEST_TO_DRAW
    seats = takewhile(lambda seats: seats * draft.cards_each(seats) <= to_deal, range(2, 9))
    return replace(draft, name=OWN, most_seats=max(seats), countdown=False)


def clash(draft: RuleSet) -> tuple[int, list[str]] | None:
    """A rank that has several roles, or one role but no card in the deck, with those roles."""
    roles: dict[int, list[str]] = {}
    for role in "wild", *ACTIONS:
        if rank := getattr(draft, role):
            roles.setdefault(rank, []).append(role)
    clashing = (each for each in roles.items() if each[1][1:] or each[0] < draft.lowest_rank)
    return next(clashing, None)
