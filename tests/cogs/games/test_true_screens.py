"""What a screen says agrees with what happened, and tells nobody what they may not know."""

from unittest.mock import AsyncMock

import pytest
from msgspec.structs import replace

from cogs.ui.look import Reader, look_for
from cogs.ui.story import tell
from engine import rules
from engine.cards import Play, parse_card, parse_cards
from engine.rule_sets import RULE_SETS
from engine.turns import latest_turns
from storage.errors import StoreError
from storage.records import tag
from tests.cogs.deals import erase, resign, win
from tests.cogs.evening import lobby, table
from tests.cogs.games.test_rule_sets import PAIRS, with_switches
from tests.cogs.games.test_table import ANN_WINS, run_clubs
from tests.cogs.reading import marked, say


async def test_a_last_card_has_no_mark_of_an_action(scene):
    deal = "3C 4C 5C 6C 2C  JH QH KH AH JD  QD KD AD JS QS  9C  KS AS TS TD TH 7S 7D 7H"
    game = await table(scene, 3, deal=deal, rules="action")
    assert marked(game.boards[0], "➕") == ["2♣"]
    for label in "3♣", "4♣", "5♣", "6♣":
        for seat, move in enumerate([label, "Draw", "Draw"]):
            await game.play(seat, move)
    assert (game.boards[0].cards, marked(game.boards[0], "➕")) == (["2♣"], [])


async def test_rules_tell_of_going_out_of_runs_and_of_number_cards(ann, bob):
    await with_switches(ann, "runs", rules="countdown")
    page = await ann.click(await lobby([ann]), "Rules")
    assert page.says("rules-actions-in-a-run")
    assert "names no suit" in (await ann.click(page, "Next")).text
    page = await bob.click(await lobby([bob], length="to-100"), "Rules")
    assert "the rest their number" in page.text
    assert not page.says("rules-going-out")


async def test_a_result_is_only_partly_rated_when_the_daily_limit_dropped_a_pair(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    ann, bob, _ = game.people
    used = {"rated_on": scene.env.now().date(), "rated_games": {f"table:{tag(ann.id, bob.id)}": 3}}
    await scene.bot.store.commit([replace(await ann.record(), **used)])
    await run_clubs(game)
    assert not game.post.says("stakes", stakes="rated")
    assert game.post.says("stakes", stakes="partly-rated")


async def test_remove_and_reset_say_that_titles_go_too(scene, ann):
    await win(ann)
    boss = scene.person("Boss", manager=True)
    for ask, what in (boss.choose, ann.id), (boss.click, "Reset leaderboard"):
        panel = await boss.click(await boss.slash("crazy8 leaderboard"), "Manage")
        assert "title" in (await ask(panel, what)).text


async def test_a_hinted_loss_does_not_say_that_it_is_not_ranked(ann):
    board = await ann.start_from(hinted=True)
    assert board.says("hinted")
    assert not (await resign(ann, board)).says("hinted")


async def test_the_newest_message_after_a_second_try_says_erased(scene, ann, monkeypatch):
    await win(ann)
    page = await ann.slash("crazy8 mydata")
    with monkeypatch.context() as patch:
        patch.setattr(scene.bot.store, "commit", AsyncMock(side_effect=StoreError("no space")))
        await ann.fill_in(page, "Erase", word="erase")
    await ann.fill_in(page, "Erase", word="erase")
    assert scene.messages()[-1].says("erased", left=0)


async def test_erasing_promises_nothing_about_the_hosts_backups(ann):
    await win(ann)
    assert "backups" in (await erase(ann)).text


async def test_the_others_cannot_tell_that_a_run_could_have_gone_on(scene, ann, bob):
    await with_switches(ann, "runs")
    game = await table(scene, [ann, bob], deal=PAIRS)
    shown = [game.post, game.boards[1]]
    before = [message.sent.components for message in shown]
    assert "Done" in (await game.play(0, "5♣")).buttons
    await bob.click(game.boards[1], "Refresh")
    assert [message.sent.components for message in shown] == before
    await game.play(0, "Done")
    assert game.boards[1].id_of("Draw").split(":")[3] == "1"  # as after a card with no partner


def test_a_penaltys_reshuffle_is_told_after_the_play_that_caused_it():
    under = rules.Rules(2, RULE_SETS["mau-mau"])
    game = rules.begin(rules.Deal(under.rule_set.deck, "salt"), under)
    hands = parse_cards("9C TC"), parse_cards("9H TH")
    game = replace(game, hands=hands, deck=(), pile=parse_cards("AS KS QS QC"))
    game = rules.apply(replace(game, suit=game.pile[-1].suit), Play(parse_card("9C")))
    story = tell(next(latest_turns(game.history)), ["Ann", "Bob"], 1, look_for(Reader("en"), None))
    assert story.index("played") < story.index("shuffled") < story.index("took")


async def test_a_latecomer_at_a_points_table_is_told_of_join(scene):
    game = await table(scene, 2, computers=1, length="to-250")
    assert "Join" in (await scene.person("Zoe").click(game.post, "My hand")).text


@pytest.mark.parametrize("plays", [True, False])
async def test_whoever_closes_a_table_is_offered_only_a_rematch_that_works(scene, plays):
    game = await table(scene, 3)
    closer = game.people[0] if plays else scene.person("Boss", manager=True)
    panel = await closer.click(game.post, "Manage")
    result = await closer.click(await closer.click(panel, "Close table"), say("close-it"))
    assert ("Rematch" in result.buttons) == plays
    if plays:
        assert "Start" in (await closer.click(result, "Rematch")).buttons


async def test_only_the_host_adds_and_removes_computers(ann, bob):
    post = await lobby([ann, bob], computers=1)
    for label in "Add computer", "Remove one":
        assert (await bob.click(post, label)).says("refusal-not-host")
    assert post.says("lobby", taken=3)
