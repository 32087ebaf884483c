"""Small seeded runs of the checks on hints and reviews."""

import pytest

from engine.arena import deals
from engine.review import review
from tools.check_calibration import deciles, follow_hints, forecasts, tenth_of
from tools.check_mistakes import trials, verdict


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_the_calibration_check_measures_what_a_review_charts(level):
    for deal, rng in deals(2, seed=0):
        game, chances = follow_hints(deal, level, rng)
        charted = review(deal, [event.move for event in game.history], 0, level).chances
        assert tuple(chances) == charted[:-1]


def test_deciles_count_games_and_positions_apart():
    low, high = deciles([([0.21, 0.29, 1.0], True), ([0.25], False)])
    assert low == pytest.approx((2, 2, 3, 0.25, 2 / 3))
    assert high == (9, 1, 1, 1.0, 1.0)


def first_in_each_decile(chances):
    """So that every game weighs the same, as the error bar below supposes."""
    return list({tenth_of(chance): chance for chance in reversed(chances)}.values())


@pytest.mark.parametrize(("level", "games"), [("easy", 60), ("classic", 80), ("expert", 40)])
def test_chances_are_calibrated_as_far_as_a_few_games_can_tell(level, games):
    results = [(first_in_each_decile(chances), won) for chances, won in forecasts(level, games, 1)]
    filled = [row for row in deciles(results) if row.games >= 20]
    assert len(filled) >= 4
    for row in filled:
        chance_error = (row.predicted * (1 - row.predicted) / row.games) ** 0.5
        assert abs(row.error) < 0.03 + 3 * chance_error


def test_suggested_moves_win_more_playouts_than_flagged_ones():
    result = verdict([trial for game in trials("easy", "classic", 50, seed=1) for trial in game])
    assert result.trials > 80
    assert result.gained > 0
