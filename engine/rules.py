"""The rules of Crazy Eights for two to eight seats, as functions between immutable states.

A game is fully determined by its `Rules`, its `Deal` and its moves, so `replay` rebuilds it.
This file says which moves are allowed under any rule set, and lays and draws the cards.
`engine.variants` has what action cards and the other table rules then do.
"""

from collections.abc import Callable, Iterable
from enum import StrEnum
from functools import reduce
from itertools import product, starmap
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from engine import variants
from engine.cards import DECK, EIGHT, SUITS, Card, Play, Suit, parse_play
from engine.states import (
    MOVES_A_SEAT,
    STANDARD,
    Action,
    Deal,
    Event,
    Game,
    Move,
    Rules,
    points,
    shuffled,
)
from engine.wording import Fact, FactError

__all__ = [
    "CALL",
    "DRAW",
    "KEEP",
    "MOVES_A_SEAT",
    "PASS",
    "SEATS",
    "STANDARD",
    "STOP",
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
    "may_call",
    "names_a_suit",
    "new_salt",
    "observe",
    "parse_move",
    "points",
    "redeal",
    "replay",
    "shuffle_deal",
]

SEATS = range(2, 9)
DRAW, PASS, KEEP, STOP, CALL = Action.DRAW, Action.PASS, Action.KEEP, Action.STOP, Action.CALL
_REPETITIONS = 3  # of one position, which block a game
# Any rank may be wild, where `parse_play` knows only eights.
_MOVES: dict[str, Move] = {
    str(move): move for move in (*Action, *starmap(Play, product(DECK, SUITS)))
}


class Illegal(StrEnum):
    """Why a move is not allowed, in the game or the endgame."""

    GAME_OVER = "illegal-game-over"
    NOT_HELD = "illegal-not-held"
    DOES_NOT_FIT = "illegal-does-not-fit"
    CARDS_OWED = "illegal-cards-owed"
    WILD_ON_WILD = "illegal-wild-on-wild"
    IN_A_RUN = "illegal-in-a-run"
    NO_RUN = "illegal-no-run"
    PLAY_OR_KEEP = "illegal-play-or-keep"
    NOTHING_TO_KEEP = "illegal-nothing-to-keep"
    NO_CALL = "illegal-no-call"
    NEEDS_A_SUIT = "illegal-needs-a-suit"
    NAMES_NO_SUIT = "illegal-names-no-suit"
    NOTHING_TO_DRAW = "illegal-nothing-to-draw"
    MUST_DRAW = "illegal-must-draw"
    MUST_PLAY = "illegal-must-play"


class IllegalMoveError(FactError):
    """A move that the rules do not allow here."""


