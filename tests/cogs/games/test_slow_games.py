"""Games with a day a turn, or with no clock at all."""

import pytest

from rig.scene import stacked
from storage.records import DAY, NO_CLOCK, GameRecord, Lobby
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN, erase, pings, stored
from tests.cogs.evening import lobby, remove, table
from tests.cogs.games.test_table import ANN_WINS, tallies
from tests.cogs.reading import to_move
from tests.cogs.transport.test_user_install import group_dm


async def slow_match(host, guest):
    post = await host.slash("crazy8 challenge", player=guest.actor, clock=NO_CLOCK)
    await guest.click(post, "Accept")
    return post


@pytest.mark.parametrize("kind", ["table", "match"])
async def test_it_waits_plays_for_nobody_and_lapses_with_no_result(scene, ann, bob, kind):
    if kind == "table":
        post = (await table(scene, [ann, bob], clock=NO_CLOCK)).post
    else:
        post = await slow_match(ann, bob)
    before = await scene.game(post.game_id)
    await scene.restart(down_for=DAY)
    await scene.env.advance_time(28 * DAY)
    assert (await scene.game(before.id)).moves == before.moves
    assert "Claim win" not in post.buttons
    await scene.env.advance_time(2 * DAY)
    assert post.says("ended-early", counted=False)
    assert [(await each.record()).totals for each in (ann, bob)] == [{}, {}]


async def test_a_draw_that_is_no_choice_is_made_told_and_not_rated(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=NO_CLOCK)
    for label in "2♣", "3♣":
        await game.play(0, label)
    assert to_move(game.post, "Ann")
    assert game.boards[1].says("drawn-for-you", cards="KS TS")
    assert (game.boards[1].text.count("10♠"), "Ann played 3♣" in game.boards[1].text) == (1, True)
    assert "K♠" not in game.post.text + game.boards[2].text
    for label in "4♣", "5♣", "6♣":
        await game.play(0, label)
    assert game.post.says("stakes", stakes="no-clock")
    assert [(tally.wins, tally.rating) for tally in await tallies(game)] == [(1, None)] + [
        (0, None)
    ] * 2


@pytest.mark.parametrize(("clock", "moves"), [(DAY, "2C draw"), (NO_CLOCK, "2C draw"), (300, "2C")])
async def test_it_stops_at_a_card_that_fits_and_leaves_quick_games_alone(scene, clock, moves):
    game = await table(scene, 2, deal=stacked(*EASY_WIN[:3], "AC"), clock=clock)
    await game.play(0, "2♣")
    assert ((await game.record()).moves, to_move(game.post, "Bob")) == (moves, True)
    if clock != 300:
        assert not (await game.play(1, "A♣")).says("drawn-for-you")


async def test_the_pause_between_rounds_waits_too(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=NO_CLOCK, length="to-250")
    for label in "2♣", "3♣", "4♣", "5♣", "6♣":
        await game.play(0, label)
    await scene.env.advance_time(20 * DAY)
    assert game.post.says("next-deal-when-ready")
    assert game.post.says("no-clock-lapses")
    await remove(game.people[0], game.post, game.people[2])
    for person in game.people[:2]:
        await person.click(game.post, "Next round")
    assert (await game.record()).round == 2


async def test_a_slow_table_makes_way_for_a_quick_one_and_comes_back(either):
    ann, bob = either.person("Ann"), either.person("Bob")
    slow = await table(either, [ann, bob], clock=NO_CLOCK)
    assert (await ann.slash("crazy8 table")).says("brought-back-slow")
    quick = await table(either, [ann, bob], clock=60)
    quick.boards[1] = await bob.slash("crazy8 table")
    assert quick.boards[1].game_id == quick.id
    assert (await bob.click(await lobby([either.person("Cat")]), "Join")).says(
        "refusal-at-another-table"
    )
    await quick.play_round()
    assert (await bob.slash("crazy8 table")).game_id == slow.id


