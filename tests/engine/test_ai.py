from random import Random

import pytest
from msgspec.structs import replace

from engine.ai import ADVICE_RULES, advice, classic, easy, tips
from engine.arena import play_games, score
from engine.cards import Suit, parse_card, parse_cards
from engine.rule_sets import ACTION, PLAIN
from engine.rules import SEATS, STANDARD, Event, Observation, Rules, legal_moves, parse_move
from engine.wording import ENGLISH


def seeing(hand, top="5C", deck_size=20):
    pile = parse_cards(top)
    return Observation(1, parse_cards(hand), pile, pile[-1].suit, 5, deck_size)


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("KC 2C", "KC"),  # in the order received, not sorted
        ("9H 5D KC", "5D"),
        ("8C 9H KC", "KC"),  # an eight waits
        ("8H 2S 3S 4D", "8H>S"),
        ("8S 2S 3H", "8S>H"),  # the eight played is not counted
        ("8H 8S 2S 3D", "8H>S"),  # an eight that is kept is
        ("8C 8D 2D 3S 4S", "8C>S"),  # a tie goes to more non-eights
        ("8C 2S 3H 4D", "8C>D"),  # then to the first of clubs, diamonds, hearts, spades
        ("8H", "8H"),
        ("9H 2D", "draw"),
    ],
)
def test_classic_follows_its_documented_rules(hand, move):
    assert str(classic(seeing(hand), Random(0))) == move


@pytest.mark.parametrize("opponent", [classic, easy, tips, advice])
def test_with_nothing_to_draw_or_play_it_passes(opponent):
    assert str(opponent(seeing("9H", deck_size=0), Random(0))) == "pass"


def test_easy_plays_every_card_that_fits_and_never_draws_by_choice():
    seen, rng = seeing("8H 2C 5D 9S"), Random(0)
    assert {easy(seen, rng) for _ in range(200)} == set(legal_moves(seen)[:-1])


def test_tips_keeps_eights_and_moves_to_its_longest_suit():
    assert str(tips(seeing("8H 2C 5D 9D"), Random(0))) == "5D"


def on_hearts(seat, move, **details):
    return Event(seat, parse_move(move), parse_card("2H"), Suit.HEARTS, **details)


@pytest.mark.parametrize(
    ("hand", "changes", "move"),
    [
        ("8H 2C 9D 9S", {}, "2C"),  # eights last
        ("8H 2S", {"history": (on_hearts(0, "draw"),)}, "8H>S"),  # naming a suit that is held
        ("8H 2S 3S", {"opponent_cards": 4}, "draw"),
        ("8H 2S 3S", {"opponent_cards": 3}, "8H>S"),
        ("8H 8D 2S", {}, "8H>S"),
        ("8H 2S 3S", {"deck_size": 0}, "8H>S"),  # a pass is no draw
        ("5H 5S 2C 3C", {"history": (on_hearts(0, "draw"),)}, "5H"),
        ("5H 5S 2C 3C", {"history": (on_hearts(0, "8D>C"),)}, "5H"),
        ("5H 2C 3C", {"history": (on_hearts(1, "draw"),)}, "2C"),  # its own draw
        ("5H 2C 3C", {"history": (on_hearts(0, "draw", taken=2),)}, "2C"),  # a debt
        ("2C 3C 2S 3S 5D", {}, "5D"),  # pairs come before length
        ("2C 5D 9D", {}, "5D"),
        ("2C 5D", {"pile": parse_cards("3D 4D 5C")}, "5D"),
        ("5D 2C", {}, "2C"),
    ],
)
def test_advice_follows_its_five_rules(hand, changes, move):
    assert str(advice(replace(seeing(hand), **changes), Random(0))) == move


def test_the_advice_fits_a_phone():
    assert len(ADVICE_RULES) <= 5
    assert max(len(ENGLISH.tell(each)) for each in ADVICE_RULES) <= 100


def test_advice_beats_classic():
    result = score(game for _, game in play_games((advice, classic), 600, 1, STANDARD))
    assert result.interval[0] > 0.5


@pytest.mark.parametrize("rule_set", [PLAIN, ACTION])
def test_advice_plays_to_the_end_at_every_table(rule_set):
    for seats in SEATS:
        for _, game in play_games([advice] * seats, 8, 0, Rules(seats, rule_set)):
            assert game.winner is not None
