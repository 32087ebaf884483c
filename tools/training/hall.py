"""Many games at once, so that one matrix product weighs a move at every table.

Seat 0 is the learner's. Each round, `offer` plays the fixed opponents' moves and describes the
options of whoever is to move; the caller scores them; `choose` makes the moves and, when a game
ends, turns it into TD(λ) examples.
"""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.expert.features import describe, survey
from engine.expert.masks import ALL, EIGHTS, NO_CARD, count
from engine.expert.network import Floats
from engine.expert.options import MAX_OPTIONS, after, is_won, list_options
from engine.rules import HAND_SIZE
from tools.training.compiled import INPUTS, jit, store_row
from tools.training.table import (
    TABLE,
    Table,
    below,
    classic_move,
    deal,
    easy_move,
    make_move,
    position_of,
    shuffle_in,
)

MOVES_PER_LENGTH = 100  # the unit of the player network's `LENGTH` output
NEMESIS_HURRY = 0.05  # with none at all, it would dawdle in a won position for ever
WAIT = -1  # in place of a move: a position to learn from, with the opponent to move


class Rival(IntEnum):
    """Who sits in seat 1. The first three are in the order of `JUDGED_LEVELS`."""

    EASY = 0
    CLASSIC = 1
    EXPERT = 2  # a network that is not learning
    SELF = 3  # the learner, which then learns from both seats
    HOARDER = 4  # draws up to a random hand size, then plays as the learner would
    NEMESIS = 5  # the learner again, told by one input that it faces Expert and has all day


class Plan(NamedTuple):
    rivals: tuple[float, ...]  # each `Rival`'s share of the games
    hurry: tuple[float, ...]  # how much a move counts towards `LENGTH` against each
    explore: float = 0.0  # the share of the learner's moves made at random
    trace: float = 0.7  # the λ of TD(λ)
    waits: bool = False  # also learn positions that follow a draw, as a review's chart needs
    patient: bool = False  # the learner may always draw or pass, which Expert itself may not
    max_moves: int = 600  # a game this long is stopped as a loss for both, so stalling never pays


MATCH = np.dtype(
    [
        ("rival", np.int64),
        ("hoard", np.int64),  # the hand size that a hoarder is still drawing towards
        ("hoarder", np.int64),  # its seat
        ("wait", np.bool_),  # seat 0 has yet to see this position
        ("first_row", np.int64),
        ("options", np.int64),
        ("moves", np.int64, MAX_OPTIONS),
        ("steps", np.int64),
        ("games", np.int64),
    ]
)
STEP = np.dtype(
    [
        ("seat", np.int64),
        ("time", np.int64),
        ("explored", np.bool_),
        ("win", np.float32),  # the estimates for the best option, whichever was taken
        ("length", np.float32),
    ],
    align=True,
)
GAMES, WINS, MOVES, STOPPED = range(4)


class Hall(NamedTuple):
    tables: NDArray[Any]
    matches: NDArray[Any]
    steps: NDArray[Any]  # [table, step]
    step_rows: Floats  # [table, step, feature]
    rows: Floats  # the options on offer: the learner's first, a fixed network's from the end back
    row_rivals: NDArray[np.int64]
    tally: NDArray[np.float64]  # [rival, GAMES to STOPPED], for seat 0


class Examples(NamedTuple):
    """A ring of the latest positions, with what each should have been worth."""

    rows: Floats
    targets: Floats  # [example, win or length]
    rivals: NDArray[np.int64]
    written: NDArray[np.int64]  # one number: how many there have ever been


def new_hall(size: int, plan: Plan, rng: np.random.Generator) -> Hall:
    hall = Hall(
        np.zeros(size, TABLE),
        np.zeros(size, MATCH),
        np.zeros((size, plan.max_moves + 1), STEP),
        np.zeros((size, plan.max_moves + 1, INPUTS), np.float32),
        np.zeros((size * MAX_OPTIONS, INPUTS), np.float32),
        np.zeros(size * MAX_OPTIONS, np.int64),
        np.zeros((len(Rival), 4)),
    )
    hall.tables["random"] = rng.integers(2**63, size=size)
    for table, match in zip(hall.tables, hall.matches, strict=True):
        _start(table, match, plan)
    return hall


def new_examples(size: int) -> Examples:
    return Examples(
        np.zeros((size, INPUTS), np.float32),
        np.zeros((size, 2), np.float32),
        np.zeros(size, np.int64),
        np.zeros(1, np.int64),
    )


@jit
def offer(hall: Hall, plan: Plan, examples: Examples) -> tuple[int, int]:
    """Fills `rows[:low]` with the learner's options and `rows[high:]` with the fixed network's."""
    rows, low, high = hall.rows, 0, len(hall.rows)
    for index in range(len(hall.tables)):
        table, match = hall.tables[index], hall.matches[index]
        while True:
            if not (table.hands[0] and table.hands[1]) or table.moves >= plan.max_moves:
                _finish(hall, index, plan, examples)
                _start(table, match, plan)
            if match.wait or not _move_by_script(table, match, plan):
                break
        seat = 0 if match.wait else table.turn
        position, theirs = position_of(table, seat), table.trails[1 - seat]
        nemesis = seat == 1 and match.rival == Rival.NEMESIS
        if match.wait:
            match.options, match.moves[0] = 1, WAIT
        else:
            match.options = list_options(position, table.recalled[seat], theirs, match.moves)
            patient = nemesis or (plan.patient and seat == 0)
            if patient and match.moves[match.options - 1] != NO_CARD:
                match.moves[match.options] = NO_CARD
                match.options += not is_won(after(position, match.moves[0]))
        if seat == 1 and match.rival == Rival.EXPERT:
            high -= match.options
            match.first_row = high
        else:
            match.first_row = low
            low += match.options
        surveyed = survey(position, table.trails[seat], theirs)
        for option in range(match.options):
            move, row = match.moves[option], match.first_row + option
            result = position if move == WAIT else after(position, move)
            store_row(rows, row, (*describe(result, move == NO_CARD, theirs, surveyed), nemesis))
            hall.row_rivals[row] = match.rival
    return low, high


