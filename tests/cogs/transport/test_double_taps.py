"""A tap that comes just after the same person's last was meant for the old screen."""

import pytest
from simcord.backend import serializers

from rig.scene import hoard
from tests.cogs import wire
from tests.cogs.deals import win
from tests.cogs.evening import lobby, table
from tests.cogs.games.test_game import DEAL, moves
from tests.cogs.games.test_rule_sets import MAU_MAU
from tests.cogs.games.test_table import ANN_WINS, run_clubs


async def tap_after(seconds, person, message, label):
    """Whether the tap changed the message. It is acknowledged either way."""
    await person.scene.env.advance_time(seconds)
    before = message.sent.components
    result = wire.click(person, message, message.id_of(label))
    await person.scene.env.settle()
    assert result.acknowledged
    return message.sent.components != before


@pytest.mark.parametrize(("seconds", "acts"), [(0.05, 0), (0.3, 0), (0.49, 0), (0.51, 1), (0, 1)])
async def test_only_a_tap_within_half_a_second_does_nothing(ann, seconds, acts):
    board = await ann.click(await ann.start_with(*DEAL, deck="4D 5D 6D"), "Draw")
    assert await tap_after(seconds, ann, board, "Draw") == acts
    assert (await moves(ann)).count("draw") == 1 + acts


async def test_a_second_tap_after_a_card_or_a_suit_plays_no_card(ann):
    board = await ann.click(await ann.start_with(*DEAL), "9♣")
    assert not await tap_after(0.3, ann, board, "J♣")
    assert await tap_after(0.3, ann, board, "8♥")  # the tap that was ignored started no new wait
    await ann.choose(board, "spades")
    assert not await tap_after(0.3, ann, board, "3♠")


async def test_a_second_tap_passes_once(ann):
    board = await ann.click(await ann.start_from(**hoard(50)), "Pass")
    assert not await tap_after(0.3, ann, board, board.playable[0])


async def test_a_second_tap_after_a_question_or_a_new_game_draws_nothing(scene, ann, bob):
    board = await ann.click(await win(ann), "Play again")
    assert not await tap_after(0.3, ann, board, "Draw")
    await scene.env.advance_time(1)
    await ann.click(board, "Resign")
    assert not await tap_after(0.3, ann, board, "Resign")
    new_message = await bob.click(await bob.slash("crazy8 help"), "Play now")
    assert not await tap_after(0.3, bob, new_message, "Draw")
    assert (await moves(ann), await moves(bob)) == ("", "")


async def test_a_second_tap_ends_no_streak_and_undoes_no_setting(ann):
    puzzle = await wire.press(ann, await ann.slash("crazy8 help"), "c8:puzzle")
    for label in puzzle.playable:
        assert not await tap_after(0.1, ann, puzzle, label)
    await ann.scene.env.advance_time(1)
    page = await ann.click(await ann.slash("crazy8 help"), "Turn words mode on")
    assert not await tap_after(0.3, ann, page, "Turn words mode off")
    assert (await ann.record()).words_mode


async def test_people_can_join_and_see_their_hands_while_the_post_keeps_changing(scene, ann, bob):
    post = await lobby([ann])
    for person in bob, scene.person("Cat"):
        assert await tap_after(0.1, person, post, "Join")
    assert await tap_after(1, ann, post, "Start")
    await scene.env.advance_time(0.1)
    assert (await bob.click(post, "My hand")).cards


async def test_it_does_not_depend_on_when_discord_says_that_the_message_changed(ann, monkeypatch):
    board = await ann.start_with(*DEAL, deck="4D 5D 6D")
    payload = serializers.message_payload
    monkeypatch.setattr(
        serializers,
        "message_payload",
        lambda *a, **k: payload(*a, **k) | {"edited_timestamp": None},
    )
    assert await tap_after(5, ann, board, "Draw")
    assert not await tap_after(0.2, ann, board, "Draw")


async def test_somebody_elses_press_swallows_none(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await run_clubs(game)
    await scene.env.advance_time(1)
    for person in game.people:
        assert await tap_after(0.1, person, game.post, "Next round")
    assert (await game.record()).round == 2


async def test_a_card_can_follow_last_card_at_once(scene):
    game = await table(scene, 2, deal=MAU_MAU, rules="mau-mau")
    await scene.rewrite(game.id, moves="8C 9C draw TC draw")
    ann, board = game.people[0], await game.people[0].click(game.post, "My hand")
    assert await tap_after(1, ann, board, "Last card!")
    assert await tap_after(0.4, ann, board, "7♣")
