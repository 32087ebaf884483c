"""Facts about holding the fewest cards, or none."""

from engine.reasons.choice import PLAY_IF_YOU_CAN, Choice, Reason, counted
from engine.rules import DRAW

_NEARLY_BLOCKED = 20  # moves left


def goes_out(choice: Choice) -> Reason | None:
    if choice.better.kept:
        return None
    return Reason("it is your last card, so it wins", "Always play a last card that fits.")


def nearly_blocked(choice: Choice) -> Reason | None:
    left = choice.seen.moves_left
    if left is None or (left > _NEARLY_BLOCKED and choice.seen.repeats < 2):
        return None
    return Reason(
        "it sheds a card, and the game may soon be blocked, when the fewest cards win",
        "Shed cards once a game repeats itself or nears its last move.",
    )


def waits_for_a_block(choice: Choice) -> Reason | None:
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


def sheds_a_card(choice: Choice) -> Reason | None:
    if choice.better.spends_an_eight:
        return None
    left = counted(len(choice.better.kept), "card")
    return Reason(f"it takes you down to {left}, and costs no eight", PLAY_IF_YOU_CAN)
