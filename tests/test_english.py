"""The English of the sentences that branch. Tests of behaviour ask for messages by id instead."""

import pytest

from cogs.ui.look import Look
from cogs.ui.story import tell
from engine.cards import parse_card, parse_cards
from engine.rules import DRAW, PASS, parse_move
from engine.turns import Turn
from engine.wording import ENGLISH, Wording

ANN, BOB, CAT = range(3)
NINE, EIGHT, QUEEN = map(parse_move, ["9H", "8D>S", "QH"])
DRAWN = tuple(parse_cards("4D 9H"))
WORDS = Wording(words=True)

SPADES = {"symbol": "♠ ", "suit": "spades", "rank": 11}


@pytest.mark.parametrize(
    ("turn", "sentence"),
    [
        (Turn(ANN, NINE), "You played 9♥."),
        (Turn(BOB, EIGHT), "Bob played 8♦ and named spades."),
        (Turn(BOB, PASS), "Bob passed."),
        (Turn(ANN, DRAW, 1, DRAWN[:1]), "You drew 4♦."),
        (Turn(BOB, DRAW, 1, DRAWN[:1]), "Bob drew a card."),
        (Turn(ANN, DRAW, 4), "You drew 4 cards."),
        (Turn(ANN, NINE, 2, DRAWN), "You drew 4♦, 9♥, then played 9♥."),
        (Turn(BOB, EIGHT, 2, DRAWN), "Bob drew 2 cards, then played 8♦ and named spades."),
        (Turn(BOB, QUEEN, skipped=CAT), "Bob played Q♥, skipping Cat."),
        (Turn(CAT, QUEEN, skipped=ANN), "Cat played Q♥, skipping you."),
        (Turn(BOB, parse_move("AH"), reversed=True), "Bob played A♥, reversing play."),
        (
            Turn(BOB, DRAW, 1, reshuffled=True),
            "The pile was shuffled into a new deck. Bob drew a card.",
        ),
    ],
)
def test_a_turn_as_ann_reads_it(turn, sentence):
    assert tell(turn, ["Ann", "Bob", "Cat"], ANN, Look()) == sentence


@pytest.mark.parametrize(
    ("message", "details", "sentence"),
    [
        ("cards-held", {"count": 1}, "**last card!**"),
        ("cards-held", {"count": 7}, "7 cards"),
        ("suit-option", {"suit": "hearts", "count": 1}, "Hearts · 1 card"),
        ("wins", {"wins": 0, "hinted": 0}, "0 wins"),
        ("wins", {"wins": 1, "hinted": 1}, "1 win (1 with hints)"),
        ("record", {"games": 1, "share": 1, "streak": 1}, "1 game · 100% won · streak 1"),
        ("record", {"games": 4, "share": 0.75, "streak": 2}, "4 games · 75% won · streak 2"),
        ("rating", {"rating": 1538, "provisional": True}, "rating 1538?"),
        ("rating", {"rating": 1538, "provisional": False}, "rating 1538"),
        ("streak", {"streak": 1}, "Streak: 1 day."),
        ("streak", {"streak": 4}, "Streak: 4 days."),
        ("mistakes", {"count": 1, "decisions": 2, "shown": 0}, "**1 mistake** in 2 decisions."),
        (
            "mistake",
            {"number": 1, "count": 2, "move": 5, "before": 0.6, "after": 0},
            "Mistake 1 of 2 · Move 5: 60% → 0%",
        ),
        ("plays-to", {"target": 0}, "One round"),
        ("plays-to", {"target": 250}, "First to 250"),
        ("whose-turn", {"name": "Bob", "you": True}, "Your turn"),
        ("whose-turn", {"name": "Bob", "you": False}, "Bob's turn"),
        ("winner", {"name": "Bob", "you": False}, "Bob wins"),
        ("gave-up", {"name": "Bob", "you": True, "how": "resigned"}, "You resigned."),
        ("gave-up", {"name": "Bob", "you": False, "how": "timeout"}, "Bob ran out of time."),
        ("to-follow", {**SPADES, "you": True, "by_rank": True}, "Play ♠ spades or a jack"),
        ("to-follow", {**SPADES, "you": False, "by_rank": False}, "To play: ♠ spades"),
    ],
)
def test_plurals_and_other_choices(message, details, sentence):
    assert ENGLISH.say(message, **details) == sentence


def test_words_mode_names_the_cards():
    assert WORDS.cards(parse_cards("TH JC QD KS AH")) == (
        "10 of hearts, jack of clubs, queen of diamonds, king of spades, ace of hearts"
    )
    assert WORDS.say("new-card", card=parse_card("4C")) == "4 of clubs (new)"
    assert WORDS.say("place", place=1) == "Place 1:"
    assert WORDS.say("top-card-alt", card=EIGHT.card, named=True, suit=EIGHT.suit) == (
        "Top card: 8 of diamonds, naming spades"
    )
