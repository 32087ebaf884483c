"""One timed run: many players clicking on one bot process."""

import asyncio
import gc
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import NamedTuple

from engine.cards import DECK, format_cards
from tools.rig.loopback import open_loopback
from tools.rig.people import NoAnswerError, Person, Seen, answer
from tools.rig.play import next_click
from tools.rig.process import BotProcess, RigError

_PLAYERS_A_SERVER = 50
_SETTLING = 3  # seconds for the bot to prepare its puzzles, and for discord.py to call it ready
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
    solves: Counter[str]  # by how they ended
    solver_seconds: float  # until the last of them was answered


@dataclass
class _Tally:
    waits: list[float] = field(default_factory=list)
    components: int = 0
    unanswered: int = 0


def hard_position(rng: Random) -> str:
    """The whole deck, which is as hard as a position gets."""
    cards = rng.sample(DECK, len(DECK))
    current = next(card for card in cards if not card.is_eight)
    cards.remove(current)
    return f"{current} / {format_cards(cards[:26])} / {format_cards(cards[26:])}"


async def measure(command: Sequence[str], plan: Plan) -> Run:
    """`command` is the launcher's: the bot's module and its arguments."""
    rng, tally = Random(1), _Tally()
    async with open_loopback() as discord:
        channels = [discord.new_server() for _ in range(ceil(plan.players / _PLAYERS_A_SERVER))]
        players = [Person(discord, channels[i % len(channels)]) for i in range(plan.players)]
        solvers = [Person(discord, channels[0]) for _ in range(plan.solves)]
        with (
            TemporaryDirectory(prefix="crazy8-load-") as home,
            BotProcess(discord, Path(home), command) as bot,
        ):
            await bot.start()
            await asyncio.sleep(_SETTLING)
            boards = await _sit_down(players)
            with _no_collections():
                began, bot_cpu, rig_cpu = perf_counter(), _cpu_seconds(bot), process_time()
                solving = asyncio.gather(*(_solve(who, hard_position(rng)) for who in solvers))
                playing = asyncio.gather(
                    *(
                        _play(player, board, plan, began, Random(rng.random()), tally)
                        for player, board in zip(players, boards, strict=True)
                    )
                )
                rss = await _most_memory(bot, playing)
                took = perf_counter() - began
                bot_cpu, rig_cpu = _cpu_seconds(bot) - bot_cpu, process_time() - rig_cpu
            solved = await solving
    waits = sorted(tally.waits)
    if not waits:
        raise RigError("no click was answered")
    return Run(
        clicks=len(waits),
        clicks_per_second=len(waits) / took,
        p50_ms=1000 * waits[len(waits) // 2],
        p99_ms=1000 * waits[ceil(0.99 * len(waits)) - 1],
        unanswered=tally.unanswered,
        rss_mb=rss / 1e6,
        cpu_ms_per_click=1000 * bot_cpu / len(waits),
        rig_cpu_share=rig_cpu / took,
        board_components=tally.components / len(waits),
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


async def _play(
    player: Person, board: Seen, plan: Plan, began: float, rng: Random, tally: _Tally
) -> None:
    due = began + rng.uniform(0, plan.pause)
    while due < began + plan.seconds:
        await asyncio.sleep(due - perf_counter())
        exchange = await player.click(board, *next_click(board, rng))
        try:
            shown = await answer(exchange)
        except NoAnswerError:
            shown = None
        if shown and shown.controls and exchange.answered_at:
            board = shown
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
    how = "searched" if shown.size else "busy" if "busy" in shown.text else "unanswered"
    return how, perf_counter() - exchange.sent_at


async def _most_memory(bot: BotProcess, playing: asyncio.Future[list[None]]) -> int:
    most = 0
    while not playing.done():
        await asyncio.wait([playing], timeout=0.25)
        bot.check_alive()
        most = max(most, bot.process.memory_info().rss)
    playing.result()
    return most


def _cpu_seconds(bot: BotProcess) -> float:
    times = bot.process.cpu_times()
    return times.user + times.system


@contextmanager
def _no_collections() -> Iterator[None]:
    """The rig's own pauses to collect garbage would be timed as the bot's."""
    gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
