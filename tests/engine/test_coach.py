import re
from collections import Counter
from itertools import permutations
from random import Random

import pytest

from engine.ai import advice, classic, easy
from engine.cards import DECK, SUITS, Play, fits, parse_cards, parse_play
from engine.coach import hint, lesson, likeliest_alternative
from engine.expert import expert
from engine.reasons import reason_for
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

SUIT = {word: suit for suit in SUITS for word in (suit.word, suit.word[:-1])}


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


def dodged(a, b, suit, how, most, aside):
    held = [card for card in a.theirs if card.suit == SUIT[suit] and not (aside and card.rank == 8)]
    most = int(most or 0)
    return (
        a.suit == SUIT[suit]
        and len(held) <= most < b.could_hold()[0]
        and a.could_hold() == (most, how)
    )


def named_their_longest(a, b, suit):
    lengths = Counter(card.suit for card in a.theirs)
    named = a.game.history[-1].move.named
    return a.suit != b.suit == named == SUIT[suit] and lengths[named] == max(lengths.values())


def keeps_together(a, b, labels):
    def holds(after):
        return {card.label for card in after.hand} >= set(labels.split())

    breaks_another = a.plays and any(card.rank == a.top.rank for card in a.hand)
    return len({label[:-1] for label in labels.split()}) == 1 and (
        holds(a) and not holds(b) and not breaks_another
    )


def longer(a, b, more, suit, fewer, other):
    claimed = int(more), SUIT[suit], int(fewer.replace("no", "0")), SUIT[other]
    return claimed == (a.followers, a.suit, b.followers, b.suit) and a.followers > b.followers


def fewer_fit(a, b, on, fewer, more):
    return on == ("it" if a.plays else a.top.label) and (
        int(fewer) == a.answers < b.answers == int(more)
    )


def saves_an_eight(a, b):
    return a.eights > b.eights


def sheds(a, b):
    return len(a.hand) < len(b.hand)


def may_find_an_eight(a, b):
    source = a.theirs + a.game.deck if a.game.deck else a.game.pile[:-1]
    return a.move is DRAW and b.plays and not a.eights and any(card.rank == 8 for card in source)


PROOF = r"(by drawing|with an eight), and hold (?:none|at most (\d)) now(, eights aside)?"
FIT = r"fit on (\S+) \((\d+) against (\d+)\)"
# `a` is after the better move, and `b` after the other.
CLAIMS = {
    "it is your last card, so it wins": lambda a, b: a.won and not b.won,
    "it leaves you only (an eight|eights), which always fits?": lambda a, b, left: (
        not a.plain and (a.eights == 1) == (left == "an eight") and (b.plain or not b.plays)
    ),
    r"you can see every card that fits on (\S+), so they have none": lambda a, b, top: (
        top == a.top.label and a.answers == 0 < b.answers
    ),
    "it saves your eight for when nothing else fits": saves_an_eight,
    r"it saves your eight, and with (\d+) cards they are far from out": lambda a, b, cards: (
        saves_an_eight(a, b) and int(cards) == len(a.theirs) >= 4
    ),
    "it saves your eight, and adds no card": lambda a, b: (
        saves_an_eight(a, b) and len(apply(a.game, a.move).hands[0]) == len(a.hand)
    ),
    r"it saves your eight while you have (\d+) non-eights? to shed": lambda a, b, plain: (
        saves_an_eight(a, b) and int(plain) == len(a.plain)
    ),
    r"they are down to (\d) cards?, so it is too late to save an eight": lambda a, b, cards: (
        saves_an_eight(b, a) and int(cards) == len(a.theirs) < 4
    ),
    "it names the suit of your last non-eight": lambda a, b: (
        [card.suit for card in a.plain] == [a.move.named] and not b.plays
    ),
    "it sheds a card, and you have an eight to spare": lambda a, b: sheds(a, b) and a.eights,
    rf"they dodged (\w+) {PROOF}": dodged,
    rf"it stays in (\w+), which they dodged {PROOF}": lambda a, b, *proof: (
        a.suit == a.game.suit and dodged(a, b, *proof)
    ),
    r"it gets out of (\w+), which they named as their longest suit": named_their_longest,
    "it keeps (.+) together, and a pair lets you change suit later": keeps_together,
    r"it goes to your longer suit \((\d+) (\w+) left, (\d+|no) (\w+)\)": longer,
    r"(\w+) have been played more \((\d+) to (\d+)\), so are harder to follow": (
        lambda a, b, suit, more, fewer: (
            a.suit == SUIT[suit]
            and int(more) == a.played > b.played == int(fewer)
            and a.answers < b.answers
        )
    ),
    f"fewer unseen cards {FIT}": fewer_fit,
    f"the deck is gone, and fewer of their cards {FIT}": lambda a, b, *fit: (
        not a.game.deck and fewer_fit(a, b, *fit)
    ),
    "it sheds a card, and the game may soon be blocked, when the fewest cards win": lambda a, b: (
        sheds(a, b) and a.game.reached.count(a.game.reached[-1]) == 2
    ),
    "passing leads towards a blocked game, which you would win with fewer cards": lambda a, b: (
        b.plays and a.game.order[0] == 0 and str(a.move) == "pass"
    ),
    r"it takes you down to (\d+) cards?, and costs no eight": lambda a, b, cards: (
        sheds(a, b) and int(cards) == len(a.hand) and not a.spent_an_eight
    ),
    r"you have no eight, and their (\d+) cards leave time to look for one": lambda a, b, cards: (
        may_find_an_eight(a, b) and int(cards) == len(a.theirs) >= 4
    ),
    r"you trail by (\d+) cards to (\d), and only a draw can find you an eight": (
        lambda a, b, mine, theirs: (
            may_find_an_eight(a, b) and int(mine) == len(a.hand) > len(a.theirs) == int(theirs)
        )
    ),
    r"playing would leave you no (\w+) to follow with": lambda a, b, suit: (
        b.suit == SUIT[suit] and b.followers == 0 < a.followers
    ),
}


