"""Plays games in compiled code, and logs every move with what the networks made of it."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.expert.features import FEATURES
from engine.expert.masks import NO_CARD, count
from engine.expert.network import WIN, Floats, Networks, Policy
from engine.expert.options import WAIT, is_taught, list_options
from engine.expert.pace import expert_move
from engine.expert.search import best_of, choose, evaluate, stage_of
from engine.expert.state import (
    MAX_MOVES,
    InfoState,
    after_draw,
    after_pass,
    after_play,
    initial_state,
)
from tools.training.compiled import inner, jit
from tools.training.table import (
    NOBODY,
    NOTHING,
    TABLE,
    Table,
    below,
    classic_move,
    deal,
    easy_move,
    make_move,
    position_of,
    uniform,
)

# `GREEDY` takes a policy's best option, and `SEARCHING` looks ahead first. `EXPERT` also keeps the
# pace, as it ships. `COACHED` follows the hints.
EASY, CLASSIC, EXPERT, GREEDY, SEARCHING, COACHED = range(6)
SCRIPTED = -1  # in place of a stage: there is nothing to learn from the move
LONGEST_GAME = 3 * MAX_MOVES  # in steps: every move may have a wait, and a game may restart


class Seat(NamedTuple):
    policy: Policy  # ignored by `EASY` and `CLASSIC`
    style: int
    explore: float = 0.0  # the share of its moves made at random; `EASY` and `CLASSIC` then draw
    hoards: float = 0.0  # the share of its games that it opens by drawing up to a random hand size


class Match(NamedTuple):
    seats: tuple[Seat, Seat]
    coach: Networks  # give a `COACHED` seat's logged chances, in place of its policy's own
    level: int = 0  # which output of theirs
    # The share of games in which both sides forget all that has gone before, at a random move.
    restarts: float = 0.0


def match(first: Seat, second: Seat, restarts: float = 0.0) -> Match:
    return Match((first, second), first.policy.networks, restarts=restarts)


STEP = np.dtype(
    [
        ("seat", np.int64),
        ("time", np.int64),  # moves made before it
        ("move", np.int64),
        ("drawn", np.int64),
        ("stage", np.int64),
        ("off_policy", np.bool_),  # a random or scripted move, which says nothing of the best one
        ("win", np.float32),  # the estimates for the best option, whichever was taken
        ("length", np.float32),
    ],
    align=True,
)
GAME = np.dtype(
    [
        ("cards", np.int64, 52),  # the deal, last card first
        ("first", np.int64),
        ("winner", np.int64),
        ("moves", np.int64),
        ("blocked", np.bool_),
        ("start", np.int64),  # its steps
        ("stop", np.int64),
    ],
    align=True,
)


class Log(NamedTuple):
    games: NDArray[Any]
    steps: NDArray[Any]
    rows: Floats  # for each step, the features of the option taken


def new_log(games: int) -> Log:
    steps = games * LONGEST_GAME
    return Log(
        np.zeros(games, GAME), np.zeros(steps, STEP), np.zeros((steps, FEATURES), np.float32)
    )


def play(match: Match, games: int, rng: np.random.Generator, buffer: Log) -> Log:
    """Writes over `buffer`, and returns the part filled. The first move alternates."""
    tables = np.zeros(1, TABLE)
    tables["random"] = rng.integers(2**63)
    log = buffer._replace(games=buffer.games[:games])
    _play(match, tables, int(rng.integers(2)), log)
    return log


@jit
def _play(match: Match, tables: NDArray[Any], first: int, log: Log) -> None:
    table, logged = tables[0], 0
    for number in range(len(log.games)):
        game = log.games[number]
        deal(table, (first + number) % 2)
        for place in range(52):
            game.cards[place] = table.deck[place]
        game.first, game.start = table.first, logged
        hoards = [_hoard(table, match.seats[seat]) for seat in range(2)]
        restart = 1 + below(table, 40) if uniform(table) < match.restarts else 0
        states = [initial_state(position_of(table, seat), True) for seat in range(2)]
        visited, laid = [(0, 0)][:0], False
        while table.winner == NOBODY:
            seat = table.turn
            if count(table.hands[seat]) >= hoards[seat] or not table.deck_size:
                hoards[seat] = 0
            # A review also charts where the player waits after a draw, so the coach learns that.
            waiting = match.seats[0].style == COACHED and seat == 1 and not laid and not hoards[0]
            for turn in range(1 - waiting, 2):
                step = log.steps[logged]
                step.seat, step.time = seat * turn, table.moves
                step.move, step.drawn = NO_CARD if turn else WAIT, NOTHING
                step.stage, step.off_policy = SCRIPTED, True
                if not (turn and hoards[seat]):
                    _decide(match, table, states[step.seat], step, log.rows[logged])
                logged += 1
            step = log.steps[logged - 1]
            step.drawn = make_move(table, step.move, visited)
            laid = step.move != NO_CARD
            for observer in range(2):
                states[observer] = _updated(
                    states[observer], observer == seat, step, table.turn == seat
                )
            if table.moves == restart:
                states = [initial_state(position_of(table, seat), True) for seat in range(2)]
        game.winner, game.moves, game.stop = table.winner, table.moves, logged
        game.blocked = table.hands[table.winner] != 0


@inner
def _hoard(table: Table, seat: Seat) -> int:
    return 10 + below(table, 35) if uniform(table) < seat.hoards else 0


@inner
def _decide(match: Match, table: Table, state: InfoState, step: Any, row: Floats) -> None:
    policy, style, explore, _ = match.seats[step.seat]
    if style <= CLASSIC:
        if uniform(table) >= explore:
            step.move = classic_move(table) if style == CLASSIC else easy_move(table)
        return
    if style == EXPERT:
        step.move = expert_move(policy, state)
        return
    moves = [step.move] if step.move == WAIT else list_options(state)
    options, rows = evaluate(policy.networks, state, moves, WIN)
    best = choose(policy, state, options) if style == SEARCHING else best_of(options, policy.price)
    if style == COACHED and len(moves) > 1:
        taught = [option for option in options if is_taught(state.position, option.move)]
        best = moves.index(taught[best_of(taught, policy.price)].move)
    taken = below(table, len(moves)) if uniform(table) < explore else best
    step.move, step.stage, step.off_policy = moves[taken], stage_of(state), taken != best
    step.win, step.length = options[best].win, options[best].length
    for feature in range(FEATURES):
        row[feature] = rows[taken, feature]
    if style == COACHED:
        step.win = evaluate(match.coach, state, [moves[best]], match.level)[0][0].win


@inner
def _updated(state: InfoState, own: bool, step: Any, kept_turn: bool) -> InfoState:
    if step.move != NO_CARD:
        return after_play(state, own, step.move)
    if step.drawn == NOTHING:
        return after_pass(state, own)
    return after_draw(state, own, 1 << step.drawn, kept_turn)
