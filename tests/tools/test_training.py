"""The trainer, and the calibration check that plays its games. All share one compilation."""

from random import Random

import numpy as np
import pytest

from engine import rules
from engine.ai import classic
from engine.cards import DECK
from engine.expert.decisions import best_move, decode
from engine.expert.network import forward, shipped
from engine.expert.options import WAIT
from engine.expert.search import evaluate
from engine.expert.tracker import track
from engine.review import review

pytest.importorskip("numba")

from tools.training import __main__ as trainer
from tools.training.adam import Adam, random_network, sigmoid
from tools.training.check_calibration import charted, deciles, forecasts
from tools.training.coach import coached_match
from tools.training.exploit import best_response, contest
from tools.training.games import (
    CLASSIC,
    EASY,
    GREEDY,
    SCRIPTED,
    SEARCHING,
    Seat,
    match,
    new_log,
    play,
)
from tools.training.games import EXPERT as AS_SHIPPED
from tools.training.league import random_policy, train_policy
from tools.training.table import NOTHING

EXPERT = Seat(shipped().policy, AS_SHIPPED)
SEARCHER = EXPERT._replace(style=SEARCHING)


@pytest.fixture
def replayed(monkeypatch):
    """Plays compiled games, and yields each with its steps as the engine plays them."""

    def replay(match, games):
        log = play(match, games, np.random.default_rng(0), new_log(games))
        for record in log.games:
            span = slice(record["start"], record["stop"])
            steps = log.steps[span]

            def in_the_order_drawn(cards, seed, steps=steps):
                later = steps[steps["time"] >= int(seed.split(":")[1])]
                drawn = [DECK[card] for card in later["drawn"] if card != NOTHING]
                return tuple(sorted(cards, key=[*drawn, *DECK].index))

            monkeypatch.setattr("engine.states.shuffled", in_the_order_drawn)
            cards = tuple(DECK[card] for card in record["cards"][::-1])
            deal = rules.Deal(cards, "salt", int(record["first"]))
            game, turns = rules.begin(deal, rules.STANDARD), []
            trackers = [track(rules.observe(game, seat)) for seat in range(2)]
            for step, row in zip(steps, log.rows[span], strict=True):
                if step["move"] == WAIT:
                    continue
                assert step["seat"] == game.turn
                move = decode(int(step["move"]), trackers[game.turn].state.position)
                turns.append((game, move, step, row))
                game = rules.apply(game, move)
                for tracker in trackers:
                    tracker.update(game.history[-1])
            assert (game.winner, bool(game.blocked)) == (record["winner"], record["blocked"])
            yield deal, game, steps, turns

    return replay


def test_the_fast_table_ends_games_as_the_engine_does(replayed):
    wanderer = EXPERT._replace(style=GREEDY, explore=0.2, hoards=1.0)
    passer = Seat(EXPERT.policy, CLASSIC, explore=0.9)
    pairs = (wanderer, wanderer), (passer, passer)
    endings = {game.blocked for pair in pairs for _, game, _, _ in replayed(match(*pair), 12)}
    assert endings == {None, "repetition", "length"}


def test_the_fast_classic_and_easy_play_as_the_real_ones(replayed):
    seats = EXPERT._replace(style=CLASSIC), EXPERT._replace(style=EASY)
    for *_, turns in replayed(match(*seats), 10):
        for game, move, step, _ in turns:
            seen = rules.observe(game, game.turn)
            assert step["stage"] == SCRIPTED
            assert (move == seen.draw_or_pass) == (not seen.playable)
            assert game.turn == 1 or move == classic(seen, Random(0))


def test_the_compiled_expert_sees_and_plays_as_the_one_that_ships(replayed):
    same, with_deck_gone = [], 0
    for *_, turns in replayed(match(EXPERT, SEARCHER._replace(hoards=1.0)), 4):
        for game, move, step, row in turns:
            state = track(rules.observe(game, game.turn)).state
            if game.turn == 0:
                same.append(best_move(state) == move)
            elif step["stage"] != SCRIPTED:
                (option,), rows = evaluate(EXPERT.policy.networks, state, [int(step["move"])])
                np.testing.assert_allclose(row, rows[0], atol=1e-6)
                assert step["win"] == pytest.approx(option.win, abs=1e-4)
                with_deck_gone += not game.deck
    assert with_deck_gone > 15
    assert np.mean(same) > 0.98  # rounding can break a tie the other way


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_the_calibration_check_measures_what_a_review_charts(replayed, level):
    for deal, game, steps, _ in replayed(coached_match(shipped(), level), 2):
        chances = review(deal, [event.move for event in game.history], 0, level, game.rules).chances
        assert charted(steps) == pytest.approx(chances[:-1], abs=0.005)


def test_deciles_count_games_and_positions_apart():
    low, high = deciles([([0.21, 0.29, 1.0], True), ([0.25], False)])
    assert low == pytest.approx((2, 2, 3, 0.25, 2 / 3))
    assert high == (9, 1, 1, 1.0, 1.0)


def test_the_calibration_check_plays_as_many_games_as_asked():
    assert len(list(forecasts("classic", 70, seed=0))) == 70


def test_adam_fits_a_chance_and_a_length_from_the_targets_marked_as_known():
    rng = np.random.default_rng(0)
    rows = rng.random((256, 3), np.float32)
    truth = np.stack([rows[:, 0], abs(rows[:, 1] - rows[:, 2])], axis=1)
    known = rng.random(truth.shape) < 0.7
    adam = Adam(random_network((3, 32, 16, 2), rng), chances=1)
    for step in range(400):
        adam.step(rows, np.where(known, truth, 99).astype(np.float32), known, 0.01 - step / 40_000)
    outputs = forward(adam.network, rows)
    assert abs(sigmoid(outputs[:, 0]) - truth[:, 0]).mean() < 0.03
    assert abs(outputs[:, 1] - truth[:, 1]).mean() < 0.03


def test_a_seed_decides_the_weights_and_they_have_the_shipped_shape():
    first, again, other = (trainer.train(1, 1, seed) for seed in (1, 1, 2))
    np.testing.assert_equal(tuple(first), tuple(again))
    np.testing.assert_equal(trainer.train(1, 1, 1, first.policy).coach, first.coach)
    assert not np.array_equal(first.coach[0][0][0], other.coach[0][0][0])

    def shapes(weights):
        networks = *weights.policy.networks, *weights.coach
        return [matrix.shape for network in networks for matrix, _ in network]

    assert shapes(first) == shapes(shipped())


def test_the_league_teaches_and_the_exploiter_finds_a_weak_player_out(monkeypatch):
    monkeypatch.setattr("tools.training.learn.BATCH", 128)  # enough steps from a few games
    rng = np.random.default_rng(0)
    weak = random_policy(rng)
    for learnt in train_policy(12, rng, print), best_response(weak, 12, rng, print, fresh=True):
        result = contest(Seat(learnt, GREEDY), Seat(weak, GREEDY), 70, rng)
        assert result.games == 70
        assert result.interval[0] > 0.5
