from random import Random

from hypothesis import given
from hypothesis import strategies as st

from engine.cards import DECK, SUITS
from engine.endgame import Position, plays
from services.analysis.playout import Playout, pack, unpack


@given(st.integers(0, 2**32), st.integers(3, 52))
def test_any_playout_survives_a_button_id(seed, size):
    rng = Random(seed)
    top, *cards = rng.sample(DECK, size)
    cut = rng.randrange(1, len(cards))
    hands = tuple(sorted(cards[:cut])), tuple(sorted(cards[cut:]))
    playout = Playout(Position(top, rng.choice(SUITS) if top.is_eight else top.suit, hands))
    while all((position := playout.position).hands) and plays(position):
        playout = playout.then(rng.choice(plays(position)))
    assert len(pack(playout)) <= 70
    assert unpack(pack(playout)) == playout
