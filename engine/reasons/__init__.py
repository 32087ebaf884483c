"""The fact that tells a better move from another, in the words of `engine.ai.ADVICE`.

A network gives no reasons, so these are facts that the player could have worked out at the table.
Each holds for the better move and not for the other. None is a guess about a hidden card.
"""

from collections.abc import Callable

from engine.ai import should_save_an_eight
from engine.cards import Play
from engine.reasons import eights, race, suits
from engine.reasons.choice import Choice, Reason, is_plain, option_of
from engine.rules import DRAW, Move, Observation


def reason_for(seen: Observation, better: Move, other: Move, level: str) -> Reason | None:
    """The most telling fact that favours `better` over `other`, if there is one."""
    choice = Choice(seen, level, option_of(seen, better), option_of(seen, other))
    if not isinstance(better, Play):
        facts = _FOR_WAITING
    else:
        facts = _FOR_A_CARD if isinstance(other, Play) else _FOR_PLAYING
    reason = next((reason for fact in facts if (reason := fact(choice))), None)
    if reason is None or not choice.better.spends_an_eight:
        return reason
    if is_plain(choice.other.card):
        return reason._replace(when="This is an exception. As a rule, play your eights last.")
    if other is DRAW and should_save_an_eight(seen):
        return reason._replace(when=eights.EXCEPTION_TO_SAVING)
    return reason


# Each list has the most telling fact first.
_Facts = tuple[Callable[[Choice], Reason | None], ...]
_FOR_A_CARD: _Facts = (
    eights.leaves_only_eights,
    suits.shuts_them_out,
    eights.saves_an_eight,
    suits.dodged_suit,
    suits.leaves_their_suit,
    suits.keeps_a_pair,
    suits.longer_suit,
    suits.suit_played_more,
    suits.fewer_answers,
)
_FOR_PLAYING: _Facts = (
    race.goes_out,
    eights.leaves_only_eights,
    race.nearly_blocked,
    suits.shuts_them_out,
    eights.no_need_to_save_an_eight,
    suits.dodged_suit,
    race.sheds_a_card,
    suits.leaves_their_suit,
    suits.longer_suit,
    suits.fewer_answers,
)
_FOR_WAITING: _Facts = (
    eights.saves_an_eight,
    suits.shuts_them_out,
    suits.dodged_suit,
    race.waits_for_a_block,
    eights.looks_for_an_eight,
    suits.keeps_a_follower,
    suits.keeps_a_pair,
    suits.fewer_answers,
)
