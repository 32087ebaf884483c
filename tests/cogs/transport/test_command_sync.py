"""Registering the commands, with the habits of Discord's that the simulated one lacks."""

from types import SimpleNamespace

import discord
import pytest

from cogs.transport.command_sync import sync_if_changed

LAUNCH = {"id": "7", "type": 4, "name": "launch", "description": "Start", "handler": 2}


class Registry:
    def __init__(self):
        self.commands, self.syncs = [], 0

    async def request(self, route, json=(), **_):
        if route.method == "PUT":
            if LAUNCH in self.commands and LAUNCH not in json:
                raise refusal(50240)
            self.commands, self.syncs = as_stored(json), self.syncs + 1
            return []
        return self.commands


def refusal(code):
    return discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": code})


def as_stored(part):
    """Without the translations that equal their default."""
    if isinstance(part, list):
        return list(map(as_stored, part))
    if not isinstance(part, dict):
        return part
    stored = {key: as_stored(value) for key, value in part.items()}
    for key in "name", "description":
        if translated := part.get(f"{key}_localizations"):
            stored[f"{key}_localizations"] = {k: v for k, v in translated.items() if v != part[key]}
    return stored


@pytest.fixture
def registry(scene, monkeypatch):
    made = Registry()
    monkeypatch.setattr(scene.bot.http, "request", made.request)
    return made


async def start(scene):
    await sync_if_changed(scene.bot, scene.bot.tree)


async def test_only_a_translation_that_really_differs_registers_them_again(scene, registry):
    await start(scene)
    await start(scene)
    assert registry.syncs == 1
    registry.commands[0]["description_localizations"]["de"] = "Wie es früher hieß"
    await start(scene)
    assert registry.syncs == 2


async def test_the_command_that_activities_add_is_left_alone(scene, registry):
    registry.commands = [LAUNCH]
    await start(scene)
    await start(scene)
    assert {"launch", "crazy8", "solve"} <= {command["name"] for command in registry.commands}
    assert registry.syncs == 1


async def test_commands_that_discord_refuses_are_told_from_an_outage(scene):
    scene.env.backend.commands[None].clear()
    scene.env.inject_error("PUT", "/applications/*/commands", status=400, code=50035)
    with pytest.raises(discord.app_commands.CommandSyncFailure):
        await start(scene)
