"""What a very long game costs: a click on it, and other people's moves while it is reviewed.

Only a game dealt under format 1 can be this long. There are no sockets here: a move is the stored
step and its screen.
"""

import asyncio
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from msgspec.structs import replace

from cogs.views.board import Extras
from cogs.views.games import game_screen
from cogs.views.look import Look
from engine import rules
from engine.ai import classic
from engine.cards import format_cards
from services import games, solo
from services.analyst import Analyst
from services.lessons import explained_review
from services.steps import App, Caller
from storage.json_store import JsonStore
from storage.records import GameRecord, HouseRules, Seat
from tools.rig.command import Command

_STALLERS = Caller("1", "Ann", None), Caller("2", "Bob", None)
_BYSTANDER = Caller("3", "Cat", None)
_CLICKS = 20


def stalled(moves: int) -> GameRecord:
    """Both players draw the whole deck, and then pass."""
    game = rules.begin(deal := rules.shuffle_deal(Random(0)))
    while rules.observe(game, 0).draw_or_pass is rules.DRAW:
        game = rules.apply(game, rules.DRAW)
    record = GameRecord(
        f"g{moves}",
        mode="match",
        rules=HouseRules(blocking=False),
        seats=tuple(Seat(who.id, who.name) for who in _STALLERS),
        server=None,
        cards=format_cards(deal.cards),
        salt=deal.salt,
        first=0,
    )
    drawn = len(game.history)
    return replace(record, moves=" ".join(["draw"] * drawn + ["pass"] * (moves - drawn)))


async def timed_move(
    app: App, who: Caller, record: GameRecord, move: rules.Move
) -> tuple[GameRecord, float]:
    began = perf_counter()
    record = await games.move(app, who, record.id, record.turn_number, move)
    game_screen(record, who.id, Extras(), Look())
    return record, 1000 * (perf_counter() - began)


async def click_ms(app: App, moves: int) -> float:
    await app.store.commit([record := stalled(moves)])
    times = []
    for _ in range(_CLICKS):
        record, took = await timed_move(app, _STALLERS[record.replay().turn], record, rules.PASS)
        times.append(took)
    return median(times)


async def slowest_move_ms(app: App, until: asyncio.Task[None]) -> float:
    """The wait for the event loop is part of a move's time, since a click would have it too."""
    slowest, pause = 0.0, 0.02
    while not until.done():
        record = (await solo.start(app, _BYSTANDER)).record
        move, began = classic(rules.observe(record.replay(), 0), app.rng), perf_counter()
        await asyncio.sleep(pause)
        await timed_move(app, _BYSTANDER, record, move)
        slowest = max(slowest, 1000 * (perf_counter() - began - pause))
    return slowest


async def measure(home: Path, length: int, reviews: int) -> dict[str, object]:
    app = App(JsonStore(home), Random(0), lambda: datetime.now(UTC), [])
    analyst, long = Analyst(app.now), stalled(length)

    async def review_all() -> None:
        job = long.deal, long.moves.split(), 0, long.category, long.round_rules
        await asyncio.gather(
            *(analyst.review(str(n), explained_review, *job) for n in range(reviews))
        )

    await app.store.open()
    try:
        report: dict[str, object] = {
            f"click_ms_at_move_{moves}": await click_ms(app, moves) for moves in (50, 500, 5000)
        }
        began = perf_counter()
        report["slowest_move_ms_during_reviews"] = await slowest_move_ms(
            app, work := asyncio.create_task(review_all())
        )
        await work
        report["seconds"] = seconds = perf_counter() - began
        report["slowest_move_ms_without"] = await slowest_move_ms(
            app, asyncio.create_task(asyncio.sleep(seconds))
        )
    finally:
        await analyst.close()
        await app.store.close()
    return report


def main() -> int:
    command = Command(description=__doc__)
    command.number("--moves", 50, 100_000, default=1000, help="of the game that is reviewed")
    command.number("--reviews", 1, 21, default=20, help="asked for at once")
    return command.run(None, lambda args, home: measure(home, args.moves, args.reviews))


if __name__ == "__main__":
    sys.exit(main())
