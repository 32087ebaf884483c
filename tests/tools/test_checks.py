"""Small seeded runs of the checks on hints and reviews, in the real engine."""

import pytest

from engine.arena import play_games
from engine.coach import suggest
from engine.levels import OPPONENTS
from engine.review import review
from engine.rules import STANDARD
from tools.training.check_mistakes import trials, verdict


@pytest.mark.parametrize(("level", "games"), [("easy", 50), ("classic", 70), ("expert", 8)])
def test_chances_are_calibrated_as_far_as_a_few_games_can_tell(level, games):
    for_the_winner = []
    surprise = variance = 0
    players = (lambda seen, rng: suggest(seen, level).move), OPPONENTS[level]
    for deal, game in play_games(players, games, 1, STANDARD):
        chances = review(deal, [event.move for event in game.history], 0, level, STANDARD).chances
        won, early, late = game.winner == 0, chances[5], chances[-4]
        surprise += won - early
        variance += early * (1 - early)
        for_the_winner.append(late if won else 1 - late)
    assert abs(surprise) < 3 * variance**0.5
    assert sum(for_the_winner) / games > 0.6


def test_suggested_moves_win_more_playouts_than_flagged_ones():
    result = verdict([trial for game in trials("easy", "classic", 50, seed=1) for trial in game])
    assert result.trials > 50
    assert result.gained > 0
