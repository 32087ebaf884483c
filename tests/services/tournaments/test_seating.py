from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from services.tournaments.scores import ranked
from services.tournaments.seating import PATIENCE, tables
from storage.records import Entrant

NOW = datetime(2026, 1, 1, tzinfo=UTC)
PLAYING = Entrant("0", "Playing", game="busy")


def waiting(*facts):
    """Each is the seconds waited, the points and the last game."""
    return [
        Entrant(str(number), "", points, game=game, queued=NOW - timedelta(seconds=seconds))
        for number, (seconds, points, game) in enumerate(facts, 1)
    ]


def test_people_of_like_score_sit_together():
    entrants = waiting(*((9, points, None) for points in (0, 9, 1, 8, 2, 11, 3, 12)))
    seated = [sorted(each.points for each in table) for table in tables(entrants, NOW)]
    assert seated == [[0, 1, 2, 3], [8, 9, 11, 12]]


def test_the_same_company_waits_for_others_but_not_for_long():
    assert tables([PLAYING, *waiting(*[(19, 0, "a")] * 4)], NOW) == []
    assert len(tables([PLAYING, *waiting(*[(20, 0, "a")] * 4)], NOW)) == 1


def test_new_company_comes_before_like_scores():
    entrants = waiting(*[(9, 0, "a")] * 4, (0, 9, "b"), (0, 9, "c"), (0, 9, "d"))
    (table,) = tables([PLAYING, *entrants], NOW)
    assert sorted(each.game for each in table) == ["a", "b", "c", "d"]


@given(st.lists(st.tuples(st.integers(0, 40), st.integers(0, 9), st.sampled_from("abc"))))
def test_nobody_is_seated_twice_and_at_most_one_is_left_waiting_too_long(facts):
    entrants = waiting(*facts)
    dealt = tables([PLAYING, *entrants], NOW)
    seated = [each for table in dealt for each in table]
    assert len(set(seated)) == len(seated)
    assert set(seated) <= set(entrants)
    assert all(2 <= len(table) <= 4 for table in dealt)
    assert sum(NOW - each.queued >= PATIENCE for each in set(entrants) - set(seated)) <= 1


def test_ties_go_to_more_wins_then_fewer_games_and_are_otherwise_shared():
    records = {"a": (8, 1, 2), "b": (8, 2, 4), "c": (8, 2, 3), "d": (8, 1, 2), "e": (9, 0, 9)}
    entrants = [Entrant("1", name, *record) for name, record in records.items()]
    order = ranked(SimpleNamespace(entrants=entrants, has_intervened=lambda player: False))
    assert [f"{place}{each.name}" for place, each in order] == ["1e", "2c", "3b", "4a", "4d"]
