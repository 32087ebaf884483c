import pytest

from rig.scene import answer
from tests.cogs import wire
from tests.cogs.deals import beat, pings, seated
from tests.cogs.reading import category, to_move


async def test_a_challenge_is_public_and_pings_only_the_one_challenged(scene, ann, bob):
    post = await ann.slash("crazy8 challenge", player=bob.actor)
    assert not post.private
    assert list(post.buttons) == ["Accept", "Decline", "Cancel"]
    assert pings(scene, bob) == 1
    again = await ann.slash("crazy8 challenge", player=bob.actor)
    assert "Accept" in again.buttons
    assert post.says("challenge-closed", reason="replaced")
    assert pings(scene, bob) == 1


async def test_oneself_and_bots_cannot_be_challenged(scene, ann):
    robot = scene.guild.add_member(scene.env.create_user("Robot", bot=True))
    for target, reason in (ann.actor, "refusal-challenged-self"), (robot, "refusal-challenged-bot"):
        refusal = await ann.slash("crazy8 challenge", player=target)
        assert refusal.private
        assert refusal.says(reason)


async def test_a_dm_with_the_bot_has_nobody_to_challenge(ann):
    assert answer(await ann.actor.user.slash("crazy8 challenge")).says("refusal-nobody-here")


@pytest.mark.parametrize(
    ("who", "label", "reason"),
    [
        ("Ann", "Accept", "refusal-own-challenge"),
        ("Ann", "Decline", "refusal-not-invited"),
        ("Bob", "Cancel", "refusal-not-challenger"),
        ("Cat", "Accept", "refusal-not-invited"),
        ("Cat", "Decline", "refusal-not-invited"),
        ("Cat", "Cancel", "refusal-not-challenger"),
    ],
)
async def test_each_button_has_its_owner(scene, ann, bob, who, label, reason):
    post = await ann.slash("crazy8 challenge", player=bob.actor)
    refusal = await {"Ann": ann, "Bob": bob, "Cat": scene.person("Cat")}[who].click(post, label)
    assert refusal.private
    assert refusal.says(reason)
    assert "My hand" in (await bob.click(post, "Accept")).buttons


@pytest.mark.parametrize(("label", "reason"), [("Decline", "declined"), ("Cancel", "cancelled")])
async def test_a_withdrawn_challenge_cannot_be_accepted(ann, bob, label, reason):
    post = await ann.slash("crazy8 challenge", player=bob.actor)
    accept = post.id_of("Accept")
    await (bob if label == "Decline" else ann).click(post, label)
    assert post.says("challenge-closed", reason=reason)
    assert (await wire.press(bob, post, accept)).says("refusal-challenge-gone")
    assert (await ann.record()).match is None


async def test_a_challenge_lapses_after_ten_minutes(scene, ann, data_dir):
    post = await ann.slash("crazy8 challenge")
    await scene.env.advance_time(590)
    assert "Accept" in post.buttons
    await scene.env.advance_time(20)
    assert post.says("challenge-closed", reason="lapsed")
    assert not post.buttons
    assert not list((data_dir / "challenges").iterdir())


async def test_a_challenge_that_was_never_posted_does_not_block_the_next(scene, ann, bob):
    scene.env.inject_error("POST", "/interactions/*/callback", status=500, code=0)
    assert (await ann.slash("crazy8 challenge", player=bob.actor)).says("refusal-reply-lost")
    assert "Accept" in (await ann.slash("crazy8 challenge", player=bob.actor)).buttons


async def test_a_challenge_survives_a_restart(scene, ann, bob):
    post = await ann.slash("crazy8 challenge")
    await scene.restart(down_for=60)
    assert (await bob.click(post, "Accept")).says("versus", one="Ann", other="Bob")


async def test_a_new_challenge_replaces_the_open_one(ann, bob):
    first = await ann.slash("crazy8 challenge")
    await ann.slash("crazy8 challenge", player=bob.actor)
    assert first.says("challenge-closed", reason="replaced")
    assert not first.buttons


async def test_of_two_accepting_at_once_one_plays_and_the_other_is_told(scene, ann, bob):
    post, cat = await ann.slash("crazy8 challenge"), scene.person("Cat")
    accept = post.id_of("Accept")
    replies = await wire.answers(
        scene, wire.click(bob, post, accept), wire.click(cat, post, accept)
    )
    (late,) = (reply for reply in replies if reply.private)
    assert late.says("refusal-already-accepted")
    assert "My hand" in post.buttons


