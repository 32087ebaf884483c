import os
import subprocess
import sys
from collections import Counter
from importlib import resources
from pathlib import Path
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from engine.ai import advice, classic, easy, tips
from engine.arena import deals, play_games, play_out, score
from engine.cards import DECK, Play, Suit, parse_cards, parse_play
from engine.coach import hint
from engine.expert import expert
from engine.expert.belief import BLUFFS, KNOWN, KNOWN_SKIPS, SLOTS
from engine.expert.decisions import best_move, chance_after, decode, encode
from engine.expert.features import FEATURES
from engine.expert.masks import NO_CARD
from engine.expert.network import load, save, shipped
from engine.expert.options import UNDECIDED, afterstate_of, list_options
from engine.expert.pace import HOARD_SIZE, HOARD_SKIPS, LONG_GAME
from engine.expert.search import Estimate, choose, evaluate
from engine.expert.state import MAX_MOVES, knows_hands, other_seats_state
from engine.expert.tracker import mask_of, track
from engine.levels import OPPONENTS
from engine.rules import (
    DRAW,
    PASS,
    STANDARD,
    Event,
    Game,
    Rules,
    advance,
    apply,
    begin,
    legal_moves,
    observe,
    redeal,
    shuffle_deal,
)

UNBLOCKED = Rules(blocking=False)
RNG = Random(0)


def table(mine, theirs, top, deck=None, rules=STANDARD):
    """Seat 0 to move. Cards not given make up the deck, or the pile if a deck is given."""
    hands, (face_up,) = (parse_cards(mine), parse_cards(theirs)), parse_cards(top)
    given = {*hands[0], *hands[1], face_up, *parse_cards(deck or "")}
    rest = tuple(card for card in DECK if card not in given)
    if deck is None:
        return Game(hands, rest, (face_up,), face_up.suit, 0, "salt", rules=rules)
    return Game(hands, parse_cards(deck), (*rest, face_up), face_up.suit, 0, "salt", rules=rules)


def all_but(cards):
    return " ".join(str(card) for card in DECK if str(card) not in cards.split())


def state_of(game):
    return track(observe(game, game.turn)).state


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
        game = begin(shuffle_deal(rng, seed % 2), STANDARD)
        while game.winner is None and len(game.history) < moves:
            yield game
            game = apply(game, bluffer(observe(game, game.turn), rng))


def hidden_cards_moved(game, rng):
    """The same game to the player on turn, but with every hidden card somewhere else."""
    seat = game.turn
    hidden = [*game.hands[1 - seat], *game.deck]
    rng.shuffle(hidden)
    held = len(game.hands[1 - seat])
    hands = [game.hands[seat], tuple(hidden[:held])]
    history = tuple(
        replace(event, drawn=rng.choice(DECK)) if event.drawn and event.seat != seat else event
        for event in game.history
    )
    return replace(
        game,
        hands=tuple(hands[::-1] if seat else hands),
        deck=tuple(hidden[held:]),
        salt="another",
        history=history,
    )


def test_games_that_differ_only_in_hidden_cards_get_the_same_move_and_hint():
    differing = 0
    for game in wandering_games(6, moves=80):
        twin = hidden_cards_moved(game, RNG)
        differing += twin.hands != game.hands
        seen, twin_seen = observe(game, game.turn), observe(twin, twin.turn)
        assert expert(seen, Random(1)) == expert(twin_seen, Random(2))
        assert hint(seen, "classic") == hint(twin_seen, "classic")
    assert differing > 100


def crowded_games(games):
    """Every position of some games with the deck in the hands, and players who go in circles."""
    for seed in range(games):
        rng = Random(seed)
        cards = [str(card) for card in rng.sample(DECK, 52)]
        held = rng.choice([2, 5, 24, 25, 46])
        game = table(" ".join(cards[3:][:held]), " ".join(cards[3:][held:]), cards[0], deck="")
        while game.winner is None and len(game.history) < 60:
            yield game
            moves = legal_moves(observe(game, game.turn))
            again = [move for move in moves if move in [event.move for event in game.history]]
            game = apply(
                game, again[0] if again and rng.random() < 0.7 else rng.choice(moves[::-1][:2])
            )


def test_its_moves_are_legal():
    for game in (*wandering_games(3), *crowded_games(5)):
        seen = observe(game, game.turn)
        assert expert(seen, RNG) in legal_moves(seen)


def test_the_reader_keeps_up_with_the_game_and_is_right_about_what_it_knows():
    exposed = 0
    for game in wandering_games(8):
        state = track(observe(game, 0)).state
        mine, theirs = map(mask_of, game.hands)
        sizes = len(game.hands[1]), len(game.deck), 400 - len(game.history)
        assert state.position == (
            mine,
            mask_of(game.pile),
            game.pile[-1].number,
            game.suit,
            *sizes,
        )
        for belief, hand in (state.mine, mine), (state.theirs, theirs):
            assert belief[KNOWN] & ~hand == 0
            assert belief[KNOWN].bit_count() + belief[SLOTS] == hand.bit_count()
        exposed += state.theirs[KNOWN] != 0
    assert exposed > 50


