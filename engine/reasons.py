"""The fact that tells a better move from another, and the rule to take from it.

A network gives no reasons, so these are facts that the player could have seen at the table.
Each holds for the better move and not for the other.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from engine.ai import (
    TIME_TO_DRAW,
    Maxim,
    breaks_a_pair,
    dodges,
    maxim_fact,
    should_save_an_eight,
    suit_length,
)
from engine.cards import DECK, Card, Play, Suit, fits
from engine.expert.decisions import result_by_block
from engine.expert.tracker import track
from engine.rules import DRAW, Event, Move, Observation
from engine.wording import Detail, Fact


class Reason(StrEnum):
    FORCED = "reason-forced"
    ONLY_FIT = "reason-only-fit"
    CLOSE = "reason-close"
    UNEXPLAINED = "reason-unexplained"
    GOES_OUT = "reason-goes-out"
    ONLY_EIGHTS = "reason-only-eights"
    WINS_BLOCK = "reason-wins-block"
    AVOIDS_BLOCK = "reason-avoids-block"
    SHEDS = "reason-sheds"
    SAVES_EIGHT = "reason-saves-eight"
    DRAW_FOR_EIGHT = "reason-draw-for-eight"
    TOO_LATE = "reason-too-late"
    LAST_CARD = "reason-last-card"
    NEARLY_OUT = "reason-nearly-out"
    DREW_ON_SUIT = "reason-drew-on-suit"
    EIGHT_ON_SUIT = "reason-eight-on-suit"
    DREW_ON_RANK = "reason-drew-on-rank"
    THEIR_SUIT = "reason-their-suit"
    HOLDS_SUIT = "reason-holds-suit"
    PAIR = "reason-pair"
    LONG_SUIT = "reason-long-suit"
    PLAYED_SUIT = "reason-played-suit"
    SEEN_RANK = "reason-seen-rank"
    HARD_TO_FOLLOW = "reason-hard-to-follow"


class Explanation(NamedTuple):
    why: Fact  # the better move is better here
    when: Fact  # that applies: the rule to take away


def explain(seen: Observation, better: Move, other: Move, level: str) -> Explanation:
    """The most telling fact that favours `better` over `other`."""
    unexplained = _because(Reason.UNEXPLAINED, Maxim.NONE)
    return next(_facts(seen, better, other, level), unexplained)


def _because(reason: Reason, rule: Maxim, **details: Detail) -> Explanation:
    return Explanation(Fact(reason, details), maxim_fact(rule))


def _facts(seen: Observation, better: Move, other: Move, level: str) -> Iterator[Explanation]:
    """The most telling comes first, here and below."""
    if isinstance(better, Play) and len(seen.hand) == 1:
        yield _because(Reason.GOES_OUT, Maxim.PLAY_WHEN_YOU_CAN)
    state = track(seen).state
    ours, rival = (result_by_block(state, move, level) for move in (better, other))
    if ours == 1 and rival != 1:
        yield _because(Reason.WINS_BLOCK, Maxim.BLOCK)
    if rival == 0 and ours != 0:
        yield _because(Reason.AVOIDS_BLOCK, Maxim.BLOCK)
    if not isinstance(better, Play):
        if should_save_an_eight(seen):
            yield _because(Reason.DRAW_FOR_EIGHT, Maxim.DRAW, count=seen.opponent_cards)
    elif not isinstance(other, Play):
        yield from _for_playing(seen, better)
    elif better.card.is_eight == other.card.is_eight:
        yield from _from_their_moves(seen, better.suit, other.suit, level)
        yield from _from_the_hand(seen, better, other)
        yield from _from_their_draws(seen, better, other)
        yield from _from_the_pile(seen, better, other)
    elif other.card.is_eight:
        yield _because(Reason.SAVES_EIGHT, Maxim.EIGHTS_LAST)
    elif seen.opponent_cards == 1:
        yield _because(Reason.LAST_CARD, Maxim.LAST_CARD, suit=better.suit)


def _for_playing(seen: Observation, play: Play) -> Iterator[Explanation]:
    """Against drawing or passing."""
    if all(card.is_eight for card in seen.hand if card != play.card):
        yield _because(
            Reason.ONLY_EIGHTS, Maxim.USE_EIGHT if play.named else Maxim.PLAY_WHEN_YOU_CAN
        )
    if seen.draw_or_pass is not DRAW or not all(card.is_eight for card in seen.playable):
        yield _because(Reason.SHEDS, Maxim.PLAY_WHEN_YOU_CAN)
    elif seen.opponent_cards < TIME_TO_DRAW:
        yield _because(Reason.TOO_LATE, Maxim.USE_EIGHT, count=seen.opponent_cards)
    elif not should_save_an_eight(seen):
        yield _because(Reason.NEARLY_OUT, Maxim.USE_EIGHT)


def _from_their_moves(
    seen: Observation, better: Suit, other: Suit, level: str
) -> Iterator[Explanation]:
    lacking, named = _signs(seen)
    if better in lacking and other not in lacking:
        rule = Maxim.MISSING_SUIT if suit_length(seen.hand, better) else Maxim.NAME_MISSING_SUIT
        if lacking[better].move is DRAW:
            yield _because(Reason.DREW_ON_SUIT, rule, suit=better)
        elif level != "easy":  # Easy plays its eights, and names their suits, at random
            yield _because(Reason.EIGHT_ON_SUIT, rule, suit=better)
    if other == named != better and level != "easy":
        yield _because(Reason.THEIR_SUIT, Maxim.THEIR_SUIT, suit=other)


def _signs(seen: Observation) -> tuple[dict[Suit, Event], Suit | None]:
    """The move that showed each suit they seem to lack, and the suit that they last named."""
    lacking: dict[Suit, Event] = {}
    named, just_drawn = None, False
    for event in (event for event in seen.history if event.seat != seen.seat):
        if not just_drawn and dodges(event):
            lacking[event.suit] = event
        # A card that is played as soon as it is drawn says nothing of the rest of the hand.
        if isinstance(event.move, Play) and (event.move.card.is_eight or not just_drawn):
            lacking.pop(event.move.suit, None)
            named = event.move.named if event.move.card.is_eight else named
        just_drawn = event.kept_turn
    return lacking, None if named in lacking else named


def _from_the_hand(seen: Observation, better: Play, other: Play) -> Iterator[Explanation]:
    hand = seen.hand
    more, fewer = (
        suit_length(hand, play.suit) - (not play.card.is_eight) for play in (better, other)
    )
    if better.card.is_eight and more and not fewer:
        yield _because(Reason.HOLDS_SUIT, Maxim.NAME_SUIT, suit=better.suit, other=other.suit)
    if breaks_a_pair(other.card, hand) and not breaks_a_pair(better.card, hand):
        pair = tuple(card for card in sorted(hand) if card.rank == other.card.rank)
        yield _because(Reason.PAIR, Maxim.PAIRS, cards=pair)
    if more > fewer:
        yield _because(Reason.LONG_SUIT, Maxim.LONG_SUIT, suit=better.suit, other=other.suit)


def _from_their_draws(seen: Observation, better: Play, other: Play) -> Iterator[Explanation]:
    """Weaker signs: a rank that they drew on, or the later of two suits that they seem to lack."""
    theirs = [event for event in seen.history if event.seat != seen.seat]
    draws = [event for event in theirs if event.move is DRAW]
    tops: dict[int, Card] = {}
    for event in theirs:
        if isinstance(event.move, Play):
            tops.pop(event.move.card.rank, None)
        elif event.move is DRAW:
            tops[event.top.rank] = event.top
    if better.card.rank in tops and other.card.rank not in tops:
        yield _because(Reason.DREW_ON_RANK, Maxim.MISSING_RANK, card=tops[better.card.rank])
    lacking, _ = _signs(seen)
    suits = [event.suit for event in draws if event.suit in (better.suit, other.suit)]
    if other.suit in suits and suits[-1] != other.suit and better.suit in lacking:
        yield _because(Reason.DREW_ON_SUIT, Maxim.LATEST_SUIT, suit=better.suit)


def _from_the_pile(seen: Observation, better: Play, other: Play) -> Iterator[Explanation]:
    visible = {*seen.hand, *seen.pile}
    fewer, more = (
        sum(fits(card, play.card, play.suit) for card in DECK if card not in visible)
        for play in (better, other)
    )
    if fewer < more:
        played = [card.suit for card in seen.pile]
        if played.count(better.suit) > played.count(other.suit):
            yield _because(Reason.PLAYED_SUIT, Maxim.COUNT, suit=better.suit, other=other.suit)
        same_suit = better.suit == other.suit
        yield _because(Reason.SEEN_RANK if same_suit else Reason.HARD_TO_FOLLOW, Maxim.COUNT)
