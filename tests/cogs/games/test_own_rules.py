"""A set of a host's own: making it, keeping it, and whether Rules tells the truth about it."""

from random import Random

import pytest

from cogs.games import options
from cogs.games.rule_sets import explained
from cogs.ui.look import Look
from engine import rules
from engine.cards import Play
from engine.rule_sets import ACTIONS, DRAWINGS, OWN, RuleSet, clash, own_set
from storage.records import Lobby, Tournament
from tests.cogs import wire
from tests.cogs.evening import NAMES, lobby
from tests.cogs.reading import marked, say


async def form_of(host, post):
    return await host.click(await host.click(post, "Options"), "Make your own")


async def pick(host, form, **fields):
    for field, value in fields.items():
        (custom_id,) = (d["custom_id"] for d in form.dropdowns if d["custom_id"].endswith(field))
        await wire.press(host, form, custom_id, [f"{options._FIELDS[field].index(value):x}"])
    return form


async def with_own_rules(host, **fields):
    post = await lobby([host])
    await pick(host, await form_of(host, post), **fields)
    await host.click(post, "Leave")


async def test_a_set_is_made_described_played_and_kept_for_the_rematch(scene, ann, bob):
    post = await lobby([ann, bob], rules="mau-mau")
    await pick(ann, await form_of(ann, post), wild=13, skip=None, go_again=14, hand_size=8)
    assert post.says("own-role", role="wild", rank=13)
    assert post.says("lobby", most=3)
    assert not post.says("own-role", role="skip")
    page = await bob.click(post, "Rules")
    assert page.says("rules-wild", rank=13, on_wild=False)
    assert page.says("rules-drawing", drawing="one_a_turn")
    await ann.click(post, "Start")
    board = await ann.click(post, "My hand")
    assert marked(board, "🃏") == [card for card in board.cards if card[0] == "K"]
    await bob.click(await bob.click(await bob.click(post, "My hand"), "Leave"), "Leave")
    await scene.restart()
    record = await ann.play_to_the_end(await ann.click(post, "My hand"))
    assert record.rules.rule_set == (await ann.record()).own_rules
    again = await bob.click(post, "Rematch")
    assert again.says("own-role", role="go_again", rank=14)
    await bob.click(again, "Options")
    assert (await bob.record()).own_rules is None


async def test_long_rules_turn_pages_that_lose_nothing_and_outlast_a_shorter_set(ann):
    post = await lobby([ann], rules="pesten", clock=0)
    await ann.click(await ann.click(post, "Options"), "Runs: off")
    page = await ann.click(post, "Rules")
    first, terms = page.text, (await ann.scene.bot.store.get(Lobby, post.game_id)).rules
    whole = explained(terms.rule_set, 2, 2, 2 * terms.target, 0, Look())
    assert f"{first}\n{(await ann.click(page, 'Next')).text}" == "\n".join(whole)
    await ann.click(page, "Previous")
    await ann.choose(post, "plain")
    assert (await ann.click(page, "Next")).says("rules-deal")


async def test_a_clash_is_named_and_loses_nothing(ann):
    post = await lobby([ann], rules="action")
    form = await pick(ann, await form_of(ann, post), hand_size=3, wild=12, go_again=9)
    roles = {"first": "wild", "second": "skip"}
    assert form.says("own-clash", **{k: say("own-role", role=r, rank=12) for k, r in roles.items()})
    assert form.buttons["Done"]["disabled"]
    assert post.says("own-role", role="wild", rank=8)
    assert (await pick(ann, form, skip=10, lowest_rank=7)).says("own-not-in-the-deck")
    await pick(ann, form, take_two=7)
    ranks = {"wild": 12, "take_two": 7, "skip": 10, "reverse": 14, "go_again": 9}
    assert all(post.says("own-role", role=role, rank=rank) for role, rank in ranks.items())
    assert post.says("own-hand", count=3)
    assert "Make your own" in (await ann.click(form, "Done")).buttons


async def test_rules_that_cannot_seat_the_table_say_so(scene):
    people = [scene.person(name) for name in NAMES[:6]]
    post = await lobby(people)
    form = await pick(people[0], await form_of(people[0], post), hand_size=8)
    assert form.says("own-too-few-seats", most=5, count=6)


async def test_the_set_is_remembered_for_a_table_the_computer_and_a_tournament(scene, ann):
    for command in "start", "table", "tournament":
        assert (await ann.slash(f"crazy8 {command}", rules=OWN)).says("refusal-no-own-rules")
    await with_own_rules(ann, wild=10)
    own, post = (await ann.record()).own_rules, await lobby([ann], rules="pesten")
    assert (await ann.choose(post, OWN)).says("own-role", role="wild", rank=10)
    board = await ann.slash("crazy8 start", rules=OWN)
    assert (await scene.game(board.game_id)).rules.rule_set == own
    post = await ann.slash("crazy8 tournament", rules=OWN)
    assert (await scene.bot.store.get(Tournament, post.game_id)).rules.rule_set == own


