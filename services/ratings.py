"""Ratings for games between people."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from storage.records import NEWCOMERS_RATING, SETTLED_OPPONENTS, Rating

# Luck decides most single games, so one result moves a rating only a little.
_NEWCOMER = Rating(mu=NEWCOMERS_RATING, sigma=100.0)
_MODEL = PlackettLuce(mu=_NEWCOMER.mu, sigma=_NEWCOMER.sigma, beta=250.0, tau=3.0)


class Finisher(NamedTuple):
    rating: Rating | None
    place: int


def rate(own: Finisher, others: dict[str, Finisher]) -> Rating:
    """One player's rating after a game against others, who are given by their tags."""
    field: Sequence[Finisher] = [own, *others.values()]
    before = [finisher.rating or _NEWCOMER for finisher in field]
    teams = [[_MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    (after,), *_ = _MODEL.rate(teams, [finisher.place for finisher in field])
    opponents = tuple(dict.fromkeys([*before[0].opponents, *others]))[:SETTLED_OPPONENTS]
    return Rating(after.mu, after.sigma, before[0].games + 1, opponents)
