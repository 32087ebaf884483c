"""Follows a game from one seat, and keeps it in the numbers that the networks need."""

from collections.abc import Iterable

from engine.cards import Card, Play
from engine.expert.masks import ALL, count
from engine.expert.options import RECALL, Position, recall_draw
from engine.expert.trail import TRAIL_SIZE, note_deal, note_draw, note_empty_deck, note_play
from engine.rules import DRAW, Event, Observation


class Reader:
    def __init__(self, seat: int, start: Position) -> None:
        self.seat = seat
        self.position = start
        self.mine = [0] * TRAIL_SIZE
        self.theirs = [0] * TRAIL_SIZE
        self.recalled = [0] * RECALL
        note_deal(self.mine, count(start.hand))
        note_deal(self.theirs, start.opponent_cards)
        self._expose_hands()

    def note(self, event: Event) -> None:
        """Takes in the next move. The card that an opponent drew is never looked at."""
        hand, pile, top, suit, opponent_cards, deck_size, moves = self.position
        own, move = event.seat == self.seat, event.move
        trail = self.mine if own else self.theirs
        if isinstance(move, Play):
            card, follow = move.card.number, int(move.suit)
            note_play(trail, top, suit, card, follow)
            top, suit, pile = card, follow, pile | 1 << card
            if own:
                hand ^= 1 << card
            else:
                opponent_cards -= 1
        elif move is DRAW:
            note_draw(trail, top, suit, event.kept_turn)
            if own:
                recall_draw(self.position, self.recalled)
            if event.reshuffled:
                deck_size, pile = 52 - count(hand) - opponent_cards - 1, 1 << top
            deck_size -= 1
            if not own:
                opponent_cards += 1
            elif event.drawn is not None:
                hand |= 1 << event.drawn.number
        self.position = Position(hand, pile, top, suit, opponent_cards, deck_size, moves + 1)
        if move is DRAW:
            self._expose_hands()

    def _expose_hands(self) -> None:
        position = self.position
        if position.deck_size:
            return
        unseen = ALL ^ position.hand ^ position.pile
        if count(unseen) == position.opponent_cards:  # a set-up position may leave cards out
            note_empty_deck(self.mine, position.hand)
            note_empty_deck(self.theirs, unseen)


def read(seen: Observation) -> Reader:
    reader = Reader(seen.seat, _start_of(seen))
    for event in seen.history:
        reader.note(event)
    return reader


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def _start_of(seen: Observation) -> Position:
    """The position before the history began, which need not be a fresh deal."""
    hand, pile = mask_of(seen.hand), mask_of(seen.pile)
    opponent_cards, deck_size = seen.opponent_cards, seen.deck_size
    for event in reversed(seen.history):
        own = event.seat == seen.seat
        if isinstance(event.move, Play):
            bit = 1 << event.move.card.number
            pile &= ~bit
            if own:
                hand |= bit
            else:
                opponent_cards += 1
        elif event.move is DRAW:
            deck_size = 0 if event.reshuffled else deck_size + 1
            if not own:
                opponent_cards -= 1
            elif event.drawn is not None:
                hand ^= 1 << event.drawn.number
    first = seen.history[0] if seen.history else seen
    top = first.top.number
    return Position(hand, pile | 1 << top, top, int(first.suit), opponent_cards, deck_size, 0)
