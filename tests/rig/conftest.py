"""Tests against a real bot process. They wait on conditions, since the machine may be busy."""

import pytest

from rig.loopback import open_loopback
from rig.people import Person, answer
from rig.process import BotProcess


@pytest.fixture
async def discord():
    async with open_loopback(deadline=30) as opened:
        yield opened


@pytest.fixture
def channel(discord):
    return discord.new_server()


@pytest.fixture
def idle_bot(discord, channel, tmp_path):
    """Not yet launched."""
    with BotProcess(discord, tmp_path) as process:
        yield process


@pytest.fixture
async def bot(idle_bot):
    await idle_bot.start()
    return idle_bot


@pytest.fixture
def ann(discord, channel):
    return Person(discord, channel)


@pytest.fixture
async def board(bot, ann):
    return await answer(await ann.slash("crazy8 start"))