@jit
def choose(hall: Hall, plan: Plan, merits: Floats, wins: Floats, lengths: Floats) -> None:
    """Makes the move with most merit at each table. The arrays line up with `hall.rows`."""
    rows, step_rows = hall.rows, hall.step_rows
    for index in range(len(hall.tables)):
        table, match = hall.tables[index], hall.matches[index]
        first, best = match.first_row, 0
        for option in range(match.options):
            if merits[first + option] > merits[first + best]:
                best = option
        taken = best
        seat = 0 if match.wait else table.turn
        if seat == 0 or match.rival != Rival.EXPERT:
            if below(table, 10_000) < 10_000 * plan.explore:
                taken = below(table, match.options)
            step = hall.steps[index, match.steps]
            step.seat, step.time, step.explored = seat, table.moves, taken != best
            step.win, step.length = wins[first + best], lengths[first + best]
            move = match.moves[best]
            if 0 <= move < NO_CARD and is_won(after(position_of(table, seat), move)):
                step.win = 1
            for feature in range(INPUTS):
                step_rows[index, match.steps, feature] = rows[first + taken, feature]
            match.steps += 1
        if match.wait:
            match.wait = False
        else:
            _advance(table, match, plan, match.moves[taken])


@jit
def _start(table: Table, match: Any, plan: Plan) -> None:
    shuffle_in(table, ALL)
    while EIGHTS >> table.deck[51 - 2 * HAND_SIZE] & 1:
        shuffle_in(table, ALL)
    deal(table, match.games % 2)
    match.games += 1
    lot, match.rival = (below(table, 10_000) + 0.5) / 10_000 * sum(plan.rivals), 0
    while lot > plan.rivals[match.rival]:
        lot -= plan.rivals[match.rival]
        match.rival += 1
    match.hoard, match.hoarder = 0, 1
    if match.rival == Rival.HOARDER:
        match.hoard = 10 + below(table, 30)
    elif plan.waits and plan.explore and below(table, 30) == 0:
        # People hoard too, and their reviews should still be right.
        match.hoard, match.hoarder = 10 + below(table, 30), 0
    match.wait = plan.waits and table.turn == 1
    match.steps = 0


@jit
def _move_by_script(table: Table, match: Any, plan: Plan) -> bool:
    """Makes the next move if it takes no network."""
    if table.turn == match.hoarder and match.hoard:
        if count(table.hands[table.turn]) < match.hoard and table.deck_size:
            _advance(table, match, plan, NO_CARD)
            match.wait = match.wait and match.hoarder == 1
            return True
        match.hoard = 0
    if table.turn == 0 or match.rival > Rival.CLASSIC:
        return False
    move = classic_move(table) if match.rival == Rival.CLASSIC else easy_move(table)
    _advance(table, match, plan, move)
    return True


@jit
def _advance(table: Table, match: Any, plan: Plan, move: int) -> None:
    make_move(table, move)
    hoarding = match.hoard and match.hoarder == 0
    match.wait = plan.waits and move == NO_CARD and table.turn == 1 and not hoarding
    if hoarding:
        match.steps = 0  # what follows is not the learner's play, so it says nothing of the value


@jit
def _finish(hall: Hall, index: int, plan: Plan, examples: Examples) -> None:
    table, match = hall.tables[index], hall.matches[index]
    stopped = table.hands[0] != 0 and table.hands[1] != 0
    hall.tally[match.rival, GAMES] += 1
    hall.tally[match.rival, WINS] += table.hands[0] == 0
    hall.tally[match.rival, MOVES] += table.moves
    hall.tally[match.rival, STOPPED] += stopped
    rows, step_rows = examples.rows, hall.step_rows
    for seat in range(2):
        hurry = (
            NEMESIS_HURRY if seat == 1 and match.rival == Rival.NEMESIS else plan.hurry[match.rival]
        )
        win, length, time = 1.0 * (table.hands[seat] == 0), 0.0, table.moves
        for number in range(match.steps - 1, -1, -1):
            step = hall.steps[index, number]
            if step.seat != seat:
                continue
            length += hurry * (time - step.time) / MOVES_PER_LENGTH
            time = step.time
            place = examples.written[0] % len(rows)
            examples.written[0] += 1
            for feature in range(INPUTS):
                rows[place, feature] = step_rows[index, number, feature]
            examples.targets[place, 0], examples.targets[place, 1] = win, length
            examples.rivals[place] = match.rival
            # What came of a random move says nothing about the best one.
            trace = 0.0 if step.explored else plan.trace
            win = trace * win + (1 - trace) * step.win
            length = trace * length + (1 - trace) * step.length