async def test_a_tournament_needs_tables_of_four(ann):
    await with_own_rules(ann, lowest_rank=7, hand_size=8)
    assert (await ann.slash("crazy8 tournament", rules=OWN)).says("refusal-too-few-seats", most=3)


async def test_choosing_own_rules_without_any_opens_the_form_for_the_host_alone(ann, bob):
    post = await lobby([ann, bob])
    assert (await bob.choose(post, OWN)).says("refusal-not-host")
    assert "Done" in (await ann.choose(post, OWN)).buttons


def random_set(rng):
    while True:
        draft = RuleSet(
            OWN,
            drawing=rng.choice(DRAWINGS),
            runs=rng.random() < 0.5,
            last_card=rng.random() < 0.5,
            **{field: rng.choice(values) for field, values in options._FIELDS.items()},
        )
        if not clash(draft):
            return own_set(draft)


def claims_of(rule_set, seats):
    """The sentences of Rules, each as its message and its details."""
    said = []

    class Listening(Look):
        def say(self, message, /, **details):
            said.append((message, details))
            return super().say(message, **details)

    explained(rule_set, seats, seats, 0, None, Listening())
    claims = dict(said)
    claims["actions"] = {d["rank"]: d["action"] for m, d in said if m == "rules-action"}
    claims["switches"] = {d["switch"] for m, d in said if m == "rules-switch"}
    return claims


def check_what_fits(claims, game):
    seen, top, wild = rules.observe(game, game.turn), game.pile[-1], claims["rules-wild"]

    def fits(card):
        if card.rank == wild["rank"]:
            return wild["on_wild"] or top.rank != card.rank
        return card.suit == game.suit or card.rank == top.rank

    expected = tuple(filter(fits, game.hand))
    if game.owed or game.in_run:
        expected = tuple(card for card in game.hand if card.rank == top.rank)
    elif game.has_drawn:
        expected = game.hand[-1:]
    assert seen.playable == expected
    return fits


def check_a_draw(claims, game, after, fits):
    drawn, drawing = after.hands[game.turn][len(game.hand) :], claims["rules-drawing"]["drawing"]
    if game.owed:
        assert len(drawn) == min(game.owed, len(game.deck) + len(game.pile) - 1)
        return
    assert not any(map(fits, drawn[:-1]))
    assert len(drawn) == 1 or drawing == "until_fit"
    assert drawing != "until_fit" or fits(drawn[-1]) or not after.deck
    assert (after.turn == game.turn) == fits(drawn[-1])
    assert after.has_drawn == (drawing == "one_a_turn" and fits(drawn[-1]))


def check_a_play(claims, game, move, after):
    rank, event = after.pile[-1].rank, after.history[-1]
    action, is_wild = claims["actions"].get(rank), rank == claims["rules-wild"]["rank"]
    left = len(game.hand) - isinstance(move, Play)
    if isinstance(move, Play):
        assert (move.named is not None) == is_wild
        assert after.owed == game.owed + 2 * (action == "take_two")
        more = sum(card.rank == rank for card in game.hand) > 1
        assert after.in_run == ("runs" in claims["switches"] and more and not is_wild)
    if not after.in_run:
        between_two = len(game.hands) == 2 and action == "reverse"
        steps = 0 if action == "go_again" else 2 if action == "skip" or between_two else 1
        direction = -game.direction if action == "reverse" and not between_two else game.direction
        assert after.turn == (game.turn + steps * direction) % len(game.hands)
        forgot = "last_card" in claims["switches"] and left == 1 and not game.called
        assert event.penalty == forgot * min(
            2, len(game.deck) + len(game.pile) - (move is rules.STOP)
        )


@pytest.mark.parametrize("seed", range(150))
def test_any_valid_set_ends_loses_no_card_and_does_what_rules_says(seed):
    rule_set = random_set(rng := Random(seed))
    under = rules.Rules(rng.randint(2, rule_set.most_seats), rule_set)
    claims, game = (
        claims_of(rule_set, under.seats),
        rules.begin(rules.shuffle_deal(rng, 0, under), under),
    )
    deal, cards = claims["rules-deal"], sorted(sum(game.hands, game.deck + game.pile))
    assert {len(hand) for hand in game.hands} == {deal["count"]}
    assert (len(set(cards)), min(card.rank for card in cards)) == (deal["deck"], deal["rank"])
    assert len(game.deck) >= 6
    assert len(claims["actions"]) == sum(bool(getattr(rule_set, each)) for each in ACTIONS)
    while game.winner is None:
        fits, moves = (
            check_what_fits(claims, game),
            rules.legal_moves(rules.observe(game, game.turn)),
        )
        move = rng.choice(moves) if rng.random() < 0.3 else moves[0]
        after = rules.apply(game, move)
        if move is rules.DRAW:
            check_a_draw(claims, game, after, fits)
        elif (isinstance(move, Play) and len(game.hand) > 1) or move is rules.STOP:
            check_a_play(claims, game, move, after)
        assert sorted(sum(after.hands, after.deck + after.pile)) == cards
        game = after
