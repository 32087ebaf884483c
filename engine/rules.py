"""The game of Crazy Eights for two, as immutable states and one function between them.

A game is fully determined by its `Deal` and its moves, so `replay` rebuilds any position.
"""

from collections.abc import Iterable
from enum import Enum
from hashlib import sha256
from random import Random
from typing import NamedTuple, TypeAlias

from engine.cards import DECK, SUITS, Card, Play, Suit, fits, parse_play

HAND_SIZE = 7


class IllegalMoveError(ValueError):
    """A move the rules do not allow here. The message says why, in words for a player."""


class Action(Enum):
    """The moves that lay no card. Passing takes the place of drawing when nothing is left."""

    DRAW = "draw"
    PASS = "pass"

    def __str__(self) -> str:
        return self.value


DRAW = Action.DRAW
PASS = Action.PASS
Move: TypeAlias = Play | Action


class Deal(NamedTuple):
    """All the luck in a game."""

    cards: tuple[Card, ...]  # seat 0's hand, seat 1's hand, the face-up card, then the deck
    salt: str  # decides the order of every reshuffle
    first: int = 0  # the seat that moves first


class Event(NamedTuple):
    """One move, with the card and suit that it answered."""

    seat: int
    move: Move
    top: Card
    suit: Suit
    drawn: Card | None = None  # in an observation, only the observer's own draws show a card
    kept_turn: bool = False  # the drawn card fitted
    reshuffled: bool = False  # the pile became the deck just before this draw


class Game(NamedTuple):
    """The whole truth, hidden cards included. Opponents and screens get an `Observation`."""

    hands: tuple[tuple[Card, ...], tuple[Card, ...]]  # each in the order received
    deck: tuple[Card, ...]  # the next card first
    pile: tuple[Card, ...]  # the top card last
    suit: Suit  # the suit to follow
    turn: int  # the seat to move
    salt: str
    history: tuple[Event, ...] = ()

    @property
    def winner(self) -> int | None:
        if not self.hands[0]:
            return 0
        return None if self.hands[1] else 1


class Observation(NamedTuple):
    """What the player in one seat can know."""

    seat: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    suit: Suit
    opponent_cards: int
    deck_size: int
    history: tuple[Event, ...] = ()

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards in hand that fit, in the order received."""
        top, suit = self.top, self.suit
        return tuple(card for card in self.hand if fits(card, top, suit))

    @property
    def draw_or_pass(self) -> Action:
        return _draw_or_pass(self.deck_size, self.pile)


def shuffle_deal(rng: Random, first: int = 0) -> Deal:
    """A fair deal whose face-up card is not an eight."""
    cards = list(DECK)
    rng.shuffle(cards)
    while cards[2 * HAND_SIZE].is_eight:
        rng.shuffle(cards)
    return Deal(tuple(cards), f"{rng.getrandbits(128):032x}", first)


def begin(deal: Deal) -> Game:
    cards = deal.cards
    if len(cards) != len(DECK) or len(set(cards)) != len(DECK):
        raise ValueError("a deal holds each of the 52 cards once")
    face_up = cards[2 * HAND_SIZE]
    if face_up.is_eight:
        raise ValueError("the face-up card of a deal is never an eight")
    hands = cards[:HAND_SIZE], cards[HAND_SIZE : 2 * HAND_SIZE]
    return Game(hands, cards[2 * HAND_SIZE + 1 :], (face_up,), face_up.suit, deal.first, deal.salt)


def replay(deal: Deal, moves: Iterable[Move]) -> Game:
    game = begin(deal)
    for move in moves:
        game = apply(game, move)
    return game


def observe(game: Game, seat: int) -> Observation:
    history = tuple(
        event if event.drawn is None or event.seat == seat else event._replace(drawn=None)
        for event in game.history
    )
    theirs = len(game.hands[1 - seat])
    return Observation(
        seat, game.hands[seat], game.pile, game.suit, theirs, len(game.deck), history
    )


def legal_moves(seen: Observation) -> list[Move]:
    """Every move open to the observer on their turn: the plays, then the draw or pass."""
    moves: list[Move] = []
    for card in seen.playable:
        if names_a_suit(card, seen.hand):
            moves.extend(Play(card, suit) for suit in SUITS)
        else:
            moves.append(Play(card))
    return [*moves, seen.draw_or_pass]


def names_a_suit(card: Card, hand: tuple[Card, ...]) -> bool:
    """An eight names a suit, unless it is the last card: then the game is already won."""
    return card.is_eight and len(hand) > 1


def apply(game: Game, move: Move) -> Game:
    """The game after the player to move makes `move`. Raises `IllegalMoveError`."""
    if game.winner is not None:
        raise IllegalMoveError("The game is over.")
    if isinstance(move, Play):
        return _play(game, move)
    if move is not _draw_or_pass(len(game.deck), game.pile):
        raise IllegalMoveError(
            "There is nothing left to draw."
            if move is DRAW
            else "You can pass only when there is nothing to draw."
        )
    if move is DRAW:
        return _draw(game)
    event = Event(game.turn, PASS, game.pile[-1], game.suit)
    return game._replace(turn=1 - game.turn, history=(*game.history, event))


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`: `5S`, `8S>H`, `draw` or `pass`."""
    return Action(text) if text in ("draw", "pass") else parse_play(text)


def _draw_or_pass(deck_size: int, pile: tuple[Card, ...]) -> Action:
    return DRAW if deck_size or len(pile) > 1 else PASS


def _play(game: Game, play: Play) -> Game:
    card, hand, top = play.card, game.hands[game.turn], game.pile[-1]
    if card not in hand:
        raise IllegalMoveError(f"You do not hold {card.label}.")
    if not fits(card, top, game.suit):
        raise IllegalMoveError(f"{card.label} does not fit: the suit to play is {game.suit.word}.")
    if names_a_suit(card, hand) != (play.named is not None):
        raise IllegalMoveError(
            "An eight needs a suit." if play.named is None else f"{card.label} names no suit."
        )
    place = hand.index(card)
    hands = _hands_with(game, hand[:place] + hand[place + 1 :])
    history = (*game.history, Event(game.turn, play, top, game.suit))
    return Game(hands, game.deck, (*game.pile, card), play.suit, 1 - game.turn, game.salt, history)


def _draw(game: Game) -> Game:
    deck, pile, top = game.deck, game.pile, game.pile[-1]
    reshuffled = not deck
    if reshuffled:
        deck, pile = _reshuffle(game), (top,)
    card = deck[0]
    kept_turn = fits(card, top, game.suit)
    hands = _hands_with(game, (*game.hands[game.turn], card))
    event = Event(game.turn, DRAW, top, game.suit, card, kept_turn, reshuffled)
    turn = game.turn if kept_turn else 1 - game.turn
    return Game(hands, deck[1:], pile, game.suit, turn, game.salt, (*game.history, event))


def _reshuffle(game: Game) -> tuple[Card, ...]:
    # Stored games depend on this order. A hash gives the same one in every Python, which
    # `random.shuffle` does not promise.
    prefix = f"{game.salt}:{len(game.history)}:"
    return tuple(sorted(game.pile[:-1], key=lambda c: sha256(f"{prefix}{c}".encode()).digest()))


def _hands_with(game: Game, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    return (game.hands[0], hand) if game.turn else (hand, game.hands[1])
