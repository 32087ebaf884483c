import csv
from functools import reduce
from itertools import count
from pathlib import Path
from random import Random

import pytest

from engine.cards import DECK, RANKS, parse_play
from engine.endgame import Outcome, Position, after, plays, result
from engine.notation import parse_position
from engine.search import bitboard, layout, prover
from engine.solver import UNKNOWN, analyse, best_reply, solve, wins
from tests.engine import naive

with Path(__file__).with_name("endgames.tsv").open(encoding="utf-8") as file:
    KNOWN = list(csv.DictReader(file, delimiter="\t"))


def deal(size, seed):
    top, *cards = Random(seed).sample(DECK, size)
    return Position(top, top.suit, (tuple(cards[::2]), tuple(cards[1::2])))


def stop_after(polls):
    asked = count()
    return lambda: next(asked) >= polls


def allows(verdict, outcome):
    return verdict.at_least.score <= outcome.score <= verdict.at_most.score


@pytest.mark.parametrize("row", KNOWN, ids=lambda row: row["position"])
def test_known_answers(row):
    position = parse_position(row["position"])
    analysis = analyse(position)
    winning = sorted(str(play) for play, verdict in analysis.moves if verdict.wins)
    assert wins(position) is (row["answer"] == "true")
    assert analysis.verdict.outcome == row["outcome"]
    assert (" ".join(winning) or "-") == row["winning first moves"]


@pytest.mark.parametrize("shape", naive.SHAPES)
def test_every_value_agrees_with_the_naive_search(shape):
    for position in naive.deals(shape, count=100, largest=13):
        analysis = analyse(position)
        score, length = naive.solve(position)
        assert analysis.verdict.outcome == naive.OUTCOMES[score], position
        assert wins(position) is (score == 1), position
        assert {play: verdict.outcome for play, verdict in analysis.moves} == {
            play: naive.OUTCOMES[naive.score(after(position, play))] for play in plays(position)
        }, position

        scores = [verdict.outcome.score for _, verdict in analysis.moves]
        assert scores == sorted(scores, reverse=position.turn == 0), position
        assert analysis.best == (analysis.moves[0][0] if analysis.moves else None), position
        assert best_reply(position) == (analysis.best, analysis.verdict), position

        at = position
        for play in analysis.line:
            at = after(at, play)
            assert naive.score(at) == score, position
        assert result(at) == analysis.verdict.outcome, position
        assert score == 0 or len(analysis.line) == length, position


@pytest.mark.parametrize("shape", naive.SHAPES)
def test_no_position_that_can_be_won_is_called_hopeless(shape):
    """The search hides some wrong calls, by having settled the position a move earlier."""
    called = 0
    for position in naive.deals(shape, count=300, largest=9):
        side, bits, _, counts = bitboard.encode(position, attacker=0)
        column = bits >> 8 * RANKS.index(position.top.rank) & 0xFF
        key = counts + layout.of_top(position.suit, 0 if position.top.is_eight else column, side)
        if layout.hopeless(key & layout.SUMMARY):
            called += 1
            assert naive.score(position) < 1, position
    assert called


def test_a_lost_defender_leaves_a_way_to_go_wrong():
    traps = 0
    for position in naive.deals("even", count=400, largest=11):
        if position.turn == 0 or naive.score(position) != 1 or not plays(position):
            continue
        children = [after(position, play) for play in plays(position)]
        longest = max(naive.solve(child)[1] for child in children)
        tricky = [
            child
            for child in children
            if naive.solve(child)[1] == longest
            and any(naive.score(after(child, play)) < 1 for play in plays(child))
        ]
        if tricky:
            traps += len(tricky) < len(children)
            assert after(position, best_reply(position)[0]) in tricky, position
    assert traps > 0


@pytest.mark.parametrize("polls", [0, 2, 8, 30])
def test_a_search_cut_short_claims_only_what_is_true(polls):
    for seed in range(5):
        position = deal(23, seed)
        truth, partial = analyse(position), analyse(position, stop_after(polls))
        assert allows(partial.verdict, truth.verdict.outcome)
        assert wins(position, stop_after(polls)) in (None, truth.verdict.wins)
        for play, verdict in partial.moves:
            assert allows(verdict, dict(truth.moves)[play].outcome)
        end = reduce(after, partial.line, position)
        assert result(end) == partial.verdict.outcome


def test_a_whole_deck_out_of_time_is_undecided_but_still_has_a_move():
    position = deal(52, 1)
    analysis = analyse(position, stop_after(5))
    assert (analysis.verdict, analysis.best, analysis.line) == (UNKNOWN, None, ())
    assert {play for play, _ in analysis.moves} == set(plays(position))
    assert wins(position, stop_after(5)) is None
    assert best_reply(position, stop_after(5))[0] in plays(position)


def test_a_full_table_is_trimmed_without_changing_an_answer(monkeypatch):
    positions = [deal(21, seed) for seed in range(5)]
    expected = [dict(analyse(position).moves) for position in positions]
    monkeypatch.setattr(prover, "TABLE_LIMIT", 500)
    for position, moves in zip(positions, expected, strict=True):
        analysis = analyse(position)
        assert dict(analysis.moves) == moves
        assert result(reduce(after, analysis.line, position)) == analysis.verdict.outcome


def test_the_search_stays_small():
    """Counts polls, not seconds: a lost shortcut or a worse move order shows on any machine."""
    polls = count()
    for seed in range(40):
        solve(deal(25, seed), lambda: next(polls) < 0)
    assert next(polls) * prover.NODES_PER_POLL < 40 * 3000


def test_a_finished_game_has_a_verdict_and_no_move():
    position = after(parse_position("QC / QS / QD"), parse_play("QS"))
    assert analyse(position) == ((Outcome.WIN, Outcome.WIN), (), None, ())
    assert best_reply(position) == (None, (Outcome.WIN, Outcome.WIN))
