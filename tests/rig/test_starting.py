"""`crazy8 run`, from the command to the login, and what it logs."""

import asyncio

import pytest

from rig.people import answer
from rig.process import BotProcess, until


@pytest.mark.parametrize("refused_by", ["the API", "the gateway"])
async def test_a_refused_token_is_named_with_its_cure(discord, idle_bot, refused_by):
    token = discord.token
    (discord if refused_by == "the API" else discord.gateway).token = "has been reset"
    idle_bot.launch()

    assert await idle_bot.exited() == 78
    assert "DISCORD_TOKEN" in idle_bot.log
    assert "Reset Token" in idle_bot.log
    assert "Traceback" not in idle_bot.log
    assert token not in idle_bot.log


async def test_the_log_has_the_invite_and_the_moves_but_no_secrets(discord, bot, ann, board):
    (draw,) = board.enabled("move")
    await answer(await ann.click(board, draw))
    await answer(await ann.slash("solve", position="5C / 2S zebracrossing / 3C"))
    discord.failures.extend([429] * 5)
    await answer(await ann.click(board, draw))
    await ann.click(board, draw, expired=True)
    await until(lambda: "10062" in bot.log and "Invite" in bot.log, "the log")

    log = bot.log
    assert f"https://discord.com/oauth2/authorize?client_id={discord.backend.application_id}" in log
    assert f"game {draw.arguments[0]} move 1: draw" in log
    tokens = [discord.token, *discord.backend.interaction_tokens]
    assert [secret for secret in [*tokens, "zebracrossing", "Top card"] if secret in log] == []


async def test_a_second_process_is_refused_before_it_logs_in(discord, bot, ann, tmp_path):
    with BotProcess(discord, tmp_path / "second", CRAZY8_DATA_DIR=str(bot.data_dir)) as second:
        second.launch()
        assert await second.exited() == 1
        assert f"already using {bot.data_dir}" in second.log
        assert "Traceback" not in second.log

    assert discord.gateway.logins == 1
    assert (await answer(await ann.slash("crazy8 start"))).enabled("move")


async def test_commands_are_synced_only_when_they_differ(discord, bot):
    assert discord.syncs == 1
    await bot.start()
    assert discord.syncs == 1

    discord.backend.commands[None]["solve", 1]["description"] = "As an older release put it"
    await bot.start()
    assert discord.syncs == 2


async def test_with_few_logins_left_it_waits_and_can_still_be_stopped(discord, idle_bot):
    discord.logins_left = 5
    idle_bot.launch()
    await until(lambda: "Waiting 86400 s" in idle_bot.log, "the warning")
    await asyncio.sleep(0.5)  # time for a login that must not come
    idle_bot.process.terminate()

    assert await idle_bot.exited() == 0
    assert discord.gateway.logins == 0
    assert "Traceback" not in idle_bot.log


async def test_it_logs_in_once_the_wait_is_over(discord, idle_bot):
    discord.logins_left, discord.logins_reset_in = 5, 0.6
    await idle_bot.start()

    assert "Only 5 of today's logins are left" in idle_bot.log
    assert discord.gateway.logins == 1
