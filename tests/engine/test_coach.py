import pickle
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from engine.ai import ADVICE_RULES, Maxim, advice, classic, easy
from engine.arena import play_games
from engine.cards import DECK, Play, fits, parse_cards, parse_play
from engine.coach import hint, lesson, likeliest_alternative, suggest
from engine.levels import OPPONENTS
from engine.reasons import Reason, explain
from engine.rules import (
    DRAW,
    STANDARD,
    Game,
    advance,
    apply,
    begin,
    legal_moves,
    observe,
    parse_move,
    redeal,
    shuffle_deal,
)
from engine.wording import ENGLISH
from services.analysis.lessons import explained_review


def bluffing(share):
    """Draws, and spends eights, whatever it holds."""
    return lambda seen, rng: seen.draw_or_pass if rng.random() < share else easy(seen, rng)


PLAYS_LIKE = {"easy": easy, "classic": classic, "expert": bluffing(0.3), "friend": bluffing(0.8)}


def positions(level, games):
    """Seat 0's turns, against an opponent that plays as `level` may."""
    for seed in range(games):
        rng = Random(seed)
        players = bluffing((0, 0.2, 0.6)[seed % 3]), PLAYS_LIKE[level]
        game = begin(shuffle_deal(rng, seed % 2), STANDARD)
        while game.winner is None and len(game.history) < 80:
            if game.turn == 0:
                yield game
            game = apply(game, players[game.turn](observe(game, game.turn), rng))


def position(mine, top, theirs=None, deck="", moves=""):
    """With `theirs` left out, they hold every other card."""
    hand, pile, deck = parse_cards(mine), parse_cards(top), parse_cards(deck)
    other = parse_cards(theirs or "")
    rest = tuple(card for card in DECK if card not in hand + pile + other + deck)
    other, deck = (other, deck + rest) if theirs else (rest, deck)
    game = Game((hand, other), deck, pile, pile[-1].suit, 0, "salt", rules=STANDARD)
    return advance(game, map(parse_move, moves.split()))


def all_but(cards):
    return " ".join(str(card) for card in DECK if str(card) not in cards.split())


def rare_positions():
    yield position("2C 8C", "4H")
    yield position("5H", "4H", "2C 3C")
    yield position("8C 5H", "4H", "2C 3C")
    yield position("8C 5H 6S", "4H", "2C")
    yield position("8C 5S", "4H", "2C 3C 4C 5C")
    yield position("5H 2C", "4H", moves="pass pass pass pass")
    yield position(all_but("2C 4H"), "4H", moves="pass pass pass pass")


class After:
    """What one move leaves, worked out from the whole game. Each claim is put to both moves."""

    def __init__(self, game, move):
        self.game, self.move = game, move
        self.plays = isinstance(move, Play)
        after = apply(game, move) if self.plays else game
        self.won = self.plays and not after.hands[0]
        self.hand, self.theirs = after.hands
        self.top, self.suit = after.pile[-1], after.suit
        self.plain = [card for card in self.hand if card.rank != 8]
        self.eights = len(self.hand) - len(self.plain)
        self.followers = sum(card.suit == self.suit for card in self.plain)
        self.answers = sum(fits(card, self.top, self.suit) for card in self.theirs + game.deck)
        self.played = sum(card.suit == self.suit for card in game.pile)

    def their_moves(self):
        return [event for event in self.game.history if event.seat == 1]

    def blocked_winner(self):
        after = apply(self.game, self.move)
        return after.winner if after.blocked else None


def keeps_together(a, b, cards):
    breaks_another = any(card.rank == a.top.rank for card in a.hand)
    return len({card.rank for card in cards}) == 1 and (
        set(cards) <= set(a.hand) and not set(cards) <= set(b.hand) and not breaks_another
    )


def they_answered(opening):
    def claim(a, b, suit):
        on_it = (str(event.move) for event in a.their_moves() if event.suit == suit)
        return b.suit != a.suit == suit and any(move.startswith(opening) for move in on_it)

    return claim


