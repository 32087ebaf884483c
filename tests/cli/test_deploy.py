"""The systemd unit and Compose."""

import re
from pathlib import Path

import pytest

from rig.loopback import open_loopback
from rig.process import BotProcess, RigError, until

ROOT = Path(__file__).parents[2]


def test_a_killed_worker_does_not_stop_the_service():
    assert "OOMPolicy=continue" in (ROOT / "deploy/crazy8.service").read_text().splitlines()


@pytest.mark.parametrize("fault", [{"DISCORD_TOKEN": "reset"}, {"CRAZY8_SHARD_COUNT": "two"}])
async def test_composes_bot_names_a_bad_setting_once_and_waits_to_be_stopped(tmp_path, fault):
    (command,) = re.findall(r"command: \[(.*)\]", (ROOT / "compose.yaml").read_text())
    async with open_loopback() as discord:
        with BotProcess(discord, tmp_path, ["bot", *command.split(", ")], **fault) as bot:
            bot.launch()
            await until(lambda: "it waits" in bot.log or bot.status is not None, "the message")
            with pytest.raises(RigError):
                await until(lambda: bot.status is not None, "an exit that must not come", 1)
            bot.process.terminate()
            await bot.exited()
            assert next(iter(fault)) in bot.log
            assert "Traceback" not in bot.log
