import asyncio
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import discord
import psutil
import pytest
import simcord
from discord.ext import commands

from engine.notation import parse_position
from engine.solver import best_reply
from services.analysis import workers
from services.analysis.worker_process import MEMORY_LIMIT
from services.analysis.workers import PoolBusyError, WorkerDiedError, WorkerPool

FOREVER = 600
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")

# Prints its worker's process id, then keeps that worker busy.
HOST = f"""
import asyncio, os, signal, time
from services.analysis.workers import WorkerPool

async def main():
    pool = WorkerPool(1, 0)
    try:
        worker = await pool.run(os.getpid)
        job = asyncio.ensure_future(pool.run(time.sleep, {FOREVER}))
        await asyncio.sleep(0)
        print(worker, flush=True)
        await job
    except asyncio.CancelledError:
        await pool.close()

signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's & would have it ignored
asyncio.run(main())
"""


@pytest.fixture
async def pool():
    pool = WorkerPool(size=1, queue=1)
    yield pool
    await pool.close()


async def start(job):
    task = asyncio.ensure_future(job)
    await asyncio.sleep(0)
    return task


async def test_jobs_share_one_lazily_started_process():
    pool = WorkerPool(size=3, queue=0)
    assert len({await pool.run(os.getpid) for _ in range(4)} - {os.getpid()}) == 1
    await pool.close()


async def test_a_search_runs_in_a_worker_without_heavy_imports(pool):
    play, verdict = await pool.run(best_reply, parse_position("5C / 2S 5S TS / 3C JD"))
    assert (str(play), verdict.outcome) == ("5S", "win")
    assert not await pool.run(eval, "'discord' in __import__('sys').modules")


async def test_a_jobs_error_is_raised_and_the_worker_is_kept(pool):
    worker = await pool.run(os.getpid)
    with pytest.raises(ValueError, match="banana"):
        await pool.run(int, "banana")
    assert await pool.run(os.getpid) == worker


async def test_a_full_queue_refuses_at_once_and_closing_ends_every_job(pool):
    worker = await pool.run(os.getpid)
    jobs = [await start(pool.run(time.sleep, FOREVER)) for _ in range(2)]
    assert pool.full
    with pytest.raises(PoolBusyError):
        await pool.run(os.getpid)
    await pool.close()
    for job in jobs:
        with pytest.raises(WorkerDiedError):
            await job
    assert not psutil.pid_exists(worker)
    with pytest.raises(PoolBusyError):
        await pool.run(os.getpid)


async def test_a_death_fails_only_its_own_job(pool):
    dying, waiting = await start(pool.run(os._exit, 1)), await start(pool.run(abs, -3))
    with pytest.raises(WorkerDiedError):
        await dying
    assert await waiting == 3
    assert not pool.full


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_worker_is_limited_in_memory_and_priority(pool):
    with pytest.raises(WorkerDiedError, match="memory"):
        await pool.run(bytearray, MEMORY_LIMIT)
    assert await pool.run(os.nice, 0) >= min(os.nice(0) + 1, 19)


async def test_numpy_and_pillow_work_under_the_limit(pool):
    job = """
import numpy, PIL.Image
square = numpy.ones((600, 600))
assert (square @ square)[0, 0] == 600
PIL.Image.new("RGB", (2000, 2000)).resize((1000, 1000))
"""
    await pool.run(exec, job, {})
    # The job's and the one that watches the parent, however many cores there are.
    if sys.platform == "linux":
        assert psutil.Process(await pool.run(os.getpid)).num_threads() == 2


async def test_an_idle_worker_exits_but_a_busy_one_stays(pool, monkeypatch):
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.1)
    worker = await pool.run(os.getpid)
    await pool.run(time.sleep, 0.2)
    async with asyncio.timeout(10):
        while psutil.pid_exists(worker):
            await asyncio.sleep(0.02)
    assert await pool.run(os.getpid) != worker


@posix_only
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGINT"])
def test_a_worker_ends_quietly_with_its_parent(ending):
    with subprocess.Popen(
        [sys.executable, "-c", HOST],
        cwd=Path(__file__).parents[3],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as host:
        assert int(host.stdout.readline()) != host.pid
        if ending == "SIGKILL":
            host.kill()
        else:
            os.killpg(host.pid, signal.SIGINT)  # as a terminal does on Ctrl-C
        # The worker holds both pipes too, so they close only once it has gone.
        assert host.communicate(timeout=30) == (b"", b"")


async def test_an_overrun_is_killed_even_under_a_simulated_discord():
    pool = WorkerPool(size=1, queue=0, seconds=0.3)
    bot = commands.Bot(commands.when_mentioned, intents=discord.Intents(guilds=True))
    bot.setup_hook = bot.tree.sync

    @bot.tree.command()
    async def think(interaction: discord.Interaction):
        await interaction.response.defer()
        with pytest.raises(WorkerDiedError):
            await pool.run(time.sleep, FOREVER)
        await interaction.edit_original_response(content="stopped")

    async with simcord.run(bot, settle_timeout=30) as env:
        guild = env.create_guild()
        ann = guild.add_member(env.create_user("ann"))
        reply = await ann.slash(guild.create_text_channel("games"), "think")
        assert reply.response.content == "stopped"
    assert not pool.full
    await pool.close()
