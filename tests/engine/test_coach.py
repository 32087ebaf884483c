import pickle
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from engine.ai import ADVICE, Rule, advice, classic, easy
from engine.cards import DECK, Play, fits, parse_cards, parse_play
from engine.coach import UNEXPLAINED, hint, lesson, likeliest_alternative, suggest
from engine.expert import expert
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


def rare_positions():
    hearts = "2H 3H 5H 6H 7H 9H TH JH QH KH AH"
    yield position("2C 8C", "4H")
    yield position("5H 2C", "4H", moves="pass pass pass pass")
    yield position(f"{hearts} 4C 4D 4S 8C 8D 8H 8S", "4H")
    yield position("8C 5H", "4H", "2C 3C")


class After:
    """What one move leaves, worked out from the whole game. Each claim is put to both moves."""

    def __init__(self, game, move, level):
        self.game, self.move, self.level = game, move, level
        self.plays = isinstance(move, Play)
        after = apply(game, move) if self.plays else game
        self.won = self.plays and not after.hands[0]
        self.hand, self.theirs = after.hands
        self.top, self.suit = after.pile[-1], after.suit
        self.plain = [card for card in self.hand if card.rank != 8]
        self.eights = len(self.hand) - len(self.plain)
        self.spent_an_eight = self.plays and move.card.rank == 8
        self.followers = sum(card.suit == self.suit for card in self.plain)
        self.answers = sum(fits(card, self.top, self.suit) for card in self.theirs + game.deck)
        self.played = sum(card.suit == self.suit for card in game.pile)

    def could_hold(self):
        """Of the suit to follow, if they dodged it: what they drew since, and have not played."""
        theirs = [event for event in self.game.history if event.seat == 1]
        held, how, drew = 99, None, False
        for event in theirs:
            eight = event.move is not DRAW and str(event.move)[0] == "8"
            if event.suit == self.suit and event.move is DRAW:
                held, how = 0, "by drawing"
            elif event.suit == self.suit and eight and not drew and self.level == "classic":
                held, how = 0, "with an eight"
            elif event.move is DRAW:
                held += not event.kept_turn
            elif isinstance(event.move, Play) and not (eight or drew):
                held -= event.move.suit == self.suit
            drew = event.kept_turn
        return held, how


def lacks_the_suit(a, b, suit, count):
    held = [card for card in a.theirs if card.suit == suit and card.rank != 8]
    return a.suit == suit and len(held) <= count == a.could_hold()[0] < b.could_hold()[0]


def named_their_longest(a, b, suit):
    lengths = Counter(card.suit for card in a.theirs)
    named = a.game.history[-1].move.named
    return a.suit != b.suit == named == suit and lengths[named] == max(lengths.values())


def keeps_together(a, b, cards):
    breaks_another = a.plays and any(card.rank == a.top.rank for card in a.hand)
    return len({card.rank for card in cards}) == 1 and (
        set(cards) <= set(a.hand) and not set(cards) <= set(b.hand) and not breaks_another
    )


def sheds(a, b):
    return len(a.hand) < len(b.hand)


def may_find_an_eight(a, b):
    source = a.theirs + a.game.deck if a.game.deck else a.game.pile[:-1]
    return not a.plays and b.plays and not a.eights and any(card.rank == 8 for card in source)


# `a` is after the better move, and `b` after the other.
CLAIMS = {
    Reason.GOES_OUT: lambda a, b: a.won and not b.won,
    Reason.ONLY_EIGHTS: lambda a, b: not a.plain and (b.plain or not b.plays),
    Reason.SHUTS_OUT: lambda a, b, top: top == a.top and a.answers == 0 < b.answers,
    Reason.SAVES_EIGHT: lambda a, b: a.eights > b.eights,
    Reason.TOO_LATE: lambda a, b, count: a.eights < b.eights and count == len(a.theirs) < 4,
    Reason.LAST_SUIT: lambda a, b: [c.suit for c in a.plain] == [a.move.named] and not b.plays,
    Reason.SPARE_EIGHT: lambda a, b: sheds(a, b) and a.eights,
    Reason.MISSING_SUIT: lacks_the_suit,
    Reason.THEIR_SUIT: named_their_longest,
    Reason.PAIR: keeps_together,
    Reason.LONG_SUIT: lambda a, b, suit, other: (
        (suit, other) == (a.suit, b.suit) and a.followers > b.followers
    ),
    Reason.PLAYED_SUIT: lambda a, b, suit, other: (
        (suit, other) == (a.suit, b.suit) and a.played > b.played and a.answers < b.answers
    ),
    Reason.HARD_TO_FOLLOW: lambda a, b: a.answers < b.answers,
    Reason.NEARLY_BLOCKED: lambda a, b: (
        sheds(a, b) and a.game.reached.count(a.game.reached[-1]) == 2
    ),
    Reason.WINS_BLOCK: lambda a, b: b.plays and a.game.order[0] == 0 and str(a.move) == "pass",
    Reason.SHEDS: lambda a, b: sheds(a, b) and not a.spent_an_eight,
    Reason.FIND_EIGHT: may_find_an_eight,
    Reason.KEEPS_SUIT: lambda a, b, suit: b.suit == suit and b.followers == 0 < a.followers,
}


