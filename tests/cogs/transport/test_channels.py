"""What real Discord does and the simulated one does not: phones, threads and lost channels."""

import discord
import pytest
from msgspec.structs import replace

from rig.scene import answer
from storage.records import Lobby
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN_MOVES, pings, seated
from tests.cogs.evening import lobby, table
from tests.cogs.games.test_table import ANN_WINS

ARCHIVED = {"status": 400, "code": 50083}


def public(scene):
    return [message for message in scene.messages() if not message.private]


def bodies(scene):
    sent = (request.json or {} for request in scene.env.http_requests)
    found = (body.get("data") or body for body in sent if isinstance(body, dict))
    return [body for body in found if "components" in body and "title" not in body]


async def test_whatever_notifies_has_text_and_nothing_else_may_notify(scene, ann, bob):
    post, _, anns, bobs = await seated(ann, bob)
    await scene.env.advance_time(20 * 60)  # so that the bot itself must edit the post
    await ann.click(anns, "2♣")
    await bob.click(bobs, "Refresh")
    await ann.click(await lobby([bob, ann]), "Start")
    assert all(body["allowed_mentions"]["parse"] == [] for body in bodies(scene))
    notifying = [body for body in bodies(scene) if body["allowed_mentions"].get("users")]
    assert len(notifying) == 4  # the challenge, its acceptance, a turn and a host's call
    for body in notifying:
        assert f"<@{body['allowed_mentions']['users'][0]}>" in body["content"]
    assert not post.sent.content


async def test_no_two_forms_share_an_id_and_an_old_id_still_works(scene, ann):
    forms = [await ann.actor.slash(scene.channel, "solve") for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    forms[1].modal["custom_id"] = "c8:form:0"
    for form in forms:
        reply = await ann.actor.submit_modal(form, {"current": "5c", "first": "5s", "second": "3c"})
        assert answer(reply).says("solve-truth", wins=True)


async def test_an_archived_thread_gets_the_end_and_keeps_no_ping(scene, ann, bob):
    old, _, anns, _ = await seated(ann, bob, moves=EASY_WIN_MOVES)
    await scene.env.advance_time(20 * 60)
    assert public(scene)[-1].says("ping", call="turn")
    for method in "PATCH", "DELETE":
        scene.env.inject_error(method, "/channels/*", **ARCHIVED)
    await ann.click(anns, "10♣")
    await scene.env.advance_time(3)
    assert [m.says("winner", name="Ann") for m in public(scene)] == [False, True]
    assert old.says("post-moved")


async def test_a_spent_token_gives_way_to_the_next_and_is_not_tried_again(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await scene.rewrite(game.id, post=replace((await game.record()).post, bot_present=False))
    await scene.env.advance_time(1)
    await game.play(0, "2♣")
    spent = list(scene.env.backend.interaction_tokens)[-1]
    scene.env.inject_error("POST", f"/webhooks/*/{spent}", status=400, code=40094, times=9)
    scene.env.backend.delete_message(scene.channel.id, game.post.id)
    await scene.env.advance_time(95)
    assert ["Manage" in message.buttons for message in public(scene)] == [True, False]
    posts = (request for request in scene.env.http_requests if request.method == "POST")
    assert sum(request.path.endswith(spent) for request in posts) == 1


@pytest.mark.parametrize(
    ("kind", "allowed", "present"),
    [
        ("voice", {"connect": True}, True),
        ("voice", {}, False),
        ("public_thread", {}, True),
        ("private_thread", {}, False),
        ("private_thread", {"manage_threads": True}, True),
    ],
)
async def test_the_bot_knows_where_it_cannot_post(scene, ann, kind, allowed, present):
    permissions = discord.Permissions(
        view_channel=True, send_messages=True, send_messages_in_threads=True, **allowed
    )
    thread = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": "2026-01-01"}
    channel = {
        "id": "4242",
        "type": discord.ChannelType[kind].value,
        "name": "aside",
        "position": 0,
        "bitrate": 8000,
        "user_limit": 0,
        "parent_id": str(scene.channel.id),
        "owner_id": ann.id,
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": thread,
    }
    sent = wire.command(ann, "table", channel=channel, app_permissions=str(permissions.value))
    await wire.answers(scene, sent)
    assert (
        await scene.bot.store.get(Lobby, (await ann.record()).table)
    ).post.bot_present == present


async def delete_the_channel(scene):
    scene.env.backend.delete_channel(scene.channel.id)
    await scene.env.settle()
    scene.channel = scene.guild.create_text_channel("elsewhere")


async def test_a_table_whose_channel_is_deleted_moves_and_forgives_the_missed_turns(either):
    game = await table(either, 3, deal=ANN_WINS, clock=60)
    ann, bob, _ = game.people
    await delete_the_channel(either)
    await either.env.advance_time(245)
    assert (await game.record()).seats[0].presence == "away"
    await bob.slash("crazy8 table")
    (post,) = public(either)
    record = await game.record()
    assert [(seat.presence, seat.missed) for seat in record.seats] == [("here", 0)] * 3
    await either.env.advance_time(31)
    assert public(either)[-1].says("ping", mention=f"<@{bob.id}>")
    assert (await ann.click(post, "My hand")).cards


async def test_a_match_whose_channel_is_deleted_is_not_won_on_time(scene, ann, bob):
    _, game_id, *_ = await seated(ann, bob)
    await delete_the_channel(scene)
    await scene.env.advance_time(3600)
    board, before = await bob.slash("crazy8 challenge"), pings(scene, ann)
    assert "Claim win" not in board.buttons
    await scene.env.advance_time(91)
    assert (pings(scene, ann), (await scene.game(game_id)).ending) == (before + 1, None)


@pytest.mark.parametrize("state", ["lobby", "table", "match"])
async def test_a_buried_post_is_brought_down_and_buys_no_time(scene, ann, bob, state):
    old = (await seated(ann, bob))[0] if state == "match" else await lobby([ann, bob])
    if state == "table":
        await ann.click(old, "Start")
    (before,) = await scene.bot.store.watched()
    await scene.env.advance_time(20)
    own = await bob.slash("crazy8 challenge" if state == "match" else "crazy8 table")
    new = await bob.click(own, "Move the table here")
    assert (old.says("post-moved"), old.buttons, new.private) == (True, {}, False)
    assert "Move the table here" not in own.buttons
    (after,) = await scene.bot.store.watched()
    assert (after.post.message, after.due) == (str(new.id), before.due)


async def test_a_game_is_never_moved_to_another_server(scene, ann, bob):
    _, game_id, *_ = await seated(ann, bob)
    await delete_the_channel(scene)
    await scene.rewrite(game_id, server=str(scene.env.create_guild("Other").id))
    await scene.restart()
    own = await ann.slash("crazy8 challenge")
    assert (await ann.click(own, "Move the table here")).says("refusal-other-server")
    assert public(scene) == []
