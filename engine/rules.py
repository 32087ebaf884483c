"""The rules of Crazy Eights for two to eight seats, as functions between immutable states.

A game is fully determined by its `Rules`, its `Deal` and its moves, so `replay` rebuilds it.
"""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum
from hashlib import sha256
from random import Random

from engine.cards import DECK, SUITS, Card, Play, parse_play
from engine.states import (
    ACE,
    MOVES_A_SEAT,
    ORIGINAL,
    QUEEN,
    STANDARD,
    TWO,
    Action,
    Deal,
    Event,
    Game,
    Move,
    Observation,
    Rules,
    draw_or_pass,
    may_play,
    new_salt,
    points,
)
from engine.wording import Fact, FactError

__all__ = [
    "DRAW",
    "HAND_SIZE",
    "MOVES_A_SEAT",
    "ORIGINAL",
    "PASS",
    "SEATS",
    "STANDARD",
    "Action",
    "Deal",
    "Event",
    "Game",
    "Illegal",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Rules",
    "advance",
    "apply",
    "begin",
    "legal_moves",
    "names_a_suit",
    "observe",
    "parse_move",
    "points",
    "redeal",
    "replay",
    "shuffle_deal",
]

HAND_SIZE = STANDARD.hand_size
SEATS = range(2, 9)
DRAW = Action.DRAW
PASS = Action.PASS

_REPETITIONS = 3


class Illegal(StrEnum):
    GAME_OVER = "illegal-game-over"
    NOT_HELD = "illegal-not-held"
    DOES_NOT_FIT = "illegal-does-not-fit"
    CARDS_OWED = "illegal-cards-owed"
    NEEDS_A_SUIT = "illegal-needs-a-suit"
    NAMES_NO_SUIT = "illegal-names-no-suit"
    NOTHING_TO_DRAW = "illegal-nothing-to-draw"
    MUST_DRAW = "illegal-must-draw"
    MUST_PLAY = "illegal-must-play"


class IllegalMoveError(FactError):
    """A move that the rules do not allow here."""


def shuffle_deal(rng: Random, first: int = 0, rules: Rules = ORIGINAL) -> Deal:
    """A fair deal whose face-up card is not an eight."""
    cards = list(DECK)
    rng.shuffle(cards)
    while cards[rules.seats * rules.hand_size].is_eight:
        rng.shuffle(cards)
    return Deal(tuple(cards), new_salt(rng), first)


def begin(deal: Deal, rules: Rules = ORIGINAL) -> Game:
    cards, size = deal.cards, rules.hand_size
    if rules.seats not in SEATS or deal.first not in range(rules.seats):
        raise ValueError("a game has two to eight seats, and one of them moves first")
    if len(cards) != len(DECK) or len(set(cards)) != len(DECK):
        raise ValueError("a deal holds each of the 52 cards once")
    dealt = rules.seats * size
    face_up = cards[dealt]
    if face_up.is_eight:
        raise ValueError("the face-up card of a deal is never an eight")
    hands = tuple(cards[start : start + size] for start in range(0, dealt, size))
    deck = cards[dealt + 1 :]
    return Game(hands, deck, (face_up,), face_up.suit, deal.first, deal.salt, rules=rules)


def apply(game: Game, move: Move) -> Game:
    """The game after the player to move makes `move`. Raises `IllegalMoveError`."""
    return advance(game, [move])


def advance(game: Game, moves: Iterable[Move]) -> Game:
    """`apply` for many moves, in time that grows only with their number."""
    referee = _Referee(game)
    for move in moves:
        referee.make(move)
    return referee.game()


def replay(deal: Deal, moves: Iterable[Move], rules: Rules = ORIGINAL) -> Game:
    return advance(begin(deal, rules), moves)


def observe(game: Game, seat: int) -> Observation:
    history = tuple(
        event if event.drawn is None or event.seat == seat else Event(*event[:4], None, *event[5:])
        for event in game.history
    )
    return Observation(
        seat,
        game.hands[seat],
        game.pile,
        game.suit,
        min(len(hand) for other, hand in enumerate(game.hands) if other != seat),
        len(game.deck),
        history,
        rules=game.rules,
        owed=game.owed if game.turn == seat else 0,
        repeats=game.reached.count(game.reached[-1]) if game.reached else 0,
    )


