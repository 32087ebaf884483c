from club.ratings import rate
from storage.rankings import score
from storage.records import Tally


def test_two_accounts_trading_wins_stay_below_one_honest_win():
    first = second = None
    for _ in range(500):
        first, second = rate(first, second)
        second, first = rate(second, first)
    honest, _ = rate(None, None)
    assert max(score(Tally(rating=r)) for r in (first, second)) < score(Tally(rating=honest))


def test_beating_the_same_account_earns_less_and_less():
    winner, loser = rate(None, None)
    gains = []
    for _ in range(60):
        before = winner.mu
        winner, loser = rate(winner, loser)
        gains.append(winner.mu - before)
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < gains[0] / 4
