"""Interactions that no simulated client would send: at once, stale, forged, or from elsewhere."""

from contextlib import contextmanager
from unittest.mock import patch

from simcord import InteractionResult, interactions
from simcord.backend import serializers
from simcord.http.client import FakeWebhookAdapter

from rig.scene import answer

_COMMAND, _CLICK = 2, 3


def click(person, message, custom_id, values=None, **changes):
    """Dispatch a click without waiting for it. `changes` alter the payload; None removes a key."""
    backend = person.scene.env.backend
    data = {"custom_id": custom_id, "component_type": 2 if values is None else 3}
    if values is not None:
        data["values"] = values
    stored = backend.get_message(message.sent.channel_id, message.id)
    changes["message"] = serializers.message_payload(backend, stored)
    return _dispatch(person, _CLICK, data, changes, message.id)


def command(person, name, **changes):
    root = person.scene.env.backend.find_command("crazy8", None, type=1)
    options = [{"name": name, "type": 1, "options": []}]
    data = {"id": root["id"], "name": "crazy8", "type": 1, "options": options}
    return _dispatch(person, _COMMAND, data, changes, None)


async def answers(scene, *results):
    await scene.env.settle()
    return [answer(result) for result in results]


async def press(person, message, custom_id, values=None, **changes):
    (reply,) = await answers(person.scene, click(person, message, custom_id, values, **changes))
    return reply


@contextmanager
def forced_private(scene):
    """Discord makes every new message ephemeral, as slow mode or AutoMod can."""
    request = FakeWebhookAdapter.request

    def private(adapter, route, *args, payload=None, **options):
        if route.method == "POST" and payload and payload.get("type", 4) == 4:
            body = payload.get("data", payload)
            body["flags"] = body.get("flags", 0) | 64
        return request(adapter, route, *args, payload=payload, **options)

    with patch.object(FakeWebhookAdapter, "request", private):
        yield


def _dispatch(person, kind, data, changes, source):
    scene = person.scene
    record, payload = interactions.base_payload(
        scene.env.backend,
        type=kind,
        channel_id=scene.channel.id,
        guild_id=scene.guild.id,
        user_id=person.actor.id,
        data=data,
    )
    record.source_message_id = source
    for key, change in changes.items():
        payload[key] = change(payload) if callable(change) else change
    scene.env.backend.emit(
        "INTERACTION_CREATE", {k: v for k, v in payload.items() if v is not None}
    )
    return InteractionResult(scene.env, record)
