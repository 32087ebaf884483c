"""Ratings for games between people."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryPart

from engine.rules import SEATS
from storage.records import NEWCOMERS_RATING, SETTLED_OPPONENTS, Rating

# Luck decides most single games, so one result moves a rating only a little.
_NEWCOMER = Rating(mu=NEWCOMERS_RATING, sigma=100.0)
# A table counts as the mean of a match against each of the others, so first place gains what last
# loses. Plackett-Luce orders players as well, but takes twice as much from the last of eight as it
# gives the first. Between two players they are the same.
MODEL = BradleyTerryPart(_NEWCOMER.mu, _NEWCOMER.sigma, beta=250.0, tau=3.0, window_size=max(SEATS))


class Finisher(NamedTuple):
    rating: Rating | None
    place: int


def rate(own: Finisher, others: dict[str, Finisher]) -> Rating:
    """One player's rating after a game against others, who are given by their tags."""
    field: Sequence[Finisher] = [own, *others.values()]
    before = [finisher.rating or _NEWCOMER for finisher in field]
    teams = [[MODEL.rating(rating.mu, rating.sigma)] for rating in before]
    (after,), *_ = MODEL.rate(teams, [finisher.place for finisher in field])
    opponents = tuple(dict.fromkeys([*before[0].opponents, *others]))[:SETTLED_OPPONENTS]
    return Rating(after.mu, after.sigma, before[0].games + 1, opponents)
