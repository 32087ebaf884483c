from statistics import mean

import pytest

from engine.endgame import after, plays, result
from engine.notation import parse_position
from engine.search.lookahead import tempting
from engine.trainer import Skill, deal_puzzle, difficulty
from tests.engine import naive


def can_go_wrong(position):
    if result(position):
        return False
    children = [after(position, play) for play in plays(position) or [None]]
    return any(naive.score(child) < 1 or can_go_wrong(child) for child in children)


@pytest.mark.parametrize(("rating", "cards"), [(900, 3), (1500, 3), (1700, 5), (1900, 7)])
def test_a_puzzle_is_a_win_with_a_way_to_go_wrong(rating, cards):
    for seed in range(10):
        position = deal_puzzle(str(seed), rating).position
        assert [len(hand) for hand in position.hands] == [cards, cards]
        assert naive.score(position) == 1
        assert can_go_wrong(position)


def test_puzzles_follow_the_rating_up_to_nine_cards():
    for rating in 1500, 1800, 2100:
        found = mean(deal_puzzle(str(seed), rating).difficulty for seed in range(10))
        assert rating - 200 < found < rating
    assert len(deal_puzzle("", 4000).position.hands[0]) == 9


@pytest.mark.parametrize("text", ["QC / QS / QD", "2C / 3C 4C / 3S 4S KS"])
def test_a_sure_win_and_a_loss_are_no_puzzles(text):
    assert difficulty(parse_position(text)) is None


def test_a_player_who_foresees_everything_is_tempted_by_just_the_wins():
    for dealt in naive.deals("even", 200, 11):
        position = dealt._replace(turn=0)
        if naive.score(position) == 1:
            wins = [play for play in plays(position) if naive.score(after(position, play)) == 1]
            assert tempting(position, 40) == wins


def test_two_solves_in_three_keep_a_settled_rating_where_it_is():
    skill = Skill(1620, 40)
    for solved in True, True, False:
        skill = skill.after(1500, solved=solved)
    assert skill.rating == pytest.approx(1620, abs=3)
    assert Skill().after(1380, solved=True).rating > 1600
