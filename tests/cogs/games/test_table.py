"""Game night: from the deal to the final order."""

import json
import re

import pytest
from msgspec.structs import replace

from engine import rules
from engine.cards import DECK
from rig.scene import Excerpt, moves_of, plain
from tests.cogs import wire
from tests.cogs.deals import erase, pings, stored
from tests.cogs.evening import remove, table
from tests.cogs.reading import (
    COMPUTER,
    YOU,
    category,
    drew,
    marked,
    played,
    ruled,
    say,
    seats,
    to_move,
)

# Three hands of five, the face-up card and the top of the deck.
ACTIONS = "2C QH AC 9S 9D  2H QC AH 7S 7D  8D 3H 4H 5H 6H  5C  KS KD JS JD TS TD"
# Ann runs her clubs while the others draw cards that never fit.
ANN_WINS = "2C 3C 4C 5C 6C  JH QH KH AH JD  QD KD AD JS QS  9C  KS AS TS TD TH 7S 7D 7H"


async def run_clubs(game, last="6♣"):
    for label in "2♣", "3♣", "4♣", "5♣":
        for seat, move in enumerate([label, "Draw", "Draw"]):
            await game.play(seat, move)
    if last:
        await game.play(0, last)


async def give_points(game, *scores):
    seats = zip((await game.record()).seats, scores, strict=True)
    seats = tuple(replace(seat, score=score) for seat, score in seats)
    await game.people[0].scene.rewrite(game.id, seats=seats)


async def tallies(game):
    records = [await who.record() for who in game.people]
    return [record.totals.get("table") for record in records]


async def test_an_evening_to_100_stays_in_step_and_shows_no_hand(either):
    game = await table(either, 3, computers=1, length="to-100", rules="action")
    scores, firsts = [0] * 4, []
    while (record := await game.record()).ending is None:
        firsts.append(record.first)
        while (now := (await game.record()).game).winner is None:
            check_screens(game, now)
            await game.play_turn()
        scores[now.winner] += sum(map(rules.points, now.hands))
        assert [seat.score for seat in (await game.record()).seats] == scores
        if max(scores) < 100:
            for card in sum(now.hands, ()):
                assert f":c8_{card}_" in game.post.text
            await either.restart()
            for seat in range(3):
                await game.play(seat, "Next round")
    assert len(firsts) > 1
    assert firsts == [(firsts[0] + n) % 4 for n in range(len(firsts))]
    assert game.post.row("🥇 **").says("points", points=max(scores))
    assert [(t.wins, t.games) for t in await tallies(game)] == [
        (s == max(scores), 1) for s in scores[:3]
    ]
    page = await game.people[0].slash("crazy8 leaderboard", level="table")
    assert len(page.find("rating")) == len(re.findall(r"\b1\d{3}\?", page.text)) == 3
    assert f"**{category('table')}**" in (await game.people[0].slash("crazy8 stats")).text


def check_screens(game, now):
    known = {event.top for event in now.history} | set(now.pile)
    for seat, message in [(None, game.post), *enumerate(game.boards)]:
        words = set(
            re.findall(
                r"[^\W_]+[♣♦♥♠]?", plain(json.dumps(message.sent.components, ensure_ascii=False))
            )
        )
        hidden = set(DECK) - known - set(() if seat is None else now.hands[seat])
        assert not words & {name for card in hidden for name in (card.label, str(card))}
        assert message.says("top-card", card=now.pile[-1])
        if seat is not None:
            assert message.cards == [card.label for card in sorted(now.hands[seat])]


