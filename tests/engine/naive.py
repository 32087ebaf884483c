"""A second, deliberately plain reading of the endgame's rules, to hold the solver against.

It works on card names and shares no code with `engine.endgame` or the search.
"""

from functools import cache
from random import Random

from engine.cards import DECK, SUITS
from engine.endgame import Position

OUTCOMES = {1: "win", 0: "draw", -1: "loss"}
SHAPES = ["even", "lopsided", "eight-heavy", "few ranks", "two suits"]


def score(position):
    """Player 1's result: 1, 0 or -1."""
    return solve(position)[0]


def solve(position):
    """Player 1's result, and how many moves it takes if the winner hurries and the loser stalls."""
    hands = [frozenset(map(str, hand)) for hand in position.hands]
    mine, theirs = hands[position.turn], hands[1 - position.turn]
    value, length = _value(str(position.top)[0], position.suit.letter, mine, theirs)
    return -value if position.turn else value, length


def _options(rank, suit, hand):
    for card in hand:
        if card[0] == "8":
            yield from ((card, named) for named in "CDHS")
        elif card[0] == rank or card[1] == suit:
            yield card, card[1]


@cache
def _value(rank, suit, mine, theirs):
    if not theirs:
        return -1, 0
    replies = [
        _value(card[0], named, theirs, mine - {card}) for card, named in _options(rank, suit, mine)
    ]
    if not replies:
        if not any(_options(rank, suit, theirs)):
            return 0, 0
        replies = [_value(rank, suit, theirs, mine)]
    results = [(-value, length + 1) for value, length in replies]
    return max(results, key=lambda result: (result[0], -result[0] * result[1]))


def forces(position, cards, banned=lambda suit, hand, card: False):
    """Whether player 1, who is to move, can get to play all these cards with no banned play.

    `banned` is given the suit to follow, player 1's hand, and a card that either side plays.
    """

    @cache
    def succeeds(rank, suit, own, theirs, own_turn):
        if not own & cards:
            return True
        if not theirs or not any(_options(rank, suit, own | theirs)):
            return False
        results = [
            not banned(suit, own, card)
            and succeeds(card[0], named, own - {card}, theirs - {card}, not own_turn)
            for card, named in _options(rank, suit, own if own_turn else theirs)
        ] or [succeeds(rank, suit, own, theirs, not own_turn)]
        return any(results) if own_turn else all(results)

    own, theirs = (frozenset(map(str, hand)) for hand in position.hands)
    return succeeds(str(position.top)[0], position.suit.letter, own, theirs, True)


def deals(shape, count, largest):
    """Seeded positions of up to `largest` cards, with either player to move."""
    rng = Random(shape)
    for _ in range(count):
        size = rng.randint(5, largest)
        deck = rng.sample(DECK, len(DECK))
        if shape == "eight-heavy":
            deck.sort(key=lambda card: not (card.is_eight and rng.random() < 0.85))
        elif shape == "few ranks":
            ranks = rng.sample(range(2, 15), size // 3 + 1)
            deck.sort(key=lambda card: card.rank not in ranks)
        elif shape == "two suits":
            deck.sort(key=lambda card: card.suit > 1)
        top, *cards = rng.sample(deck[:size], size)
        cut = rng.choice([1, 2, size - 3, size - 2]) if shape == "lopsided" else size // 2
        suit = rng.choice(SUITS) if top.is_eight else top.suit
        yield Position(top, suit, (tuple(cards[:cut]), tuple(cards[cut:])), rng.randrange(2))
        _value.cache_clear()
