"""An endgame, and what the solver found in it, in words."""

from collections.abc import Iterable

from engine.cards import Play
from engine.endgame import Outcome, Position, after, result
from engine.solver import Verdict
from engine.wording import ENGLISH, Fact, Wording


def describe_position(position: Position, wording: Wording = ENGLISH) -> list[str]:
    """Three lines: the current card with any suit that it names, then each hand, sorted."""
    top, suit, hands, _ = position
    return [
        wording.say("position-top" if suit == top.suit else "position-eight", card=top, named=suit),
        wording.say("position-hand", player=1, cards=sorted(hands[0])),
        wording.say("position-hand", player=2, cards=sorted(hands[1])),
    ]


def verdict_key(verdict: Verdict) -> str:
    """For a message to choose by: an outcome, `at-least-draw`, `at-best-draw` or `undecided`."""
    if verdict.outcome is not None:
        return verdict.outcome.value
    if verdict.at_least is Outcome.DRAW:
        return "at-least-draw"
    return "at-best-draw" if verdict.at_most is Outcome.DRAW else "undecided"


def describe_verdict(verdict: Verdict, wording: Wording = ENGLISH) -> str:
    """`win`, `draw` or `loss` for player 1, or `undecided` with whatever was proved."""
    return wording.say("solver-verdict", verdict=verdict_key(verdict))


def describe_idea(facts: Iterable[Fact], wording: Wording = ENGLISH) -> str:
    """The sentences speak to player 1, so a label says that. Empty if there are none."""
    sentences = " ".join(map(wording.tell, facts))
    return sentences and f"{wording.say('solve-idea')} {sentences}"


def describe_line(
    position: Position, line: Iterable[Play | None], wording: Wording = ENGLISH
) -> list[str]:
    """One sentence for each move, then one for how it ends."""
    sentences = []
    for play in line:
        sentences.append(describe_move(position, play, wording))
        position = after(position, play)
    outcome = result(position)
    ending = wording.say("solver-ending", outcome=outcome.value if outcome else "undecided")
    return [*sentences, ending]


def describe_move(position: Position, play: Play | None, wording: Wording = ENGLISH) -> str:
    player = position.turn + 1
    if play is None:
        return wording.say("solver-passes", player=player)
    # The suit that a last card names changes nothing, so it is left unsaid.
    if play.named is None or len(position.hands[position.turn]) == 1:
        return wording.say("solver-plays", player=player, card=play.card)
    return wording.say("solver-plays-eight", player=player, card=play.card, named=play.named)
