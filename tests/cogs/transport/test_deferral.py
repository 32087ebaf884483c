"""An acknowledgement that is still on its way when its handler ends."""

import asyncio
from datetime import timedelta
from unittest.mock import Mock

import discord
import pytest


@pytest.mark.parametrize("stopping", [False, True])
async def test_it_is_given_up_only_at_a_stop(scene, stopping):
    runtime, sent, arrived = scene.bot._runtime, asyncio.Event(), []

    async def defer(**_):
        sent.set()
        await asyncio.sleep(0.01)
        arrived.append(True)

    async def answer_nothing(_):
        await sent.wait()
        if stopping:
            runtime.abandon()

    interaction = Mock(created_at=discord.utils.utcnow() - timedelta(seconds=2))
    interaction.user.id, interaction.response.defer = 1, defer
    await asyncio.wait([asyncio.create_task(runtime.answer(interaction, answer_nothing))])
    await asyncio.sleep(0.05)
    assert bool(arrived) != stopping
