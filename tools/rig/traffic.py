"""One timed run: many players clicking, each in a game against the computer."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from math import ceil
from random import Random
from statistics import mean
from time import perf_counter
from typing import NamedTuple

import msgspec

from engine.cards import DECK, format_cards
from engine.wording import ENGLISH
from tools.rig.people import NoAnswerError, Person, Seen, answer
from tools.rig.play import next_click
from tools.rig.process import RigError
from tools.rig.stage import Setup, open_stage, percentile_ms

_PLAYERS_A_SERVER = 25
_SITTING_DOWN_AT_ONCE = 20


class Plan(NamedTuple):
    players: int
    seconds: float
    pause: float = 0  # between one player's clicks; with 0 each clicks as soon as answered
    solves: int = 0  # hard positions, all posted as the clock starts


class Run(NamedTuple):
    clicks: int
    clicks_per_second: float
    p50_ms: float
    p99_ms: float
    unanswered: int  # not acknowledged within three seconds, or not answered with a board
    rss_mb: float  # the most seen, without solver workers
    cpu_ms_per_click: float
    rig_cpu_share: float  # of one core; near 1 it is the rig, not the bot, that sets the rate
    board_components: float
    board_bytes: float
    solves: Counter[str]  # by how they ended
    solver_seconds: float  # until the last of them was answered


@dataclass
class _Tally:
    waits: list[float] = field(default_factory=list)
    components: int = 0
    sizes: list[int] = field(default_factory=list)  # of one board in ten, in bytes
    unanswered: int = 0


def hard_position(rng: Random) -> str:
    """The whole deck, which is as hard as a position gets."""
    cards = rng.sample(DECK, len(DECK))
    current = next(card for card in cards if not card.is_eight)
    cards.remove(current)
    return f"{current} / {format_cards(cards[:26])} / {format_cards(cards[26:])}"


async def measure(setup: Setup, plan: Plan, start: asyncio.Barrier | None = None) -> Run:
    """`start` lets several runs begin at the same moment."""
    rng, tally = Random(1), _Tally()
    async with open_stage(setup) as stage:
        servers = max(setup.processes, ceil(plan.players / _PLAYERS_A_SERVER))
        channels = [stage.new_server() for _ in range(servers)]
        players = [Person(stage.discord, channels[i % servers]) for i in range(plan.players)]
        solvers = [Person(stage.discord, channels[0]) for _ in range(plan.solves)]
        await stage.start()
        boards = await _sit_down(players)
        if any(board.has_art != setup.art for board in boards):
            raise RigError("the boards should " + ("show" if setup.art else "lack") + " pictures")
        if start:
            await start.wait()
        solving = asyncio.gather(*(_solve(who, hard_position(rng)) for who in solvers))
        usage = await stage.metered(
            asyncio.gather(
                *(
                    _play(player, board, plan, Random(rng.random()), tally)
                    for player, board in zip(players, boards, strict=True)
                )
            )
        )
        solved = await solving
    clicks = len(tally.waits)
    return Run(
        p50_ms=percentile_ms(tally.waits, 0.5),
        p99_ms=percentile_ms(tally.waits, 0.99),
        clicks=clicks,
        clicks_per_second=clicks / usage.seconds,
        unanswered=tally.unanswered,
        rss_mb=usage.rss_mb,
        cpu_ms_per_click=1000 * usage.bot_cpu / clicks,
        rig_cpu_share=usage.rig_cpu / usage.seconds,
        board_components=tally.components / clicks,
        board_bytes=mean(tally.sizes),
        solves=Counter(how for how, _ in solved),
        solver_seconds=max((seconds for _, seconds in solved), default=0),
    )


async def _sit_down(players: list[Person]) -> list[Seen]:
    door = asyncio.Semaphore(_SITTING_DOWN_AT_ONCE)

    async def start(player: Person) -> Seen:
        async with door:
            return await answer(await player.slash("crazy8 start"))

    try:
        return await asyncio.gather(*map(start, players))
    except NoAnswerError:
        raise RigError("/crazy8 start was not answered") from None


async def _play(player: Person, board: Seen, plan: Plan, rng: Random, tally: _Tally) -> None:
    began = perf_counter()
    due = began + rng.uniform(0, plan.pause)
    while due < began + plan.seconds:
        await asyncio.sleep(due - perf_counter())
        exchange = await player.click(board, *next_click(board, rng))
        try:
            shown = await answer(exchange)
        except NoAnswerError:
            shown = None
        if exchange.ignored:
            raise RigError("a click was taken for a double tap, and so moved nothing")
        if shown and shown.controls and exchange.answered_at:
            board = shown
            if len(tally.waits) % 10 == 0:
                tally.sizes.append(len(msgspec.json.encode(board.payload["components"])))
            tally.waits.append(exchange.answered_at - exchange.sent_at)
            tally.components += board.size
        else:
            tally.unanswered += 1
        due = max(due + plan.pause, perf_counter())


async def _solve(person: Person, position: str) -> tuple[str, float]:
    exchange = await person.slash("solve", position=position)
    try:
        shown = await answer(exchange)
    except NoAnswerError:
        return "unanswered", 0
    busy = shown.text == ENGLISH.say("refusal-busy")
    how = "searched" if shown.size else "busy" if busy else "unanswered"
    return how, perf_counter() - exchange.sent_at
