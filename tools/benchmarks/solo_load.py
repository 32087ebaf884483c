"""One timed run: many players clicking, each in a game against the computer."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from math import ceil
from random import Random
from statistics import mean
from time import perf_counter
from typing import NamedTuple

import msgspec

from engine.wording import ENGLISH
from rig.people import NoAnswerError, Person, Seen, answer, hard_position
from rig.process import RigError
from tools.benchmarks.meter import Timings, metered
from tools.benchmarks.puzzle_load import Solving, solve_on, warm_up
from tools.daily_posts import DailyPosts
from tools.stage import Setup, open_stage
from tools.traffic import next_click

SOLVE_ENDINGS = "searched", "busy", "unanswered"
_PLAYERS_A_SERVER = 25
_SITTING_DOWN_AT_ONCE = 20
_UNTIL_THE_POSTS = 25  # seconds, in which the bot starts and everybody sits down


Run = dict[str, float]


class Plan(NamedTuple):
    players: int
    seconds: float
    pause: float = 0  # between one player's clicks; with 0 each clicks as soon as answered
    solves: int = 0  # hard positions, all posted as the clock starts
    puzzlers: int = 0  # people who solve puzzles meanwhile
    daily: int = 0  # servers whose daily post is due as the clock starts


@dataclass
class _Tally(Timings):
    components: int = 0
    sizes: list[int] = field(default_factory=list)  # of one board in ten, in bytes


async def measure(setup: Setup, plan: Plan, start: asyncio.Barrier | None = None) -> Run:
    """`start` lets several runs begin at the same moment."""
    rng, tally, log, posts = Random(1), _Tally(), Solving(), DailyPosts()
    async with open_stage(setup) as stage:
        servers = max(setup.processes, ceil(plan.players / _PLAYERS_A_SERVER))
        channels = [stage.new_server() for _ in range(servers)]
        players = [Person(stage.discord, channels[i % servers]) for i in range(plan.players)]
        solvers = [Person(stage.discord, channels[0]) for _ in range(plan.solves)]
        puzzlers = [Person(stage.discord, channels[i % servers]) for i in range(plan.puzzlers)]
        if plan.daily:
            await posts.arrange(stage, plan.daily, _UNTIL_THE_POSTS + plan.daily / 500)
        await stage.start()
        # From newcomers to those who are dealt nine cards.
        finished = [await warm_up(who, n % 10, rng) for n, who in enumerate(puzzlers)]
        boards = await _sit_down(players)
        if any(("c8_" in str(board.payload["components"])) != setup.art for board in boards):
            raise RigError("the boards should " + ("show" if setup.art else "lack") + " pictures")
        if start:
            await start.wait()
        await asyncio.sleep((posts.due - datetime.now(UTC)).total_seconds() - 2)
        solving = asyncio.gather(*(_solve(who, hard_position(rng)) for who in solvers))
        usage = await metered(
            stage.bots,
            asyncio.gather(
                *(
                    _play(player, board, plan, Random(rng.random()), tally)
                    for player, board in zip(players, boards, strict=True)
                ),
                *(
                    solve_on(who, board, plan.seconds, Random(rng.random()), log)
                    for who, board in zip(puzzlers, finished, strict=True)
                ),
            ),
        )
        solved, posted = await solving, posts.figures() if plan.daily else {}
        workers = [each for bot in stage.bots for each in bot.process.children()]
        workers_mb = round(sum(each.memory_info().rss for each in workers) / 1e6, 1)
    clicks, endings = len(tally.answers), Counter(how for how, _ in solved)
    return {
        **tally.figures(usage),
        **(log.figures() if puzzlers else {}),
        **posted,
        "clicks_per_second": clicks / usage.seconds,
        "board_components": tally.components / clicks,
        "workers_mb": workers_mb,
        "board_bytes": mean(tally.sizes),
        **{f"solves_{how}": endings[how] for how in SOLVE_ENDINGS},
        "solver_seconds": max((seconds for _, seconds in solved), default=0),  # to the last answer
    }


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
            if len(tally.answers) % 10 == 0:
                tally.sizes.append(len(msgspec.json.encode(board.payload["components"])))
            tally.answers.append(exchange.answered_at - exchange.sent_at)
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
