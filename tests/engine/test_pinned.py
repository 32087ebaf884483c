"""Values that stored games, seeds and shared puzzles depend on. They are the first release's."""

from datetime import date
from random import Random

import pytest

from engine import ai, arena, levels, puzzle, rules
from engine.cards import DECK, format_cards


def test_a_seed_gives_the_same_deal():
    order, salt, first = rules.shuffle_deal(Random(3), 1)
    assert format_cards(order[:15]) == "2D 4H 5C 8D 5H 2H AS JD QH QC 8H 8C KC 6D 9H"
    assert (salt, first) == ("6fa84dcaac0ae4e2f729b4c8420b0ebe", 1)


def test_a_salt_gives_the_same_reshuffles():
    game, rng = rules.begin(rules.Deal(DECK, "salt", 1), rules.Rules(blocking=False)), Random(0)
    for number in range(1000):
        seen = rules.observe(game, game.turn)
        plays = len(seen.hand) > 3 and number % 3
        game = rules.apply(game, ai.classic(seen, rng) if plays else seen.draw_or_pass)
    assert [format_cards(hand) for hand in game.hands] == ["AS 3S QD 4C 9C 7H", "2C 6C JS AD"]
    assert format_cards(game.pile) == "TS TH TD 6D JD JC 3C"
    assert (game.winner, sum(event.reshuffled for event in game.history)) == (None, 12)


@pytest.mark.parametrize(
    ("level", "wins", "moves"), [("easy", 17, 1144), ("classic", 26, 1025), ("tips", 23, 1284)]
)
def test_a_seeded_arena_gives_the_same_score(level, wins, moves):
    played = arena.play_games((levels.OPPONENTS[level], ai.classic), 40, 7)
    assert arena.score(game for _, game in played) == arena.Score(40, wins, moves)


@pytest.mark.parametrize(
    ("day", "position"),
    [(5, "6C / 9C QC 5D 6D / 4C 9D 4H 5H"), (8, "4H / 3C AD 3H 7H KH 7S / 4C AC 2D 6H 2S 3S")],
)
def test_a_days_puzzle_stays_that_days_puzzle(day, position):
    assert str(puzzle.daily_puzzle(date(2026, 1, day))) == position
