from itertools import combinations
from random import Random
from statistics import mean

import pytest

from services.standings.ratings import MODEL, Finisher, rate
from storage.records import Rating


def table(in_order):
    field = {str(place): Finisher(rating, place) for place, rating in enumerate(in_order, 1)}
    return [rate(field[own], {tag: field[tag] for tag in field if tag != own}) for own in field]


def game(winner, loser):
    first, second = Finisher(winner, 1), Finisher(loser, 2)
    return rate(first, {"loser": second}), rate(second, {"winner": first})


def test_two_accounts_trading_wins_stay_below_one_honest_win():
    first = second = None
    for _ in range(500):
        first, second = game(first, second)
        second, first = game(second, first)
    honest, _ = game(None, None)
    assert max(first.mu, second.mu) < honest.mu
    assert first.provisional


def test_beating_the_same_account_earns_less_and_less():
    winner, loser = game(None, None)
    gains = []
    for _ in range(60):
        before = winner.mu
        winner, loser = game(winner, loser)
        gains.append(winner.mu - before)
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < gains[0] / 4


@pytest.mark.parametrize("seats", range(2, 9))
def test_among_equals_each_place_gains_what_its_opposite_loses(seats):
    gains = [after.mu - 1500 for after in table([None] * seats)]
    assert gains == sorted(set(gains), reverse=True)
    assert gains == pytest.approx([-gain for gain in reversed(gains)])
    assert round(gains[0]) == 13


@pytest.mark.parametrize("seats", [3, 8])
def test_accounts_taking_turns_to_win_a_table_stay_below_one_honest_win(seats):
    ratings = [None] * seats
    for _ in range(20 * seats):
        winner, *others = table(ratings)
        ratings = [*others, winner]
    assert max(rating.mu for rating in ratings) < table([None] * seats)[0].mu


def test_a_match_is_rated_as_the_release_rated_it():
    winner, loser = game(Rating(1430, 60), Rating(1620, 95))
    assert (winner.mu, winner.sigma, loser.mu) == pytest.approx((1436.0828, 60.04507, 1604.7737))


def test_ratings_find_the_order_of_strength_and_do_not_drift():
    rng = Random(1)
    strengths = sorted(rng.gauss(0, 0.28) for _ in range(40))  # luck's spread is 1
    ratings = dict.fromkeys(strengths)
    for _ in range(800):
        seated = rng.sample(strengths, rng.randint(2, 8))
        seated.sort(key=lambda strength: -rng.gauss(strength, 1))
        ratings.update(zip(seated, table([ratings[each] for each in seated]), strict=True))
    weakest_first = [rating.mu for rating in ratings.values()]

    assert mean(weaker < stronger for weaker, stronger in combinations(weakest_first, 2)) > 0.78
    assert abs(mean(weakest_first) - MODEL.mu) < 2
