"""The training loops: for a network that picks moves, and for one that tells win chances."""

import math
import sys
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.arena import MAX_MOVES
from engine.expert.network import (
    JUDGED_LEVELS,
    LENGTH,
    WIN,
    Floats,
    Network,
    forward,
    merit,
    sigmoid,
)
from tools.training.adam import Adam
from tools.training.hall import (
    GAMES,
    MOVES,
    STOPPED,
    WINS,
    Examples,
    Hall,
    Plan,
    Rival,
    choose,
    new_examples,
    new_hall,
    offer,
)

TABLES = 256
BATCH = 512
MEMORY = 1 << 16  # examples to draw a batch from: enough to mix many games, few enough to be fresh
REPORTS = 10
PRICE_GAIN = 0.03  # how hard each check of the pace pulls on the price
PRICE_CHECK = 2_000  # games against Classic between checks

Report: TypeAlias = Callable[[str], None]


class Player(NamedTuple):
    network: Network
    price: float


def train_player(
    start: Player,
    plan: Plan,
    games: int,
    rate: float,
    rng: np.random.Generator,
    report: Report,
    *,
    pace: float | None = None,
    expert: Player | None = None,
) -> Player:
    """Given a `pace`, the price is steered until games against Classic average that many moves."""
    adam, price = Adam(start.network, chances=1), start.price
    hall, examples = new_hall(TABLES, plan, rng), new_examples(MEMORY)
    known = np.ones((BATCH, 2), np.bool_)
    checked = hall.tally[Rival.CLASSIC].copy()
    for done, batches in _rounds(hall, examples, games, rng, report):
        _play_round(hall, plan, examples, Player(adam.network, price), expert)
        for batch in batches:
            adam.step(examples.rows[batch], examples.targets[batch], known, _rate(rate, done))
        recent = hall.tally[Rival.CLASSIC] - checked
        if pace is not None and recent[GAMES] >= PRICE_CHECK:
            excess = float(recent[MOVES] / recent[GAMES] / pace - 1)
            price *= 1 + PRICE_GAIN * max(-1.0, min(5 * excess, 1.0))
            checked += recent
    return Player(adam.network, price)


def train_judge(
    player: Player, plan: Plan, games: int, rate: float, rng: np.random.Generator, report: Report
) -> Network:
    """Learns how often `player` goes on to win against each level, starting from its own view."""
    levels = len(JUDGED_LEVELS)
    weights, biases = player.network[-1]
    head = (weights[:, [WIN] * levels], biases[[WIN] * levels])
    adam = Adam((*player.network[:-1], head), chances=levels)
    hall, examples = new_hall(TABLES, plan, rng), new_examples(MEMORY)
    for done, batches in _rounds(hall, examples, games, rng, report):
        _play_round(hall, plan, examples, player, player, adam.network)
        for batch in batches:
            known = examples.rivals[batch, None] == np.arange(levels)
            adam.step(examples.rows[batch], examples.targets[batch, :1], known, _rate(rate, done))
    return adam.network


def play(
    player: Player,
    rival: Rival,
    games: int,
    rng: np.random.Generator,
    expert: Player | None = None,
    patient: bool = False,
) -> NDArray[np.float64]:
    """The tally of at least `games` games, with no learning and no random moves."""
    plan = Plan(only(rival), only(rival), patient=patient, max_moves=MAX_MOVES)
    hall, examples = new_hall(min(TABLES, games), plan, rng), new_examples(1)
    # Every table gives the same number of games, or short games would count for too much.
    quota = 2 * math.ceil(games / len(hall.tables) / 2)
    while len(hall.tables):
        _play_round(hall, plan, examples, player, expert)
        busy = hall.matches["games"] <= quota
        if not busy.all():
            hall = hall._replace(tables=hall.tables[busy], matches=hall.matches[busy])
    return np.array(hall.tally[rival])


def timed_report(stage: str) -> Report:
    began = time.monotonic()
    return lambda line: print(f"{stage} {time.monotonic() - began:4.0f} s {line}", file=sys.stderr)


def for_training(network: Network) -> Network:
    (weights, biases), *rest = network
    return (np.pad(weights, ((0, 1), (0, 0))), biases), *rest


def for_play(network: Network) -> Network:
    """Without the nemesis input, which is always zero for Expert itself."""
    (weights, biases), *rest = network
    return (weights[:-1], biases), *rest


def only(rival: Rival) -> tuple[float, ...]:
    return tuple(float(other is rival) for other in Rival)


def _play_round(
    hall: Hall,
    plan: Plan,
    examples: Examples,
    player: Player,
    expert: Player | None,
    judge: Network | None = None,
) -> None:
    low, high = offer(hall, plan, examples)
    merits, wins, lengths = np.empty((3, len(hall.rows)), np.float32)
    outputs = forward(player.network, hall.rows[:low])
    merits[:low], lengths[:low] = merit(outputs, player.price), outputs[:, LENGTH]
    log_odds: Floats = outputs[:, WIN]
    if judge is not None:
        log_odds = forward(judge, hall.rows[:low])[np.arange(low), hall.row_rivals[:low]]
    wins[:low] = sigmoid(log_odds)
    if expert is not None:
        merits[high:] = merit(forward(expert.network, hall.rows[high:]), expert.price)
    choose(hall, plan, merits, wins, lengths)


def _rounds(
    hall: Hall, examples: Examples, games: int, rng: np.random.Generator, report: Report
) -> Iterator[tuple[float, NDArray[np.int64]]]:
    """Yields the share of the games done, and batches that keep up with the new examples."""
    used, reports, reported = 0, 0, hall.tally.copy()
    while reports < REPORTS:
        written, done = int(examples.written[0]), float(hall.tally[:, GAMES].sum()) / games
        due = (written - used) // BATCH
        used += due * BATCH
        yield min(done, 1.0), rng.integers(max(1, min(written, MEMORY)), size=(due, BATCH))
        if done * REPORTS >= reports + 1:
            reports += 1
            report(f"{reports / REPORTS:4.0%} {_summary(hall.tally - reported)}")
            reported = hall.tally.copy()


def _summary(tally: NDArray[np.float64]) -> str:
    return "  ".join(
        f"{rival.name.lower()} {row[WINS] / row[GAMES]:.1%} in {row[MOVES] / row[GAMES]:.1f}"
        + (f" ({row[STOPPED] / row[GAMES]:.1%} stopped)" if row[STOPPED] else "")
        for rival, row in zip(Rival, tally, strict=True)
        if row[GAMES]
    )


def _rate(peak: float, done: float) -> float:
    return peak * (1 - 0.99 * done)
