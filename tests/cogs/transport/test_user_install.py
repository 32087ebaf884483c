"""Where the app is on somebody's account and the bot is not present.

The simulated Discord cannot make these contexts, so the payloads are altered to what Discord's
documentation of the interaction object describes.
"""

import discord
import pytest

from rig.scene import stacked
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN, EASY_WIN_MOVES
from tests.cogs.reading import drew, say

GUILD, PRIVATE_CHANNEL = 0, 2
USER_INSTALL = "1"


def foreign_server(owner, **allowed):
    permissions = discord.Permissions(
        **{"send_messages": True, "use_external_apps": True, **allowed}
    )
    return {
        "context": GUILD,
        "authorizing_integration_owners": {USER_INSTALL: owner.id},
        "guild_id": "4242424242424242",
        "member": lambda payload: {**payload["member"], "permissions": str(permissions.value)},
        "channel": lambda payload: {**payload["channel"], "guild_id": "4242424242424242"},
    }


def group_dm(owner):
    return {
        "context": PRIVATE_CHANNEL,
        "authorizing_integration_owners": {USER_INSTALL: owner.id},
        "user": lambda payload: payload["member"]["user"],
        "channel": lambda payload: {"id": payload["channel_id"], "type": 3, "name": "friends"},
        "guild_id": None,
        "member": None,
    }


async def run(person, name, where):
    (reply,) = await wire.answers(person.scene, wire.command(person, name, **where))
    return reply


def test_the_commands_are_offered_everywhere(scene):
    for name, kind in ("crazy8", 1), ("solve", 1), (say("command-solve-position"), 3):
        command = scene.env.backend.find_command(name, None, type=kind)
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


@pytest.mark.parametrize("context", [foreign_server, group_dm])
async def test_a_match_lives_on_interaction_tokens_alone(scene, ann, bob, context):
    async def press(person, message, label):
        return await wire.press(person, message, message.id_of(label), **context(ann))

    before = len(scene.env.http_requests)
    table = await run(ann, "challenge", context(ann))
    await press(bob, table, "Accept")
    first = (await scene.game((await ann.record()).match)).first
    mover = (ann, bob)[first]
    board = await press(mover, table, "My hand")
    await scene.env.advance_time(200)
    assert scene.messages()[-1].says("ping", call="turn")
    assert not scene.messages()[-1].private
    paths = {request.path.split("/")[1] for request in scene.env.http_requests[before:]}

    await scene.restart()
    before = len(scene.env.http_requests)
    await press(mover, board, "Draw")
    new_table = scene.messages()[-1]
    assert not new_table.private
    assert new_table.says("turn", move="draw", count=1, seen=False)
    paths |= {request.path.split("/")[1] for request in scene.env.http_requests[before:]}
    assert paths == {"interactions", "webhooks"}


@pytest.mark.parametrize("denied", ["use_external_apps", "send_messages"])
async def test_where_replies_are_forced_private_a_challenge_says_why(ann, data_dir, denied):
    where = foreign_server(ann, **{denied: False})
    assert (await run(ann, "challenge", where)).says("refusal-cannot-post")
    assert not list((data_dir / "challenges").iterdir())
    assert len((await run(ann, "start", where)).cards) == 7


async def test_without_a_server_the_leaderboard_is_ones_own_record(ann):
    board = await run(ann, "start", group_dm(ann))
    await wire.press(ann, board, f"c8:resign!:{(await ann.record()).solo}", **group_dm(ann))
    page = await run(ann, "leaderboard", group_dm(ann))
    assert page.says("own-record-instead")
    assert page.says("record-with-best", games=1)


@pytest.mark.parametrize("context", [foreign_server, group_dm])
async def test_a_table_lives_on_tokens_alone_and_is_not_offered_a_day(scene, ann, bob, context):
    async def press(person, message, label):
        return await wire.press(person, message, message.id_of(label), **context(ann))

    before = len(scene.env.http_requests)
    post = await run(ann, "table", context(ann))
    (rules,) = post.dropdowns
    assert "clock-86400" not in [option["value"] for option in rules["options"]]
    refusal = await wire.press(ann, post, rules["custom_id"], ["clock-86400"], **context(ann))
    assert refusal.says("refusal-no-day-clock")
    await press(bob, post, "Join")
    await press(ann, post, "Start")
    await scene.env.advance_time(301)
    assert post.says("turn")
    assert {r.path.split("/")[1] for r in scene.env.http_requests[before:]} == {
        "interactions",
        "webhooks",
    }


async def test_a_match_in_a_group_dm_claims_no_leaderboard(scene, ann, bob):
    post = await run(ann, "challenge", group_dm(ann))
    await wire.press(bob, post, post.id_of("Accept"), **group_dm(ann))
    game_id = (await ann.record()).match
    await scene.rewrite(game_id, first=0, cards=stacked(*EASY_WIN), moves=EASY_WIN_MOVES)
    await wire.press(ann, post, f"c8:card:{game_id}:12:TC", **group_dm(ann))
    assert post.says("stakes", stakes="rated", in_server=False)


async def test_the_shard_that_received_a_challenge_runs_its_clock(scene, ann):
    scene.bot.shard_count = 2  # by Discord's rule, this server belongs to the other one
    post = await run(
        ann, "challenge", {**foreign_server(ann), "guild_id": str(4242 << 23 | 1 << 22)}
    )
    await scene.env.advance_time(610)
    assert post.says("challenge-closed", reason="lapsed")


async def test_a_click_on_a_replaced_post_leaves_the_new_one_live(scene, ann, bob):
    async def press(person, message, label):
        return await wire.press(person, message, message.id_of(label), **group_dm(ann))

    old = await run(ann, "challenge", group_dm(ann))
    await press(bob, old, "Accept")
    await scene.rewrite((await ann.record()).match, first=0, cards=stacked(*EASY_WIN))
    board = await press(ann, old, "My hand")
    await scene.restart()
    new = await press(ann, board, "2♣")
    await scene.env.advance_time(280)
    await press(bob, await press(bob, old, "My hand"), "Draw")
    assert (old.says("post-moved"), old.buttons) == (True, {})
    assert drew(new, "Bob")


async def test_a_ping_that_only_the_opponent_would_see_goes_by_the_players_own_token(
    scene, ann, bob
):
    post = await run(ann, "challenge", group_dm(ann))
    await wire.press(bob, post, post.id_of("Accept"), **group_dm(ann))
    await scene.rewrite((await ann.record()).match, first=0)
    for who in ann, bob:
        await scene.env.advance_time(1)
        await wire.press(who, post, post.id_of("My hand"), **group_dm(ann))
    with wire.forced_private(scene):
        await scene.env.advance_time(100)
    (ping,) = (message for message in scene.messages() if message.says("ping", call="turn"))
    assert scene.env.backend.get_message(scene.channel.id, ping.id).visible_to(ann.actor.id)
