from random import Random

import pytest

from engine.ai import classic, easy
from engine.arena import play_games
from engine.cards import DECK, Play, Suit, fits, parse_cards, parse_play
from engine.coach import hint
from engine.reasons import Reason
from engine.review import NOISE, review
from engine.rule_sets import ACTION
from engine.rules import (
    DRAW,
    PASS,
    STANDARD,
    Deal,
    IllegalMoveError,
    Rules,
    apply,
    begin,
    observe,
    parse_move,
    replay,
    shuffle_deal,
)
from services.analysis.lessons import explained_review


def played(players, games):
    for deal, game in play_games(players, games, seed=7):
        yield deal, [event.move for event in game.history], game


def follower(seen, rng):
    return hint(seen, "classic").move


def stacked(mine, theirs, top, deck=""):
    cards = parse_cards(f"{mine} {theirs} {top} {deck}")
    return Deal((*cards, *(card for card in DECK if card not in cards)), "salt")


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("level", ["easy", "classic", "expert", "friend"])
def test_the_chart_has_a_point_for_each_move_and_ends_at_the_result(seat, level):
    for deal, moves, game in played((easy, classic), 4):
        chances = review(deal, moves, seat, level).chances
        assert len(chances) == len(moves) + 1
        assert all(0 <= chance <= 1 for chance in chances)
        assert chances[-1] == (game.winner == seat)


def test_following_every_hint_is_a_clean_game_decided_by_luck():
    for deal, moves, _ in played((follower, classic), 10):
        result = review(deal, moves, 0, "classic")
        assert (result.mistakes, result.given_up) == ((), 0)
        assert result.decisions > 0
        assert result.luck == pytest.approx(result.chances[-1] - result.chances[0])


def test_mistakes_are_the_seats_own_worst_moves_and_agree_with_the_hints():
    found = 0
    for deal, moves, _ in played((classic, easy), 20):
        result = review(deal, moves, 1, "classic")
        costs = [mistake.cost for mistake in result.mistakes]
        assert costs == sorted(costs, reverse=True)
        assert len(costs) <= min(3, result.decisions)
        assert sum(costs) <= result.given_up + 1e-9
        for mistake in result.mistakes:
            game = replay(deal, moves[: mistake.index])
            seen, advice = observe(game, 1), hint(observe(game, 1), "classic")
            assert game.turn == 1
            assert (mistake.hand, mistake.top, mistake.suit) == (seen.hand, seen.top, seen.suit)
            assert moves[mistake.index] == mistake.played != mistake.better == advice.move
            assert result.chances[mistake.index] == advice.chance
            assert mistake.cost >= NOISE
            found += 1
    assert found > 20


def test_hidden_cards_and_later_moves_do_not_colour_the_verdict():
    mine = "8C 5H 6H 7H 9H TH 2S"
    moves = [parse_play("8C>D"), parse_play("3D")]
    lucky = review(stacked(mine, "3D 2C 3C 4C 5C 6C 7C", "4H"), moves, 0, "classic")
    unlucky = review(stacked(mine, "3D 8D 8H 8S 4D 5D 6D", "4H"), moves, 0, "classic")
    assert lucky == unlucky
    assert [mistake.index for mistake in lucky.mistakes] == [0]
    assert review(
        stacked(mine, "3D 2C 3C 4C 5C 6C 7C", "4H"), moves[:1], 0, "classic"
    ).mistakes == (lucky.mistakes)


def test_turning_down_a_win_is_a_mistake_and_the_card_drawn_is_luck():
    deal = stacked("2H 3H 4H 5H 6H 7H 9H", "TH JH QH KH 9D 9C 9S", "AH", "2C 3C 4C")
    moves = "2H TH 3H JH 4H QH 5H KH 6H draw 7H draw"
    opening = list(map(parse_move, moves.split()))
    before = review(deal, opening, 0, "expert")
    result = review(deal, [*opening, DRAW], 0, "expert")
    (mistake,) = [each for each in result.mistakes if each.index == len(opening)]
    assert before.chances[-1] == 1
    assert (mistake.played, mistake.better) == (DRAW, parse_play("9H"))
    assert result.luck - before.luck == pytest.approx(result.chances[-1] - (1 - mistake.cost))


def test_one_eight_is_as_good_as_another():
    deal = stacked("8C 8S 2D 3D 4D 5D 6D", "2C 3C 4C 5C 6C 7C 9C", "KH")
    clubs, spades = (review(deal, [parse_play(f"8{s}>D")], 0, "classic") for s in "CS")
    assert (clubs.chances, clubs.given_up) == (spades.chances, spades.given_up)


