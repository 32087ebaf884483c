"""The fact that tells a better move from another, in the words of `engine.ai.ADVICE`.

A network gives no reasons, so these are facts that the player could have worked out at the table.
Each holds for the better move and not for the other. None is a guess about a hidden card.
"""

from collections.abc import Callable
from typing import NamedTuple

from engine.ai import (
    CARDS_TO_DRAW,
    TIME_TO_DRAW,
    WHEN_TO_DRAW,
    breaks_a_pair,
    should_save_an_eight,
    suit_length,
)
from engine.cards import Card, Play, Suit, fits
from engine.evidence import named_longest_suit, proven_dodges, unseen_cards
from engine.rules import DRAW, Move, Observation

_PLAY_IF_YOU_CAN = "As a rule, play if you can, and draw by choice only to save an eight."
_DRAW_TO_SAVE = f"Draw to save an eight if {WHEN_TO_DRAW}. Otherwise play."
_EXCEPTION_TO_SAVING = f"This is an exception. As a rule, draw to save an eight if {WHEN_TO_DRAW}."
_NEARLY_BLOCKED = 20  # moves left


class Reason(NamedTuple):
    fact: str  # goes on from "7♥, not 7♠: "
    when: str  # the rule to take away


class _Option(NamedTuple):
    """A move, with what it leaves. A draw is taken to miss, and so leaves the table as it is."""

    card: Card | None
    top: Card
    suit: Suit
    kept: tuple[Card, ...]

    @property
    def spends_an_eight(self) -> bool:
        return self.card is not None and self.card.is_eight

    @property
    def followers(self) -> int:
        return suit_length(self.kept, self.suit)


class _Choice(NamedTuple):
    seen: Observation
    level: str
    better: _Option
    other: _Option


def reason_for(seen: Observation, better: Move, other: Move, level: str) -> Reason | None:
    """The most telling fact that favours `better` over `other`, if there is one."""
    choice = _Choice(seen, level, _option(seen, better), _option(seen, other))
    if not isinstance(better, Play):
        facts = _FOR_WAITING
    else:
        facts = _FOR_A_CARD if isinstance(other, Play) else _FOR_PLAYING
    reason = next((reason for fact in facts if (reason := fact(choice))), None)
    if reason is None or not choice.better.spends_an_eight:
        return reason
    if _is_plain(choice.other.card):
        return reason._replace(when="This is an exception. As a rule, play your eights last.")
    if other is DRAW and should_save_an_eight(seen):
        return reason._replace(when=_EXCEPTION_TO_SAVING)
    return reason


def rule_of_thumb(better: Move) -> str:
    """What to take away where no fact favours `better`."""
    if isinstance(better, Play):
        return "There is no rule to learn from this one."
    return f"This is an exception. {_PLAY_IF_YOU_CAN}"


def _option(seen: Observation, move: Move) -> _Option:
    if not isinstance(move, Play):
        return _Option(None, seen.top, seen.suit, seen.hand)
    kept = tuple(card for card in seen.hand if card != move.card)
    return _Option(move.card, move.card, move.suit, kept)


def _goes_out(choice: _Choice) -> Reason | None:
    if choice.better.kept:
        return None
    return Reason("it is your last card, so it wins", "Always play a last card that fits.")


def _leaves_only_eights(choice: _Choice) -> Reason | None:
    kept = choice.better.kept
    if any(map(_is_plain, kept)) or (
        choice.other.card and not any(map(_is_plain, choice.other.kept))
    ):
        return None
    left = "an eight, which always fits" if len(kept) == 1 else "eights, which always fit"
    return Reason(f"it leaves you only {left}", "Play eights last: they cannot get stuck.")


def _shuts_them_out(choice: _Choice) -> Reason | None:
    seen, _, better, other = choice
    if _answers(seen, better) or not _answers(seen, other):
        return None
    return Reason(
        f"you can see every card that fits on {better.top.label}, so they have none",
        _unless_waiting(better, "Once few cards are unseen, count which of them would fit."),
    )


