"""All that a table's rule set adds to the plain game of `engine.rules`.

Most functions here change the game, and give the move's event with what came of it.
"""

from engine.cards import Card
from engine.illegal import Illegal, IllegalMoveError
from engine.mutable import MutableGame
from engine.states import Action, Event, may_call, may_play
from engine.wording import Fact

PENALTY = 2  # cards, for not calling a last card


def after_play(game: MutableGame, event: Event) -> Event:
    rule_set, rank = game.rules.rule_set, game.pile[-1].rank
    if not game.hand:
        return _count_down(game, event) if rule_set.countdown else event
    if rank == game.wild:
        return _check_the_call(game, event)
    if rank == rule_set.take_two:
        game.owed += 2
    game.in_run = rule_set.runs and any(card.rank == rank for card in game.hand)
    return event._replace(kept_turn=True) if game.in_run else _act(game, event)


def stop_or_call(game: MutableGame, event: Event) -> Event:
    """Neither counts as a move."""
    game.uncounted += 1
    if event.move is Action.STOP and game.in_run:
        game.in_run = False
        return _act(game, event)
    if event.move is Action.CALL and may_call(game):
        game.called = True
        return event._replace(kept_turn=True)
    raise IllegalMoveError(Fact(Illegal.NO_RUN if event.move is Action.STOP else Illegal.NO_CALL))


def pay_the_debt(game: MutableGame, event: Event) -> Event:
    taken, game.owed = len(game.take(game.owed)), 0
    return event._replace(taken=taken) if taken else event


def draw_until_it_fits(game: MutableGame, event: Event) -> Event:
    """After a first card that did not."""
    fits, taken = may_play(game), 1
    while not fits(game.hand[-1]) and game.take(1):
        taken += 1
    return event._replace(drawn=None, taken=taken, kept_turn=fits(game.hand[-1]))


def why_not(game: MutableGame, card: Card) -> Fact:
    """For a card that may not be played."""
    if game.in_run:
        return Fact(Illegal.IN_A_RUN)
    if game.owed:
        return Fact(Illegal.CARDS_OWED, {"card": card, "rank": game.pile[-1].rank})
    why = Illegal.WILD_ON_WILD if card.rank == game.wild else Illegal.DOES_NOT_FIT
    return Fact(why, {"card": card, "suit": game.suit})


def _act(game: MutableGame, event: Event) -> Event:
    """The top card's action, once its player has laid all that they will."""
    event = _check_the_call(game, event)
    action = game.rules.rule_set.actions.get(game.pile[-1].rank)
    if action == "skip" or (action == "reverse" and len(game.hands) == 2):
        return event._replace(skipped=game.seat_after(game.turn))
    if action == "reverse":
        game.direction = -game.direction
        return event._replace(reversed=True)
    return event._replace(again=True) if action == "go_again" else event


def _check_the_call(game: MutableGame, event: Event) -> Event:
    if game.rules.rule_set.last_card and len(game.hand) == 1 and not game.called:
        return event._replace(penalty=len(game.take(PENALTY)))
    return event


def _count_down(game: MutableGame, event: Event) -> Event:
    if not game.in_run:  # a card that empties a hand has no action, so it passes no debt on
        game.owed = 0
    game.in_run = False
    game.uncounted = len(game.history) + 1  # the limit of moves starts afresh
    game.numbers[game.turn] -= 1
    game.take(game.numbers[game.turn])
    return event._replace(counted_down=game.numbers[game.turn])
