import subprocess
import sys
from importlib import resources
from pathlib import Path
from random import Random

import numpy as np
import pytest

from engine.ai import classic, easy, tips
from engine.arena import play_games, play_out, score
from engine.cards import DECK, Play, parse_cards, parse_play
from engine.coach import hint
from engine.expert import expert
from engine.expert.features import FEATURES, describe, survey
from engine.expert.masks import NO_CARD
from engine.expert.network import load, save, shipped
from engine.expert.options import MAX_OPTIONS, PATIENCE, list_options, recall_draw
from engine.expert.reader import mask_of, read
from engine.expert.trail import BLUFFS, KNOWN, SLOTS
from engine.rules import DRAW, PASS, Game, apply, begin, legal_moves, observe, shuffle_deal

RNG = Random(0)


def table(mine, theirs, top, deck=None):
    """Seat 0 to move. Cards not given make up the deck, or the pile if a deck is given."""
    hands, (face_up,) = (parse_cards(mine), parse_cards(theirs)), parse_cards(top)
    given = {*hands[0], *hands[1], face_up, *parse_cards(deck or "")}
    rest = tuple(card for card in DECK if card not in given)
    if deck is None:
        return Game(hands, rest, (face_up,), face_up.suit, 0, "salt")
    return Game(hands, parse_cards(deck), (*rest, face_up), face_up.suit, 0, "salt")


def options(game, **changes):
    return options_of(read(observe(game, game.turn)), **changes)


def options_of(reader, **changes):
    position, codes = reader.position._replace(**changes), [0] * MAX_OPTIONS
    return codes[: list_options(position, reader.recalled, reader.theirs, codes)]


def hoarder(size):
    def move(seen, rng):
        hoarding = len(seen.hand) < size and len(seen.history) < 100
        return seen.draw_or_pass if hoarding else tips(seen, rng)

    return move


def bluffer(seen, rng):
    return seen.draw_or_pass if len(seen.hand) > 2 and rng.random() < 0.3 else tips(seen, rng)


def wandering_games(games, moves=150):
    """Every position of some games that draw enough to empty the deck."""
    for seed in range(games):
        rng = Random(seed)
        game = begin(shuffle_deal(rng, seed % 2))
        while game.winner is None and len(game.history) < moves:
            yield game
            game = apply(game, bluffer(observe(game, game.turn), rng))


def redeal(game, rng):
    """The same game to the player on turn, but with every hidden card somewhere else."""
    seat = game.turn
    hidden = [*game.hands[1 - seat], *game.deck]
    rng.shuffle(hidden)
    held = len(game.hands[1 - seat])
    hands = [game.hands[seat], tuple(hidden[:held])]
    history = tuple(
        event._replace(drawn=rng.choice(DECK)) if event.drawn and event.seat != seat else event
        for event in game.history
    )
    return game._replace(
        hands=tuple(hands[::-1] if seat else hands),
        deck=tuple(hidden[held:]),
        salt="another",
        history=history,
    )


def test_games_that_differ_only_in_hidden_cards_get_the_same_move_and_hint():
    differing = 0
    for game in wandering_games(6, moves=80):
        twin = redeal(game, RNG)
        differing += twin.hands != game.hands
        seen, twin_seen = observe(game, game.turn), observe(twin, twin.turn)
        assert expert(seen, Random(1)) == expert(twin_seen, Random(2))
        assert hint(seen, "classic") == hint(twin_seen, "classic")
    assert differing > 100


def test_its_moves_are_legal_and_it_never_passes_with_a_plain_card_that_fits():
    for game in wandering_games(6):
        seen = observe(game, game.turn)
        move = expert(seen, RNG)
        assert move in legal_moves(seen)
        assert move is not PASS or all(card.is_eight for card in seen.playable)


def test_the_reader_keeps_up_with_the_game_and_is_right_about_what_it_knows():
    exposed = 0
    for game in wandering_games(8):
        reader = read(observe(game, 0))
        mine, theirs = map(mask_of, game.hands)
        sizes = len(game.hands[1]), len(game.deck), len(game.history)
        assert reader.position == (
            mine,
            mask_of(game.pile),
            game.pile[-1].number,
            game.suit,
            *sizes,
        )
        for trail, hand in (reader.mine, mine), (reader.theirs, theirs):
            assert trail[KNOWN] & ~hand == 0
            assert trail[KNOWN].bit_count() + trail[SLOTS] == hand.bit_count()
        exposed += reader.theirs[KNOWN] != 0
    assert exposed > 50


def test_playing_a_suit_just_drawn_on_is_noticed_as_a_bluff():
    game = table("5H 6H 9C", "7H 2S 3S", "4H", deck="KD QD JD")
    for move in DRAW, DRAW:
        game = apply(game, move)
    assert read(observe(game, 1)).theirs[BLUFFS] == 0
    game = apply(game, parse_play("5H"))
    assert read(observe(game, 1)).theirs[BLUFFS] == 1


@pytest.mark.parametrize("card", ["5H", "4S", "8C"])
def test_it_goes_out_when_it_can(card):
    assert expert(observe(table(card, "2C 3C", "4H"), 0), RNG) == parse_play(card)


