from random import Random

import numpy as np
import pytest

from engine import rules
from engine.ai import classic
from engine.cards import DECK
from engine.expert.features import FEATURES, describe, survey
from engine.expert.masks import NO_CARD
from engine.expert.network import forward, shipped, sigmoid
from engine.expert.options import MAX_OPTIONS, after, list_options
from engine.expert.reader import read
from engine.expert.weighing import decode, encode

pytest.importorskip("numba")

from tools.training import __main__ as trainer
from tools.training import learn
from tools.training.adam import Adam, random_network
from tools.training.exploit import exploit
from tools.training.hall import GAMES, Plan, Rival, choose, new_examples, new_hall, offer
from tools.training.table import classic_move, easy_move


def cards(numbers):
    return tuple(DECK[number] for number in numbers)


def hand_of(table, seat):
    return cards(table["order"][seat][: int(table["hands"][seat]).bit_count()])


def deck_of(table):
    return cards(table["deck"][: table["deck_size"]][::-1])


def test_the_fast_table_and_the_compiled_features_match_the_engine(monkeypatch):
    plan = Plan(learn.only(Rival.SELF), learn.only(Rival.SELF), max_moves=150)
    rng = np.random.default_rng(0)
    hall, examples = new_hall(1, plan, rng), new_examples(1)
    table, match = hall.tables[0], hall.matches[0]

    def reshuffle_as_the_table_did(game):
        order = (hand_of(table, game.turn)[-1], *deck_of(table))
        assert sorted(order) == sorted(game.pile[:-1])
        return order

    monkeypatch.setattr(rules, "_reshuffle", reshuffle_as_the_table_did)
    kinds = set()
    while hall.tally[:, GAMES].sum() < 9:
        offer(hall, plan, examples)
        if table["moves"] == 0:
            dealt = (*hand_of(table, 0), *hand_of(table, 1), DECK[table["top"]], *deck_of(table))
            game = rules.begin(rules.Deal(dealt, "salt", int(table["turn"])))
        assert (game.turn, game.deck) == (table["turn"], deck_of(table))
        seen = rules.observe(game, game.turn)
        reader = read(seen)
        position = reader.position

        codes = [0] * MAX_OPTIONS
        del codes[list_options(position, reader.recalled, reader.theirs, codes) :]
        assert codes == list(match["moves"][: match["options"]])
        surveyed = survey(position, reader.mine, reader.theirs)
        rows = [describe(after(position, c), c == NO_CARD, reader.theirs, surveyed) for c in codes]
        np.testing.assert_allclose(hall.rows[: len(codes), :FEATURES], rows, atol=1e-6)

        fast_classic, fast_easy = (decode(f(table), position) for f in (classic_move, easy_move))
        assert fast_classic == classic(seen, Random(0))
        assert fast_easy in rules.legal_moves(seen)
        assert (encode(fast_easy, position) == NO_CARD) == (not seen.playable)

        merits = rng.random(MAX_OPTIONS, np.float32)
        if codes[-1] == NO_CARD:  # from games with no draw by choice to games of little else
            merits[len(codes) - 1] += (-1, 0.2, 1)[match["games"] % 3]
        choose(hall, plan, merits, merits, merits)
        game = rules.apply(game, decode(codes[merits[: len(codes)].argmax()], position))
        assert game.hands == (hand_of(table, 0), hand_of(table, 1))
        kinds |= {game.history[-1].move, game.history[-1].reshuffled and "reshuffle"}
        kinds.add(game.winner is not None and "win")
    assert kinds >= {rules.DRAW, "reshuffle", "win"}


def test_adam_fits_a_chance_and_a_length_from_the_targets_marked_as_known():
    rng = np.random.default_rng(0)
    rows = rng.random((256, 3), np.float32)
    truth = np.stack([rows[:, 0], abs(rows[:, 1] - rows[:, 2])], axis=1)
    known = rng.random(truth.shape) < 0.7
    adam = Adam(random_network((3, 32, 16, 2), rng), chances=1)
    for _ in range(400):
        adam.step(rows, np.where(known, truth, 99).astype(np.float32), known, 0.01)
    outputs = forward(adam.network, rows)
    assert abs(sigmoid(outputs[:, 0]) - truth[:, 0]).mean() < 0.03
    assert abs(outputs[:, 1] - truth[:, 1]).mean() < 0.03


def test_a_seed_decides_the_weights_and_they_have_the_shipped_shape(monkeypatch):
    monkeypatch.setattr(learn, "TABLES", 16)
    first, again, other = (trainer.train(40, 20, seed) for seed in (1, 1, 2))
    np.testing.assert_equal(tuple(first), tuple(again))
    assert not np.array_equal(first.player[0][0], other.player[0][0])
    for trained, real in (first.player, shipped().player), (first.judge, shipped().judge):
        assert [weights.shape for weights, _ in trained] == [weights.shape for weights, _ in real]


def test_the_exploiter_plays_all_its_test_games(monkeypatch):
    monkeypatch.setattr(learn, "TABLES", 8)
    expert = learn.Player(learn.for_training(shipped().player), shipped().price)
    result = exploit(expert, games=10, test_games=32, seed=0, report=print)
    assert result.games == 32
    assert 0 < result.wins < 32
