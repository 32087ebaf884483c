from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import rules
from engine.ai import classic
from engine.cards import DECK, SUITS, Play, Suit, fits, parse_card, parse_cards, parse_play
from engine.rules import DRAW, PASS, Game, IllegalMoveError, apply, legal_moves, observe


def game(hand, theirs="KS KD", pile="5C", deck="2D 3D", suit=None):
    pile = parse_cards(pile)
    hands = parse_cards(hand), parse_cards(theirs)
    return Game(hands, parse_cards(deck), pile, pile[-1].suit if suit is None else suit, 0, "salt")


def random_game(seed, draw_rate):
    """Every state of a game between two careless players, up to 300 moves."""
    rng = Random(seed)
    deal = rules.shuffle_deal(rng, seed % 2)
    states = [rules.begin(deal)]
    while states[-1].winner is None and len(states) < 300:
        moves = legal_moves(observe(states[-1], states[-1].turn))
        move = moves[-1] if rng.random() < draw_rate else rng.choice(moves)
        states.append(apply(states[-1], move))
    return deal, states


games = st.builds(random_game, st.integers(0, 2**32), st.sampled_from([0, 0.5, 0.95]))
few = settings(max_examples=30)


@few
@given(games)
def test_there_are_always_52_cards_and_a_move(played):
    for state in played[1]:
        assert sorted([*state.hands[0], *state.hands[1], *state.deck, *state.pile]) == list(DECK)
        assert legal_moves(observe(state, state.turn))


@few
@given(games)
def test_a_game_replays_from_its_deal_and_the_text_of_its_moves(played):
    deal, states = played
    words = [str(event.move) for event in states[-1].history]
    assert rules.replay(deal, map(rules.parse_move, words)) == states[-1]


@few
@given(games, st.integers(0, 300))
def test_exactly_the_listed_moves_are_accepted(played, index):
    state = played[1][index % (len(played[1]) - 1)]
    accepted = set()
    for move in [DRAW, PASS, *(Play(card, suit) for card in DECK for suit in [None, *SUITS])]:
        try:
            apply(state, move)
        except IllegalMoveError:
            continue
        accepted.add(move)
    assert accepted == set(legal_moves(observe(state, state.turn)))


@few
@given(games)
def test_an_observation_holds_no_card_that_the_other_side_drew(played):
    state = played[1][-1]
    for seat in 0, 1:
        for event in observe(state, seat).history:
            assert (event.drawn is not None) == (event.seat == seat and event.move is DRAW)


def test_a_deal_is_seven_each_and_never_turns_up_an_eight():
    rng = Random(0)
    for _ in range(300):
        start = rules.begin(rules.shuffle_deal(rng))
        assert [len(part) for part in (*start.hands, start.deck, start.pile)] == [7, 7, 37, 1]
        assert not start.pile[0].is_eight


@pytest.mark.parametrize(
    ("card", "top", "suit", "expected"),
    [
        ("9C", "5C", Suit.CLUBS, True),
        ("5H", "5C", Suit.CLUBS, True),
        ("8D", "5C", Suit.CLUBS, True),
        ("9H", "5C", Suit.CLUBS, False),
        ("9H", "8C", Suit.HEARTS, True),
        ("9C", "8C", Suit.HEARTS, False),
    ],
)
def test_what_fits(card, top, suit, expected):
    assert fits(parse_card(card), parse_card(top), suit) is expected


def test_a_drawn_card_that_fits_keeps_the_turn_and_any_move_may_follow():
    after = apply(game("9C 4H", deck="2C 3D"), DRAW)
    assert after.turn == 0
    assert legal_moves(observe(after, 0)) == [parse_play("9C"), parse_play("2C"), DRAW]


def test_a_drawn_card_that_does_not_fit_ends_the_turn_whatever_else_is_held():
    assert apply(game("9C 8H"), DRAW).turn == 1


def test_the_last_card_is_drawn_before_any_reshuffle():
    after = apply(game("4H", pile="2S 3S 5C", deck="2D"), DRAW)
    assert (after.deck, len(after.pile)) == ((), 3)


def test_a_reshuffle_keeps_the_top_card_and_the_named_suit():
    after = apply(game("4H", pile="2S 3S 4S 6S 8C", deck="", suit=Suit.DIAMONDS), DRAW)
    assert (after.pile, after.suit) == (parse_cards("8C"), Suit.DIAMONDS)
    assert sorted([after.hands[0][-1], *after.deck]) == list(parse_cards("2S 3S 4S 6S"))


def test_a_single_covered_card_can_be_drawn():
    assert apply(game("4H", pile="2S 5C", deck=""), DRAW).hands[0] == parse_cards("4H 2S")


def test_with_nothing_to_draw_one_passes():
    stuck = game("4H", deck="")
    assert legal_moves(observe(stuck, 0)) == [PASS]
    assert apply(stuck, PASS).turn == 1


def test_an_eight_may_name_a_suit_that_is_not_held():
    assert apply(game("8H 2H"), parse_play("8H>C")).suit is Suit.CLUBS


def test_a_last_eight_wins_with_no_suit_and_nothing_follows():
    won = apply(game("8H"), parse_play("8H"))
    assert won.winner == 0
    with pytest.raises(IllegalMoveError, match="over"):
        apply(won, DRAW)


def test_classic_against_itself_has_the_known_length_and_first_move_edge():
    rng, ended = Random(1), []
    for _ in range(3000):
        state = rules.begin(rules.shuffle_deal(rng))
        while state.winner is None:
            state = apply(state, classic(observe(state, state.turn), rng))
        ended.append(state)
    assert mean(len(state.history) for state in ended) == pytest.approx(26, abs=1.2)
    assert mean(state.winner == 0 for state in ended) == pytest.approx(0.52, abs=0.025)
