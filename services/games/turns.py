"""How any game goes forward: the deal, a move, the computers' replies, and the end of a round."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from typing import Any, TypeVar

from msgspec.structs import replace

from engine import rules
from engine.cards import format_cards
from engine.levels import DEFAULT_LEVEL, OPPONENTS, SLOW
from services.games.results import finish
from services.games.terms import PACES
from services.steps import Step
from storage.modes import Mode
from storage.records import GameRecord, Invitation, Seated

log = logging.getLogger(__name__)

T = TypeVar("T")
S = TypeVar("S", bound=Seated)


# One thread of its own, so that neither the event loop nor a save waits behind a thought.
_THINKER = ThreadPoolExecutor(1, thread_name_prefix="thinker")


async def think(function: Callable[..., T], *args: object) -> T:
    return await asyncio.get_running_loop().run_in_executor(_THINKER, function, *args)


def shuffled(step: Step, under: rules.Rules, first: int) -> dict[str, Any]:
    """The fields of a record that a new deal sets."""
    deal = rules.shuffle_deal(step.app.rng, first, under)
    return {"cards": format_cards(deal.cards), "salt": deal.salt, "first": first, "moves": ""}


async def deal(
    step: Step, invitation: Invitation, mode: Mode, first: int | None, tournament: str | None = None
) -> GameRecord:
    """Turn an invitation whose seats are filled into a game. Without `first`, it goes by lot."""
    seats = len(invitation.seats)
    under = rules.Rules(seats, invitation.rules.rule_set)
    record = GameRecord(
        invitation.id,
        mode=mode,
        rules=invitation.rules,
        seats=invitation.seats,
        server=invitation.server,
        post=invitation.post,
        tournament=tournament,
        removed=invitation.removed,
        **shuffled(step, under, step.app.rng.randrange(seats) if first is None else first),
    )
    step.delete(invitation)
    log.info("game %s dealt: a %s for %d", record.id, mode, seats)
    return await _open_round(step, record)


async def next_round(step: Step, record: GameRecord) -> GameRecord:
    seats = len(record.seats)
    record = replace(
        record,
        seats=tuple(replace(seat, ready=False, drawn_for=0) for seat in record.seats),
        round=record.round + 1,
        earlier_moves=record.earlier_moves + record.moves_made,
        **shuffled(step, record.round_rules, (record.first + 1) % seats),
    )
    return await _open_round(step, record)


async def play_on(step: Step, record: GameRecord, game: rules.Game) -> GameRecord:
    """Save the moves by which `game` is ahead of the record, and those that wait for nobody."""
    while game.winner is None:
        number, seat = game.turn, record.seats[game.turn]
        if not seat.attended:
            game = await computer_moves(step, game, seat.level or DEFAULT_LEVEL)
        elif record.rules.is_slow and not (seen := rules.observe(game, number)).playable:
            game = rules.apply(game, seen.draw_or_pass)  # nobody should wait a day for that
            drawn = len(game.hands[number]) - len(seen.hand)
            record = with_seat(record, number, drawn_for=seat.drawn_for + drawn)
        else:
            break
    known = len(record.moves.split())
    if new := game.history[known:]:
        log.info("game %s move %d: %s", record.id, known + 1, " ".join(str(e.move) for e in new))
        record = record.reaching(game)
    if game.winner is not None:
        return await _end_round(step, record, game)
    if not all(event.kept_turn for event in new):  # or drawing would buy time
        record = timed(step, record, PACES[record.rules.clock].turn)
    return step.save(record)


async def computer_moves(step: Step, game: rules.Game, level: str) -> rules.Game:
    choose, seen, rng = OPPONENTS[level], rules.observe(game, game.turn), step.app.rng
    return rules.apply(game, await think(choose, seen, rng) if level in SLOW else choose(seen, rng))


def with_seat(record: S, number: int, **changes: object) -> S:
    seats = list(record.seats)
    seats[number] = replace(seats[number], **changes)
    return replace(record, seats=tuple(seats))


async def _open_round(step: Step, record: GameRecord) -> GameRecord:
    record = timed(step, record, PACES[record.rules.clock].turn)
    return await play_on(step, record, rules.begin(record.deal, record.round_rules))


async def _end_round(step: Step, record: GameRecord, game: rules.Game) -> GameRecord:
    order, target = game.order, record.target
    if target:
        score = record.seats[order[0]].score + round_points(game)
        record = with_seat(record, order[0], score=score)
        if score < target:
            return step.save(timed(step, record, PACES[record.rules.clock].pause))
        order.sort(key=lambda seat: -record.seats[seat].score)
    return await finish(step, record, "played", places(record, order))


def places(record: GameRecord, order: list[int]) -> list[int]:
    """By seat, from the seats in order. Nobody wins while away, and all who left come last."""
    seats = record.seats
    order = sorted(order, key=lambda n: (seats[n].absent, seats[n].presence == "left"))
    return [len(seats) if s.presence == "left" else order.index(n) + 1 for n, s in enumerate(seats)]


def round_points(game: rules.Game) -> int:
    """What the winner of a finished round scores."""
    return sum(rules.points(game.hands[seat], game.wild_for(seat)) for seat in game.order[1:])


def timed(step: Step, record: GameRecord, allowed: timedelta) -> GameRecord:
    deadline = step.now + allowed if has_clock(record) else None
    return replace(record, deadline=deadline, clock="running")


def has_clock(record: GameRecord) -> bool:
    """Somebody alone with computers holds nobody up, except in a tournament."""
    return record.tournament is not None or not is_alone(record)


def is_alone(record: GameRecord) -> bool:
    """It does not count if they removed their opponents."""
    seated = [seat for seat in record.seats if seat.player in record.people]
    return len(seated) <= 1 and not any(seat.has_removed for seat in seated)
