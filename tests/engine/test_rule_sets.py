"""Every rule set in the registry, with each way to draw and the switches."""

from itertools import product
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from engine import rules
from engine.ai import classic, easy
from engine.arena import play_games
from engine.cards import format_cards, parse_cards
from engine.levels import can_play
from engine.rule_sets import ACTION, DRAWINGS, PLAIN, RULE_SETS, SWITCHES
from engine.rules import CALL, KEEP, STOP, Game, IllegalMoveError, Rules, observe
from tests.engine.test_table_rules import after

MAU_MAU, COUNTDOWN = RULE_SETS["mau-mau"], RULE_SETS["countdown"]
AGAIN = replace(PLAIN, go_again=7)
RUNS, LAST_CARD = replace(ACTION, runs=True), replace(PLAIN, last_card=True)


def table(rule_set, *hands, pile="9C", deck="QD KD AD QS KS AS", **more):
    pile, hands = parse_cards(pile), tuple(map(parse_cards, hands))
    under = Rules(len(hands), rule_set)
    return Game(hands, parse_cards(deck), pile, pile[-1].suit, 0, "salt", rules=under, **more)


def playable(game):
    return format_cards(observe(game, game.turn).playable)


@pytest.mark.parametrize("switches", list(product([False, True], repeat=len(SWITCHES))))
@pytest.mark.parametrize("drawing", DRAWINGS)
@pytest.mark.parametrize("name", RULE_SETS)
def test_no_card_is_lost_a_move_exists_and_every_round_ends_and_replays(name, drawing, switches):
    rule_set = replace(
        RULE_SETS[name], drawing=drawing, **dict(zip(SWITCHES, switches, strict=True))
    )
    for seats in 2, Random(f"{drawing}{switches}").randint(3, rule_set.most_seats):
        rng, under = Random(f"{name}{switches}{seats}"), Rules(seats, rule_set)
        game = rules.begin(deal := rules.shuffle_deal(rng, seats - 1, under), under)
        assert game.pile[0].rank != rule_set.wild
        mischief = rng.choice([0.1, 0.1, 1])
        while game.winner is None:
            seen = observe(game, game.turn)
            move = (
                rng.choice(rules.legal_moves(seen)) if rng.random() < mischief else easy(seen, rng)
            )
            game = rules.apply(game, move)
            assert sorted(sum(game.hands, game.deck + game.pile)) == rule_set.deck
            assert game.moves_left >= 0
        written = [str(event.move) for event in game.history]
        assert rules.replay(deal, map(rules.parse_move, written), under) == game


@pytest.mark.parametrize(
    ("rule_set", "seats", "games", "moves", "first_wins"),
    [
        (MAU_MAU, 2, 600, 17.4, 0.532),
        (MAU_MAU, 4, 400, 27.8, 0.296),
        (RULE_SETS["pesten"], 4, 400, 41.8, 0.273),
        (COUNTDOWN, 2, 40, 305, 0.506),
        (replace(ACTION, drawing="until_fit"), 2, 400, 56.6, 0.509),
        (RUNS, 4, 400, 27.4, 0.29),
    ],
)
def test_classics_play_as_a_separate_implementation_found(
    rule_set, seats, games, moves, first_wins
):
    played = list(play_games([classic] * seats, games, 0, Rules(seats, rule_set)))
    assert mean(game.moves_made for _, game in played) == pytest.approx(moves, rel=0.08)
    won = mean(game.winner == deal.first for deal, game in played)
    assert won == pytest.approx(first_wins, abs=1.5 / games**0.5)
    assert not any(event.penalty for _, game in played for event in game.history)


def test_expert_plays_only_what_it_has_learnt():
    others = [*RULE_SETS.values(), *(replace(PLAIN, **{switch: True}) for switch in SWITCHES)]
    assert [each for each in others if can_play("expert", Rules(2, each))] == [PLAIN]
    assert all(can_play("classic", Rules(2, each)) for each in others)


def test_in_mau_mau_a_jack_is_wild_but_not_on_a_jack_or_a_debt():
    game = table(MAU_MAU, "JH 7C 8C 9S", "JS 7H 8S TD", "AH AC")
    assert playable(game) == "JH 7C 8C 9S"
    assert playable(after(game, "JH>S")) == "8S"
    assert playable(after(game, "7C")) == "7H"
    assert after(game, "8C").turn == 2
    assert rules.points(game.hands[1], game.wild_for(1)) == 50 + 7 + 8 + 10


def test_going_again_is_an_ordinary_turn():
    game = after(table(AGAIN, "7C 3H 4H", "5S 6S"), "7C")
    assert (game.turn, rules.legal_moves(observe(game, 0))) == (0, [rules.DRAW])


def test_countdown_lowers_a_number_deals_that_many_and_starts_the_limit_afresh():
    game = after(table(COUNTDOWN, "JC", "3H 4H", "5H", numbers=(4, 8, 8)), "JC")
    assert (game.numbers, format_cards(game.hands[0]), game.turn) == ((3, 8, 8), "QD KD AD", 1)
    assert (game.winner, game.moves_left, game.order[0]) == (None, 600, 0)


