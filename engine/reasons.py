"""One true sentence in favour of a move.

A network gives no reasons, so these are facts that the player could have worked out at the table,
the most telling first. None is a guess about a hidden card.
"""

from collections.abc import Iterator
from itertools import groupby

from engine.cards import DECK, SUITS, Card, Play, Suit, fits
from engine.rules import DRAW, PASS, Event, Move, Observation

_TURNS_AGO = ("on its last turn", "two turns ago", "three turns ago", "four turns ago")
_FEW = 3


def reason_for(seen: Observation, move: Move) -> str:
    return next(_for_play(seen, move)) if isinstance(move, Play) else _for_drawing(seen)


def _for_drawing(seen: Observation) -> str:
    playable = seen.playable
    if not playable:
        if seen.draw_or_pass is PASS:
            return "Nothing in your hand fits, and there is nothing to draw."
        return "Nothing in your hand fits."
    if all(card.is_eight for card in playable):
        waiting = "passing" if seen.draw_or_pass is PASS else "drawing"
        return f"Only an eight fits, and {waiting} saves it for later."
    source = _unseen(seen) if seen.deck_size else seen.pile[:-1]
    lucky = sum(fits(card, seen.top, seen.suit) for card in source)
    if _turns_since_drawing_on(seen, seen.suit) == 0:
        return (
            f"The computer drew on {seen.suit.word} on its last turn, and a draw keeps that suit."
        )
    if lucky and len(source) > 1:
        where = "you cannot see" if seen.deck_size else "to be reshuffled"
        return (
            f"A draw that fits keeps your turn, and {lucky} of the {len(source)} cards {where} "
            "would fit."
        )
    kept = next(card for card in playable if not card.is_eight)
    return f"Drawing keeps {kept.label} in hand for later."


def _for_play(seen: Observation, play: Play) -> Iterator[str]:
    label, suit = play.card.label, play.suit
    rest = [card for card in seen.hand if card != play.card]
    unseen = _unseen(seen)
    answers = sum(fits(card, play.card, suit) for card in unseen)

    if not rest:
        yield f"{label} is your last card, so it wins."
    if all(card.is_eight for card in rest):
        left = "an eight" if len(rest) == 1 else "eights"
        if len(rest) < seen.opponent_cards:
            yield f"{label} leaves you only {left}, and the computer cannot go out first."
        yield f"{label} leaves you only {left}, and an eight always fits."
    if not answers:
        yield f"The computer holds nothing that fits on {label}: you can see every card that would."
    if not any(card.suit == suit and not card.is_eight for card in unseen):
        yield f"The computer cannot follow {suit.word} except by rank or with an eight."

    turns = _turns_since_drawing_on(seen, suit)
    if turns is not None:
        yield f"The computer drew on {suit.word} {_TURNS_AGO[turns]}."
    if suit != seen.suit and _named_by_opponent(seen):
        yield f"The computer named {seen.suit.word}, and {label} moves play to {suit.word}."

    lengths = [sum(card.suit == each and not card.is_eight for card in rest) for each in SUITS]
    if lengths[suit] > 1 and lengths[suit] == max(lengths):
        yield f"{label} leaves you {lengths[suit]} {suit.word} to follow with, your best suit."
    if not play.card.is_eight and any(card.is_eight for card in rest):
        yield f"{label} fits without spending an eight."
    if len(seen.playable) == 1:
        yield f"{label} is your only card that fits."
    if suit != seen.suit and lengths[suit]:
        yield f"{label} moves play to {suit.word}, which you can follow."
    if not play.card.is_eight and not any(card.rank == play.card.rank for card in unseen):
        yield f"The computer cannot match the rank of {label}: you can see all four."
    only = "only " if answers <= _FEW < len(unseen) else ""
    yield f"After {label}, {only}{answers} of the {len(unseen)} cards you cannot see would fit."


def _unseen(seen: Observation) -> list[Card]:
    visible = {*seen.hand, *seen.pile}
    return [card for card in DECK if card not in visible]


def _opponent_turns(seen: Observation) -> Iterator[list[Event]]:
    """The latest turn first, each in the order played."""
    for seat, events in groupby(reversed(seen.history), key=lambda event: event.seat):
        if seat != seen.seat:
            yield list(events)[::-1]


def _turns_since_drawing_on(seen: Observation, suit: Suit) -> int | None:
    """0 for the opponent's last turn. None if long ago, or if they have shown the suit since."""
    for ago, turn in zip(range(len(_TURNS_AGO)), _opponent_turns(seen), strict=False):
        last = turn[-1].move
        if isinstance(last, Play) and last.named == suit:
            return None
        if turn[0].move is DRAW and turn[0].suit == suit:
            return ago
        if isinstance(last, Play) and last.suit == suit:
            return None
    return None


def _named_by_opponent(seen: Observation) -> bool:
    last = next((event for event in reversed(seen.history) if isinstance(event.move, Play)), None)
    return last is not None and last.seat != seen.seat and seen.top.is_eight