@pytest.mark.parametrize("first", [0, 1])
def test_a_game_resigned_before_any_move(first):
    result = review(shuffle_deal(Random(0), first), [], 0, "classic")
    assert len(result.chances) == 1
    assert 0 < result.chances[0] < 1
    assert result[1:] == ((), 0, 0, 0)


def test_hundreds_of_moves_of_hoarding_and_passing():
    rng = Random(0)
    deal = shuffle_deal(rng)
    game = begin(deal, Rules(blocking=False))
    while len(game.history) < 600:
        seen = observe(game, game.turn)
        stalling = len(seen.hand) < 10 or rng.random() < 0.8
        game = apply(game, seen.draw_or_pass if stalling else classic(seen, rng))
    moves = [event.move for event in game.history]
    assert {"draw", "pass"} < set(map(str, moves))
    assert any(isinstance(move, Play) for move in moves)
    chances = review(deal, moves, 0, "friend", game.rules).chances
    assert len(chances) == 601
    assert all(0 <= chance <= 1 for chance in chances)


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMoveError):
        review(
            stacked("2H 3H 4H 5H 6H 7H 9H", "TH JH QH KH 9D 9C 9S", "AH"),
            [parse_play("2C")],
            0,
            "easy",
        )


def test_all_mistakes_can_be_listed():
    most = 0
    for deal, moves, _ in played((easy, classic), 30):
        every, few = (
            review(deal, moves, 0, "classic", shown=None),
            review(deal, moves, 0, "classic"),
        )
        assert few == every._replace(mistakes=every.mistakes[:3])
        assert every.given_up == pytest.approx(sum(mistake.cost for mistake in every.mistakes))
        most = max(most, len(every.mistakes))
    assert most > 3


@pytest.mark.parametrize("seat", [0, 1])
def test_a_blocked_game_ends_at_its_result(seat):
    deal = shuffle_deal(Random(0))
    game = begin(deal, STANDARD)
    while game.winner is None:
        game = apply(game, observe(game, game.turn).draw_or_pass)
    assert game.blocked
    moves = [event.move for event in game.history]
    result = review(deal, moves, seat, "friend", STANDARD)
    assert len(result.chances) == len(moves) + 1
    assert result.chances[-1] == (game.winner == seat)


def drawn_out(their_hand):
    """Seat 0 draws all the hearts, fours and eights, and seat 1 the last card. Then both pass."""
    dealt = f"2C 3C 5C 6C 7C 9C AH {their_hand} 4H"
    rest = [card for card in DECK if card not in parse_cards(dealt)]
    rest.sort(key=lambda card: not fits(card, *parse_cards("4H"), Suit.HEARTS))
    deal = Deal((*parse_cards(dealt), *rest), "salt")
    return deal, [DRAW] * len(rest) + [PASS] * 4


STUCK, COULD_PLAY = "2D 3D 5D 6D 7D 9D TD", "2H 3H 5D 6D 7D 9D TD"


@pytest.mark.parametrize(
    ("their_hand", "level"), [(STUCK, "easy"), (STUCK, "classic"), (COULD_PLAY, "expert")]
)
def test_a_pass_that_loses_by_a_block_has_no_chance_and_is_no_bad_luck(their_hand, level):
    deal, moves = drawn_out(their_hand)
    end = replay(deal, moves, STANDARD)
    assert (end.blocked, end.winner, end.history[-2].seat) == ("repetition", 1, 0)
    result, lessons = explained_review(deal, list(map(str, moves)), 0, level, STANDARD)
    assert result.chances[-3] > 0
    assert result.chances[-2:] == (0, 0)
    assert result.luck == review(deal, moves[:-2], 0, level, STANDARD).luck
    (last,) = [each for each in lessons if each.mistake.index == len(moves) - 2]
    assert last.mistake.cost == last.chance_before
    assert last.lesson.why.kind is Reason.AVOIDS_BLOCK


def test_a_pass_is_no_certain_loss_against_one_who_would_play_on():
    deal, moves = drawn_out(COULD_PLAY)
    assert review(deal, moves[:-1], 0, "classic", STANDARD).chances[-1] > 0


@pytest.mark.parametrize("rules", [Rules(seats=3), Rules(rule_set=ACTION)])
def test_a_table_that_expert_cannot_judge_is_refused(rules):
    with pytest.raises(ValueError, match="only a game for two"):
        review(shuffle_deal(Random(0), rules=rules), [], 0, "classic", rules)
