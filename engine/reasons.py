"""The fact that tells a better move from another, and the rule to take from it.

A network gives no reasons, so these are facts that the player could have worked out at the table.
Each holds for the better move and not for the other. None is a guess about a hidden card.
"""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from engine.ai import (
    CARDS_TO_DRAW,
    TIME_TO_DRAW,
    Rule,
    breaks_a_pair,
    rule_fact,
    should_save_an_eight,
    suit_length,
)
from engine.cards import Card, Play, Suit, fits
from engine.evidence import named_longest_suit, suit_limits, unseen_cards
from engine.rules import DRAW, Move, Observation
from engine.wording import Detail, Fact

_NEARLY_BLOCKED = 20  # moves left


class Reason(StrEnum):
    FORCED = "reason-forced"
    CLOSE = "reason-close"
    UNEXPLAINED = "reason-unexplained"
    GOES_OUT = "reason-goes-out"
    ONLY_EIGHTS = "reason-only-eights"
    SAVES_EIGHT = "reason-saves-eight"
    TOO_LATE = "reason-too-late"
    LAST_SUIT = "reason-last-suit"
    SPARE_EIGHT = "reason-spare-eight"
    FIND_EIGHT = "reason-find-eight"
    NEARLY_BLOCKED = "reason-nearly-blocked"
    WINS_BLOCK = "reason-wins-block"
    SHEDS = "reason-sheds"
    SHUTS_OUT = "reason-shuts-out"
    MISSING_SUIT = "reason-missing-suit"
    THEIR_SUIT = "reason-their-suit"
    PAIR = "reason-pair"
    LONG_SUIT = "reason-long-suit"
    PLAYED_SUIT = "reason-played-suit"
    HARD_TO_FOLLOW = "reason-hard-to-follow"
    KEEPS_SUIT = "reason-keeps-suit"


class Explanation(NamedTuple):
    why: Fact  # the better move is better here
    when: Fact  # that applies: the rule to take away


class _After(NamedTuple):
    """What a move leaves. A draw is taken to miss, and so leaves the table as it is."""

    card: Card | None
    top: Card
    suit: Suit
    hand: tuple[Card, ...]

    @property
    def spent_an_eight(self) -> bool:
        return self.card is not None and self.card.is_eight

    @property
    def plain_cards(self) -> int:
        return sum(not card.is_eight for card in self.hand)

    @property
    def suit_length(self) -> int:
        return suit_length(self.hand, self.suit)


def explain(seen: Observation, better: Move, other: Move, level: str) -> Explanation:
    """The most telling fact that favours `better` over `other`."""
    ours, rival = _after(seen, better), _after(seen, other)
    facts = (
        *_hand_facts(seen, ours, rival),
        *_suit_facts(seen, ours, rival, level),
        _because(Reason.UNEXPLAINED, Rule.NONE),
    )
    why, when = facts[0]
    saves = should_save_an_eight(seen)
    if ours.spent_an_eight:
        against_advice = not rival.spent_an_eight if rival.card else saves
    else:
        against_advice = not ours.card and not saves and why.kind is not Reason.WINS_BLOCK
    return Explanation(why, rule_fact(Rule.EXCEPTION) if against_advice else when)


def _after(seen: Observation, move: Move) -> _After:
    if not isinstance(move, Play):
        return _After(None, seen.top, seen.suit, seen.hand)
    kept = tuple(card for card in seen.hand if card != move.card)
    return _After(move.card, move.card, move.suit, kept)


def _because(reason: Reason, rule: Rule, **details: Detail) -> Explanation:
    return Explanation(Fact(reason, details), rule_fact(rule))


def _hand_facts(seen: Observation, better: _After, other: _After) -> Iterator[Explanation]:
    """About going out, and about keeping and spending eights. The most telling comes first."""
    if not better.hand:
        yield _because(Reason.GOES_OUT, Rule.GO_OUT)
    if better.card and not better.plain_cards and (other.plain_cards or not other.card):
        yield _because(Reason.ONLY_EIGHTS, Rule.PLAY)
    if other.spent_an_eight and not better.spent_an_eight:
        yield _because(Reason.SAVES_EIGHT, Rule.PLAY if better.card else Rule.DRAW)
    if not better.card:
        if seen.rules.blocking and seen.draw_or_pass is not DRAW:
            if len(seen.hand) < seen.opponent_cards:
                yield _because(Reason.WINS_BLOCK, Rule.BLOCK)
        elif better.plain_cards == len(seen.hand):
            source = unseen_cards(seen) if seen.deck_size else seen.pile[:-1]
            if any(card.is_eight for card in source):
                yield _because(Reason.FIND_EIGHT, Rule.EXCEPTION)
    elif not other.card:
        left = seen.moves_left
        if left is not None and (left <= _NEARLY_BLOCKED or seen.repeats >= 2):
            yield _because(Reason.NEARLY_BLOCKED, Rule.BLOCK)
        if not better.spent_an_eight:
            yield _because(Reason.SHEDS, Rule.PLAY)
        elif seen.opponent_cards < TIME_TO_DRAW:
            yield _because(Reason.TOO_LATE, Rule.DRAW, count=seen.opponent_cards)
        elif better.plain_cards < CARDS_TO_DRAW and better.suit_length:
            yield _because(Reason.LAST_SUIT, Rule.DRAW)
        elif better.plain_cards < len(better.hand):
            yield _because(Reason.SPARE_EIGHT, Rule.DRAW)


def _suit_facts(
    seen: Observation, better: _After, other: _After, level: str
) -> Iterator[Explanation]:
    """About the suit and the rank that a move leaves to follow. The most telling comes first."""
    fewer, more = _answers(seen, better), _answers(seen, other)
    if more and not fewer:
        yield _because(Reason.SHUTS_OUT, Rule.COUNT, top=better.top)
    limits = suit_limits(seen, level)
    limit = limits.get(better.suit, seen.opponent_cards)
    # A limit of half their hand says no more than chance does.
    if limit <= 2 and 2 * limit < seen.opponent_cards and limit < limits.get(other.suit, 99):
        yield _because(Reason.MISSING_SUIT, Rule.MISSING_SUIT, suit=better.suit, count=limit)
    if named_longest_suit(seen, level) and other.suit == seen.suit != better.suit:
        yield _because(Reason.THEIR_SUIT, Rule.THEIR_SUIT, suit=seen.suit)
    keeps_pairs = not (
        better.spent_an_eight or (better.card and breaks_a_pair(better.card, seen.hand))
    )
    if other.card and breaks_a_pair(other.card, seen.hand) and keeps_pairs:
        pair = tuple(card for card in sorted(seen.hand) if card.rank == other.card.rank)
        yield _because(Reason.PAIR, Rule.PAIRS, cards=pair)
    if not better.card and better.suit_length and not other.suit_length:
        yield _because(Reason.KEEPS_SUIT, Rule.EXCEPTION, suit=other.suit)
    if better.suit != other.suit and better.suit_length > other.suit_length:
        yield _because(Reason.LONG_SUIT, Rule.LONG_SUIT, suit=better.suit, other=other.suit)
    if fewer < more:
        played = [card.suit for card in seen.pile]
        much_shorter = better.suit_length + 1 < other.suit_length
        if played.count(better.suit) > played.count(other.suit) and not much_shorter:
            yield _because(Reason.PLAYED_SUIT, Rule.LONG_SUIT, suit=better.suit, other=other.suit)
        yield _because(Reason.HARD_TO_FOLLOW, Rule.COUNT)


def _answers(seen: Observation, after: _After) -> int:
    return sum(fits(card, after.top, after.suit) for card in unseen_cards(seen))
