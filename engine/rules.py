"""The rules of Crazy Eights for two to eight seats, as functions between immutable states.

A game is fully determined by its `Rules`, its `Deal` and its moves, so `replay` rebuilds it.
This file is the plain game. `engine.house_rules` has what a table's rule set adds.
"""

from collections.abc import Iterable
from itertools import product, starmap
from random import Random

from engine import house_rules
from engine.cards import DECK, EIGHT, SUITS, Card, Play, parse_play
from engine.illegal import Illegal, IllegalMoveError
from engine.mutable import MutableGame, shuffled
from engine.states import (
    MOVES_A_SEAT,
    ORIGINAL,
    STANDARD,
    Action,
    Deal,
    Event,
    Game,
    Move,
    Observation,
    Rules,
    draw_or_pass,
    may_call,
    may_play,
    new_salt,
    points,
)
from engine.wording import Fact

__all__ = [
    "CALL",
    "DRAW",
    "HAND_SIZE",
    "MOVES_A_SEAT",
    "ORIGINAL",
    "PASS",
    "SEATS",
    "STANDARD",
    "STOP",
    "Action",
    "Deal",
    "Event",
    "Game",
    "IllegalMoveError",
    "Move",
    "Observation",
    "Rules",
    "advance",
    "apply",
    "begin",
    "legal_moves",
    "may_call",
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
STOP = Action.STOP
CALL = Action.CALL

# Any rank may be wild, where `parse_play` knows only eights.
_MOVES: dict[str, Move] = {
    str(move): move for move in (*Action, *starmap(Play, product(DECK, SUITS)))
}


def shuffle_deal(rng: Random, first: int = 0, rules: Rules = ORIGINAL) -> Deal:
    """A fair deal whose face-up card is not wild."""
    cards = rules.rule_set.deck
    rng.shuffle(cards)
    while cards[rules.seats * rules.hand_size].rank == rules.rule_set.wild:
        rng.shuffle(cards)
    return Deal(tuple(cards), new_salt(rng), first)


def begin(deal: Deal, rules: Rules = ORIGINAL) -> Game:
    cards, size, rule_set = deal.cards, rules.hand_size, rules.rule_set
    if not min(SEATS) <= rules.seats <= rule_set.most_seats or deal.first not in range(rules.seats):
        raise ValueError(
            f"a game has 2 to {rule_set.most_seats} seats, and one of them moves first"
        )
    if sorted(cards) != rule_set.deck:
        raise ValueError(f"a deal holds each of the {len(rule_set.deck)} cards once")
    dealt = rules.seats * size
    face_up = cards[dealt]
    if face_up.rank == rule_set.wild:
        raise ValueError("the face-up card of a deal is never an eight, or whatever is wild")
    hands = tuple(cards[start : start + size] for start in range(0, dealt, size))
    deck, numbers = cards[dealt + 1 :], (rule_set.wild,) * rules.seats if rule_set.countdown else ()
    return Game(
        hands, deck, (face_up,), face_up.suit, deal.first, deal.salt, rules=rules, numbers=numbers
    )


def apply(game: Game, move: Move) -> Game:
    """The game after the player to move makes `move`. Raises `IllegalMoveError`."""
    return advance(game, [move])


def advance(game: Game, moves: Iterable[Move]) -> Game:
    """`apply` for many moves, in time that grows only with their number."""
    changing = MutableGame(game)
    for move in moves:
        _make(changing, move)
    return changing.frozen()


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
        wild=game.wild(seat),
        owed=game.owed if game.turn == seat else 0,
        in_run=game.in_run and game.turn == seat,
        called=game.called and game.turn == seat,
        uncounted=game.uncounted,
        repeats=game.reached.count(game.reached[-1]) if game.reached else 0,
    )


def redeal(game: Game, seat: int, salt: str) -> Game:
    """A new game from this position, with all that `seat` cannot see dealt afresh."""
    visible = {*game.hands[seat], *game.pile}
    unseen = iter(
        shuffled((card for card in game.rules.rule_set.deck if card not in visible), salt)
    )
    hands = tuple(
        hand if other == seat else tuple(next(unseen) for _ in hand)
        for other, hand in enumerate(game.hands)
    )
    return game._replace(
        hands=hands,
        deck=tuple(unseen),
        salt=salt,
        history=(),
        uncounted=0,
        reached=(),
        blocked=None,
    )


def legal_moves(seen: Observation) -> list[Move]:
    """Every move open to the observer on their turn: the plays first, and the draw or pass last."""
    moves: list[Move] = []
    for card in seen.playable:
        if names_a_suit(card, seen.hand, seen.wild):
            moves.extend(Play(card, suit) for suit in SUITS)
        else:
            moves.append(Play(card))
    return [*moves, *[CALL] * may_call(seen), seen.draw_or_pass]


def names_a_suit(card: Card, hand: tuple[Card, ...], wild: int = EIGHT) -> bool:
    """A wild card names a suit, unless it is the last card."""
    return card.rank == wild and len(hand) > 1


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`: `5S`, `8S>H`, `draw`, `pass`, `stop` or `call`."""
    return _MOVES.get(text) or parse_play(text)


def _make(game: MutableGame, move: Move) -> None:
    if game.blocked or not all(game.hands):
        raise IllegalMoveError(Fact(Illegal.GAME_OVER))
    event, pile_size = Event(game.turn, move, game.pile[-1], game.suit), len(game.pile)
    if isinstance(move, Play):
        _play(game, move)
        event, pile_size = house_rules.after_play(game, event), pile_size + 1
    else:
        event = (
            _draw(game, event) if move in (DRAW, PASS) else house_rules.stop_or_call(game, event)
        )
    game.history.append(event._replace(reshuffled=True) if len(game.pile) < pile_size else event)
    if not event.kept_turn:
        game.called = False
        if not event.again:
            game.turn = game.seat_after(game.turn if event.skipped is None else event.skipped)
    if game.rules.blocking and all(game.hands) and move not in (STOP, CALL):
        game.check_for_a_block()


def _play(game: MutableGame, play: Play) -> None:
    card, hand = play.card, game.hand
    if card not in hand:
        raise IllegalMoveError(Fact(Illegal.NOT_HELD, {"card": card}))
    if not may_play(game)(card):
        raise IllegalMoveError(house_rules.why_not(game, card))
    if names_a_suit(card, hand, game.wild) != (play.named is not None):
        why = Illegal.NEEDS_A_SUIT if play.named is None else Illegal.NAMES_NO_SUIT
        raise IllegalMoveError(Fact(why, {"card": card}))
    game.hands[game.turn] = tuple(held for held in hand if held != card)
    game.pile, game.suit = (*game.pile, card), play.suit


def _draw(game: MutableGame, event: Event) -> Event:
    """Also a pass, which is a draw from nothing."""
    if game.in_run:
        raise IllegalMoveError(Fact(Illegal.IN_A_RUN))
    if event.move is not draw_or_pass(len(game.deck), len(game.pile)):
        raise IllegalMoveError(
            Fact(Illegal.NOTHING_TO_DRAW if event.move is DRAW else Illegal.MUST_DRAW)
        )
    if game.owed:
        return house_rules.pay_the_debt(game, event)
    if event.move is PASS:
        return event
    (card,) = game.take(1)
    event = Event(*event[:4], card, may_play(game)(card))
    if game.rules.rule_set.draw_until_fit and not event.kept_turn:
        return house_rules.draw_until_it_fits(game, event)
    return event
