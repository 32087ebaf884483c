"""The rule sets that a table can choose. To add one, list it here and name it in the catalogue."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engine.cards import DECK, EIGHT, Card

Rank: TypeAlias = Annotated[int, Meta(ge=2, le=14)]

JACK, QUEEN, ACE = 11, 12, 14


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
    # The switches, which a host can set with any rule set.
    draw_until_fit: bool = False
    runs: bool = False
    last_card: bool = False

    @property
    def deck(self) -> list[Card]:
        return [card for card in DECK if card.rank >= self.lowest_rank]

    @property
    def wild_ranks(self) -> list[int]:
        """All that can be wild for somebody."""
        return [ACE, *range(2, self.wild + 1)] if self.countdown else [self.wild]

    @property
    def actions(self) -> dict[int, str]:
        """By rank, the name of its action."""
        return {rank: action for action in ACTIONS if (rank := getattr(self, action))}


ACTIONS = "take_two", "skip", "reverse", "go_again"
SWITCHES = "draw_until_fit", "runs", "last_card"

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
            last_card=True,
        ),
        RuleSet("countdown", most_seats=5, hand_size=8, countdown=True, take_two=2, skip=JACK),
    ]
}
