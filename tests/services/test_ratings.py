from services.ratings import Finisher, rate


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


def test_a_better_place_at_a_table_is_never_worth_less():
    def after(place):
        others = {str(n): Finisher(None, n) for n in range(1, 9) if n != place}
        return rate(Finisher(None, place), others).mu

    ratings = [after(place) for place in range(1, 9)]
    assert ratings == sorted(ratings, reverse=True)
    assert ratings[0] > 1500 > ratings[-1]
