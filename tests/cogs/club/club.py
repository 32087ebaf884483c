"""A server with a manager, and short cuts through its days."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord

from storage.records import Schedule

DAY = 86400
CHICAGO = ZoneInfo("America/Chicago")


async def wait_until(scene, local):
    """`local` is a date and a time in Chicago."""
    moment = datetime.fromisoformat(local).replace(tzinfo=CHICAGO)
    assert moment >= scene.env.now()
    if scene.bot.store.shared and moment - scene.env.now() > timedelta(hours=1):
        # Or the bot would ask PostgreSQL for news thousands of times.
        await scene.restart(down_for=(moment - scene.env.now()).total_seconds() - 300)
    await scene.env.advance_time((moment - scene.env.now()).total_seconds())


async def panel_of(boss):
    return await boss.slash("crazy8 server", time_zone="Chicago")


async def turn_on(boss):
    panel = await boss.click(await panel_of(boss), "Post here daily")
    await boss.scene.env.advance_time(1)
    return panel


async def set_weekly(boss, time="8pm", day="4", label="Set it up", **more):
    fields = {"day": day, "minutes": "15", "rules": "plain"} | more
    chosen = {name: [value] for name, value in fields.items()}
    return await boss.fill_in(await panel_of(boss), label, **chosen, time=time)


async def schedule(scene):
    return await scene.bot.store.get(Schedule, str(scene.guild.id))


def public(scene):
    return [message for message in scene.messages() if not message.private]


def daily_posts(scene):
    return [each for each in public(scene) if list(each.buttons) == ["Today's puzzle", "Play now"]]


def sent_at(message):
    return discord.utils.snowflake_time(message.id).astimezone(CHICAGO)
