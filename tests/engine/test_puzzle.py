from datetime import date, timedelta
from functools import cache
from statistics import geometric_mean, mean

import pytest

from engine.ai import classic_play
from engine.endgame import after, plays, result
from engine.puzzle import WEEK, daily_puzzle
from engine.solver import best_reply, wins
from tests.engine import naive

MONDAY = date(2027, 1, 4)


@pytest.fixture(scope="module")
def year():
    days = (MONDAY + timedelta(days) for days in range(366))
    return {day: daily_puzzle(day) for day in days}


def obvious(position):
    return classic_play(position.hands[0], [play.card for play in plays(position)])


def decisions_on_the_board(position):
    """Real decisions met on one winning line against the board's defence."""
    decisions = 0
    while result(position) is None:
        if position.turn == 0 and plays(position):
            winning = [play for play in plays(position) if wins(after(position, play))]
            decisions += len(winning) < len(plays(position))
            position = after(position, winning[0])
        else:
            position = after(position, best_reply(position)[0])
    return decisions


@cache
def luck(position):
    """The chance of winning by random moves, against the defence that makes it least."""
    if result(position) is not None or not wins(position):
        return float(result(position) == "win")
    chances = [luck(after(position, play)) for play in plays(position) or [None]]
    return min(chances) if position.turn else mean(chances)


def test_every_day_of_a_year_is_a_new_win_that_classic_misses(year):
    assert len(set(year.values())) == len(year)
    for day, position in year.items():
        assert position.card_count <= 19, day
        assert all(list(hand) == sorted(hand) for hand in position.hands), day
        assert wins(position), day
        assert not wins(after(position, obvious(position))), day


def test_real_decisions_grow_through_the_week(year):
    counts = [decisions_on_the_board(position) for position in year.values()]
    weekdays = [counts[weekday::7] for weekday in range(7)]
    for level, found in zip(WEEK, weekdays, strict=True):
        assert min(found) >= level.decisions >= 2
    averages = [mean(found) for found in weekdays]
    assert averages == sorted(averages)


def test_the_naive_search_agrees(year):
    for position in list(year.values())[:5]:
        assert naive.score(position) == 1
        assert naive.score(after(position, obvious(position))) < 1


def test_guessing_gets_less_likely_to_work_as_the_week_goes_on(year):
    puzzles = list(year.values())[: 7 * 6]
    monday, thursday, sunday = (geometric_mean(map(luck, puzzles[n::7])) for n in (0, 3, 6))
    assert monday > thursday > sunday


def test_a_date_always_gives_the_same_puzzle(year):
    assert str(year[MONDAY]) == "4H / 4D 8D QH 4S / 4C TC 2D 6D"