class Observation(Struct, frozen=True):
    """What the player in one seat can know."""

    seat: int
    hand: tuple[Card, ...]
    pile: tuple[Card, ...]
    suit: Suit
    opponent_cards: int  # at a table, the fewest that any opponent holds
    deck_size: int
    history: tuple[Event, ...] = ()
    rules: Rules = STANDARD
    wild: int = EIGHT  # the rank that is wild for this seat
    owed: int = 0
    in_run: bool = False
    has_drawn: bool = False
    called: bool = False
    uncounted: int = 0
    repeats: int = 0  # how many moves have led to this position, if the rules count that

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards in hand that may be played, in the order received."""
        return tuple(filter(may_play(self), self.hand))

    @property
    def draw_or_pass(self) -> Action:
        """The move in place of a card. In a run that is to stop, and after a draw to keep."""
        if self.in_run or self.has_drawn:
            return STOP if self.in_run else KEEP
        return _draw_or_pass(self.deck_size, self.pile)

    @property
    def moves_left(self) -> int | None:
        """Before the game is blocked by its length."""
        return self.rules.moves_left(len(self.history) - self.uncounted)


def shuffle_deal(rng: Random, first: int = 0, rules: Rules = STANDARD) -> Deal:
    """A fair deal whose face-up card is not wild."""
    cards = rules.rule_set.deck
    rng.shuffle(cards)
    while cards[rules.seats * rules.hand_size].rank == rules.rule_set.wild:
        rng.shuffle(cards)
    return Deal(tuple(cards), new_salt(rng), first)


def new_salt(rng: Random) -> str:
    return f"{rng.getrandbits(128):032x}"


def begin(deal: Deal, rules: Rules = STANDARD) -> Game:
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


def may_play(seat: Game | Observation) -> Callable[[Card], bool]:
    """The matching rule, for the seat to move."""
    top, suit, wild = seat.pile[-1].rank, seat.suit, seat.wild
    if seat.has_drawn:
        return lambda card: card == seat.hand[-1]
    if seat.in_run or seat.owed:  # either way, only the top card's rank will do
        return lambda card: card.rank == top != wild
    wild_fits = top != wild or seat.rules.rule_set.wild_on_wild
    return lambda card: wild_fits if card.rank == wild else card.suit == suit or card.rank == top


def may_call(seat: Game | Observation) -> bool:
    """With two cards, or with what a run can bring down to one."""
    rule_set, hand = seat.rules.rule_set, seat.hand
    if not rule_set.last_card or seat.called:
        return False
    openers = {card.rank for card in filter(may_play(seat), hand)} - {seat.wild}
    runs = (sum(card.rank == rank for card in hand) for rank in openers if rule_set.runs)
    return len(hand) == 2 or (
        (len(hand) > 2 or seat.in_run) and max(runs, default=0) >= len(hand) - 1
    )


def names_a_suit(card: Card, hand: tuple[Card, ...], wild: int = EIGHT) -> bool:
    """A wild card names a suit, unless it is the last card."""
    return card.rank == wild and len(hand) > 1


def legal_moves(seen: Observation) -> list[Move]:
    """Every move open to the observer on their turn: the plays first, and the draw or pass last."""
    moves: list[Move] = []
    for card in seen.playable:
        if names_a_suit(card, seen.hand, seen.wild):
            moves.extend(Play(card, suit) for suit in SUITS)
        else:
            moves.append(Play(card))
    return [*moves, *[CALL] * may_call(seen), seen.draw_or_pass]


def apply(game: Game, move: Move) -> Game:
    """The game after the player to move makes `move`. Raises `IllegalMoveError`."""
    if game.blocked or not all(game.hands):
        raise IllegalMoveError(Fact(Illegal.GAME_OVER))
    event, is_counted = Event(game.turn, move, game.pile[-1], game.suit), move not in (STOP, CALL)
    if isinstance(move, Play):
        after, event = variants.after_play(_lay(game, move), event)
    elif not is_counted:
        after, event = _stop_or_call(game, event)
    elif move is KEEP:
        after = _keep(game)
    else:
        after, event = _draw(game, event)
    if len(after.pile) < len(game.pile) + isinstance(move, Play):
        event = replace(event, reshuffled=True)
    turn = game.turn
    if not (event.kept_turn or event.again):
        turn = after.seat_after(turn if event.skipped is None else event.skipped)
    called = after.called and event.kept_turn
    after = replace(after, history=(*game.history, event), turn=turn, called=called)
    may_block = game.rules.blocking and is_counted and all(after.hands)
    return _check_for_a_block(after) if may_block else after


def advance(game: Game, moves: Iterable[Move]) -> Game:
    return reduce(apply, moves, game)


def replay(deal: Deal, moves: Iterable[Move], rules: Rules = STANDARD) -> Game:
    return advance(begin(deal, rules), moves)


def observe(game: Game, seat: int) -> Observation:
    history = tuple(
        event if event.drawn is None or event.seat == seat else replace(event, drawn=None)
        for event in game.history
    )
    if game.rules.rule_set.drawing == "one_a_turn":
        history = variants.without_keeps(history, seat)
    return Observation(
        seat,
        game.hands[seat],
        game.pile,
        game.suit,
        min(len(hand) for other, hand in enumerate(game.hands) if other != seat),
        len(game.deck),
        history,
        game.rules,
        wild=game.wild_for(seat),
        owed=game.owed if game.turn == seat else 0,
        in_run=game.in_run and game.turn == seat,
        has_drawn=game.has_drawn and game.turn == seat,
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
    return replace(
        game,
        hands=hands,
        deck=tuple(unseen),
        salt=salt,
        history=(),
        uncounted=0,
        reached=(),
        blocked=None,
    )


def parse_move(text: str) -> Move:
    """The inverse of `str(move)`: `5S`, `8S>H`, `draw`, `pass`, `keep`, `stop` or `call`."""
    return _MOVES.get(text) or parse_play(text)


def _lay(game: Game, play: Play) -> Game:
    card, hand = play.card, game.hand
    if card not in hand:
        raise IllegalMoveError(Fact(Illegal.NOT_HELD, {"card": card}))
    if not may_play(game)(card):
        raise IllegalMoveError(_why_not(game, card))
    if names_a_suit(card, hand, game.wild) != (play.named is not None):
        why = Illegal.NEEDS_A_SUIT if play.named is None else Illegal.NAMES_NO_SUIT
        raise IllegalMoveError(Fact(why, {"card": card}))
    rest = tuple(held for held in hand if held != card)
    return game.holding(rest, pile=(*game.pile, card), suit=play.suit, has_drawn=False)


def _why_not(game: Game, card: Card) -> Fact:
    if game.in_run or game.has_drawn:
        return Fact(Illegal.IN_A_RUN if game.in_run else Illegal.PLAY_OR_KEEP)
    if game.owed:
        return Fact(Illegal.CARDS_OWED, {"card": card, "rank": game.pile[-1].rank})
    why = Illegal.WILD_ON_WILD if card.rank == game.wild else Illegal.DOES_NOT_FIT
    return Fact(why, {"card": card, "suit": game.suit})


def _draw(game: Game, event: Event) -> tuple[Game, Event]:
    """Also a pass, which is a draw from nothing."""
    if game.in_run or game.has_drawn:
        raise IllegalMoveError(Fact(Illegal.IN_A_RUN if game.in_run else Illegal.PLAY_OR_KEEP))
    if event.move is not _draw_or_pass(len(game.deck), game.pile):
        why = Illegal.NOTHING_TO_DRAW if event.move is DRAW else Illegal.MUST_DRAW
        raise IllegalMoveError(Fact(why))
    if game.owed:
        return variants.pay_the_debt(game, event)
    if event.move is PASS:
        return game, event
    game, fits = game.taking(1), may_play(game)
    card, drawing = game.hand[-1], game.rules.rule_set.drawing
    if drawing == "until_fit" and not fits(card):
        return variants.draw_until_it_fits(game, event, fits)
    if drawing == "one_a_turn" and fits(card):
        game = replace(game, has_drawn=True)
    return game, replace(event, drawn=card, kept_turn=fits(card))


def _keep(game: Game) -> Game:
    if not game.has_drawn:
        raise IllegalMoveError(Fact(Illegal.NOTHING_TO_KEEP))
    return replace(game, has_drawn=False)


def _draw_or_pass(deck_size: int, pile: tuple[Card, ...]) -> Action:
    return DRAW if deck_size or len(pile) > 1 else PASS


def _stop_or_call(game: Game, event: Event) -> tuple[Game, Event]:
    """Neither counts as a move."""
    game = replace(game, uncounted=game.uncounted + 1)
    if event.move is STOP and game.in_run:
        return variants.act(game, event)
    if event.move is CALL and may_call(game):
        return replace(game, called=True), replace(event, kept_turn=True)
    raise IllegalMoveError(Fact(Illegal.NO_RUN if event.move is STOP else Illegal.NO_CALL))


def _check_for_a_block(game: Game) -> Game:
    table = game.pile[-1], game.suit, game.turn, game.direction, game.owed, *game.numbers
    # Not sets, which take seven times the memory.
    position = (*table, *map(tuple, map(sorted, game.hands)))
    game = replace(game, reached=(*game.reached, position))
    if game.reached.count(position) == _REPETITIONS:
        return replace(game, blocked="repetition")
    return replace(game, blocked="length") if game.moves_left == 0 else game
