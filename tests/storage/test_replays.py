from random import Random

import pytest

from engine import rules
from engine.ai import easy
from engine.arena import play_games
from engine.cards import format_cards
from engine.rule_sets import ACTION
from storage import replays
from storage.replays import GAMES_KEPT, Opening, replayed

TABLE = rules.Rules(seats=4, rule_set=ACTION)


def opening_of(deal):
    return Opening(format_cards(deal.cards), deal.salt, deal.first, TABLE, None)


def written(moves):
    return " ".join(map(str, moves))


def test_a_position_is_the_same_whatever_was_replayed_before_it():
    rng = Random(0)
    for deal, game in play_games([easy] * 4, 20, 0, TABLE):
        moves = [event.move for event in game.history]
        lines = [moves[:length] for length in range(len(moves) + 1)]
        lines += [[*line, rules.DRAW] for line in lines[:6]]  # these part from the game
        for line in rng.choices(lines, k=40):
            assert replayed(opening_of(deal), written(line)) == rules.replay(deal, line, TABLE)


def test_a_move_that_cannot_be_made_is_refused_every_time_and_spoils_nothing():
    deal = rules.shuffle_deal(Random(1), rules=TABLE)
    sound = replayed(opening_of(deal), "draw")
    for _ in range(2):
        with pytest.raises(rules.IllegalMoveError):
            replayed(opening_of(deal), "draw pass")
    assert replayed(opening_of(deal), "draw") == sound


def test_only_so_many_games_are_kept():
    rng = Random(2)
    for _ in range(GAMES_KEPT + 5):
        replayed(opening_of(rules.shuffle_deal(rng, rules=TABLE)), "")
    assert len(replays._latest) == GAMES_KEPT
