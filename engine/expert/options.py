"""The moves that Expert weighs, and the few rules that it is not left to learn."""

from typing import NamedTuple

from engine.expert.masks import EIGHTS, NO_CARD, PLAIN, count, fitting, lowest
from engine.expert.trail import IDLING, Trail

# How many of its latest draws Expert remembers, so as not to go round in circles.
RECALL = 32
# Longer circles exist too, so after this many moves it plays whenever a card fits.
PATIENCE = 500
MAX_OPTIONS = 12 + 3 + 4 + 1  # the suit, the rank, an eight's four suits, the draw


class Position(NamedTuple):
    """An observation in numbers, less its history, which the two trails sum up."""

    hand: int
    pile: int
    top: int
    suit: int
    opponent_cards: int
    deck_size: int
    moves: int


def after(position: Position, move: int) -> Position:
    """The position once a card is laid. A draw is judged before its card is seen."""
    if move == NO_CARD:
        return position
    hand, pile, _, _, opponent_cards, deck_size, moves = position
    card = move // 4
    bit = 1 << card
    return Position(hand ^ bit, pile | bit, card, move % 4, opponent_cards, deck_size, moves + 1)


def is_won(position: Position) -> bool:
    """With the opponent to move: only eights are left, and they will run out first."""
    return position.hand & PLAIN == 0 and count(position.hand) < position.opponent_cards


def recall_draw(position: Position, recalled: list[int]) -> None:
    for place in range(RECALL - 1, 0, -1):
        recalled[place] = recalled[place - 1]
    recalled[0] = _likeness(position)


def list_options(position: Position, recalled: list[int], theirs: Trail, out: list[int]) -> int:
    """Writes the moves worth weighing into `out`, and returns how many there are."""
    playable = position.hand & fitting(position.top, position.suit)
    found = 0
    plain = playable & PLAIN
    while plain:
        card = lowest(plain)
        plain &= plain - 1
        out[found] = 4 * card + card // 13
        found += 1
    if playable & EIGHTS:  # one eight is as good as another
        for suit in range(4):
            out[found] = 4 * lowest(playable & EIGHTS) + suit
            found += 1
    for option in range(found):
        if is_won(after(position, out[option])):
            out[0] = out[option]
            return 1
    if not found or _may_choose_to_wait(position, recalled, theirs):
        out[found] = NO_CARD
        found += 1
    return found


def _may_choose_to_wait(position: Position, recalled: list[int], theirs: Trail) -> bool:
    """Whether to consider drawing, or passing, with a card that fits.

    With the deck gone, two players can hand the same few cards back and forth for ever: each turns
    the pile over, draws the card just covered and plays it again. Expert gives way, but not at once
    if that costs an eight, or anybody could quickly take them all.
    """
    if position.moves >= PATIENCE:
        return False
    only_eights = position.hand & PLAIN & fitting(position.top, position.suit) == 0
    if not position.deck_size and count(position.pile) == 1:
        return only_eights  # the opponent holds the rest of the suit, and so can move the game on
    return (only_eights and theirs[IDLING] == 1) or _likeness(position) not in recalled


def _likeness(position: Position) -> int:
    """The hand and what it must follow, with all eights alike."""
    table = (position.top % 13 * 4 + position.suit) * 5 + count(position.hand & EIGHTS)
    return table << 52 | position.hand & PLAIN
