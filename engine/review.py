"""Goes back over a game from one seat, and keeps bad play apart from bad luck.

Every figure comes from what that seat could know at the time, and supposes that it follows the
hints from there on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Play, Suit, fits
from engine.expert.decisions import chance_after, chance_waiting, coached_move
from engine.expert.state import InfoState
from engine.expert.tracker import track
from engine.levels import OPPONENTS, can_play
from engine.rules import DRAW, STANDARD, Deal, Event, Move, Rules, advance, begin, observe

# A smaller gap between two moves is within the networks' own error, and so is no mistake.
NOISE = 0.03
MISTAKES_SHOWN = 3


class Mistake(NamedTuple):
    index: int  # type: ignore[assignment]  # into the game's moves; hides `tuple.index`
    hand: tuple[Card, ...]
    top: Card
    suit: Suit
    played: Move
    better: Move
    cost: float  # win chance lost


class Review(NamedTuple):
    chances: tuple[float, ...]  # before any move, then after each move of either side
    mistakes: tuple[Mistake, ...]  # the costliest first
    decisions: int  # turns with a card that fitted, short of going out with it
    given_up: float  # the cost of all mistakes, shown or not
    luck: float  # the net swing from draws and from the other side's moves


def review(
    deal: Deal,
    moves: Sequence[Move],
    seat: int,
    level: str,
    rules: Rules = STANDARD,
    *,
    shown: int | None = MISTAKES_SHOWN,
) -> Review:
    """Reviews a finished or abandoned game that `seat` played against `level`.

    It lists the `shown` costliest mistakes, or all of them for None.
    """
    check_game(level, rules)
    start = begin(deal, rules)
    end = advance(start, moves)
    turns = [*(event.seat for event in end.history), end.turn]
    tracker, hand = track(observe(start, seat)), start.hands[seat]
    advice, chance = _assess(tracker.state, turns[0] == seat, level)
    chances = [chance]
    mistakes: list[Mistake] = []
    decisions, luck = 0, 0.0
    for index, event in enumerate(end.history):
        move = event.move
        if advice is not None:
            decisions += _is_a_decision(hand, event)
            if move != advice:
                chance = chance_after(tracker.state, move, level)
                cost = chances[-1] - chance
                if cost >= NOISE or chance == 0 < cost:  # a certain loss is no network's error
                    mistakes.append(Mistake(index, hand, event.top, event.suit, move, advice, cost))
            hand = _hand_after(hand, event)
        tracker.update(event)
        expected = chance
        if index + 1 == len(moves) and end.winner is not None:
            chance = float(end.winner == seat)
        elif advice is not None and move is not DRAW:
            advice = None  # only a draw reveals anything, so the chance stays as it is
        else:
            advice, chance = _assess(tracker.state, turns[index + 1] == seat, level)
        luck += chance - expected
        chances.append(chance)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    given_up = sum((mistake.cost for mistake in mistakes), 0.0)
    return Review(tuple(chances), tuple(mistakes[:shown]), decisions, given_up, luck)


def check_game(level: str, rules: Rules) -> None:
    """Raises `ValueError` for a game that the coach cannot judge."""
    levels = [*OPPONENTS, "friend"]
    if level not in levels:
        raise ValueError(f"{level!r} is not one of {', '.join(levels)}")
    if not can_play("expert", rules):
        raise ValueError("only a game for two, without action cards, has hints and reviews")


def _assess(state: InfoState, to_move: bool, level: str) -> tuple[Move | None, float]:
    """The hint's move if it is the player's turn, and the player's chance of winning."""
    if not to_move:
        return None, chance_waiting(state, level)
    move = coached_move(state, level)
    return move, chance_after(state, move, level)


def _is_a_decision(hand: tuple[Card, ...], event: Event) -> bool:
    goes_out = len(hand) == 1 and isinstance(event.move, Play)
    return not goes_out and any(fits(card, event.top, event.suit) for card in hand)


def _hand_after(hand: tuple[Card, ...], event: Event) -> tuple[Card, ...]:
    if isinstance(event.move, Play):
        return tuple(card for card in hand if card != event.move.card)
    return hand if event.drawn is None else (*hand, event.drawn)
