"""Asks the networks: which move is best, and how likely is a win?"""

from collections.abc import Sequence

import numpy as np

from engine.cards import DECK, SUITS, Play
from engine.expert.features import describe, survey
from engine.expert.masks import EIGHTS, NO_CARD, count, lowest
from engine.expert.network import JUDGED_LEVELS, WIN, Floats, forward, merit, shipped, sigmoid
from engine.expert.options import MAX_OPTIONS, Position, after, is_won, list_options
from engine.expert.reader import Reader
from engine.rules import DRAW, PASS, Move

# Nothing is known of how a friend plays, so they are given credit for playing as well as Expert.
_JUDGE_OUTPUTS = {level: place for place, level in enumerate(JUDGED_LEVELS)} | {
    "friend": JUDGED_LEVELS.index("expert")
}


def best_move(reader: Reader) -> Move:
    position = reader.position
    codes = [0] * MAX_OPTIONS
    del codes[list_options(position, reader.recalled, reader.theirs, codes) :]
    if len(codes) == 1:
        return decode(codes[0], position)
    weights = shipped()
    outputs = forward(weights.player, _rows(reader, codes))
    return decode(codes[merit(outputs, weights.price).argmax()], position)


def chance_after(reader: Reader, move: Move, level: str) -> float:
    """The chance of winning against `level` by making `move`, and Expert's moves from then on."""
    code = encode(move, reader.position)
    if code != NO_CARD:
        return _chance(reader, after(reader.position, code), False, level)
    return _chance(reader, reader.position, move is DRAW, level)


def chance_waiting(reader: Reader, level: str) -> float:
    """As `chance_after`, but with the opponent to move."""
    return _chance(reader, reader.position, False, level)


def players_gap(reader: Reader, better: Move, worse: Move) -> float:
    """The win chance between two moves in the eyes of the player network: a second opinion."""
    codes = [encode(move, reader.position) for move in (better, worse)]
    chances = sigmoid(forward(shipped().player, _rows(reader, codes))[:, WIN])
    return float(chances[0] - chances[1])


def check_level(level: str) -> None:
    if level not in _JUDGE_OUTPUTS:
        raise ValueError(f"{level!r} is not one of {', '.join(_JUDGE_OUTPUTS)}")


def encode(move: Move, position: Position) -> int:
    """Every eight in hand gets the code of the first, since it makes no odds which is played."""
    if not isinstance(move, Play):
        return NO_CARD
    card = lowest(position.hand & EIGHTS) if move.card.is_eight else move.card.number
    return 4 * card + move.suit


def decode(code: int, position: Position) -> Move:
    if code == NO_CARD:
        return DRAW if position.deck_size or count(position.pile) > 1 else PASS
    card = DECK[code // 4]
    return Play(card, SUITS[code % 4] if card.is_eight and count(position.hand) > 1 else None)


def _rows(reader: Reader, codes: Sequence[int]) -> Floats:
    position, theirs = reader.position, reader.theirs
    surveyed = survey(position, reader.mine, theirs)
    rows = [describe(after(position, code), code == NO_CARD, theirs, surveyed) for code in codes]
    return np.array(rows, np.float32)


def _chance(reader: Reader, result: Position, drawing: bool, level: str) -> float:
    if not drawing and is_won(result):
        return 1.0
    surveyed = survey(reader.position, reader.mine, reader.theirs)
    row = np.array([describe(result, drawing, reader.theirs, surveyed)], np.float32)
    return float(sigmoid(forward(shipped().judge, row))[0, _JUDGE_OUTPUTS[level]])
