"""SIGTERM and SIGKILL."""

import asyncio
from random import Random
from time import perf_counter

import psutil

from engine.wording import ENGLISH
from rig.people import Person, answer, hard_position
from rig.process import BotProcess, until

PROMISE = 5  # seconds from SIGTERM to the exit


def gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def solver_workers(bot):
    return [child for child in bot.process.children() if "spawn_main" in str(child.cmdline())]


async def start_solving(bot, person):
    exchange = await person.slash("solve", position=hard_position(Random(1)))
    # One worker prepares the puzzles, and the other takes the hard position.
    await until(lambda: len(solver_workers(bot)) == 2, "the search to begin")
    return exchange


async def terminate(bot):
    began = perf_counter()
    bot.process.terminate()
    assert await bot.exited() == 0
    assert perf_counter() - began < PROMISE
    assert "Traceback" not in bot.log


async def test_sigterm_lets_a_move_in_flight_finish(discord, bot, ann, board):
    discord.failures.append(502)  # which holds the reply back for a second
    move = await ann.click(board, board.enabled("move")[0])
    await until(lambda: not discord.failures, "the first try at a reply")
    await terminate(bot)

    assert move.answer.done()
    assert len((await answer(move)).all("card")) == len(board.all("card")) + 1


async def test_sigterm_does_not_wait_for_a_discord_that_keeps_failing(discord, bot, ann, board):
    discord.failures.extend([502] * 20)
    await ann.click(board, board.enabled("move")[0])
    await until(lambda: len(discord.failures) < 20, "the first try at a reply")
    await terminate(bot)

    discord.failures.clear()
    await bot.start()
    resumed = await answer(await ann.slash("crazy8 start"))
    assert len(resumed.all("card")) == len(board.all("card")) + 1


async def test_sigterm_waits_for_a_slow_disk_to_hold_everything(discord, ann, tmp_path):
    with BotProcess(discord, tmp_path, ["tests.rig.slow_disk", "run"]) as bot:
        await bot.start()
        board = await answer(await ann.slash("crazy8 start"))
        await answer(await ann.click(board, board.enabled("move")[0]))
        bot.process.terminate()

        assert await bot.exited() == 0
        assert (bot.data_dir / "steps.wal").read_bytes() == b""
        (game,) = (bot.data_dir / "games").glob("*.json")
        assert '"moves": "draw' in game.read_text("utf-8")


async def test_sigterm_logs_no_failure_for_a_reply_that_it_gives_up_on(discord, ann, tmp_path):
    with BotProcess(discord, tmp_path, ["tests.rig.slow_disk", "run"]) as bot:
        await bot.start()
        board = await answer(await ann.slash("crazy8 start"))
        discord.failures.extend([502] * 20)
        await ann.click(board, board.enabled("move")[0])
        await until(lambda: len(discord.failures) < 20, "the first try at a reply")
        bot.process.terminate()  # the next try is due while the disk is still at work

        assert await bot.exited() == 0
        assert "Traceback" not in bot.log


async def test_sigterm_under_load_logs_no_traceback(discord, channel, bot):
    async def keep_starting(person):
        while True:
            await person.slash("crazy8 start")
            discord.failures.append(502)  # so that replies are still under way at the end
            await asyncio.sleep(0.01)

    crowd = [asyncio.create_task(keep_starting(Person(discord, channel))) for _ in range(10)]
    await until(lambda: len(discord.backend.interaction_tokens) > 200, "the crowd")
    bot.process.terminate()
    status = await bot.exited()
    for person in crowd:
        person.cancel()
    await asyncio.wait(crowd)

    assert status == 0
    assert "Traceback" not in bot.log


async def test_sigterm_stops_hard_searches_and_says_so(discord, channel, bot, ann):
    searches = [await start_solving(bot, ann)]
    searches.append(
        await Person(discord, channel).slash("solve", position=hard_position(Random(2)))
    )
    await until(lambda: searches[1].record.responded, "the second search to be let in")
    children = bot.process.children()
    await terminate(bot)

    assert all(search.answer.done() for search in searches)
    assert (await answer(searches[1])).text == ENGLISH.say("refusal-worker-died")
    await until(lambda: all(map(gone, children)), "the workers to go")


async def test_no_worker_outlives_sigkill(bot, ann):
    await start_solving(bot, ann)
    children = bot.process.children()
    bot.process.kill()  # the bot alone, unlike `bot.kill()`
    try:
        await until(lambda: all(map(gone, children)), "the workers to go")
    finally:
        survivors = [child for child in children if not gone(child)]
        for child in survivors:
            child.kill()
    assert not survivors
