"""How a person reads an endgame: a few turns ahead, and then by counting cards."""

from engine.cards import DECK, Play
from engine.endgame import Position, after, plays
from engine.search.bitboard import HANDS, encode, moves
from engine.search.layout import ATTACKER, DEFENDER

_WON = len(DECK)  # more than any lead in cards


def tempting(position: Position, sight: int) -> list[Play]:
    """Player 1's plays that look best when `sight` turns are foreseen, that play's included."""
    values = {
        play: _value(*encode(after(position, play), 0)[:3], sight - 1, -_WON, _WON)
        for play in plays(position)
    }
    return [play for play, value in values.items() if value == max(values.values())]


def _value(side: int, bitboard: int, fit: int, sight: int, least: int, most: int) -> int:
    """Player 1's lead in cards, by alpha-beta. A draw is as bad as a loss."""
    own, theirs = bitboard & HANDS[ATTACKER], bitboard & HANDS[DEFENDER]
    if not own:
        return _WON
    if not theirs or not bitboard & fit:
        return -_WON
    if sight == 0:
        return theirs.bit_count() - own.bit_count()
    for card, next_fit, *_ in moves(bitboard & HANDS[side] & fit) or [(0, fit)]:
        value = _value(1 - side, bitboard ^ card, next_fit, sight - 1, least, most)
        least, most = (max(least, value), most) if side == ATTACKER else (least, min(most, value))
        if least >= most:
            break
    return least if side == ATTACKER else most
