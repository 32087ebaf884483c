import argparse
import json

import pytest

from cli import arena
from cli.errors import CommandError
from engine import levels
from engine.ai import classic
from engine.arena import Score, percentile, play_games
from engine.rules import STANDARD


def run(capsys, line):
    parser = argparse.ArgumentParser()
    arena.add_arguments(parser)
    assert arena.run(parser.parse_args(line.split())) == 0
    return capsys.readouterr()


def test_an_opponent_needs_only_to_be_listed(capsys, monkeypatch):
    monkeypatch.setitem(levels.OPPONENTS, "newcomer", classic)
    assert run(capsys, "newcomer easy --games 2").out.startswith("newcomer won")


def test_a_table_seats_one_against_the_rest(capsys):
    result = json.loads(run(capsys, "classic classic --seats 4 --games 400 --json").out)
    assert 0.19 < result["win_rate"] < 0.31
    assert 0.23 < result["first_mover_win_rate"] < 0.35


def test_a_rule_set_and_each_switch_change_the_game(capsys):
    options = "", "--rules Mau-Mau", "--draw-until-fit", "--runs"
    results = [json.loads(run(capsys, f"easy classic --games 20 --json {o}").out) for o in options]
    assert len({result["mean_moves"] for result in results}) == len(options)
    with pytest.raises(CommandError, match="at most 5 seats"):
        run(capsys, "classic classic --rules mau-mau --seats 6")


@pytest.mark.parametrize("option", ["--seats 3", "--rules action", "--rules pesten", "--runs"])
def test_expert_says_that_it_plays_no_table(capsys, option):
    with pytest.raises(CommandError, match="expert does not know these rules"):
        run(capsys, f"classic expert {option}")


def test_json_is_alone_on_stdout_and_progress_goes_to_stderr(capsys):
    output = run(capsys, "classic easy --games 300 --json")
    result = json.loads(output.out)
    low, high = result["interval"]
    assert 0.5 < low < result["win_rate"] < high < 0.75
    assert result["win_rate"] == result["wins"] / 300
    assert 20 < result["mean_moves"] < 40
    assert "300/300" in output.err


def test_json_gives_the_median_and_the_95th_percentile_of_moves(capsys):
    result = json.loads(run(capsys, "classic classic --games 41 --json").out)
    lengths = sorted(len(game.history) for _, game in play_games([classic] * 2, 41, 0, STANDARD))
    assert (result["median_moves"], result["p95_moves"]) == (lengths[20], lengths[38])
    assert [percentile(range(1, games + 1), 95) for games in (1, 20, 100)] == [1, 19, 95]


def test_a_seed_decides_the_result(capsys):
    first, again, other = (
        run(capsys, f"Expert easy --games 4 --seed {seed}").out for seed in (1, 1, 2)
    )
    assert first == again != other
    assert first.startswith("expert won ")


def test_the_first_move_alternates(capsys, monkeypatch):
    openers = []

    def spy(seen, rng):
        if not seen.history:
            openers.append(seen.seat)
        return classic(seen, rng)

    monkeypatch.setitem(levels.OPPONENTS, "tips", spy)
    run(capsys, "tips tips --games 4")
    assert openers == [0, 1, 0, 1]


def test_a_game_that_nobody_tries_to_win_is_blocked(capsys, monkeypatch):
    monkeypatch.setitem(levels.OPPONENTS, "easy", lambda seen, rng: seen.draw_or_pass)
    output = run(capsys, "easy easy --games 2").out
    assert "2 were blocked" in output


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("expert hard", "invalid choice: 'hard'"),
        ("expert", "required: B"),
        ("easy easy --games 0", "at least 1, not '0'"),
        ("easy easy --games lots", "at least 1, not 'lots'"),
        ("easy easy --seed x", "--seed: invalid int"),
    ],
)
def test_bad_arguments_are_explained(capsys, line, message):
    with pytest.raises(SystemExit, match="2"):
        run(capsys, line)
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Score(games, wins, 0).interval == pytest.approx(interval, abs=1e-4)