def check(fact, game, better, other, level):
    a, b = After(game, better, level), After(game, other, level)
    assert CLAIMS[fact.kind](a, b, **fact.details), (fact, better, other, game.hands)


def test_every_reason_holds_for_the_better_move_and_not_for_the_other():
    rng, given = Random(0), set()
    cases = [(game, level, 6) for level in PLAYS_LIKE for game in positions(level, 15)]
    for game, level, most in [*cases, *((game, "friend", 999) for game in rare_positions())]:
        seen = observe(game, 0)
        pairs = list(permutations(legal_moves(seen), 2))
        for better, other in rng.sample(pairs, min(most, len(pairs))):
            why, when = found = explain(seen, better, other, level)
            assert pickle.loads(pickle.dumps(found)) == found
            assert max(len(ENGLISH.tell(fact)) for fact in found) < 100
            if why.kind is not Reason.UNEXPLAINED:
                check(why, game, better, other, level)
                given.add(why.kind)
            if better is DRAW:
                assert when.kind in (Rule.DRAW, Rule.EXCEPTION)
    assert given == set(CLAIMS)


@pytest.mark.parametrize("level", PLAYS_LIKE)
def test_a_hint_is_experts_move_set_against_the_likeliest_other(level):
    for game in positions(level, 3):
        seen = observe(game, 0)
        move, chance, reason = suggest(seen, level)
        assert hint(seen, level) == (move, chance, ENGLISH.tell(reason))
        assert move == expert(seen, Random(0))
        assert 0 <= chance <= 1
        assert (reason.kind is Reason.FORCED) == (not seen.playable)
        if reason.kind in CLAIMS:
            check(reason, game, move, likeliest_alternative(seen, move), level)


@pytest.mark.parametrize(
    ("hand", "move", "other"),
    [
        ("5H 4C 9C", "5H", "4C"),  # what the advice would play
        ("5H 4C 9C", "4C", "5H"),  # or its second choice
        ("5H 4C 9C", "draw", "4C"),
        ("5H 9C", "5H", "draw"),
        ("8C 8D 9S", "8D>S", "8C>H"),  # never the same move with another eight
        ("8C 2S 9S", "8C>S", "draw"),
    ],
)
def test_the_likeliest_alternative_comes_from_the_advice(hand, move, other):
    seen = observe(position(hand, "4H", "2D 3D 5D 6D"), 0)
    assert str(likeliest_alternative(seen, parse_move(move))) == other


@pytest.mark.parametrize(
    ("level", "moves", "kind", "count"),
    [
        ("classic", "9H draw", Reason.MISSING_SUIT, 0),
        ("easy", "9H draw", Reason.MISSING_SUIT, 0),
        ("classic", "9H draw 9D draw", Reason.MISSING_SUIT, 1),
        ("expert", "9H draw", Reason.LONG_SUIT, None),
        ("friend", "9H draw", Reason.LONG_SUIT, None),
    ],
)
def test_a_draw_is_evidence_only_against_those_who_draw_when_stuck(level, moves, kind, count):
    game = position("9H 9D 8S 2H 3H", "5H", "2C 3C 4C JS", "QS KS", moves)
    why, _ = explain(observe(game, 0), parse_play("8S>H"), parse_play("8S>C"), level)
    assert (why.kind, why.details.get("count")) == (kind, count)


def test_a_lesson_to_draw_repeats_the_advice():
    seen = observe(position("8C 2S 9S", "4H", "2D 3D 5D 6D"), 0)
    assert advice(seen, Random(0)) is DRAW
    assert lesson(seen, parse_play("8C>S"), DRAW, "classic").when == ADVICE[1]


def test_a_lesson_owns_up_to_having_no_reason():
    seen = observe(position("5H 6H", "4H", "2D 3D"), 0)
    assert lesson(seen, parse_play("5H"), parse_play("6H"), "classic").why == UNEXPLAINED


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