def check(fact, game, better, other, level):
    """Returns the claim that `fact` makes, once it has proved true."""
    ((claim, match),) = [(c, found) for c in CLAIMS if (found := re.fullmatch(c, fact))]
    a, b = After(game, better, level), After(game, other, level)
    assert CLAIMS[claim](a, b, *match.groups()), (fact, better, other, game.hands)
    return claim


def test_every_reason_holds_for_the_better_move_and_not_for_the_other():
    rng, given = Random(0), set()
    cases = [(game, level, 6) for level in PLAYS_LIKE for game in positions(level, 15)]
    for game, level, most in [*cases, *((game, "friend", 999) for game in rare_positions())]:
        seen = observe(game, 0)
        pairs = list(permutations(legal_moves(seen), 2))
        for better, other in rng.sample(pairs, min(most, len(pairs))):
            if reason := reason_for(seen, better, other, level):
                given.add(check(reason.fact, game, better, other, level))
                assert len(reason.fact) < 100
                if better is DRAW:
                    assert re.search(r"exception|if they hold 4\+", reason.when), reason
    assert given == set(CLAIMS)


@pytest.mark.parametrize("level", PLAYS_LIKE)
def test_a_hint_is_experts_move_set_against_the_likeliest_other(level):
    for game in positions(level, 3):
        seen = observe(game, 0)
        move, chance, reason = hint(seen, level)
        assert move == expert(seen, Random(0))
        assert 0 <= chance <= 1
        if not seen.playable:
            assert reason.startswith("Nothing in your hand fits")
            continue
        other = likeliest_alternative(seen, move)
        assert other != move
        assert other in legal_moves(seen)
        moves, fact = reason.removesuffix(".").split(": ")
        for words, meant in zip(moves.lower().split(", not "), (move, other), strict=True):
            names = [meant.card.label, meant.suit.word] if isinstance(meant, Play) else [str(meant)]
            assert any(name.lower() in words for name in names)
        if reason_for(seen, move, other, level):
            check(fact, game, move, other, level)
        else:
            assert fact.startswith(("it is close", "no simple rule"))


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
    ("level", "moves", "fact"),
    [
        ("classic", "9H draw", "they dodged hearts by drawing, and hold none now"),
        ("easy", "9H draw", "they dodged hearts by drawing, and hold none now"),
        ("classic", "9H draw 9D draw", "they dodged hearts by drawing, and hold at most 1 now"),
        ("expert", "9H draw", "it goes to your longer suit (2 hearts left, no clubs)"),
        ("friend", "9H draw", "it goes to your longer suit (2 hearts left, no clubs)"),
    ],
)
def test_a_draw_is_evidence_only_against_those_who_draw_when_stuck(level, moves, fact):
    game = position("9H 9D 8S 2H 3H", "5H", "2C 3C 4C JS", "QS KS", moves)
    why, _ = lesson(observe(game, 0), parse_play("8S>C"), parse_play("8S>H"), level)
    assert why == f"Name hearts, not clubs: {fact}."


def test_a_lesson_to_draw_says_when():
    def taught(theirs):
        seen = observe(position("8C 2S 9S", "4H", theirs), 0)
        return advice(seen, Random(0)), *lesson(seen, parse_play("8C>S"), DRAW, "classic")

    assert taught("2D 3D 5D 6D") == (
        DRAW,
        "Draw, not 8♣: it saves your eight, and with 4 cards they are far from out.",
        "Draw to save an eight if they hold 4+ cards and you 2+ non-eights. Otherwise play.",
    )
    advised, _, when = taught("2D 3D 5D")
    assert advised is not DRAW
    assert when.startswith("This is an exception")


def test_a_lesson_owns_up_to_having_no_reason():
    seen = observe(position("5H 6H", "4H", "2D 3D"), 0)
    why, when = lesson(seen, parse_play("5H"), parse_play("6H"), "classic")
    assert why.startswith("6♥, not 5♥: no simple rule says why")
    assert "no rule" in when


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