def last_sign_of_rank(after, rank):
    """Their latest draw on that rank, or play of it."""
    signs = [
        (event.move, event.move.card if isinstance(event.move, Play) else event.top)
        for event in after.their_moves()
        if event.move is DRAW or isinstance(event.move, Play)
    ]
    return [(move, card) for move, card in signs if card.rank == rank][-1]


def they_named(a, b, suit):
    named = [event.move.named for event in a.their_moves() if str(event.move)[0] == "8"]
    return a.suit != b.suit == suit == named[-1]


def sheds(a, b):
    return len(a.hand) < len(b.hand)


def compares(count):
    return lambda a, b, suit, other: (suit, other) == (a.suit, b.suit) and count(a) > count(b)


# `a` is after the better move, and `b` after the other.
CLAIMS = {
    Reason.GOES_OUT: lambda a, b: a.won and not b.won,
    Reason.ONLY_EIGHTS: lambda a, b: not a.plain and not b.plays,
    Reason.WINS_BLOCK: lambda a, b: a.blocked_winner() == 0 != b.blocked_winner(),
    Reason.AVOIDS_BLOCK: lambda a, b: b.blocked_winner() == 1 != a.blocked_winner(),
    Reason.SHEDS: sheds,
    Reason.SAVES_EIGHT: lambda a, b: a.eights > b.eights,
    Reason.DRAW_FOR_EIGHT: lambda a, b, count: a.eights > b.eights and count == len(a.theirs) > 3,
    Reason.TOO_LATE: lambda a, b, count: a.eights < b.eights and count == len(a.theirs) < 4,
    Reason.NEARLY_OUT: lambda a, b: a.eights < b.eights and len(a.plain) == 1,
    Reason.LAST_CARD: lambda a, b, suit: len(a.theirs) == 1 and a.move.named == suit,
    Reason.DREW_ON_SUIT: they_answered("draw"),
    Reason.EIGHT_ON_SUIT: they_answered("8"),
    Reason.DREW_ON_RANK: lambda a, b, card: (
        b.top.rank != a.top.rank == card.rank and last_sign_of_rank(a, card.rank) == (DRAW, card)
    ),
    Reason.THEIR_SUIT: they_named,
    Reason.HOLDS_SUIT: compares(lambda after: after.followers > 0),
    Reason.PAIR: keeps_together,
    Reason.LONG_SUIT: compares(lambda after: after.followers),
    Reason.PLAYED_SUIT: compares(lambda after: after.played),
    Reason.SEEN_RANK: lambda a, b: a.suit == b.suit and a.answers < b.answers,
    Reason.HARD_TO_FOLLOW: lambda a, b: a.answers < b.answers,
}


def check(fact, game, better, other):
    a, b = After(game, better), After(game, other)
    assert CLAIMS[fact.kind](a, b, **fact.details), (fact, better, other, game.hands)


def test_every_reason_holds_for_the_better_move_and_not_for_the_other():
    rng, given = Random(0), set()
    cases = [(game, level, 6) for level in PLAYS_LIKE for game in positions(level, 15)]
    for game, level, most in [*cases, *((game, "classic", 999) for game in rare_positions())]:
        seen = observe(game, 0)
        pairs = list(permutations(legal_moves(seen), 2))
        for better, other in rng.sample(pairs, min(most, len(pairs))):
            why, when = found = explain(seen, better, other, level)
            assert pickle.loads(pickle.dumps(found)) == found
            assert max(len(ENGLISH.tell(fact)) for fact in found) <= 100
            if why.kind is not Reason.UNEXPLAINED:
                check(why, game, better, other)
                given.add(why.kind)
                assert (when.kind is Maxim.DRAW) == (better is DRAW)
            if when.kind is Maxim.LATEST_SUIT:
                drawn_on = {e.suit for e in game.history if (e.seat, e.move) == (1, DRAW)}
                assert {better.suit, other.suit} <= drawn_on
    assert given == set(CLAIMS)


@pytest.mark.parametrize("level", PLAYS_LIKE)
def test_a_hint_draws_only_as_the_advice_does_and_plays_eights_last(level):
    for game in positions(level, 8):
        seen = observe(game, 0)
        move, chance, reason = suggest(seen, level)
        assert hint(seen, level) == (move, chance, ENGLISH.tell(reason))
        advised = advice(seen, Random(0))
        assert (move is DRAW) == (advised is DRAW)
        if isinstance(move, Play) and seen.opponent_cards > 1:
            assert move.card.is_eight == advised.card.is_eight
        assert 0 <= chance <= 1
        assert (reason.kind is Reason.FORCED) == (not seen.playable)
        if reason.kind in CLAIMS:
            check(reason, game, move, likeliest_alternative(seen, move))


