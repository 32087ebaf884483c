"""The solver's inner search: minimax on one yes-or-no question, "can this player go out?"."""

from collections.abc import Callable
from typing import TypeAlias

from engine.cards import DECK
from engine.endgame import Position
from engine.search.bitboard import HANDS, encode, moves
from engine.search.layout import ATTACKER, DEFENDER, SPARE_DIGIT, SUMMARY, hopeless

NODES_PER_POLL = 128  # under half a millisecond
GRACE_NODES = 24  # searched before the first poll, so a proof can be retraced even out of time
TABLE_LIMIT = 110_000  # entries of about 120 bytes, so that a small host has room for the bot too

Stop: TypeAlias = Callable[[], bool]


def never() -> bool:
    return False


class _StoppedError(Exception):
    pass


class Prover:
    """Answers for one attacker, and remembers all it has proved, even in a search cut short."""

    def __init__(self, attacker: int) -> None:
        self._attacker = attacker
        # Whether a move succeeds: by how many cards were held, then by the key it leads to.
        self._tables: list[dict[int, bool]] = [{} for _ in DECK]
        self._until_poll = NODES_PER_POLL
        self._until_trim = TABLE_LIMIT
        self._stop: Stop = never

    def goes_out(self, position: Position, stop: Stop, passes: int | None = None) -> bool | None:
        """Whether the attacker can force an empty hand, passing at most `passes` times if given.

        Exact, or `None` if `stop` turned true first. What is already proved is answered even then.
        """
        if not all(position.hands):
            return not position.hands[self._attacker]
        side, bitboard, fit, layout = encode(position, self._attacker)
        if passes is not None:
            layout += SPARE_DIGIT * (passes + 1)  # so that zero can stand for "no limit"
        self._stop, self._until_poll = stop, max(self._until_poll, GRACE_NODES)
        try:
            return self._succeeds(side, bitboard, fit, layout) == (side == ATTACKER)
        except _StoppedError:
            return None

    def _succeeds(self, side: int, bitboard: int, fit: int, layout: int) -> bool:
        """Whether the side to move gets its way: the attacker goes out, the defender stops that."""
        hand = bitboard & HANDS[side]
        playable = hand & fit
        if not playable:
            if not bitboard & fit:
                return side == DEFENDER
            if side == ATTACKER and layout >= SPARE_DIGIT:
                layout -= SPARE_DIGIT
                if layout < SPARE_DIGIT:
                    return False
            return not self._succeeds(1 - side, bitboard, fit, layout)
        if hand.bit_count() == 1:
            return True

        # Look every move up before searching any: one known success ends the matter.
        table = self._tables[bitboard.bit_count()]
        untried = []
        for card, next_fit, column, effects, lengths, suit_costs in moves(playable):
            change, key_change, cost = effects[bitboard & column]
            key = layout + key_change
            known = table.get(key)
            if known:
                return True
            if known is None:
                if not hopeless(key & SUMMARY):
                    untried.append((cost + suit_costs[key & lengths], key, card, next_fit, change))
                elif side == DEFENDER:
                    return True

        untried.sort()
        failed = None
        for _, key, card, next_fit, change in untried:
            if key == failed:  # another card, but the same move
                continue
            self._until_poll -= 1
            if self._until_poll <= 0:
                self._poll()
            success = not self._succeeds(1 - side, bitboard ^ card, next_fit, layout + change)
            table[key] = success
            if success:
                return True
            failed = key
        return False

    def _poll(self) -> None:
        if self._stop():
            raise _StoppedError
        self._until_poll = NODES_PER_POLL
        self._until_trim -= NODES_PER_POLL
        if self._until_trim <= 0:
            self._trim()

    def _trim(self) -> None:
        """Frees half the table, starting from the fewest cards: those are the cheapest to redo."""
        size = sum(map(len, self._tables))
        for table in self._tables:
            if size > TABLE_LIMIT // 2:
                size -= len(table)
                table.clear()
        self._until_trim = TABLE_LIMIT - size
