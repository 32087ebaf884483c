"""Goes back over a game from one seat, and keeps bad play apart from bad luck.

Every figure comes from what that seat could know at the time, and supposes that it plays as Expert
would from there on.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import Card, Play, Suit, fits
from engine.expert.reader import Reader, read
from engine.expert.weighing import (
    best_move,
    chance_after,
    chance_waiting,
    check_level,
    players_gap,
)
from engine.rules import Deal, Game, Move, apply, begin, observe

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
    mistakes: tuple[Mistake, ...]  # the costliest few, the worst first
    decisions: int  # turns with a card that fitted, short of going out with it
    given_up: float  # the cost of all mistakes, shown or not
    luck: float  # the net swing from draws and from the other side's moves


def review(deal: Deal, moves: Sequence[Move], seat: int, level: str) -> Review:
    """Reviews a finished or abandoned game that `seat` played against `level`."""
    check_level(level)
    game = begin(deal)
    reader = read(observe(game, seat))
    advice, chance = _assess(game, reader, level)
    chances = [chance]
    mistakes: list[Mistake] = []
    decisions, luck = 0, 0.0
    for index, move in enumerate(moves):
        before, game = game, apply(game, move)
        if advice is not None:
            decisions += game.winner is None and _has_a_play(before)
            if move != advice:
                chance = chance_after(reader, move, level)
                cost = chances[-1] - chance
                # Only the player network can be wrong about a sure win, so it gets no say there.
                if cost >= NOISE and (chances[-1] == 1 or _agrees(reader, advice, move)):
                    table = before.hands[seat], before.pile[-1], before.suit
                    mistakes.append(Mistake(index, *table, move, advice, cost))
        reader.note(game.history[-1])
        if advice is not None and isinstance(move, Play):
            advice = None  # laying a card brings no news, so the chance stands as it was weighed
        else:
            expected = chance
            advice, chance = _assess(game, reader, level)
            luck += chance - expected
        chances.append(chance)
    mistakes.sort(key=lambda mistake: -mistake.cost)
    given_up = sum((mistake.cost for mistake in mistakes), 0.0)
    return Review(tuple(chances), tuple(mistakes[:MISTAKES_SHOWN]), decisions, given_up, luck)


def _assess(game: Game, reader: Reader, level: str) -> tuple[Move | None, float]:
    """Expert's move if it is the reader's turn, and the reader's chance of winning."""
    if game.winner is not None:
        return None, float(game.winner == reader.seat)
    if game.turn != reader.seat:
        return None, chance_waiting(reader, level)
    move = best_move(reader)
    return move, chance_after(reader, move, level)


def _agrees(reader: Reader, better: Move, played: Move) -> bool:
    return players_gap(reader, better, played) >= NOISE / 2


def _has_a_play(game: Game) -> bool:
    return any(fits(card, game.pile[-1], game.suit) for card in game.hands[game.turn])
