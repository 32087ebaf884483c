"""More seats, action cards and blocked games."""

from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import astuple, replace

from engine import rules
from engine.ai import classic
from engine.arena import play_games, play_out
from engine.cards import DECK, parse_cards
from engine.rule_sets import ACTION, PLAIN
from engine.rules import DRAW, PASS, STANDARD, Game, IllegalMoveError, Rules, observe


def table(*hands, pile="5C", deck="3D 4D 6D 7D 9D", rule_set=ACTION, turn=0):
    pile, under = parse_cards(pile), Rules(len(hands), rule_set)
    hands = tuple(map(parse_cards, hands))
    return Game(hands, parse_cards(deck), pile, pile[-1].suit, turn, "salt", rules=under)


def after(game, moves):
    return rules.advance(game, map(rules.parse_move, moves.split()))


def idler(seen, rng):
    return seen.draw_or_pass


@pytest.mark.parametrize("rule_set", [PLAIN, ACTION])
@pytest.mark.parametrize("seats", rules.SEATS)
@settings(max_examples=5)
@given(st.integers(0, 2**32), st.sampled_from([0, 0.6, 1]))
def test_no_card_is_lost_a_move_exists_and_the_round_ends(seats, rule_set, seed, idleness):
    rng, under = Random(seed), Rules(seats, rule_set)
    deal = rules.shuffle_deal(rng, seed % seats, under)
    game = rules.begin(deal, under)
    assert {len(hand) for hand in game.hands} == {[7, 5, 5, 5, 5, 4, 4][seats - 2]}
    while game.winner is None:
        moves = rules.legal_moves(observe(game, game.turn))
        game = rules.apply(game, moves[-1] if rng.random() < idleness else rng.choice(moves))
        assert sorted(sum(game.hands, game.deck + game.pile)) == list(DECK)
        assert len(game.history) <= 200 * seats
    assert rules.replay(deal, [event.move for event in game.history], under) == game


def test_twos_pass_a_debt_on_and_nothing_else_answers_it():
    game = after(table("2C KH", "2H 8S 3C", "8D 4H"), "2C")
    assert observe(game, 1).playable == parse_cards("2H")
    with pytest.raises(IllegalMoveError, match="only a two"):
        after(game, "8S>C")
    game = after(game, "2H draw")
    assert (len(game.hands[2]), game.turn, game.owed, game.history[-1].taken) == (6, 0, 0, 4)


def test_a_debt_takes_what_is_left_after_a_reshuffle():
    game = after(table("2C KH", "2H 3C", "8D", pile="5C", deck="3D"), "2C 2H draw")
    assert sorted(game.hands[2]) == sorted(parse_cards("8D 3D 5C 2C"))
    assert (game.deck, game.pile) == ((), parse_cards("2H"))


@pytest.mark.parametrize(
    ("hands", "moves", "turn"),
    [
        (("QC KH", "3H", "4H", "6H"), "QC", 2),
        (("AC KH", "3H", "4H", "6H"), "AC", 3),
        (("AC KH", "3H", "4H", "QC 6H"), "AC QC", 1),
        (("AC KH", "3H"), "AC", 0),
        (("QC KH", "3H"), "QC", 0),
    ],
)
def test_queens_skip_and_aces_reverse(hands, moves, turn):
    assert after(table(*hands), moves).turn == turn
    assert after(table(*hands, rule_set=PLAIN), moves[:2]).turn == 1


def test_neither_the_first_card_nor_a_last_one_acts():
    assert observe(table("3C", "4H", pile="2C"), 0).playable == parse_cards("3C")
    game = after(table("2C", "4H"), "2C")
    assert (game.winner, game.owed) == (0, 0)


def test_the_third_repetition_blocks_the_game():
    game = rules.advance(table("KH KS", "QH", deck=""), [PASS] * 4)
    assert (game.winner, observe(game, 0).repeats) == (None, 2)
    game = rules.apply(game, PASS)
    assert (game.blocked, game.winner) == ("repetition", 1)
    with pytest.raises(IllegalMoveError, match="over"):
        rules.apply(game, PASS)


@pytest.mark.parametrize(
    ("hands", "first", "winner"),
    [(("AH 9H", "2S 7S"), 0, 1), (("8H", "KS"), 1, 1), (("KH", "TS"), 0, 1), (("KH", "TS"), 1, 0)],
)
def test_a_tie_goes_to_fewer_points_and_then_to_whoever_came_later(hands, first, winner):
    assert rules.advance(table(*hands, deck="", turn=first), [PASS] * 5).winner == winner


def test_two_hundred_moves_a_seat_block_the_game():
    game = rules.apply(table("KH KS", "QH"), DRAW)
    game = replace(game, history=game.history * 399)
    assert observe(game, 0).moves_left == 1
    assert rules.apply(game, DRAW).blocked == "length"


def test_somebody_who_only_draws_and_passes_loses_unless_the_rules_are_format_1s():
    for _, game in play_games([idler, classic], 30, 0, STANDARD):
        assert game.winner == 1
    deal = rules.shuffle_deal(Random(0))
    game = rules.begin(deal, Rules(blocking=False))
    while observe(game, 0).draw_or_pass is DRAW:
        game = rules.apply(game, DRAW)
    assert rules.advance(game, [PASS] * 1000).winner is None


@pytest.mark.parametrize(
    ("seats", "rule_set", "moves", "first_wins", "scored"),
    [(2, ACTION, 30.5, 0.517, 27), (4, PLAIN, 27.9, 0.288, 50), (8, ACTION, 38.7, 0.164, 152)],
)
def test_classics_play_as_a_separate_implementation_found(
    seats, rule_set, moves, first_wins, scored
):
    played = list(play_games([classic] * seats, 600, 0, Rules(seats, rule_set)))
    assert mean(len(game.history) for _, game in played) == pytest.approx(moves, rel=0.07)
    assert mean(g.winner == d.first for d, g in played) == pytest.approx(first_wins, abs=0.05)
    points = [sum(map(rules.points, game.hands)) for _, game in played]
    assert mean(points) == pytest.approx(scored, rel=0.1)


def test_a_redeal_keeps_what_the_seat_sees_and_forgets_the_rest():
    game = rules.begin(rules.shuffle_deal(Random(1)), STANDARD)
    for _ in range(9):
        game = rules.apply(game, classic(observe(game, game.turn), None))
    again = rules.redeal(game, 0, "fresh")
    assert astuple(observe(again, 0))[:6] == astuple(observe(game, 0))[:6]
    assert again.hands[1] != game.hands[1]
    assert sorted(sum(again.hands, again.deck + again.pile)) == list(DECK)
    assert play_out(again, [classic] * 2, Random(0)).winner is not None


def test_a_seat_sees_only_its_own_debt_and_the_smallest_other_hand():
    game = after(table("2C KH QH", "3H 4H 6H", "7H"), "2C")
    seen = [observe(game, seat) for seat in range(3)]
    assert [(each.owed, each.opponent_cards) for each in seen] == [(0, 1), (2, 1), (0, 2)]


def test_another_suit_named_is_another_position():
    game = table("8S KH", "QH JH", pile="5C", deck="")
    seen_twice = replace(game, reached=after(game, "8S>H").reached * 2)
    assert after(seen_twice, "8S>H").blocked == "repetition"
    assert after(seen_twice, "8S>S").blocked is None


def test_a_blocked_game_has_a_winner_when_no_rules_are_named():
    ((deal, game),) = play_games([idler, idler], 1, 0)
    again = rules.replay(deal, [event.move for event in game.history])
    assert (again.blocked, again.winner) == ("repetition", game.order[0])