@pytest.mark.parametrize("hand", ["8C 5H", "8C 8D", "8C 4S 8D", "8C 8D 8H 8S 5H"])
@pytest.mark.parametrize("opponent", [classic, easy, bluffer])
def test_it_takes_a_forced_win_by_the_shortest_way(hand, opponent):
    start = table(hand, "2H 3H 6H 7H 9H", "4H")
    game = play_out(start, (expert, opponent), Random(0))
    assert game.winner == 0
    assert sum(event.seat == 0 for event in game.history) == len(start.hands[0])


def test_with_fifty_cards_and_nothing_to_draw_it_plays():
    hand = " ".join(str(card) for card in DECK if str(card) not in ("2C", "4H"))
    seen = observe(table(hand, "2C", "4H"), 0)
    move = expert(seen, RNG)
    assert isinstance(move, Play)
    assert move in legal_moves(seen)


def test_against_fifty_cards_it_passes_only_when_stuck():
    hoard = " ".join(str(card) for card in DECK if str(card) not in ("2C", "4H"))
    assert expert(observe(table("2C", hoard, "4H"), 0), RNG) is PASS


def test_it_copes_with_a_set_up_position_that_leaves_cards_out():
    game = table("5H 9C KS", "2C 3C", "4H")._replace(deck=())
    assert expert(observe(game, 0), RNG) == parse_play("5H")


def test_it_beats_classic():
    result = score(game for _, game in play_games((expert, classic), 100, seed=1))
    assert result.interval[0] > 0.5


@pytest.mark.parametrize("opponent", [hoarder(26), hoarder(50), bluffer], ids=["26", "50", "bluff"])
def test_it_beats_hoarders_and_bluffers(opponent):
    result = score(game for _, game in play_games((expert, opponent), 12, seed=2))
    assert result.unfinished == 0
    assert result.win_rate > 0.5


def test_two_experts_finish_their_games():
    assert score(game for _, game in play_games((expert, expert), 6, seed=3)).unfinished == 0


def test_it_does_not_hand_the_same_cards_back_and_forth():
    hands = [" ".join(map(str, DECK[start:52:2])) for start in (2, 3)]
    game = table(*hands, "3C", deck="")
    assert NO_CARD in options(game)
    for move in DRAW, parse_play("2C"), DRAW, parse_play("3C"):
        game = apply(game, move)
    assert NO_CARD not in options(game)


@pytest.mark.parametrize(
    ("mine", "theirs", "may_draw"),
    [("8C 2S", "3C 4H", True), ("8C 2S", "3C 8D", False), ("8C 2H", "3C 4H", False)],
)
def test_it_outwaits_only_an_idling_opponent_and_only_for_an_eight(mine, theirs, may_draw):
    game = table(mine, theirs, "9H", deck="")._replace(turn=1)
    reader = read(observe(game, 0))
    reader.note(apply(game, DRAW).history[-1])
    recall_draw(reader.position, reader.recalled)  # it has been here before
    assert (NO_CARD in options_of(reader)) == may_draw
    assert NO_CARD not in options_of(reader, moves=PATIENCE)


@pytest.mark.parametrize(("hand", "may_pass"), [("8C 2S", True), ("8C 2S 2H", False)])
def test_it_may_pass_only_to_keep_an_eight(hand, may_pass):
    rest = " ".join(str(card) for card in DECK if str(card) not in f"{hand} 4H")
    game = table(hand, rest, "4H")
    assert (NO_CARD in options(game)) == may_pass
    assert NO_CARD not in options(game, moves=PATIENCE)


def test_in_a_very_long_game_it_draws_only_when_stuck():
    game = table("5H 9C KS", "2C 3C", "4H")
    assert NO_CARD in options(game, moves=PATIENCE - 1)
    assert NO_CARD not in options(game, moves=PATIENCE)
    assert options(table("9C KS", "2C 3C", "4H"), moves=PATIENCE) == [NO_CARD]


def test_features_are_as_many_as_the_weights_expect_and_of_modest_size():
    for game in wandering_games(3):
        reader = read(observe(game, 0))
        surveyed = survey(reader.position, reader.mine, reader.theirs)
        row = describe(reader.position, True, reader.theirs, surveyed)
        assert len(row) == FEATURES
        assert max(map(abs, row)) < 8
    assert len(shipped().player[0][0]) == len(shipped().judge[0][0]) == FEATURES


def test_the_weights_are_small_and_survive_saving(tmp_path):
    assert len(resources.files("engine.expert").joinpath("weights.npz").read_bytes()) < 1_000_000
    save(shipped(), tmp_path / "copy.npz")
    np.testing.assert_equal(tuple(load(tmp_path / "copy.npz")), tuple(shipped()))


def test_the_rules_and_the_arena_parser_load_without_numpy():
    code = (
        "import sys, engine.ai, engine.rules, cli.arena; print({'numpy', 'tqdm'} & {*sys.modules})"
    )
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert output.strip() == "set()"
