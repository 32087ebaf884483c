"""What a table's rule set adds to the plain game of `engine.rules`, once a move has been allowed.

An effect is given the game and the move's event, and gives both back with what came of it.
"""

from collections.abc import Callable

from msgspec.structs import replace

from engine.cards import Card
from engine.states import Action, Event, Game

PENALTY = 2  # cards, for not calling a last card


def after_play(game: Game, event: Event) -> tuple[Game, Event]:
    rule_set, rank = game.rules.rule_set, game.pile[-1].rank
    if not game.hand:
        return _count_down(game, event) if rule_set.countdown else (game, event)
    if rank == game.wild:
        return _check_the_call(game, event)
    if rank == rule_set.take_two:
        game = replace(game, owed=game.owed + 2)
    if rule_set.runs and any(card.rank == rank for card in game.hand):
        return replace(game, in_run=True), replace(event, kept_turn=True)
    return act(game, event)


def act(game: Game, event: Event) -> tuple[Game, Event]:
    """The top card's action, once its player has laid all that they will."""
    game, event = _check_the_call(replace(game, in_run=False), event)
    rule_set, rank = game.rules.rule_set, game.pile[-1].rank
    if rank == rule_set.skip or (rank == rule_set.reverse and len(game.hands) == 2):
        return game, replace(event, skipped=game.seat_after(game.turn))
    if rank == rule_set.reverse:
        return replace(game, direction=-game.direction), replace(event, reversed=True)
    if rank == rule_set.go_again:
        return game, replace(event, again=True)
    return game, event


def pay_the_debt(game: Game, event: Event) -> tuple[Game, Event]:
    paid = game.taking(game.owed)
    return replace(paid, owed=0), replace(event, taken=len(paid.hand) - len(game.hand))


def draw_until_it_fits(
    game: Game, event: Event, fits: Callable[[Card], bool]
) -> tuple[Game, Event]:
    """After a first card that did not."""
    taken = 1
    while not fits(game.hand[-1]) and (game.deck or len(game.pile) > 1):
        game, taken = game.taking(1), taken + 1
    return game, replace(event, drawn=None, taken=taken, kept_turn=fits(game.hand[-1]))


def without_keeps(history: tuple[Event, ...], seat: int) -> tuple[Event, ...]:
    """As `seat` saw it: a card that another player kept looks like one that did not fit."""
    seen: list[Event] = []
    for event in history:
        if event.move is Action.KEEP and event.seat != seat:
            seen[-1] = replace(seen[-1], kept_turn=False)
        else:
            seen.append(event)
    return tuple(seen)


def _check_the_call(game: Game, event: Event) -> tuple[Game, Event]:
    if game.rules.rule_set.last_card and len(game.hand) == 1 and not game.called:
        game = game.taking(PENALTY)
        return game, replace(event, penalty=len(game.hand) - 1)
    return game, event


def _count_down(game: Game, event: Event) -> tuple[Game, Event]:
    numbers = list(game.numbers)
    numbers[game.turn] -= 1
    game = replace(
        game,
        numbers=tuple(numbers),
        # The card that empties a hand has no action, but those before it in a run have.
        owed=game.owed if game.in_run else 0,
        in_run=False,
        uncounted=len(game.history) + 1,  # the limit of moves starts afresh
    )
    return game.taking(numbers[game.turn]), replace(event, counted_down=numbers[game.turn])
