"""The daily puzzle: an endgame dealt from the date alone, and proved worth playing.

What makes a deal a puzzle depends only on exact game values, so tuning the solver changes none.
"""

from datetime import date
from hashlib import sha256
from itertools import count, starmap
from typing import NamedTuple

from engine.ai import classic_play
from engine.cards import DECK, Play
from engine.endgame import Position, after, plays, result
from engine.search.prover import Prover, never


class Difficulty(NamedTuple):
    hand_size: int
    decisions: int  # turns on which some move wins and some move does not


# Monday first.
WEEK = tuple(starmap(Difficulty, [(4, 2), (5, 2), (6, 2), (6, 3), (7, 3), (8, 4), (9, 5)]))


def daily_puzzle(day: date) -> Position:
    """A forced win for player 1 that Classic's first move throws away. The hands are sorted."""
    hand_size, decisions = WEEK[day.weekday()]
    deals = (deal(f"{day.isoformat()}:{attempt}", hand_size) for attempt in count())
    return next(each for each in deals if _is_puzzle(each, decisions))


def deal(seed: str, hand_size: int) -> Position:
    # A hash deals the same cards in every Python, which the `random` module does not promise.
    entropy = int.from_bytes(sha256(seed.encode()).digest())
    deck, cards = list(DECK), []
    for _ in range(1 + 2 * hand_size):
        entropy, place = divmod(entropy, len(deck))
        cards.append(deck.pop(place))
    top, first, second = cards[0], cards[1 : 1 + hand_size], cards[1 + hand_size :]
    return Position(top, top.suit, (tuple(sorted(first)), tuple(sorted(second))))


def _is_puzzle(position: Position, decisions: int) -> bool:
    playable = list(dict.fromkeys(play.card for play in plays(position)))
    if position.top.is_eight or len(playable) < 2:
        return False
    prover = Prover(0)
    obvious = classic_play(position.hands[0], playable)
    return (
        prover.goes_out(position, never) is True
        and not prover.goes_out(after(position, obvious), never)
        and _demands(position, decisions, prover)
    )


def _demands(position: Position, decisions: int, prover: Prover) -> bool:
    """Whether every way to win, against any defence, takes that many real decisions."""
    if decisions == 0:
        return True
    if result(position) is not None:
        return False
    options: list[Play | None] = [*plays(position)] or [None]
    children = [after(position, play) for play in options]
    if position.turn == 0:
        children = [child for child in children if prover.goes_out(child, never)]
        decisions -= len(children) < len(options)
    return all(_demands(child, decisions, prover) for child in children)