def test_playing_a_suit_just_drawn_on_is_noticed_as_a_bluff():
    game = table("5H 6H 9C", "7H 2S 3S", "4H", deck="KD QD JD")
    for move in DRAW, DRAW:
        game = apply(game, move)
    assert track(observe(game, 1)).state.theirs[BLUFFS] == 0
    game = apply(game, parse_play("5H"))
    assert track(observe(game, 1)).state.theirs[BLUFFS] == 1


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
    seen = observe(table(all_but("2C 4H"), "2C", "4H"), 0)
    move = expert(seen, RNG)
    assert isinstance(move, Play)
    assert move in legal_moves(seen)


def test_against_fifty_cards_it_passes_when_stuck():
    assert expert(observe(table("2C", all_but("2C 4H"), "4H"), 0), RNG) is PASS


def test_it_copes_with_a_set_up_position_that_leaves_cards_out():
    start = replace(table("5H 9C KS", "2C 3C", "4H"), deck=())
    for opponent in classic, expert:
        assert play_out(start, (expert, opponent), RNG).winner is not None


def test_it_plays_on_well_from_the_middle_of_a_game_with_no_history():
    starts = [redeal(game, 0, "again") for game in list(wandering_games(12))[::9]]
    assert max(len(game.pile) for game in starts) > 20
    assert any(game.suit != game.pile[-1].suit for game in starts)
    ours, classics = (
        score(play_out(start, (player, classic), RNG) for start in starts)
        for player in (expert, classic)
    )
    assert ours.wins > classics.wins


def test_it_beats_classic():
    result = score(game for _, game in play_games((expert, classic), 100, 1, STANDARD))
    assert result.interval[0] > 0.5


def test_an_opponent_who_saves_eights_gets_short_games():
    lengths = [len(game.history) for _, game in play_games((expert, advice), 80, 1, STANDARD)]
    assert sum(lengths) / len(lengths) < 50
    assert sorted(lengths)[-3] < 150


def test_in_a_long_game_it_draws_by_choice_only_against_a_hoarder():
    draws = Counter()
    for game in wandering_games(8):
        state = state_of(game)
        state = state._replace(position=state.position._replace(moves_left=MAX_MOVES - LONG_GAME))
        if any(not card.is_eight for card in observe(game, game.turn).playable):
            for skips in 0, HOARD_SKIPS:
                state.theirs[KNOWN_SKIPS] = skips
                hoards = skips > 0 or state.position.opponent_cards >= HOARD_SIZE
                draws[hoards] += best_move(state) is DRAW
    assert draws[False] == 0 < draws[True]


@pytest.mark.parametrize(("theirs", "skips"), [("5H 2C", 1), ("8C 2C", 0), ("3S 2C", 0)])
def test_saving_an_eight_is_not_hoarding(theirs, skips):
    tracker = track(observe(table(theirs, "9C KS", "4H", deck=""), 1))
    tracker.update(Event(0, DRAW, *parse_cards("4H"), Suit.HEARTS))
    assert tracker.state.theirs[KNOWN_SKIPS] == skips


@pytest.mark.parametrize("opponent", [hoarder(26), hoarder(50), bluffer], ids=["26", "50", "bluff"])
def test_it_beats_hoarders_and_bluffers(opponent):
    result = score(game for _, game in play_games((expert, opponent), 6, 2, STANDARD))
    assert result.win_rate > 0.5


@pytest.mark.parametrize("opponent", [expert, hoarder(50)])
def test_games_that_cannot_be_blocked_still_end(opponent):
    for deal, rng in deals(3, 3):
        game = begin(deal, UNBLOCKED)
        while game.winner is None:
            game = apply(game, (expert, opponent)[game.turn](observe(game, game.turn), rng))
            assert len(game.history) < 2000


@pytest.mark.parametrize(("rules", "may_pass"), [(STANDARD, True), (UNBLOCKED, False)])
def test_it_gives_way_in_a_circle_only_if_the_game_cannot_be_blocked(rules, may_pass):
    game = advance(table("5H 9C", all_but("5H 9C 4H"), "4H", rules=rules), [PASS] * 2)
    assert NO_CARD in list_options(state_of(game))
    assert (NO_CARD in list_options(state_of(advance(game, [PASS] * 2)))) == may_pass


@pytest.mark.parametrize(("left", "may_draw"), [(1, True), (0, False), (-MAX_MOVES, False)])
def test_late_in_a_game_that_cannot_be_blocked_it_draws_only_when_stuck(left, may_draw):
    for hand, stuck in ("5H 9C KS", False), ("9C KS", True):
        state = state_of(table(hand, "2C 3C", "4H", rules=UNBLOCKED))
        state = state._replace(position=state.position._replace(moves_left=left))
        assert (NO_CARD in list_options(state)) == (may_draw or stuck)


