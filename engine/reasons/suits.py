"""Facts about the suit and the rank that a move leaves to follow."""

from engine.ai import (
    breaks_a_pair,
)
from engine.cards import Suit
from engine.evidence import named_longest_suit, proven_dodges
from engine.reasons.choice import Choice, Reason, answers, counted, rule_of_thumb, unless_waiting
from engine.rules import DRAW


def shuts_them_out(choice: Choice) -> Reason | None:
    seen, _, better, other = choice
    if answers(seen, better) or not answers(seen, other):
        return None
    return Reason(
        f"you can see every card that fits on {better.top.label}, so they have none",
        unless_waiting(better, "Once few cards are unseen, count which of them would fit."),
    )


def dodged_suit(choice: Choice) -> Reason | None:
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


def leaves_their_suit(choice: Choice) -> Reason | None:
    seen, level, better, other = choice
    if not named_longest_suit(seen, level) or not other.suit == seen.suit != better.suit:
        return None
    return Reason(
        f"it gets out of {seen.suit.word}, which they named as their longest suit",
        "Classic names its longest suit, so do not name that suit back.",
    )


def keeps_a_pair(choice: Choice) -> Reason | None:
    seen, _, better, other = choice
    if not other.card or not breaks_a_pair(other.card, seen.hand):
        return None
    if better.spends_an_eight or (better.card and breaks_a_pair(better.card, seen.hand)):
        return None
    ranks = " ".join(card.label for card in sorted(seen.hand) if card.rank == other.card.rank)
    return Reason(
        f"it keeps {ranks} together, and a pair lets you change suit later",
        unless_waiting(better, "Keep pairs, unless breaking one goes to a suit they dodged."),
    )


def longer_suit(choice: Choice) -> Reason | None:
    _, _, better, other = choice
    if better.suit == other.suit or better.followers <= other.followers:
        return None
    mine, rival = _of_suit(better.followers, better.suit), _of_suit(other.followers, other.suit)
    return Reason(
        f"it goes to your longer suit ({mine} left, {rival})",
        "With no dodged suit to go to and no pair to keep, go to your longest suit.",
    )


def suit_played_more(choice: Choice) -> Reason | None:
    seen, _, better, other = choice
    more, fewer = (sum(card.suit == each.suit for card in seen.pile) for each in (better, other))
    much_shorter = better.followers + 1 < other.followers
    if more <= fewer or much_shorter or answers(seen, better) >= answers(seen, other):
        return None
    return Reason(
        f"{better.suit.word} have been played more ({more} to {fewer}), so are harder to follow",
        "Between suits of about the same length, go to the one played most.",
    )


def fewer_answers(choice: Choice) -> Reason | None:
    seen, _, better, other = choice
    fewer, more = answers(seen, better), answers(seen, other)
    if fewer >= more:
        return None
    fit = f"fit on {'it' if better.card else seen.top.label} ({fewer} against {more})"
    if not seen.deck_size:
        fact = f"the deck is gone, and fewer of their cards {fit}"
        rule = "Once the deck is gone, they hold every card that you cannot see."
    else:
        fact = f"fewer unseen cards {fit}"
        rule = "In a tie, go to the suit or the rank that you have seen most of."
    return Reason(fact, unless_waiting(better, rule))


def keeps_a_follower(choice: Choice) -> Reason | None:
    _, _, better, other = choice
    if not other.card or other.followers or not better.followers:
        return None
    return Reason(
        f"playing would leave you no {other.suit.word} to follow with",
        rule_of_thumb(DRAW),
    )


def _of_suit(number: int, suit: Suit) -> str:
    return counted(number, suit.word.removesuffix("s"))
