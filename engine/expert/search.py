"""Picks a move: by the network's score for each, and a reply further on once hands are known."""

import math
from typing import NamedTuple

import numpy as np

from engine.expert.features import FEATURES, describe
from engine.expert.masks import NO_CARD, count, fitting, lowest
from engine.expert.network import LENGTH, WIN, Floats, Networks, Player, forward
from engine.expert.options import OPEN, can_draw, drawable, list_options, prospect_of
from engine.expert.survey import Numbers, survey
from engine.expert.trail import KNOWN
from engine.expert.view import (
    View,
    across,
    after_draw,
    after_pass,
    after_play,
    branch,
    knows_hands,
)

EARLY, LATE = 0, 1  # each stage of a game has networks of its own
LOW_DECK = 4
SURE_LOSS = -100.0  # a merit below any other

# These three bound the time that a move takes.
WIDTH = 3  # the most moves searched
MARGIN = 0.1  # how far behind the best a move may seem, and still be searched
MAX_DRAWABLE = 3  # a draw that could bring more cards than this is not searched


class Option(NamedTuple):
    move: int
    win: float
    length: float  # the moves still to come, in the unit that `Player.price` is paid on
    settled: bool  # `win` is the rules' word, not a network's


def stage_of(view: View) -> int:
    return LATE if view.theirs[KNOWN] or view.position.deck_size <= LOW_DECK else EARLY


def weigh(
    networks: Networks, view: View, moves: list[int], output: int = WIN
) -> tuple[list[Option], Floats]:
    """Scores each move by one `output` of the networks. Also gives the rows that they were fed."""
    surveyed = survey(view)
    rows = np.empty((len(moves), FEATURES), np.float32)
    results = []
    for index, move in enumerate(moves):
        position, drawing, repeats, result = prospect_of(view, move)
        store_row(rows, index, describe(position, drawing, repeats, view.theirs, surveyed))
        results.append(result)
    outputs = forward(networks[stage_of(view)], rows)
    options = []
    for index, move in enumerate(moves):
        if results[index] == OPEN:
            win = 0.5 + 0.5 * math.tanh(0.5 * float(outputs[index, output]))
            options.append(Option(move, win, max(float(outputs[index, LENGTH]), 0.0), False))
        else:
            options.append(Option(move, results[index], 0.0, True))
    return options, rows


def store_row(rows: Floats, index: int, numbers: Numbers) -> None:
    rows[index] = numbers


def merit(option: Option, price: float) -> float:
    """What Expert maximises: a win, but not at any length. It never loses just to save time."""
    if option.settled and option.win == 0:
        return SURE_LOSS
    return option.win - price * option.length


def best_of(options: list[Option], price: float) -> int:
    best = 0
    for index in range(1, len(options)):
        if merit(options[index], price) > merit(options[best], price):
            best = index
    return best


def choose(player: Player, view: View, options: list[Option]) -> int:
    """The place in `options` of the move to make."""
    if len(options) == 1 or not knows_hands(view):
        return best_of(options, player.price)
    options = options.copy()
    while True:  # round again only if all that was searched turned out to lose
        best = best_of(options, player.price)
        if options[best].settled or not _searchable(view, options[best]):
            return best
        places = _shortlist(view, options, player.price)
        for place in places:
            options[place] = _deepen(player, view, options[place])
        best = places[best_of([options[place] for place in places], player.price)]
        if merit(options[best], player.price) > SURE_LOSS:
            return best


def _searchable(view: View, option: Option) -> bool:
    return option.move != NO_CARD or count(drawable(view)) <= MAX_DRAWABLE


def _shortlist(view: View, options: list[Option], price: float) -> list[int]:
    merits = [merit(option, price) for option in options]
    floor = max(merits) - MARGIN
    places = []
    for _ in range(min(WIDTH, len(options))):
        place = merits.index(max(merits))
        if merits[place] >= floor and _searchable(view, options[place]):
            places.append(place)
        merits[place] = -math.inf
    return places


def _deepen(player: Player, view: View, option: Option) -> Option:
    """The option as it looks after the best next move, which is the opponent's or our own."""
    if option.settled:
        return option
    win = length = 0.0
    sequels = _sequels(view, option.move)
    for sequel, our_turn in sequels:
        mover = sequel if our_turn else across(sequel)
        options, _ = weigh(player.networks, mover, list_options(mover), WIN)
        best = options[best_of(options, player.price)]
        if best.settled and len(sequels) == 1:
            return Option(option.move, best.win if our_turn else 1 - best.win, 0.0, True)
        win += (best.win if our_turn else 1 - best.win) / len(sequels)
        length += best.length / len(sequels)
    # The deeper estimate is no better by itself, but it errs in other ways.
    return Option(option.move, (option.win + win) / 2, (option.length + length) / 2, False)


def _sequels(view: View, move: int) -> list[tuple[View, bool]]:
    """The equally likely views after `move`, each with whether it is still our turn."""
    if move != NO_CARD:
        return [(after_play(branch(view), True, move), False)]
    if not can_draw(view.position):
        return [(after_pass(branch(view), True), False)]
    sequels, cards = [], drawable(view)
    while cards:
        card = 1 << lowest(cards)
        cards ^= card
        fitted = card & fitting(view.position.top, view.position.suit) != 0
        sequels.append((after_draw(branch(view), True, card, fitted), fitted))
    return sequels
