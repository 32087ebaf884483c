import pytest

from tests.cogs import wire
from tests.cogs.deals import erase, seated
from tests.cogs.evening import NAMES, lobby, remove, table
from tests.cogs.reading import ruled, seats


async def test_a_lobby_is_public_and_says_its_rules(ann):
    post = await ann.slash("crazy8 table")
    assert not post.private
    assert seats(post, "Ann")
    assert ruled(post, target=0)
    assert post.buttons["Start"]["disabled"]
    assert (await wire.press(ann, post, post.id_of("Start"))).says("refusal-too-few")


async def test_a_hosts_last_choice_is_remembered(ann):
    post = await ann.slash("crazy8 table", rules="action", clock=60)
    await ann.choose(await ann.click(post, "Options"), "to-250")
    await ann.click(post, "Leave")
    assert (post.says("lobby-closed", reason="cancelled"), post.buttons) == (True, {})
    again = await ann.slash("crazy8 table", rules="plain")
    assert ruled(again, "plain", target=250, clock=60)


async def test_only_the_host_starts_and_the_next_person_takes_over(ann, bob):
    post = await lobby([ann], computers=1)
    assert (await bob.click(post, "Add computer")).says("refusal-not-joined")
    await bob.click(post, "Join")
    assert (await bob.click(post, "Start")).says("refusal-host-called")
    assert (await bob.choose(post, "mau-mau")).says("refusal-not-host")
    assert (await bob.click(post, "Options")).says("refusal-not-host")
    await ann.click(post, "Leave")
    assert post.says("lobby-seat", name="Bob", host=True)
    assert "My hand" in (await bob.click(post, "Start")).buttons


async def test_a_computer_is_added_once_by_a_double_tap_and_can_be_removed(scene, ann):
    post = await lobby([ann])
    add = post.id_of("Add computer")
    await wire.answers(scene, wire.click(ann, post, add), wire.click(ann, post, add))
    assert post.says("lobby", taken=2, most=8)
    assert (await ann.click(post, "Remove one")).says("lobby", taken=1, most=8)


async def test_simultaneous_joins_never_overfill_a_table(either):
    host, *others = (either.person(name) for name in NAMES)
    post = await lobby([host])
    join = post.id_of("Join")
    replies = await wire.answers(either, *(wire.click(who, post, join) for who in others))
    assert sum(reply.says("refusal-table-full") for reply in replies) == 2
    assert post.says("lobby", taken=8, most=8)


async def test_an_idle_lobby_lapses_and_frees_its_people(scene, ann, bob):
    post = await lobby([ann])
    await scene.env.advance_time(500)
    await bob.click(post, "Join")
    await scene.env.advance_time(500)
    assert "Join" in post.buttons
    await scene.env.advance_time(110)
    assert post.says("lobby-closed", reason="lapsed")
    assert (await bob.slash("crazy8 table")).says("lobby-seat", name="Bob", host=True)


async def test_tables_share_a_channel_but_not_a_person(scene, ann, bob):
    first, second = await lobby([ann]), await lobby([bob])
    assert (await ann.click(second, "Join")).says("refusal-at-another-table")
    await scene.person("Cat").click(first, "Join")
    assert (first.says("lobby", taken=2, most=8), second.says("lobby", taken=1, most=8)) == (
        True,
        True,
    )


async def test_the_command_brings_back_a_lobby_even_if_its_post_is_gone(scene, ann):
    post = await lobby([ann], computers=1)
    scene.env.backend.delete_message(scene.channel.id, post.id)
    await scene.restart()
    await ann.slash("crazy8 table", length="to-100")
    own, new = sorted(scene.messages(), key=lambda message: not message.private)
    assert ruled(new, target=100)
    await ann.click(new, "Start")
    assert own.cards


async def test_somebody_removed_from_a_lobby_stays_out(ann, bob):
    post = await lobby([ann, bob])
    assert (await bob.click(post, "Manage")).says("refusal-not-in-charge")
    await remove(ann, post, bob)
    assert "Bob" not in post.text
    assert (await bob.click(post, "Join")).says("refusal-removed")


async def test_erasing_gives_up_a_seat_in_a_lobby(ann, bob):
    post = await lobby([ann, bob])
    await erase(ann)
    assert seats(post, "Bob")


async def test_one_person_can_be_in_a_game_a_match_and_a_table(scene, ann, bob):
    await ann.slash("crazy8 start")
    await seated(ann, bob)
    await table(scene, [ann, bob])
    for command, kind in ("start", "solo"), ("challenge", "match"), ("table", "table"):
        assert (await ann.slash(f"crazy8 {command}")).says("brought-back", kind=kind)


@pytest.mark.parametrize("command", ["table", "challenge"])
async def test_a_post_that_discord_keeps_private_is_withdrawn(scene, ann, command):
    with wire.forced_private(scene):
        assert (await ann.slash(f"crazy8 {command}")).says("refusal-post-hidden")
    assert await scene.bot.store.watched() == []
    assert not (await ann.slash(f"crazy8 {command}")).private


async def test_a_computer_cannot_take_a_seat_that_a_person_just_took(ann, bob):
    post = await lobby([ann], computers=6)
    stale = post.id_of("Add computer")
    await bob.click(post, "Join")
    assert (await wire.press(ann, post, stale)).says("refusal-table-full")
    assert post.says("lobby", taken=8, most=8)


async def test_a_double_tap_on_start_deals_once_and_complains_of_nothing(scene, ann, bob):
    post = await lobby([ann, bob])
    start = post.id_of("Start")
    await ann.click(post, "Start")
    dealt = await scene.game((await ann.record()).table)
    assert (await wire.press(ann, post, start)).id == post.id
    assert await scene.game(dealt.id) == dealt


async def test_a_lobby_with_a_day_a_turn_waits_a_day(scene, ann):
    post = await lobby([ann], clock=86400)
    await scene.env.advance_time(86000)
    assert "Join" in post.buttons
    await scene.env.advance_time(500)
    assert post.says("lobby-closed", reason="lapsed")


async def test_a_deleted_lobby_is_not_posted_again_to_say_that_it_lapsed(scene, ann):
    post = await lobby([ann])
    await ann.slash("crazy8 table")
    scene.env.backend.delete_message(scene.channel.id, post.id)
    await scene.env.advance_time(610)
    assert [message.private for message in scene.messages()] == [True]