def test_in_countdown_each_has_their_own_wild_rank_which_has_no_action():
    game = table(COUNTDOWN, "2H 8H 2C", "2S AS 3C", deck="QD", numbers=(2, 1))
    assert playable(game) == "2H 2C"
    assert (after(game, "2H>D").owed, playable(after(game, "2H>D"))) == (0, "2S AS")
    assert playable(table(COUNTDOWN, "2H 3C", "4C", pile="2C", numbers=(2, 8), owed=2)) == ""


def test_a_countdown_is_won_by_going_out_at_one():
    game = after(table(COUNTDOWN, "AH", "3C", numbers=(1, 1)), "AH")
    assert (game.winner, game.suit.word) == (0, "hearts")


@pytest.mark.parametrize(("deck", "held", "turn"), [("QD KD 3C 4C", 4, 0), ("QD KD", 3, 1)])
def test_one_draw_takes_cards_until_one_fits_or_none_is_left(deck, held, turn):
    game = after(table(replace(PLAIN, drawing="until_fit"), "3H", "4H", deck=deck), "draw")
    assert (len(game.hands[0]), game.turn, game.moves_made) == (held, turn, 1)


def test_a_run_adds_each_debt_and_acts_once_at_its_end():
    game = table(RUNS, "2C 2H 2S QC QH QS 5D", "3H 4H", "5H 6H", "7H 9H")
    assert rules.legal_moves(observe(after(game, "2C 2H"), 0))[-1] is STOP
    assert playable(after(game, "2C 2H")) == "2S"
    stopped = after(game, "2C 2H stop")
    assert (stopped.owed, stopped.turn, stopped.moves_made) == (4, 1, 2)
    assert [after(game, moves).turn for moves in ("QC stop", "QC QH QS")] == [2, 2]
    for moves in "stop", "2C draw", "2C QC":
        with pytest.raises(IllegalMoveError):
            after(game, moves)


def test_a_wild_card_opens_no_run():
    assert after(table(RUNS, "8C 8H 3D", "3H"), "8C>H").turn == 1


@pytest.mark.parametrize(
    ("rule_set", "hand", "moves", "held"),
    [
        (LAST_CARD, "3C 4H", "3C", 3),
        (LAST_CARD, "8C 4H", "8C>H", 3),
        (LAST_CARD, "3C 4H", "call 3C", 1),
        (replace(LAST_CARD, runs=True), "3C 3H 4H", "call 3C 3H", 1),
        (replace(LAST_CARD, runs=True), "3C 3H 4H", "3C 3H", 3),
        (replace(LAST_CARD, runs=True), "3C 3H", "3C stop", 3),
        (replace(LAST_CARD, runs=True), "3C 3H", "3C 3H", 0),
    ],
)
def test_a_last_card_without_a_call_costs_two(rule_set, hand, moves, held):
    assert len(after(table(rule_set, hand, "5H 6H"), moves).hands[0]) == held


def test_a_call_is_for_two_cards_and_for_one_turn():
    assert CALL not in rules.legal_moves(observe(table(LAST_CARD, "3C 4C 5C", "5H"), 0))
    game = after(table(LAST_CARD, "3C 4H", "5H 6H", deck=""), "call pass pass")
    assert after(game, "3C").history[-1].penalty == 1  # all that is left
    with pytest.raises(IllegalMoveError):
        after(game, "call call")


def test_after_the_one_draw_of_a_turn_only_that_card_is_played_or_kept():
    game = after(table(MAU_MAU, "7C 8H TH", "7S 8S", deck="AC KD"), "draw")
    assert (playable(game), rules.legal_moves(observe(game, 0))[-1]) == ("AC", KEEP)
    for move in "7C", "draw", "pass":
        with pytest.raises(IllegalMoveError):
            after(game, move)
    assert (after(game, "keep").turn, after(game, "keep").moves_made) == (1, 2)
    for refused in table(MAU_MAU, "7C", "7S"), after(table(PLAIN, "7C", "7S", deck="AC"), "draw"):
        with pytest.raises(IllegalMoveError):
            after(refused, "keep")


def test_others_cannot_tell_a_kept_card_from_one_that_did_not_fit():
    kept = after(table(MAU_MAU, "7C 8H", "7S 8S", deck="AC KD"), "draw keep")
    missed = after(table(MAU_MAU, "7C 8H", "7S 8S", deck="AH KD"), "draw")
    assert observe(kept, 1) == observe(missed, 1)


@pytest.mark.parametrize("runs", [False, True])
def test_classic_plays_alike_whether_it_draws_at_will_or_once(runs):
    def moves(drawing):
        under = Rules(3, replace(MAU_MAU, drawing=drawing, runs=runs))
        return [game.history for _, game in play_games([classic] * 3, 100, 0, under)]

    assert moves("at_will") == moves("one_a_turn")