def test_it_blocks_a_game_that_it_leads_and_not_one_that_it_trails():
    few, many = "5H 9C KS", all_but("5H 9C KS 4H")
    leading, trailing = (
        observe(advance(table(*hands, "4H"), [PASS] * 4), 0) for hands in [(few, many), (many, few)]
    )
    assert expert(leading, RNG) is PASS
    assert expert(trailing, RNG) is not PASS
    assert [chance_after(track(seen).state, PASS, "easy") for seen in (leading, trailing)] == [1, 0]


def test_what_it_foresees_of_a_block_is_what_the_rules_do():
    blocks = set()
    for game in crowded_games(30):
        state = state_of(game)
        for code in list_options(state):
            afterstate, after = (
                afterstate_of(state, code),
                apply(game, decode(code, state.position)),
            )
            assert afterstate.repeats <= max(observe(after, 0).repeats, 1)
            if afterstate.repeats == 3:
                assert after.blocked
                assert afterstate.result == (after.winner == game.turn)
                blocks.add((after.history[-1].move is PASS, afterstate.result))
    assert len(blocks) == 4


@pytest.mark.parametrize(
    ("mine", "theirs", "move", "result"),
    [
        ("5H 9C KS", "2C 3C 4C", parse_play("5H"), 1),
        ("5H 9C KS", "2C 3C 4C", DRAW, 0),
        ("5H 9C AS", "2C 9D", parse_play("5H"), 1),
        ("5H 9C 8S", "KC KD", parse_play("5H"), 0),
    ],
)
def test_the_last_move_allowed_is_settled_by_cards_and_then_points(mine, theirs, move, result):
    state = state_of(table(mine, theirs, "4H", deck=""))
    for left, expected in (2, UNDECIDED), (1, result):
        late = state._replace(position=state.position._replace(moves_left=left))
        assert afterstate_of(late, encode(move, state.position)).result == expected


def test_with_hands_known_it_can_see_the_game_as_the_opponent_does():
    known = [game for game in crowded_games(4) if knows_hands(state_of(game))]
    assert len(known) > 20
    for game in known:
        assert (
            other_seats_state(state_of(game))[:3] == track(observe(game, 1 - game.turn)).state[:3]
        )


@pytest.mark.parametrize("overrated", [0.35, 0.9])
def test_search_overrules_a_move_that_lets_a_known_last_card_out(overrated):
    state = state_of(table("5H 4S 9C", "KH", "4H", deck=""))
    fatal, safe = (encode(parse_play(card), state.position) for card in ("5H", "4S"))
    misjudged = [Estimate(fatal, overrated, 0.0, False), Estimate(safe, 0.3, 0.0, False)]
    assert choose(shipped().policy, state, misjudged) == 1
    assert state == state_of(table("5H 4S 9C", "KH", "4H", deck=""))  # searching left no mark

    hidden = state_of(table("5H 4S 9C", "KH", "4H"))
    assert choose(shipped().policy, hidden, misjudged) == 0


def test_an_opponent_that_the_coach_never_met_is_judged_as_a_friend_is(monkeypatch):
    seen = observe(table("5H 9C KS", "2C 3C", "4H"), 0)
    monkeypatch.setitem(OPPONENTS, "newcomer", classic)
    chances = [hint(seen, level).chance for level in ("newcomer", "tips", "friend", "easy")]
    assert chances[0] == chances[1] == chances[2] != chances[3]


def test_features_are_as_many_as_the_weights_expect_and_of_modest_size():
    for game in (*wandering_games(2), *crowded_games(5)):
        state = state_of(game)
        _, rows = evaluate(shipped().coach, state, list_options(state))
        assert rows.shape[1] == FEATURES
        assert abs(rows).max() < 8


def test_the_weights_are_small_and_survive_saving(tmp_path):
    assert len(resources.files("engine.expert").joinpath("weights.npz").read_bytes()) < 1_000_000
    save(shipped(), tmp_path / "copy.npz")
    np.testing.assert_equal(tuple(load(tmp_path / "copy.npz")), tuple(shipped()))


def printed_by(code, **environment):
    root, environment = Path(__file__).parents[2], os.environ | environment
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=root, env=environment, text=True).strip()


def test_the_rules_and_the_arena_parser_load_without_numpy():
    code = "import sys, engine.rules, cli.arena; print({'numpy', 'tqdm'} & {*sys.modules})"
    assert printed_by(code) == "set()"


@pytest.mark.parametrize("imports", ["engine.coach", "cogs.client"])
def test_numpy_runs_on_one_thread(imports):
    pools = "[pool['num_threads'] for pool in threadpoolctl.threadpool_info()]"
    code = f"import {imports}, threadpoolctl; print({pools})"
    assert printed_by(code, OPENBLAS_NUM_THREADS="2") in ("[1]", "[]")  # macOS shows no pool
