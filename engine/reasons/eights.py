"""Facts about keeping, spending and finding eights."""

from engine.ai import (
    CARDS_TO_DRAW,
    TIME_TO_DRAW,
    WHEN_TO_DRAW,
    should_save_an_eight,
)
from engine.evidence import unseen_cards
from engine.reasons.choice import PLAY_IF_YOU_CAN, Choice, Reason, counted, is_plain
from engine.rules import DRAW

_DRAW_TO_SAVE = f"Draw to save an eight if {WHEN_TO_DRAW}. Otherwise play."
EXCEPTION_TO_SAVING = f"This is an exception. As a rule, draw to save an eight if {WHEN_TO_DRAW}."


def leaves_only_eights(choice: Choice) -> Reason | None:
    kept = choice.better.kept
    if any(map(is_plain, kept)) or (
        choice.other.card and not any(map(is_plain, choice.other.kept))
    ):
        return None
    left = "an eight, which always fits" if len(kept) == 1 else "eights, which always fit"
    return Reason(f"it leaves you only {left}", "Play eights last: they cannot get stuck.")


def saves_an_eight(choice: Choice) -> Reason | None:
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
    plain = sum(map(is_plain, seen.hand))
    if not plain:
        return None
    fact = f"it saves your eight while you have {counted(plain, 'non-eight')} to shed"
    return Reason(fact, EXCEPTION_TO_SAVING)


def no_need_to_save_an_eight(choice: Choice) -> Reason | None:
    seen, _, better, _ = choice
    if not better.spends_an_eight:
        return None
    if seen.opponent_cards < TIME_TO_DRAW:
        theirs = counted(seen.opponent_cards, "card")
        return Reason(
            f"they are down to {theirs}, so it is too late to save an eight", _DRAW_TO_SAVE
        )
    if sum(map(is_plain, better.kept)) < CARDS_TO_DRAW and better.followers:
        return Reason("it names the suit of your last non-eight", _DRAW_TO_SAVE)
    if not all(map(is_plain, better.kept)):
        return Reason("it sheds a card, and you have an eight to spare", _DRAW_TO_SAVE)
    return None


def looks_for_an_eight(choice: Choice) -> Reason | None:
    seen = choice.seen
    source = unseen_cards(seen) if seen.deck_size else seen.pile[:-1]
    if not all(map(is_plain, seen.hand)) or all(map(is_plain, source)):
        return None
    mine, theirs = len(seen.hand), seen.opponent_cards
    if theirs >= TIME_TO_DRAW:
        fact = f"you have no eight, and their {theirs} cards leave time to look for one"
    elif mine > theirs:
        fact = f"you trail by {mine} cards to {theirs}, and only a draw can find you an eight"
    else:
        return None
    return Reason(fact, f"This is an exception: as a habit it loses games. {PLAY_IF_YOU_CAN}")
