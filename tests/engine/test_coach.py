import re
from collections import Counter
from random import Random

import pytest

from engine.ai import easy, tips
from engine.cards import DECK, SUITS, Play, fits, parse_cards, parse_play
from engine.coach import hint
from engine.expert import expert
from engine.reasons import reason_for
from engine.rules import DRAW, PASS, Game, apply, begin, legal_moves, observe, shuffle_deal

SUIT = {suit.word: suit for suit in SUITS}
AGO = ["on its last turn", "two turns ago", "three turns ago", "four turns ago"]


def positions(games):
    for seed in range(games):
        rng = Random(seed)
        game = begin(shuffle_deal(rng, seed % 2))
        drawing = (0, 0.1, 0.5, 0.9)[seed % 4]
        while game.winner is None and len(game.history) < 120:
            yield game
            seen = observe(game, game.turn)
            move = (
                seen.draw_or_pass if rng.random() < drawing else rng.choice([easy, tips])(seen, rng)
            )
            game = apply(game, move)


def rare_positions():
    """A player who must pass, one who may, and one left with an eight against one card or two."""
    for mine, theirs in ("2C", None), ("2C 8C", None), ("5H 8C", "2C"), ("5H 8C", "2C 3C"):
        hand, top = parse_cards(mine), parse_cards("4H")
        rest = tuple(card for card in DECK if card not in hand + top)
        other = parse_cards(theirs) if theirs else rest
        deck = tuple(card for card in rest if card not in other)
        yield Game((hand, other), deck, top, top[0].suit, 0, "salt")


class Truth:
    """Checks each kind of sentence against the whole game, hidden cards included."""

    def __init__(self, game, move):
        self.game, self.move, self.seat = game, move, game.turn
        self.hand, self.theirs = game.hands[self.seat], game.hands[1 - self.seat]
        self.hidden = [*self.theirs, *game.deck]
        self.playable = self.fitting(self.hand)
        if isinstance(move, Play):
            self.rest = [card for card in self.hand if card != move.card]
            self.answers = [card for card in self.hidden if fits(card, move.card, move.suit)]

    def fitting(self, cards):
        return [card for card in cards if fits(card, self.game.pile[-1], self.game.suit)]

    def drew(self, suit, when):
        turns, previous = [], None
        for event in self.game.history:
            if event.seat != self.seat:
                if previous != event.seat:
                    turns.append([])
                turns[-1].append(event)
            previous = event.seat
        turn = turns[-1 - AGO.index(when)]
        return any(event.move is DRAW and event.suit == SUIT[suit] for event in turn)

    def named(self, suit):
        last = [event for event in self.game.history if isinstance(event.move, Play)][-1]
        return last.seat != self.seat and last.move.named == SUIT[suit]

    def moves_to(self, suit):
        return self.move.suit == SUIT[suit] != self.game.suit

    def length(self, suit):
        return sum(card.suit == suit and not card.is_eight for card in self.rest)

    def only_eights(self, words):
        single = len(self.rest) == 1
        return {card.rank for card in self.rest} == {8} and single == (words == "an eight")

    def would_fit(self, cards, lucky, of):
        return (len(self.fitting(cards)), len(cards)) == (int(lucky), int(of))