async def test_a_player_has_one_match_at_a_time(scene, ann, bob):
    cat = scene.person("Cat")
    posts = [await who.slash("crazy8 challenge") for who in (ann, cat)]
    replies = await wire.answers(scene, *(wire.click(bob, p, p.id_of("Accept")) for p in posts))
    assert sum(reply.says("refusal-already-in-match") for reply in replies) == 1
    assert (await bob.slash("crazy8 challenge")).says("brought-back", kind="match")
    busy = await scene.person("Dev").slash("crazy8 challenge", player=bob.actor)
    assert busy.says("refusal-opponent-busy")


async def test_a_match_does_not_block_a_solo_game(ann, bob):
    await seated(ann, bob)
    assert (await ann.slash("crazy8 start")).says("versus", other=category("classic"))


async def test_the_first_move_is_by_lot(scene):
    firsts = set()
    for number in range(8):
        host, guest = scene.person(f"H{number}"), scene.person(f"G{number}")
        await guest.click(await host.slash("crazy8 challenge"), "Accept")
        firsts.add((await scene.game((await host.record()).match)).first)
    assert firsts == {0, 1}


@pytest.mark.parametrize("asker", [0, 1])
@pytest.mark.parametrize("answer_with", ["Accept", "Rematch"])
async def test_the_other_player_starts_the_rematch(ann, bob, asker, answer_with):
    table = await beat(ann, bob)
    asking, answering = (ann, bob) if asker == 0 else (bob, ann)
    post = await asking.click(table, "Rematch")
    assert post.says("challenge-post", rematch=True)
    await answering.click(post if answer_with == "Accept" else table, answer_with)
    assert to_move(post, "Bob")


async def test_two_rematch_taps_at_once_start_one_match(scene, ann, bob):
    table = await beat(ann, bob)
    rematch = table.id_of("Rematch")
    await wire.answers(scene, wire.click(ann, table, rematch), wire.click(bob, table, rematch))
    assert (await ann.record()).match == (await bob.record()).match is not None
    assert not [message for message in scene.messages() if "Accept" in message.buttons]
    assert (
        len([message for message in scene.messages() if message.says("whose-turn", you=False)]) == 1
    )


async def test_rematch_never_accepts_an_unrelated_challenge(ann, bob):
    table = await beat(ann, bob)
    unrelated = await ann.slash("crazy8 challenge", player=bob.actor)
    assert (await bob.click(table, "Rematch")).says("challenge-post", rematch=True)
    assert "Accept" in unrelated.buttons
    assert (await bob.record()).match is None


async def test_a_challenge_whose_post_is_gone_is_posted_afresh(scene, ann, bob):
    post = await ann.slash("crazy8 challenge", player=bob.actor)
    scene.env.backend.delete_message(scene.channel.id, post.id)
    again = await ann.slash("crazy8 challenge", player=bob.actor)
    assert [message.id for message in scene.messages()] == [again.id]
    assert "My hand" in (await bob.click(again, "Accept")).buttons


async def test_somebody_who_declined_is_left_in_peace_for_a_while(scene, ann, bob):
    await bob.click(await ann.slash("crazy8 challenge", player=bob.actor), "Decline")
    await ann.slash("crazy8 challenge", player=bob.actor)
    assert pings(scene, bob) == 1
    await scene.person("Cat").slash("crazy8 challenge", player=bob.actor)
    await scene.env.advance_time(3700)
    await ann.slash("crazy8 challenge", player=bob.actor)
    assert pings(scene, bob) == 3


async def test_the_challenger_is_pinged_when_it_is_accepted_until_they_look(scene, ann, bob):
    table = await bob.click(await ann.slash("crazy8 challenge"), "Accept")
    ping = scene.messages()[-1]
    assert (pings(scene, ann), pings(scene, bob)) == (1, 0)
    assert ping.says("ping", call="accepted", name="Bob")
    assert len((await ann.click(ping, "My hand")).cards) == 7
    assert [message.id for message in scene.messages() if not message.private] == [table.id]


async def test_a_challenger_who_has_since_begun_a_match_gets_no_second_one(scene, ann, bob):
    waiting = await ann.slash("crazy8 challenge")
    await ann.click(await bob.slash("crazy8 challenge"), "Accept")
    assert (await scene.person("Cat").click(waiting, "Accept")).says("refusal-opponent-busy")
    assert (await ann.record()).match == (await bob.record()).match


async def test_a_rematch_waits_for_the_end(ann, bob):
    table, game_id, _, _ = await seated(ann, bob)
    assert (await wire.press(ann, table, f"c8:rematch:{game_id}")).says("refusal-not-over")