def _saves_an_eight(choice: _Choice) -> Reason | None:
    seen, _, better, other = choice
    if better.spends_an_eight or not other.spends_an_eight:
        return None
    if better.card:
        return Reason("it saves your eight for when nothing else fits", "Play your eights last.")
    if should_save_an_eight(seen):
        fact = f"it saves your eight, and with {seen.opponent_cards} cards they are far from out"
        return Reason(fact, _DRAW_TO_SAVE)
    if seen.draw_or_pass is not DRAW:
        when = "With nothing to draw, pass to save an eight, unless a block would lose the game."
        return Reason("it saves your eight, and adds no card", when)
    plain = sum(map(_is_plain, seen.hand))
    if not plain:
        return None
    fact = f"it saves your eight while you have {_count(plain, 'non-eight')} to shed"
    return Reason(fact, _EXCEPTION_TO_SAVING)


def _no_need_to_save_an_eight(choice: _Choice) -> Reason | None:
    seen, _, better, _ = choice
    if not better.spends_an_eight:
        return None
    if seen.opponent_cards < TIME_TO_DRAW:
        theirs = _count(seen.opponent_cards, "card")
        return Reason(
            f"they are down to {theirs}, so it is too late to save an eight", _DRAW_TO_SAVE
        )
    if sum(map(_is_plain, better.kept)) < CARDS_TO_DRAW and better.followers:
        return Reason("it names the suit of your last non-eight", _DRAW_TO_SAVE)
    if not all(map(_is_plain, better.kept)):
        return Reason("it sheds a card, and you have an eight to spare", _DRAW_TO_SAVE)
    return None


def _dodged_suit(choice: _Choice) -> Reason | None:
    seen, level, better, other = choice
    proven = proven_dodges(seen, level)
    dodge, rival = proven.get(better.suit), proven.get(other.suit)
    # A bound of half their hand says no more than chance does.
    if not dodge or 2 * dodge.at_most >= seen.opponent_cards or dodge.at_most > 2:
        return None
    if rival and rival.at_most <= dodge.at_most:
        return None
    how = "by drawing" if dodge.by_drawing else "with an eight"
    held = f"at most {dodge.at_most}" if dodge.at_most else "none"
    aside = "" if dodge.by_drawing else ", eights aside"
    proof = f"{how}, and hold {held} now{aside}"
    if better.card:
        return Reason(
            f"they dodged {better.suit.word} {proof}",
            "Go to a suit they dodged, most of all if they have drawn little since.",
        )
    return Reason(
        f"it stays in {better.suit.word}, which they dodged {proof}",
        "Draw to stay in a suit they lack only if they are down to one card. "
        "Before that it is an exception, so play if you can.",
    )


def _leaves_their_suit(choice: _Choice) -> Reason | None:
    seen, level, better, other = choice
    if not named_longest_suit(seen, level) or not other.suit == seen.suit != better.suit:
        return None
    return Reason(
        f"it gets out of {seen.suit.word}, which they named as their longest suit",
        "Classic names its longest suit, so do not name that suit back.",
    )


def _keeps_a_pair(choice: _Choice) -> Reason | None:
    seen, _, better, other = choice
    if not other.card or not breaks_a_pair(other.card, seen.hand):
        return None
    if better.spends_an_eight or (better.card and breaks_a_pair(better.card, seen.hand)):
        return None
    ranks = " ".join(card.label for card in sorted(seen.hand) if card.rank == other.card.rank)
    return Reason(
        f"it keeps {ranks} together, and a pair lets you change suit later",
        _unless_waiting(better, "Keep pairs, unless breaking one goes to a suit they dodged."),
    )


def _longer_suit(choice: _Choice) -> Reason | None:
    _, _, better, other = choice
    if better.suit == other.suit or better.followers <= other.followers:
        return None
    mine, rival = _of_suit(better.followers, better.suit), _of_suit(other.followers, other.suit)
    return Reason(
        f"it goes to your longer suit ({mine} left, {rival})",
        "With no dodged suit to go to and no pair to keep, go to your longest suit.",
    )


def _suit_played_more(choice: _Choice) -> Reason | None:
    seen, _, better, other = choice
    more, fewer = (sum(card.suit == each.suit for card in seen.pile) for each in (better, other))
    much_shorter = better.followers + 1 < other.followers
    if more <= fewer or much_shorter or _answers(seen, better) >= _answers(seen, other):
        return None
    return Reason(
        f"{better.suit.word} have been played more ({more} to {fewer}), so are harder to follow",
        "Between suits of about the same length, go to the one played most.",
    )


