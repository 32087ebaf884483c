"""The computer's ways of playing. Each is handed an observation, so none can peek."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from engine.cards import SUITS, Card, Play, Suit
from engine.rules import Move, Observation, names_a_suit

Opponent: TypeAlias = Callable[[Observation, Random], Move]


def classic(seen: Observation, rng: Random) -> Move:
    """The default opponent.

    1. It plays the first card in its hand that fits and is not an eight.
    2. Failing that it plays an eight, and names the suit it holds most of.
    3. Only if nothing fits does it draw.
    """
    playable = seen.playable
    return classic_play(seen.hand, playable) if playable else seen.draw_or_pass


def classic_play(hand: tuple[Card, ...], playable: Sequence[Card]) -> Play:
    """Classic's choice among cards that fit. Both arguments are in the order received."""
    card = next((card for card in playable if not card.is_eight), playable[0])
    if not names_a_suit(card, hand):
        return Play(card)
    return Play(card, longest_suit([held for held in hand if held != card]))


def longest_suit(cards: Sequence[Card]) -> Suit:
    """A tie goes to the suit with more non-eights, then to the first of ♣ ♦ ♥ ♠."""

    def strength(suit: Suit) -> tuple[int, int]:
        held = [card for card in cards if card.suit == suit]
        return len(held), sum(not card.is_eight for card in held)

    return max(SUITS, key=strength)


def easy(seen: Observation, rng: Random) -> Move:
    """A random card that fits, and a random suit for an eight."""
    playable = seen.playable
    if not playable:
        return seen.draw_or_pass
    card = rng.choice(playable)
    return Play(card, rng.choice(SUITS) if names_a_suit(card, seen.hand) else None)


def tips(seen: Observation, rng: Random) -> Move:
    """The help page's advice, as a yardstick: keep eights, play towards the longest suit."""
    plain = [card for card in seen.playable if not card.is_eight]
    if not plain:
        return classic(seen, rng)
    suits = [card.suit for card in seen.hand if not card.is_eight]
    return Play(max(plain, key=lambda card: suits.count(card.suit)))
