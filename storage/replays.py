"""From a game as it is stored to its position, without making the same moves at every click."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.cards import parse_cards
from engine.rules import Deal, Game, Rules, advance, begin, parse_move, redeal, replay

GAMES_KEPT = 2048  # some 8 kB each


class Opening(NamedTuple):
    """All that decides the position before the first move."""

    cards: str
    salt: str
    first: int
    rules: Rules
    lead_up: tuple[str, str] | None  # a practice game's earlier moves, and its own salt


_latest: dict[Opening, tuple[str, Game]] = {}  # the least recently used first


def replayed(opening: Opening, moves: str) -> Game:
    """Raises `ValueError` unless the moves can be made."""
    made, game = _latest.pop(opening, ("", None))
    if game is None or (made and not f"{moves} ".startswith(f"{made} ")):
        made, game = "", _start(opening)
    if new := moves[len(made) :].split():
        game = advance(game, map(parse_move, new))
    remember(opening, moves, game)
    return game


def remember(opening: Opening, moves: str, game: Game) -> None:
    _latest[opening] = moves, game
    if len(_latest) > GAMES_KEPT:
        del _latest[next(iter(_latest))]


def _start(opening: Opening) -> Game:
    cards, salt, first, rules, lead_up = opening
    deal = Deal(parse_cards(cards), salt, first)
    if lead_up is None:
        return begin(deal, rules)
    earlier, new_salt = lead_up
    reached = replay(deal, map(parse_move, earlier.split()), replace(rules, blocking=False))
    return replace(redeal(reached, reached.turn, new_salt), rules=rules)