# `@` stands for the label of the card played.
CLAIMS = {
    "Nothing in your hand fits": lambda t: not t.playable,
    "Nothing in your hand fits, and there is nothing to draw": lambda t: (
        not t.playable and not t.game.deck and len(t.game.pile) == 1
    ),
    "Only an eight fits, and (draw|pass)ing saves it for later": lambda t, move: (
        {card.rank for card in t.playable} == {8} and str(t.move) == move
    ),
    r"The computer drew on (\w+) (on its last turn), and a draw keeps that suit": lambda t, s, w: (
        t.drew(s, w) and t.game.suit == SUIT[s]
    ),
    r"A draw that fits keeps your turn, and (\d+) of the (\d+) cards you cannot see would fit": (
        lambda t, *counts: t.game.deck and t.would_fit(t.hidden, *counts)
    ),
    r"A draw that fits keeps your turn, and (\d+) of the (\d+) cards to be reshuffled would fit": (
        lambda t, *counts: not t.game.deck and t.would_fit(t.game.pile[:-1], *counts)
    ),
    r"Drawing keeps (\S+) in hand for later": lambda t, label: (
        label in [card.label for card in t.playable]
    ),
    "@ is your last card, so it wins": lambda t: apply(t.game, t.move).winner == t.seat,
    "@ leaves you only (an eight|eights), and the computer cannot go out first": lambda t, left: (
        t.only_eights(left) and len(t.rest) < len(t.theirs)
    ),
    "@ leaves you only (an eight|eights), and an eight always fits": Truth.only_eights,
    "The computer holds nothing that fits on @: you can see every card that would": lambda t: (
        not t.answers
    ),
    r"The computer cannot follow (\w+) except by rank or with an eight": lambda t, suit: (
        t.move.suit == SUIT[suit] and all(c.rank in (8, t.move.card.rank) for c in t.answers)
    ),
    rf"The computer drew on (\w+) ({'|'.join(AGO)})": lambda t, suit, when: (
        t.drew(suit, when) and t.move.suit == SUIT[suit]
    ),
    r"The computer named (\w+), and @ moves play to (\w+)": lambda t, old, new: (
        t.named(old) and t.moves_to(new)
    ),
    r"@ leaves you (\d+) (\w+) to follow with, your best suit": lambda t, length, suit: (
        t.move.suit == SUIT[suit]
        and int(length) == t.length(SUIT[suit]) == max(map(t.length, SUITS))
    ),
    "@ fits without spending an eight": lambda t: (
        not t.move.card.is_eight and any(card.is_eight for card in t.rest)
    ),
    "@ is your only card that fits": lambda t: t.playable == [t.move.card],
    r"@ moves play to (\w+), which you can follow": lambda t, suit: (
        t.moves_to(suit) and t.length(SUIT[suit])
    ),
    "The computer cannot match the rank of @: you can see all four": lambda t: all(
        card.rank != t.move.card.rank for card in t.hidden
    ),
    r"After @, (?:only )?(\d+) of the (\d+) cards you cannot see would fit": lambda t, some, of: (
        (len(t.answers), len(t.hidden)) == (int(some), int(of))
    ),
}


def test_every_reason_for_every_move_is_true():
    given = Counter()
    for game in [*positions(20), *rare_positions()]:
        seen = observe(game, game.turn)
        for move in legal_moves(seen):
            if move is PASS and not all(card.is_eight for card in seen.playable):
                continue  # never hinted
            reason = reason_for(seen, move)
            assert len(reason) < 90
            text = reason.replace(move.card.label, "@") if isinstance(move, Play) else reason
            ((claim, match),) = [(c, m) for c in CLAIMS if (m := re.fullmatch(c + r"\.", text))]
            assert CLAIMS[claim](Truth(game, move), *match.groups()), reason
            given[claim] += 1
    assert set(given) == set(CLAIMS)


def test_a_reason_counts_the_computers_turns_since_it_drew():
    hands = parse_cards("4H 4C 9C 9H KS"), parse_cards("2C 3C JS")
    top, deck = parse_cards("5H"), parse_cards("QD")
    deck += tuple(card for card in DECK if card not in (*hands[0], *hands[1], *top, *deck))
    game = Game(hands, deck, top, top[0].suit, 0, "salt")
    for move in parse_play("9H"), DRAW, parse_play("9C"), parse_play("2C"):
        game = apply(game, move)
    game = game._replace(hands=(parse_cards("2H KS 4C"), game.hands[1]))
    reason = reason_for(observe(game, 0), parse_play("2H"))
    assert reason == "The computer drew on hearts two turns ago."


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
def test_a_hint_is_experts_move_with_a_chance_and_its_reason(level):
    for game in positions(3):
        seen = observe(game, game.turn)
        advice = hint(seen, level)
        assert advice.move == expert(seen, Random(0))
        assert 0 <= advice.chance <= 1
        assert advice.reason == reason_for(seen, advice.move)


def test_the_same_deals_look_better_against_a_weaker_level():
    openings = [observe(begin(shuffle_deal(Random(seed))), 0) for seed in range(50)]
    easy, classic, strong = (
        sum(hint(seen, level).chance for seen in openings)
        for level in ("easy", "classic", "expert")
    )
    assert easy > classic > strong


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="'tips' is not one of easy, classic"):
        hint(observe(begin(shuffle_deal(Random(0))), 0), "tips")
