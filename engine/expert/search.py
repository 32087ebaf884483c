"""Picks a move: by the network's score for each, and a reply further on once hands are known."""

import math
from typing import NamedTuple

import numpy as np

from engine.expert.belief import KNOWN
from engine.expert.features import FEATURES, describe
from engine.expert.masks import NO_CARD, count, fitting, lowest
from engine.expert.network import LENGTH, WIN, Floats, Networks, Policy, forward
from engine.expert.options import UNDECIDED, afterstate_of, can_draw, drawable, list_options
from engine.expert.shared import Numbers, shared_features
from engine.expert.state import (
    InfoState,
    after_draw,
    after_pass,
    after_play,
    copy_state,
    knows_hands,
    other_seats_state,
)

EARLY, LATE = 0, 1  # each stage of a game has networks of its own
LOW_DECK = 4
SURE_LOSS = -100.0  # a utility below any other

# These three bound the time that a move takes.
WIDTH = 3  # the most moves searched
MARGIN = 0.1  # how far behind the best a move may seem, and still be searched
MAX_DRAWABLE = 3  # a draw that could bring more cards than this is not searched


class Estimate(NamedTuple):
    move: int
    win: float
    length: float  # the moves still to come, in the unit that `Policy.price` is paid on
    certain: bool  # `win` follows from the rules, and is not a network's estimate


def stage_of(state: InfoState) -> int:
    return LATE if state.theirs[KNOWN] or state.position.deck_size <= LOW_DECK else EARLY


def evaluate(
    networks: Networks, state: InfoState, moves: list[int], output: int = WIN
) -> tuple[list[Estimate], Floats]:
    """Scores each move by one `output` of the networks. Also gives the rows that they were fed."""
    shared = shared_features(state)
    rows = np.empty((len(moves), FEATURES), np.float32)
    results = []
    for index, move in enumerate(moves):
        position, drawing, repeats, result = afterstate_of(state, move)
        store_row(rows, index, describe(position, drawing, repeats, state.theirs, shared))
        results.append(result)
    outputs = forward(networks[stage_of(state)], rows)
    options = []
    for index, move in enumerate(moves):
        if results[index] == UNDECIDED:
            win = 0.5 + 0.5 * math.tanh(0.5 * float(outputs[index, output]))
            options.append(Estimate(move, win, max(float(outputs[index, LENGTH]), 0.0), False))
        else:
            options.append(Estimate(move, results[index], 0.0, True))
    return options, rows


def store_row(rows: Floats, index: int, numbers: Numbers) -> None:
    rows[index] = numbers


def utility(option: Estimate, price: float) -> float:
    """What Expert maximises: a win, but not at any length. It never loses just to save time."""
    if option.certain and option.win == 0:
        return SURE_LOSS
    return option.win - price * option.length


def best_of(options: list[Estimate], price: float) -> int:
    best = 0
    for index in range(1, len(options)):
        if utility(options[index], price) > utility(options[best], price):
            best = index
    return best


def choose(policy: Policy, state: InfoState, options: list[Estimate]) -> int:
    """The place in `options` of the move to make."""
    if len(options) == 1 or not knows_hands(state):
        return best_of(options, policy.price)
    options = options.copy()
    while True:  # repeats only if every move searched turned out to lose
        best = best_of(options, policy.price)
        if options[best].certain or not is_searchable(state, options[best].move):
            return best
        places = _shortlist(state, options, policy.price)
        for place in places:
            options[place] = _look_ahead(policy, state, options[place])
        best = places[best_of([options[place] for place in places], policy.price)]
        if utility(options[best], policy.price) > SURE_LOSS:
            return best


def is_searchable(state: InfoState, move: int) -> bool:
    return move != NO_CARD or count(drawable(state)) <= MAX_DRAWABLE


def _shortlist(state: InfoState, options: list[Estimate], price: float) -> list[int]:
    utilities = [utility(option, price) for option in options]
    floor = max(utilities) - MARGIN
    places = []
    for _ in range(min(WIDTH, len(options))):
        place = utilities.index(max(utilities))
        if utilities[place] >= floor and is_searchable(state, options[place].move):
            places.append(place)
        utilities[place] = -math.inf
    return places


def _look_ahead(policy: Policy, state: InfoState, option: Estimate) -> Estimate:
    """The option as it looks after the best next move, which is the opponent's or our own."""
    if option.certain:
        return option
    win = length = 0.0
    states = successors(state, option.move)
    for successor, our_turn in states:
        mover = successor if our_turn else other_seats_state(successor)
        options, _ = evaluate(policy.networks, mover, list_options(mover), WIN)
        best = options[best_of(options, policy.price)]
        if best.certain and len(states) == 1:
            return Estimate(option.move, best.win if our_turn else 1 - best.win, 0.0, True)
        win += (best.win if our_turn else 1 - best.win) / len(states)
        length += best.length / len(states)
    # The deeper estimate is no better by itself, but it errs in other ways.
    return Estimate(option.move, (option.win + win) / 2, (option.length + length) / 2, False)


def successors(state: InfoState, move: int) -> list[tuple[InfoState, bool]]:
    """The equally likely states after `move`, each with whether it is still our turn."""
    if move != NO_CARD:
        return [(after_play(copy_state(state), True, move), False)]
    if not can_draw(state.position):
        return [(after_pass(copy_state(state), True), False)]
    states, cards = [], drawable(state)
    while cards:
        card = 1 << lowest(cards)
        cards ^= card
        fitted = card & fitting(state.position.top, state.position.suit) != 0
        states.append((after_draw(copy_state(state), True, card, fitted), fitted))
    return states