def redeal(game: Game, seat: int, salt: str) -> Game:
    """A new game from this position, with all that `seat` cannot see dealt afresh."""
    visible = {*game.hands[seat], *game.pile}
    unseen = iter(_shuffled((card for card in DECK if card not in visible), salt))
    hands = tuple(
        hand if other == seat else tuple(next(unseen) for _ in hand)
        for other, hand in enumerate(game.hands)
    )
    return game._replace(
        hands=hands, deck=tuple(unseen), salt=salt, history=(), reached=(), blocked=None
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


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`: `5S`, `8S>H`, `draw` or `pass`."""
    return Action(text) if text in ("draw", "pass") else parse_play(text)


class _Referee:
    """A game that changes in place, so that a replay does not copy its history at each move."""

    def __init__(self, game: Game) -> None:
        self.start = game
        self.hands = list(game.hands)
        self.deck, self.pile, self.suit = game.deck, game.pile, game.suit
        self.turn, self.direction, self.owed = game.turn, game.direction, game.owed
        self.history = list(game.history)
        self.reached = list(game.reached)
        self.times_reached = Counter(game.reached)
        self.blocked = game.blocked

    def game(self) -> Game:
        return Game(
            tuple(self.hands),
            self.deck,
            self.pile,
            self.suit,
            self.turn,
            self.start.salt,
            tuple(self.history),
            rules=self.start.rules,
            direction=self.direction,
            owed=self.owed,
            reached=tuple(self.reached),
            blocked=self.blocked,
        )

    def make(self, move: Move) -> None:
        if self.blocked or not all(self.hands):
            raise IllegalMoveError(Fact(Illegal.GAME_OVER))
        event = Event(self.turn, move, self.pile[-1], self.suit)
        event = self._play(event, move) if isinstance(move, Play) else self._draw(event)
        self.history.append(event)
        if not event.kept_turn:
            self.turn = self._after(self.turn if event.skipped is None else event.skipped)
        if self.start.rules.blocking and all(self.hands):
            self._check_for_a_block()

    def _play(self, event: Event, play: Play) -> Event:
        card, hand = play.card, self.hands[self.turn]
        if card not in hand:
            raise IllegalMoveError(Fact(Illegal.NOT_HELD, {"card": card}))
        if not may_play(card, event.top, self.suit, self.owed):
            why = Illegal.CARDS_OWED if self.owed else Illegal.DOES_NOT_FIT
            raise IllegalMoveError(Fact(why, {"card": card, "suit": self.suit}))
        if names_a_suit(card, hand) != (play.named is not None):
            why = Illegal.NEEDS_A_SUIT if play.named is None else Illegal.NAMES_NO_SUIT
            raise IllegalMoveError(Fact(why, {"card": card}))
        place = hand.index(card)
        self.hands[self.turn] = hand[:place] + hand[place + 1 :]
        self.pile, self.suit = (*self.pile, card), play.suit
        if not (self.start.rules.action_cards and self.hands[self.turn]):
            return event
        if card.rank == TWO:
            self.owed += 2
        elif card.rank == QUEEN or (card.rank == ACE and len(self.hands) == 2):
            return event._replace(skipped=self._after(self.turn))
        elif card.rank == ACE:
            self.direction = -self.direction
            return event._replace(reversed=True)
        return event

    def _draw(self, event: Event) -> Event:
        """Also a pass, which is a draw from nothing."""
        if event.move is not draw_or_pass(len(self.deck), len(self.pile)):
            why = Illegal.NOTHING_TO_DRAW if event.move is DRAW else Illegal.MUST_DRAW
            raise IllegalMoveError(Fact(why))
        debt, self.owed = self.owed, 0
        if event.move is PASS:
            return event
        wanted = debt or 1
        reshuffled = len(self.deck) < wanted and len(self.pile) > 1
        if reshuffled:
            self.deck += _shuffled(self.pile[:-1], f"{self.start.salt}:{len(self.history)}")
            self.pile = (event.top,)
        cards, self.deck = self.deck[:wanted], self.deck[wanted:]
        self.hands[self.turn] += cards
        if debt:
            return event._replace(taken=len(cards), reshuffled=reshuffled)
        kept_turn = may_play(cards[0], event.top, self.suit, 0)
        return Event(*event[:4], cards[0], kept_turn, reshuffled)

    def _after(self, seat: int) -> int:
        return (seat + self.direction) % len(self.hands)

    def _check_for_a_block(self) -> None:
        table = self.pile[-1], self.suit, self.turn, self.direction, self.owed
        position = (*table, *map(frozenset, self.hands))
        self.reached.append(position)
        self.times_reached[position] += 1
        if self.times_reached[position] == _REPETITIONS:
            self.blocked = "repetition"
        elif self.start.rules.moves_left(len(self.history)) == 0:
            self.blocked = "length"


def _shuffled(cards: Iterable[Card], seed: str) -> tuple[Card, ...]:
    # Stored games depend on this order. A hash gives the same one in every Python, which
    # `random.shuffle` does not promise.
    return tuple(sorted(cards, key=lambda card: sha256(f"{seed}:{card}".encode()).digest()))
