from random import Random

import pytest

from engine.ai import classic, easy, tips
from engine.cards import parse_cards
from engine.rules import Observation, legal_moves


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


@pytest.mark.parametrize("opponent", [classic, easy, tips])
def test_with_nothing_to_draw_or_play_it_passes(opponent):
    assert str(opponent(seeing("9H", deck_size=0), Random(0))) == "pass"


def test_easy_plays_every_card_that_fits_and_never_draws_by_choice():
    seen, rng = seeing("8H 2C 5D 9S"), Random(0)
    assert {easy(seen, rng) for _ in range(200)} == set(legal_moves(seen)[:-1])


def test_tips_keeps_eights_and_moves_to_its_longest_suit():
    assert str(tips(seeing("8H 2C 5D 9D"), Random(0))) == "5D"
