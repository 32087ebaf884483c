"""Ratings for games between friends."""

from openskill.models import PlackettLuce

from storage.records import Rating

# Luck decides most single games, so one result moves a rating only a little.
NEWCOMER = Rating(mu=1500.0, sigma=100.0)
_MODEL = PlackettLuce(mu=NEWCOMER.mu, sigma=NEWCOMER.sigma, beta=250.0, tau=3.0)


def rate(winner: Rating | None, loser: Rating | None) -> tuple[Rating, Rating]:
    teams = [[_MODEL.rating(r.mu, r.sigma)] for r in (winner or NEWCOMER, loser or NEWCOMER)]
    (won,), (lost,) = _MODEL.rate(teams)
    return Rating(won.mu, won.sigma), Rating(lost.mu, lost.sigma)