def _fewer_answers(choice: _Choice) -> Reason | None:
    seen, _, better, other = choice
    fewer, more = _answers(seen, better), _answers(seen, other)
    if fewer >= more:
        return None
    fit = f"fit on {'it' if better.card else seen.top.label} ({fewer} against {more})"
    if not seen.deck_size:
        fact = f"the deck is gone, and fewer of their cards {fit}"
        rule = "Once the deck is gone, they hold every card that you cannot see."
    else:
        fact = f"fewer unseen cards {fit}"
        rule = "In a tie, go to the suit or the rank that you have seen most of."
    return Reason(fact, _unless_waiting(better, rule))


def _nearly_blocked(choice: _Choice) -> Reason | None:
    left = choice.seen.moves_left
    if left is None or (left > _NEARLY_BLOCKED and choice.seen.repeats < 2):
        return None
    return Reason(
        "it sheds a card, and the game may soon be blocked, when the fewest cards win",
        "Shed cards once a game repeats itself or nears its last move.",
    )


def _waits_for_a_block(choice: _Choice) -> Reason | None:
    seen = choice.seen
    if (
        not seen.rules.blocking
        or seen.draw_or_pass is DRAW
        or len(seen.hand) >= seen.opponent_cards
    ):
        return None
    return Reason(
        "passing leads towards a blocked game, which you would win with fewer cards",
        "Pass by choice only while you hold fewer cards than they do.",
    )


def _sheds_a_card(choice: _Choice) -> Reason | None:
    if choice.better.spends_an_eight:
        return None
    left = _count(len(choice.better.kept), "card")
    return Reason(f"it takes you down to {left}, and costs no eight", _PLAY_IF_YOU_CAN)


def _looks_for_an_eight(choice: _Choice) -> Reason | None:
    seen = choice.seen
    source = unseen_cards(seen) if seen.deck_size else seen.pile[:-1]
    if not all(map(_is_plain, seen.hand)) or all(map(_is_plain, source)):
        return None
    mine, theirs = len(seen.hand), seen.opponent_cards
    if theirs >= TIME_TO_DRAW:
        fact = f"you have no eight, and their {theirs} cards leave time to look for one"
    elif mine > theirs:
        fact = f"you trail by {mine} cards to {theirs}, and only a draw can find you an eight"
    else:
        return None
    return Reason(fact, f"This is an exception: as a habit it loses games. {_PLAY_IF_YOU_CAN}")


def _keeps_a_follower(choice: _Choice) -> Reason | None:
    _, _, better, other = choice
    if not other.card or other.followers or not better.followers:
        return None
    return Reason(
        f"playing would leave you no {other.suit.word} to follow with",
        rule_of_thumb(DRAW),
    )


# Each list has the most telling fact first.
_Facts = tuple[Callable[[_Choice], Reason | None], ...]
_FOR_A_CARD: _Facts = (
    _leaves_only_eights,
    _shuts_them_out,
    _saves_an_eight,
    _dodged_suit,
    _leaves_their_suit,
    _keeps_a_pair,
    _longer_suit,
    _suit_played_more,
    _fewer_answers,
)
_FOR_PLAYING: _Facts = (
    _goes_out,
    _leaves_only_eights,
    _nearly_blocked,
    _shuts_them_out,
    _no_need_to_save_an_eight,
    _dodged_suit,
    _sheds_a_card,
    _leaves_their_suit,
    _longer_suit,
    _fewer_answers,
)
_FOR_WAITING: _Facts = (
    _saves_an_eight,
    _shuts_them_out,
    _dodged_suit,
    _waits_for_a_block,
    _looks_for_an_eight,
    _keeps_a_follower,
    _keeps_a_pair,
    _fewer_answers,
)


def _unless_waiting(better: _Option, rule: str) -> str:
    """A rule for choosing between cards would lose games if it were taken as a rule to draw."""
    return rule if better.card else rule_of_thumb(DRAW)


def _answers(seen: Observation, option: _Option) -> int:
    return sum(fits(card, option.top, option.suit) for card in unseen_cards(seen))


def _is_plain(card: Card | None) -> bool:
    return card is not None and not card.is_eight


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number or 'no'} {noun}s"


def _of_suit(number: int, suit: Suit) -> str:
    return _count(number, suit.word.removesuffix("s"))