async def test_action_cards_are_told_and_a_debt_is_one_button(scene):
    game = await table(scene, 3, deal=ACTIONS, rules="action")
    await game.play(0, "2♣")
    assert game.boards[1].playable == ["2♥"]
    await game.play(1, "2♥")
    assert game.post.says("answer-the-debt", you=False, count=4)
    assert not game.boards[2].playable
    assert "Draw" in game.boards[0].buttons
    await game.play(2, "Draw 4")
    assert marked(game.boards[2], "🆕") == ["J♦", "K♦", "J♠", "K♠"]
    lines = game.boards[0].text[game.boards[0].find("turn")[0] :].splitlines()
    own, earlier, latest = map(Excerpt, lines[:3])
    assert played(own, YOU, "2C")
    assert played(earlier, "Bob", "2H")
    assert drew(latest, "Cat", 4)
    assert [line.startswith("-# ") for line in lines[1:3]] == [True, False]
    await game.play(0, "Q♥")
    assert played(game.boards[1], "Ann", "QH", effect="skip-you")
    for seat, label in (2, "3♥"), (0, "Draw"), (1, "A♥"):
        await game.play(seat, label)
    assert played(game.post, "Bob", "AH", effect="reverse")
    assert game.post.row("**Ann**").text.startswith("🔼")
    assert to_move(game.post, "Ann")


async def test_a_round_is_scored_and_dealt_once_however_often_it_is_tapped(either):
    game = await table(either, 3, deal=ANN_WINS, length="to-250")
    await run_clubs(game, last=None)
    assert f"⚠️ {say('cards-held', count=1)}" in game.post.row("**Ann**").text
    (ann, *_), last = game.people, game.boards[0].id_of("6♣")
    await wire.answers(either, *(wire.click(ann, game.boards[0], last) for _ in range(3)))
    assert game.post.says("round-won", name="Ann", you=False, round=1, points=144)
    ready = game.post.id_of("Next round")
    await wire.answers(either, *(wire.click(who, game.post, ready) for who in game.people * 2))
    record = await game.record()
    assert (record.round, record.seats[0].score) == (2, 144)
    assert not any(seat.ready for seat in record.seats)


