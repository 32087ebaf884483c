"""The computer's ways of playing. Each is handed an observation, so none can peek."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from random import Random
from typing import TypeAlias

from engine.cards import EIGHT, SUITS, Card, Play, Suit
from engine.rules import CALL, DRAW, Event, Move, Observation, legal_moves, may_call, names_a_suit
from engine.wording import Fact

Opponent: TypeAlias = Callable[[Observation, Random], Move]

# The advice draws to save an eight while the opponent, and the player's non-eights, are this many.
TIME_TO_DRAW = 4
CARDS_TO_DRAW = 2


class Maxim(StrEnum):
    """What the help page and the lessons teach."""

    PLAY = "advice-play"
    DRAW = "advice-draw"
    MISSING_SUIT = "advice-missing-suit"
    PAIRS = "advice-pairs"
    LONG_SUIT = "advice-long-suit"
    PLAY_WHEN_YOU_CAN = "rule-play"
    EIGHTS_LAST = "rule-eights-last"
    USE_EIGHT = "rule-use-eight"
    LAST_CARD = "rule-last-card"
    NAME_SUIT = "rule-name-suit"
    NAME_MISSING_SUIT = "rule-name-missing-suit"
    LATEST_SUIT = "rule-latest-suit"
    MISSING_RANK = "rule-missing-rank"
    THEIR_SUIT = "rule-their-suit"
    COUNT = "rule-count"
    BLOCK = "rule-block"
    NONE = "rule-none"


def maxim_fact(maxim: Maxim) -> Fact:
    limits = {"theirs": TIME_TO_DRAW - 1, "mine": CARDS_TO_DRAW - 1}
    return Fact(maxim, limits if maxim in (Maxim.DRAW, Maxim.USE_EIGHT) else {})


# For the help page, the weightiest first. They were chosen by play against Classic, and `advice`
# plays by these and by nothing else.
ADVICE_RULES = tuple(
    map(maxim_fact, (Maxim.PLAY, Maxim.DRAW, Maxim.MISSING_SUIT, Maxim.PAIRS, Maxim.LONG_SUIT))
)


def classic(seen: Observation, rng: Random) -> Move:
    """The default opponent.

    1. It plays the first card in its hand that fits and is not an eight.
    2. Failing that it plays an eight, and names the suit it holds most of.
    3. Only if nothing fits does it draw.

    Under another rule set, read "wild card" for "eight".
    """
    playable = seen.playable
    if not playable:
        return seen.draw_or_pass
    return _calling_first(seen, classic_play(seen.hand, playable, seen.wild))


def classic_play(hand: tuple[Card, ...], playable: Sequence[Card], wild: int = EIGHT) -> Play:
    """Classic's choice among cards that fit. Both arguments are in the order received."""
    card = next((card for card in playable if card.rank != wild), playable[0])
    if not names_a_suit(card, hand, wild):
        return Play(card)
    return Play(card, longest_suit([held for held in hand if held != card], wild))


def longest_suit(cards: Sequence[Card], wild: int = EIGHT) -> Suit:
    """A tie goes to the suit with more non-eights, then to the first of ♣ ♦ ♥ ♠."""

    def strength(suit: Suit) -> tuple[int, int]:
        held = [card for card in cards if card.suit == suit]
        return len(held), sum(card.rank != wild for card in held)

    return max(SUITS, key=strength)


def easy(seen: Observation, rng: Random) -> Move:
    """A random card that fits, and a random suit for an eight."""
    playable = seen.playable
    if not playable:
        return seen.draw_or_pass
    card = rng.choice(playable)
    named = rng.choice(SUITS) if names_a_suit(card, seen.hand, seen.wild) else None
    return _calling_first(seen, Play(card, named))


def _calling_first(seen: Observation, play: Play) -> Move:
    """Call "Last card!" before the play, if it or the whole run that it opens will leave one."""
    if not may_call(seen):
        return play
    opens_a_run = seen.rules.rule_set.runs and play.card.rank != seen.wild
    laid = sum(card.rank == play.card.rank for card in seen.hand) if opens_a_run else 1
    return CALL if len(seen.hand) - laid == 1 else play


def tips(seen: Observation, rng: Random) -> Move:
    """A yardstick: keep eights, play towards the longest suit."""
    plain = [card for card in seen.playable if not card.is_eight]
    if not plain:
        return classic(seen, rng)
    suits = [card.suit for card in seen.hand if not card.is_eight]
    return Play(max(plain, key=lambda card: suits.count(card.suit)))


def advice(seen: Observation, rng: Random) -> Move:
    """The five `ADVICE_RULES`. At a table, "they" are all the other players."""
    plays = advised_plays(seen)
    return seen.draw_or_pass if not plays or should_save_an_eight(seen) else plays[0]


def should_save_an_eight(seen: Observation) -> bool:
    """Whether the advice draws rather than play one."""
    return (
        all(card.is_eight for card in seen.playable)
        and seen.draw_or_pass is DRAW
        and seen.opponent_cards >= TIME_TO_DRAW
        and sum(not card.is_eight for card in seen.hand) >= CARDS_TO_DRAW
    )


def advised_plays(seen: Observation) -> list[Play]:
    """Every legal play, in the order that the advice prefers them."""
    dodged = {event.suit for event in seen.history if event.seat != seen.seat and dodges(event)}

    def merit(play: Play) -> tuple[int, ...]:
        length = suit_length(seen.hand, play.suit)
        return (
            not play.card.is_eight,
            length > 0,
            play.suit in dodged,
            not breaks_a_pair(play.card, seen.hand),
            length,
            sum(card.suit == play.suit for card in seen.pile),
        )

    plays = [move for move in legal_moves(seen) if isinstance(move, Play)]
    return sorted(plays, key=merit, reverse=True)


def dodges(event: Event) -> bool:
    """Whether a move drew on the suit to follow, or played an eight on it. A debt is no dodge."""
    if isinstance(event.move, Play):
        return event.move.card.is_eight
    return event.move is DRAW and not event.taken


def suit_length(cards: Sequence[Card], suit: Suit) -> int:
    """An eight fits on anything, so it counts towards no suit."""
    return sum(card.suit == suit and not card.is_eight for card in cards)


def breaks_a_pair(card: Card, hand: Sequence[Card]) -> bool:
    return not card.is_eight and any(held.rank == card.rank and held != card for held in hand)