@pytest.mark.parametrize(
    ("hand", "move", "other"),
    [
        ("5H 4C 9C", "5H", "4C"),  # what the advice would play
        ("5H 4C 9C", "4C", "5H"),  # or its second choice
        ("5H 4C 9C", "draw", "4C"),
        ("5H 9C", "5H", "draw"),
        ("8C 8D 9S", "8D>S", "8C>H"),  # never the same move with another eight
        ("8C 2S 9S", "draw", "8C>S"),
    ],
)
def test_the_likeliest_alternative_comes_from_the_advice(hand, move, other):
    seen = observe(position(hand, "4H", "2D 3D 5D 6D"), 0)
    assert str(likeliest_alternative(seen, parse_move(move))) == other


@pytest.mark.parametrize(
    ("moves", "kind"),
    [
        ("9H draw", Reason.DREW_ON_SUIT),
        ("9H 8D>S", Reason.EIGHT_ON_SUIT),
        ("9H 8D>H", Reason.HOLDS_SUIT),  # they named it
        ("9H draw 2H JH", Reason.HOLDS_SUIT),  # they have followed it since
    ],
)
def test_a_suit_seems_lacking_until_they_show_that_they_hold_it(moves, kind):
    game = position("9H 9D 8S 2H 3H", "5H", "2C 3C 8D JH", "QS KS", moves)
    why, _ = explain(observe(game, 0), parse_play("8S>H"), parse_play("8S>C"), "friend")
    assert why.kind is kind


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_a_lesson_teaches_the_rule_that_its_better_move_follows(level):
    taught = Counter()
    for deal, game in play_games((bluffing(0.2), OPPONENTS[level]), 25, 0, STANDARD):
        moves = [str(event.move) for event in game.history]
        for each in explained_review(deal, moves, 0, level, STANDARD)[1]:
            better, played, rule = each.mistake.better, each.mistake.played, each.lesson.when.kind
            assert (better is DRAW) == (rule is Maxim.DRAW)
            assert (played is DRAW) == (rule in (Maxim.PLAY_WHEN_YOU_CAN, Maxim.USE_EIGHT))
            if rule is Maxim.EIGHTS_LAST:
                assert played.card.is_eight
            taught[rule] += 1
    assert len(taught) > 4
    assert taught[Maxim.NONE] < taught.total() / 10


def test_a_lesson_to_draw_repeats_the_advice():
    seen = observe(position("8C 2S 9S", "4H", "2D 3D 5D 6D"), 0)
    assert advice(seen, Random(0)) is DRAW
    assert lesson(seen, parse_play("8C>S"), DRAW, "classic").when == ENGLISH.tell(ADVICE_RULES[1])


def test_a_lesson_owns_up_to_having_no_reason():
    seen = observe(position("5H 6H", "4H", "2D 3D"), 0)
    assert lesson(seen, parse_play("5H"), parse_play("6H"), "classic").why == ENGLISH.say(
        Reason.UNEXPLAINED
    )


def test_hints_work_in_a_game_that_starts_midway():
    for game in list(positions("classic", 3))[::5]:
        game = redeal(game, 0, "afresh")
        while game.winner is None and len(game.history) < 8:
            seen = observe(game, game.turn)
            move = classic(seen, Random(0)) if game.turn else hint(seen, "classic").move
            game = apply(game, move)
        assert game.history


def test_the_same_deals_look_better_against_a_weaker_level():
    openings = [observe(begin(shuffle_deal(Random(seed))), 0) for seed in range(50)]
    easy, classic, strong = (
        sum(hint(seen, level).chance for seen in openings)
        for level in ("easy", "classic", "expert")
    )
    assert easy > classic > strong


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="'master' is not one of easy, classic"):
        hint(observe(begin(shuffle_deal(Random(0))), 0), "master")
