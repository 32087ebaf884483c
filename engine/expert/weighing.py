"""Asks the networks: which move is best, and how likely is a win?"""

from engine.cards import DECK, SUITS, Play
from engine.expert.masks import EIGHTS, NO_CARD, count, lowest
from engine.expert.network import JUDGED_LEVELS, shipped
from engine.expert.options import WAIT, can_draw, list_options
from engine.expert.reader import Reader
from engine.expert.search import choose, weigh
from engine.expert.view import Position
from engine.rules import DRAW, PASS, Move


def best_move(reader: Reader) -> Move:
    view, player = reader.view, shipped().player
    codes = list_options(view)
    if len(codes) == 1:
        return decode(codes[0], view.position)
    options, _ = weigh(player.networks, view, codes)
    return decode(codes[choose(player, view, options)], view.position)


def chance_after(reader: Reader, move: Move, level: str) -> float:
    """The chance of winning against `level` by making `move`, and Expert's moves from then on."""
    return _chance(reader, encode(move, reader.view.position), level)


def chance_waiting(reader: Reader, level: str) -> float:
    """As `chance_after`, but with the opponent to move."""
    return _chance(reader, WAIT, level)


def players_gap(reader: Reader, better: Move, worse: Move) -> float:
    """The win chance between two moves in the eyes of the player network: a second opinion."""
    codes = [encode(move, reader.view.position) for move in (better, worse)]
    (first, second), _ = weigh(shipped().player.networks, reader.view, codes)
    return first.win - second.win


def encode(move: Move, position: Position) -> int:
    """Every eight in hand gets the code of the first, since it makes no odds which is played."""
    if not isinstance(move, Play):
        return NO_CARD
    card = lowest(position.hand & EIGHTS) if move.card.is_eight else move.card.number
    return 4 * card + move.suit


def decode(code: int, position: Position) -> Move:
    if code == NO_CARD:
        return DRAW if can_draw(position) else PASS
    card = DECK[code // 4]
    return Play(card, SUITS[code % 4] if card.is_eight and count(position.hand) > 1 else None)


def _chance(reader: Reader, code: int, level: str) -> float:
    if level not in JUDGED_LEVELS:
        level = "expert"  # a friend, or an opponent that the judge never met, gets full credit
    (option,), _ = weigh(shipped().judge, reader.view, [code], JUDGED_LEVELS.index(level))
    return option.win