async def test_the_next_round_comes_by_itself(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await run_clubs(game)
    assert (await game.play(0, "Next round")).says(
        "next-deal", any_ready=True, names=say("comma").join(["Bob", "Cat"])
    )
    await scene.env.advance_time(61)
    assert len(game.boards[2].cards) == 5


async def test_one_person_with_computers_is_a_table_but_is_not_ranked(scene):
    game = await table(scene, 1, computers=7, rules="action")
    await game.play_round()
    assert game.post.says("stakes", stakes="none")
    record = await game.people[0].record()
    assert (record.totals["table"].games, record.servers) == (1, {})


async def test_rematch_keeps_the_seats_and_the_rules(scene):
    game = await table(scene, 2, computers=1, rules="action", clock=60)
    await game.play_round()
    rematch = game.post.id_of("Rematch")
    await wire.answers(scene, *(wire.click(who, game.post, rematch) for who in game.people))
    (post,) = (m for m in scene.messages() if "Join" in m.buttons and not m.private)
    assert seats(post, "Ann", "Bob", COMPUTER)
    assert ruled(post, "action", clock=60)


async def test_brisk_players_get_no_ping_and_a_slow_one_gets_one_that_goes_away(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await scene.env.advance_time(25)
    await game.play(0, "2♣")
    await scene.env.advance_time(55)
    assert [pings(scene, who) for who in game.people] == [0, 1, 0]
    assert list(scene.messages()[-1].buttons) == ["My hand"]
    await game.play(1, "Draw")
    assert [message.id for message in scene.messages() if not message.private] == [game.post.id]


async def test_a_ping_goes_away_when_classic_has_played_the_turn(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await scene.env.advance_time(61)
    assert pings(scene, game.people[0]) == 1
    assert [message.id for message in scene.messages() if not message.private] == [game.post.id]


@pytest.mark.parametrize("restarts", [1, 2])
async def test_a_ping_outlasts_a_restart_and_still_goes_away(scene, restarts):
    game = await table(scene, 3, deal=ANN_WINS, clock=86400)
    await scene.env.advance_time(86400 - 3600)
    for _ in range(restarts):
        await scene.restart(down_for=60)
    assert scene.messages()[-1].says("ping", call="turn")
    await game.play(0, "2♣")
    assert [message.id for message in scene.messages() if not message.private] == [game.post.id]


async def test_classic_plays_for_a_slow_player_and_at_once_after_two_turns(either):
    game = await table(either, 3, deal=ANN_WINS, clock=60)
    for notice in "you-missed-a-turn", "you-are-away":
        await either.env.advance_time(61)
        assert game.boards[0].says(notice)
        await game.play(1, "Draw")
        await game.play(2, "Draw")
    assert played(game.post, "Ann", "4C")
    assert game.post.find("turn")[-1:] == game.post.find("turn", name="Ann", card="4C")
    assert game.post.row("**Ann**").says("cards-held", count=2)
    assert game.post.row("**Ann**").says("presence", presence="away")
    assert pings(either, game.people[0]) == 2
    await game.play(0, "Refresh")
    await game.play(1, "Draw")
    await game.play(2, "Draw")
    assert to_move(game.post, "Ann")
    assert not game.post.says("presence")


async def test_a_move_in_time_forgives_a_missed_turn(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    for label in None, "3♣", None:
        await (game.play(0, label) if label else scene.env.advance_time(61))
        await game.play(1, "Draw")
        await game.play(2, "Draw")
    assert to_move(game.post, "Ann")


@pytest.mark.parametrize("how", ["away", "left"])
async def test_nobody_wins_while_away_and_quitting_early_gives_nobody_a_gain(scene, how):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    if how == "left":
        assert (await game.leave(0)).says("no-longer-seated")
        assert (await game.people[0].slash("crazy8 table")).says("lobby-seat", host=True)
    for turn in range(4):
        if how == "away" and turn < 2:
            await scene.env.advance_time(61)
        await game.play(1, "Draw")
        await game.play(2, "Draw")
    ending = (await game.record()).ending
    assert [(p.place, p.rated_against) for p in ending.placings] == [
        (3, (1, 2)),
        (2, (2,)),
        (1, (1,)),
    ]
    assert game.post.says("no-win-while-away")
    assert [tally.wins for tally in await tallies(game)] == [0, 0, 1]


async def test_a_question_outlasts_other_peoples_moves(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await game.play(2, "Leave")
    await game.play(0, "2♣")
    assert game.boards[2].says("really-leave")
    await game.play(1, "Draw")
    assert "Draw" in game.boards[2].buttons


async def test_with_no_person_left_the_table_closes(scene):
    game = await table(scene, 3, deal=ANN_WINS, clock=60)
    await game.leave(1)
    await scene.env.advance_time(245)
    assert game.post.says("no-result", kind="table")
    stayed, left, _ = await tallies(game)
    assert (stayed, left.losses) == (None, 1)
    assert await scene.bot.store.watched() == []


async def test_a_manager_can_remove_a_player_and_close_the_table(scene):
    game, boss = await table(scene, 3, deal=ANN_WINS), scene.person("Boss", manager=True)
    await remove(boss, game.post, game.people[0])
    assert played(game.post, COMPUTER, "2C")
    assert game.boards[0].says("refusal-removed")
    assert (await game.people[2].click(game.post, "Manage")).says("refusal-not-in-charge")
    panel = await boss.click(await boss.click(game.post, "Manage"), "Close table")
    await boss.click(panel, "Close it")
    assert game.post.says("ended-early", counted=False)
    assert await tallies(game) == [None] * 3


async def test_a_host_cannot_close_their_way_out_of_a_loss(scene):
    game = await table(scene, 2)
    host = game.people[0]
    panel = await host.click(await host.click(game.post, "Manage"), "Close table")
    assert panel.says("really-close", playing=True)
    await host.click(panel, "Close it")
    own, other = await tallies(game)
    assert (own.losses, own.rating.mu < 1500, other) == (1, True, None)


async def test_the_same_people_get_three_rated_tables_a_day(scene, ann, bob):
    ratings = []
    for _ in range(4):
        game = await table(scene, [ann, bob])
        await game.play_round()
        ratings.append((await tallies(game))[0].rating)
    assert [rating.games for rating in ratings] == [1, 2, 3, 3]
    assert game.post.says("stakes", stakes="daily-limit")


async def test_download_and_erase_cover_tables(scene, data_dir):
    game = await table(scene, 3, deal=ANN_WINS)
    ann = game.people[0]
    sent = await ann.click(await ann.slash("crazy8 mydata"), "Download")
    (live,) = json.loads(scene.env.backend.cdn.get(sent.sent.attachments[0].url))["games"]
    assert (live["your_hand"], "cards" in live) == ("2C 3C 4C 5C 6C", False)
    await erase(ann)
    assert to_move(game.post, "Bob")
    assert ann.id not in stored(data_dir)
    assert "Ann" not in stored(data_dir) + game.post.text


async def test_a_day_a_turn_reaches_the_channel_without_any_token(scene):
    game = await table(scene, 3, deal=ACTIONS, clock=86400)
    await scene.env.advance_time(86401)
    assert to_move(game.post, "Bob")
    await scene.env.advance_time(200)
    assert scene.messages()[-1].says("ping", mention=f"<@{game.people[1].id}>")


async def test_managing_another_server_gives_no_say_over_a_table(scene):
    game, boss = await table(scene, 2), scene.person("Boss", manager=True)
    other = str(scene.env.create_guild("Other").id)
    await scene.rewrite(game.id, server=other)
    assert (await wire.press(boss, game.post, f"c8:close!:{game.id}")).says("refusal-not-in-charge")
    assert (await game.record()).ending is None


async def test_a_table_is_left_neither_by_removing_oneself_nor_by_resigning(scene):
    game = await table(scene, 3)
    host, before = game.people[0], await game.record()
    for control, refusal in [
        (f"unseat!:{game.id}:{host.id}", "refusal-removed-self"),
        (f"resign!:{game.id}", "refusal-unknown-control"),
    ]:
        assert (await wire.press(host, game.post, f"c8:{control}")).says(refusal)
    assert await game.record() == before


async def test_next_round_from_an_earlier_round_does_not_hurry_this_one(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await scene.rewrite(game.id, round=2)
    await game.play(0, "Refresh")
    await run_clubs(game)
    await wire.press(game.people[0], game.boards[0], f"c8:ready:{game.id}:1")
    assert not any(seat.ready for seat in (await game.record()).seats)


async def test_classic_finishes_a_late_turn_whose_draw_fits(scene):
    game = await table(scene, 3, deal=ANN_WINS.replace("9C  KS", "KS  9S"), clock=60)
    await scene.env.advance_time(61)
    assert played(game.post, "Ann", "9S", count=1)
    assert [seat.missed for seat in (await game.record()).seats] == [1, 0, 0]


async def test_an_erased_players_points_stay_with_the_seat(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await give_points(game, 0, 40, 0)
    await erase(game.people[1])
    assert [seat.score for seat in (await game.record()).seats] == [0, 40, 0]


async def test_exactly_the_target_wins(scene):
    game = await table(scene, 3, deal=ANN_WINS, length="to-250")
    await give_points(game, 250 - 144, 0, 0)
    await run_clubs(game)
    assert game.post.row("🥇 **Ann**").says("points", points=250)


async def test_rematch_leaves_out_somebody_who_is_at_another_table(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await run_clubs(game)
    ann, bob, _ = game.people
    await bob.slash("crazy8 table")
    assert seats(await ann.click(game.post, "Rematch"), "Ann", "Cat")
    assert seats(await bob.slash("crazy8 table"), "Bob")


async def test_a_debt_promises_no_more_cards_than_are_left(scene):
    game = await table(scene, 3, deal=ACTIONS, rules="action")
    now = (await game.record()).game
    while now.deck or now.turn != 0:
        now = rules.apply(now, rules.observe(now, now.turn).draw_or_pass)
    await scene.rewrite(game.id, moves=moves_of(now))
    await game.play(0, "Refresh")
    await game.play(0, "2♣")
    assert game.post.says("answer-the-debt", count=1)
    await game.play(1, "Draw 1")
    assert drew(game.post, "Bob")


async def test_rematch_seats_nobody_who_left(scene):
    game = await table(scene, 3, deal=ANN_WINS)
    await game.leave(2)
    await game.play_round()
    assert "Cat" not in (await game.people[0].click(game.post, "Rematch")).text