async def test_a_slow_match_makes_way_too_and_erasing_reaches_it(scene, ann, bob, data_dir):
    slow, cat = await slow_match(ann, bob), scene.person("Cat")
    assert (await ann.slash("crazy8 challenge", player=bob.actor)).says("brought-back-slow")
    await ann.click(await cat.slash("crazy8 challenge", player=ann.actor), "Accept")
    assert (await ann.record()).slow_games == (slow.game_id,)
    await erase(ann)
    await scene.bot.store.checkpoint()
    assert ann.id not in stored(data_dir)


async def test_nobody_has_more_than_six_slow_tables(scene, ann):
    for _ in range(6):
        await table(scene, [ann, scene.person("Bob")], clock=NO_CLOCK)
    assert (await ann.slash("crazy8 table", clock=60)).says("refusal-at-another-table")


async def test_a_family_plays_across_days_in_a_group_dm(scene, ann, bob):
    async def press(person, message, label, values=None):
        return await wire.press(person, message, message.id_of(label), values, **group_dm(ann))

    def latest_post():
        return [m for m in scene.messages() if not m.private and "Rules" in m.buttons][-1]

    (post,) = await wire.answers(scene, wire.command(ann, "table", **group_dm(ann)))
    table_id = post.game_id
    option = f"c8:option:{table_id}:clock-"
    refusal = await wire.press(ann, post, f"{option}{DAY}", **group_dm(ann))
    assert "server" not in refusal.text
    await wire.press(ann, post, f"{option}{NO_CLOCK}", **group_dm(ann))
    await scene.env.advance_time(23 * 3600)
    assert await scene.bot.store.get(Lobby, table_id)
    await press(bob, latest_post(), "Join")
    await press(ann, latest_post(), "Start")
    people = {person.id: person for person in (ann, bob)}
    for day in range(4):
        await (scene.restart(down_for=DAY) if day % 2 else scene.env.advance_time(DAY))
        record = await scene.bot.store.get(GameRecord, table_id)
        mover = people[record.seats[record.game.turn].player]
        board = await press(mover, latest_post(), "My hand")
        await scene.env.advance_time(3600)
        await press(mover, board, "Draw")
        now = await scene.game(table_id)
        assert now.turn_number > record.turn_number
        assert latest_post().says("draw-pile", count=len(now.game.deck))
        assert board.says("draw-pile", count=len(now.game.deck))


async def test_a_lobby_in_a_group_dm_neither_blocks_nor_takes_the_options_of_a_quick_table(
    scene, ann, bob
):
    (post,) = await wire.answers(scene, wire.command(ann, "table", **group_dm(ann)))
    await wire.press(bob, post, post.id_of("Join"), **group_dm(ann))
    scene.channel = scene.guild.create_text_channel("elsewhere")
    quick = await table(scene, [ann, bob], clock=60, rules="pesten")
    assert quick.id != post.game_id
    assert (await scene.bot.store.get(Lobby, post.game_id)).rules.rule_set.name == "plain"


async def test_those_whom_the_next_round_waits_for_are_pinged(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=NO_CLOCK, length="to-250")
    for label in "2♣", "3♣", "4♣", "5♣", "6♣", "Next round":
        await game.play(0, label)
    await scene.env.advance_time(DAY)
    assert [pings(scene, person) for person in game.people] == [0, 1, 1]


async def test_the_download_does_not_tell_what_was_drawn_for_somebody_else(scene):
    game = await table(scene, 2, deal=stacked(*EASY_WIN[:3], "AC"), clock=DAY)
    await game.play(0, "2♣")
    assert (await game.record()).exported_to(game.people[0].id)["seats"][1].drawn_for == 0


async def test_a_quick_challenge_leaves_a_slow_one_open(scene, ann, bob):
    slow = await ann.slash("crazy8 challenge", player=bob.actor, clock=NO_CLOCK)
    await ann.slash("crazy8 challenge", player=scene.person("Cat").actor)
    assert "My hand" in (await bob.click(slow, "Accept")).buttons
