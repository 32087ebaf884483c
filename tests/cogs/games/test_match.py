"""Two people at one table."""

import json
import re
from random import Random

import pytest

from engine import rules
from engine.cards import DECK, format_cards
from rig.scene import moves_of, plain, stacked
from storage.errors import StoreError
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN, EASY_WIN_MOVES, beat, lose, resign, seated
from tests.cogs.reading import YOU, drew, played, ranked, resigned, to_move, won


def deadline(message):
    return int(re.search(r"<t:(\d+):R>", message.text)[1])


def reminders(scene):
    return [message for message in scene.messages() if message.says("ping", call="turn")]


async def rating(person):
    found = (await person.record()).totals["friend"].rating
    return found and round(found.mu)


async def test_a_whole_match_stays_in_step_and_an_onlooker_learns_nothing(scene, ann, bob):
    cat = scene.person("Cat")
    table = await bob.click(await ann.slash("crazy8 challenge"), "Accept")
    game_id = (await ann.record()).match
    seats = [(who, await who.click(table, "My hand")) for who in (ann, bob)]
    while (record := await scene.game(game_id)).ending is None:
        game = record.game
        for seat, (_, board) in enumerate(seats):
            assert board.private
            assert "Hint" not in board.buttons
            assert board.cards == [card.label for card in sorted(game.hands[seat])]
            assert board.buttons["Draw"].get("disabled", False) == (seat != game.turn)
        assert table.says("top-card", card=game.pile[-1])
        assert to_move(table, ("Ann", "Bob")[game.turn])
        assert table.row("**Bob**").says("cards-held", count=len(game.hands[1]))

        public = [table.sent.components]
        public += [(await cat.click(table, label)).text for label in table.buttons]
        words = set(re.findall(r"\w+[♣♦♥♠]?", plain(json.dumps(public, ensure_ascii=False))))
        hidden = set(DECK) - {event.top for event in game.history} - set(game.pile)
        assert not words & {name for card in hidden for name in (card.label, str(card))}

        mover, board = seats[game.turn]
        await mover.play_turn(board, game_id)
    winner = record.ending.winner
    assert won(table, ("Ann", "Bob")[winner])
    assert "You win!" in seats[winner][1].text
    assert "Rematch" in seats[1 - winner][1].buttons
    for label in table.buttons:
        assert (await cat.click(table, label)).says("refusal-not-seated")
    for seat, (who, _) in enumerate(seats):
        tally = (await who.record()).totals["friend"]
        assert (tally.wins, tally.games) == (seat == winner, 1)


async def test_what_a_player_drew_stays_private(ann, bob):
    table, _, anns, bobs = await seated(ann, bob)
    await ann.click(anns, "Draw")
    assert drew(anns, YOU, drawn="A♦")
    for message in table, bobs:
        assert drew(message, "Ann")
        assert "A♦" not in message.text


async def test_a_board_control_forged_on_the_table_answers_privately(ann, bob):
    table, game_id, _, _ = await seated(ann, bob)
    assert (await wire.press(ann, table, f"c8:board:{game_id}")).private
    assert not table.cards
    assert (await wire.press(ann, table, f"c8:hint!:{game_id}:0")).says("refusal-no-hints")


async def test_nobody_moves_out_of_turn_even_at_once(scene, ann, bob):
    _, game_id, anns, bobs = await seated(ann, bob)
    await wire.answers(
        scene,
        wire.click(bob, bobs, bobs.id_of("Draw")),
        wire.click(ann, anns, anns.id_of("2♣")),
        wire.click(ann, anns, anns.id_of("3♣")),
    )
    assert (await scene.game(game_id)).moves in ("2C", "3C")


async def test_resigning_at_once_ends_it_once(scene, ann, bob):
    _, game_id, anns, bobs = await seated(ann, bob)
    confirm = f"c8:resign!:{game_id}"
    await wire.answers(scene, wire.click(ann, anns, confirm), wire.click(bob, bobs, confirm))
    tallies = [(await who.record()).totals["friend"] for who in (ann, bob)]
    assert sorted((tally.wins, tally.losses) for tally in tallies) == [(0, 1), (1, 0)]


@pytest.mark.parametrize("cause", ["restart", "expired tokens"])
async def test_without_tokens_any_click_brings_things_up_to_date(scene, ann, bob, cause):
    table, _, anns, bobs = await seated(ann, bob)
    await (scene.restart() if cause == "restart" else scene.env.advance_time(16 * 60))
    await ann.click(anns, "2♣")
    assert played(table, "Ann", "2C")
    assert "2♣" not in bobs.text
    await bob.click(bobs, "Refresh")
    await bob.click(bobs, "Draw")
    assert drew(anns, "Bob")


@pytest.mark.parametrize("then", ["move", "command"])
async def test_a_deleted_table_is_posted_again_once(scene, ann, bob, then):
    table, _, anns, bobs = await seated(ann, bob)
    scene.env.backend.delete_message(scene.channel.id, table.id)
    if then == "command":
        await ann.slash("crazy8 challenge")
        assert [m for m in scene.messages() if "My hand" in m.buttons]
        anns = next(m for m in reversed(scene.messages()) if m.cards)
    await ann.click(anns, "2♣")
    await bob.click(bobs, "Draw")
    (new,) = (message for message in scene.messages() if not message.private)
    assert drew(new, "Bob")


async def test_no_token_is_written_to_disk(scene, ann, bob, data_dir):
    await seated(ann, bob)
    stored = "".join(path.read_text("utf-8") for path in data_dir.rglob("*.json"))
    tokens = list(scene.env.backend.interaction_tokens)
    assert tokens
    assert not [token for token in tokens if token in stored]


async def test_the_slow_player_is_pinged_once_and_then_loses_to_a_claim(scene, ann, bob):
    table, game_id, _, bobs = await seated(ann, bob)
    assert deadline(table) == scene.env.now().timestamp() + 300
    await scene.env.advance_time(200)
    (reminder,) = reminders(scene)
    assert reminder.says("ping", mention=f"<@{ann.id}>")
    assert (await wire.press(bob, table, f"c8:claim:{game_id}")).says("refusal-not-overdue")
    await scene.env.advance_time(3600)
    assert len(reminders(scene)) == 1
    assert "Claim win" in bobs.buttons
    assert (await ann.click(table, "Claim win")).says("refusal-own-turn")
    await bob.click(table, "Claim win")
    assert table.says("gave-up", how="timeout", name="Ann", you=False)
    assert (await bob.record()).totals["friend"].wins == 1


async def test_a_late_move_stands_and_restarts_the_clock(scene, ann, bob):
    table, _, anns, _ = await seated(ann, bob)
    await scene.env.advance_time(400)
    claim = table.id_of("Claim win")
    await ann.click(anns, "2♣")
    assert (await wire.press(ann, table, claim)).says("refusal-not-overdue")
    await scene.env.advance_time(310)
    assert reminders(scene)[-1].says("ping", mention=f"<@{bob.id}>")
    assert won(await ann.click(table, "Claim win"), "Ann")


@pytest.mark.parametrize("down_for", [20, 3600])
async def test_downtime_counts_against_nobody(scene, ann, bob, down_for):
    table, game_id, _, _ = await seated(ann, bob)
    due = deadline(table)
    await scene.env.advance_time(100)
    await scene.restart(down_for)
    assert (await wire.press(bob, table, f"c8:claim:{game_id}")).says("refusal-not-overdue")
    await bob.click(table, "My hand")
    assert deadline(table) == due + 100 + down_for
    await scene.env.advance_time(299)
    assert "Claim win" not in table.buttons
    await scene.env.advance_time(2)
    assert won(await bob.click(table, "Claim win"), "Bob")


async def test_a_draw_that_keeps_the_turn_buys_no_time(scene, ann, bob):
    table, _, anns, _ = await seated(ann, bob, cards=stacked(*EASY_WIN[:3], "JC"))
    due = deadline(table)
    await scene.env.advance_time(100)
    await ann.click(anns, "Draw")
    assert deadline(table) == due
    await ann.click(anns, "J♣")
    assert deadline(table) == due + 100


async def test_a_game_file_that_cannot_be_opened_stops_no_other_clock(scene, ann, bob, data_dir):
    _, broken, _, _ = await seated(scene.person("Cat"), scene.person("Dev"))
    table, *_ = await seated(ann, bob)
    (path := data_dir / f"games/{broken}.json").unlink()
    path.mkdir()
    await scene.env.advance_time(310)
    assert won(await bob.click(table, "Claim win"), "Bob")


async def test_the_waiting_player_can_resign(ann, bob):
    table, _, anns, bobs = await seated(ann, bob)
    await resign(bob, bobs)
    assert resigned(table, "Bob")
    assert "You win!" in anns.text


async def test_friends_are_ranked_by_rating_and_see_their_head_to_head(scene, ann, bob):
    await beat(ann, bob)
    assert await rating(ann) > 1500 > await rating(bob)
    page = await ann.slash("crazy8 leaderboard", level="friend")
    assert ranked(page, "Ann", you=True, place=1)
    assert page.row("Ann").says("rating", rating=await rating(ann), provisional=True)
    assert (await bob.slash("crazy8 stats")).says("head-to-head", name="Ann", wins=0, losses=1)
    assert not (await scene.person("Cat").slash("crazy8 stats", player=bob.actor)).says(
        "head-to-head"
    )


async def test_only_three_games_a_day_are_rated_between_a_pair(scene, ann, bob):
    ratings = []
    for _ in range(4):
        table = await beat(ann, bob)
        ratings.append((await rating(ann), await rating(bob)))
    assert len(set(ratings)) == 3
    assert ratings[2] == ratings[3]
    assert table.says("stakes", stakes="daily-limit")
    await scene.env.advance_time(86400)
    await beat(ann, bob)
    assert await rating(ann) > ratings[3][0]


async def test_giving_up_early_costs_the_quitter_and_earns_nothing(ann, bob):
    await resign(bob, (await seated(ann, bob))[3])
    assert await rating(ann) is None
    assert await rating(bob) < 1500
    await resign(bob, (await seated(ann, bob, moves=EASY_WIN_MOVES))[3])
    assert await rating(ann) > 1500


async def test_an_old_match_is_kept_while_either_player_lists_it(scene, ann, bob, data_dir):
    table = await beat(ann, bob)
    for _ in range(10):
        await lose(ann)
    assert (await bob.click(table, "Review")).says("review-intro", result="lost")
    for _ in range(10):
        await lose(bob)
    assert len(list((data_dir / "games").iterdir())) == 20


@pytest.mark.parametrize("noticed_at", [280, 330])
async def test_a_gap_in_the_connection_counts_against_nobody(
    scene, ann, bob, monkeypatch, noticed_at
):
    monkeypatch.setattr("discord.utils.utcnow", scene.env.now)  # for an event sent from here
    table, *_ = await seated(ann, bob)
    await scene.env.advance_time(noticed_at)
    scene.bot.dispatch("shard_disconnect", 0)
    await scene.env.settle()
    await scene.env.advance_time(100)
    scene.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await scene.env.settle()
    await scene.env.advance_time(219)
    assert "Claim win" not in table.buttons
    await scene.env.advance_time(2)
    assert "Claim win" in table.buttons


async def test_a_store_that_was_down_counts_against_nobody(scene, ann, bob, monkeypatch):
    async def down(*args):
        raise StoreError("no connection")

    table, *_ = await seated(ann, bob)
    await scene.env.advance_time(290)
    with monkeypatch.context() as patch:
        patch.setattr(scene.bot.store, "commit", down)
        await scene.env.advance_time(100)
    await scene.env.advance_time(200)
    assert "Claim win" not in table.buttons
    await scene.env.advance_time(120)
    assert "Claim win" in table.buttons


async def test_the_clock_can_be_a_minute(scene, ann, bob):
    table = await bob.click(await ann.slash("crazy8 challenge", clock=60), "Accept")
    assert deadline(table) == scene.env.now().timestamp() + 60


async def test_a_match_that_both_abandon_closes_and_counts_for_nobody(scene, ann, bob):
    table, *_ = await seated(ann, bob)
    await scene.env.advance_time(86400)
    assert "Claim win" in table.buttons
    await scene.env.advance_time(310)
    assert table.says("ended-early", counted=False)
    for who in ann, bob:
        record = await who.record()
        assert (record.match, record.totals, record.servers, record.rivals) == (None, {}, {}, {})
    assert (await ann.click(table, "Review")).says("review-intro", result="none", name="Bob")


async def test_drawing_and_passing_blocks_the_match_after_a_warning(scene, ann, bob):
    game = rules.replay(deal := rules.shuffle_deal(Random(0)), [])
    while rules.observe(game, 0).draw_or_pass is rules.DRAW:
        game = rules.apply(game, rules.DRAW)
    fields = {"cards": format_cards(deal.cards), "salt": deal.salt, "moves": moves_of(game)}
    table, _, *boards = await seated(ann, bob, **fields)
    warned = []
    for turn in range(game.turn, game.turn + 4):
        warned.append(boards[turn % 2].says("block-by-repetition-soon"))
        await (ann, bob)[turn % 2].click(boards[turn % 2], "Pass")
    assert warned == [False, False, True, True]
    winner = min((0, 1), key=lambda seat: len(game.hands[seat]))
    assert table.says("blocked", cause="repetition")
    assert "You win!" in boards[winner].text


async def test_a_finished_match_shows_both_changes_of_rating(ann, bob):
    post = await beat(ann, bob)
    for who, name in (ann, "Ann"), (bob, "Bob"):
        now = await rating(who)
        assert f"{now} ({now - 1500:+})" in post.row(f"-# {name}").text


async def test_an_outage_does_not_use_up_the_day_for_a_claim(scene, ann, bob):
    table, *_ = await seated(ann, bob)
    await scene.env.advance_time(310)
    await scene.restart(down_for=2 * 86400)
    await scene.env.advance_time(11 * 3600)
    assert won(await bob.click(table, "Claim win"), "Bob")


@pytest.mark.parametrize("action", ["close!", "quit!"])
async def test_a_tables_ways_out_do_not_end_a_match(scene, ann, bob, action):
    table, game_id, _, _ = await seated(ann, bob)
    before = await scene.game(game_id)
    assert (await wire.press(ann, table, f"c8:{action}:{game_id}")).private
    assert await scene.game(game_id) == before


async def test_stats_and_the_leaderboard_agree_that_an_early_winner_has_no_rating(ann, bob):
    await resign(bob, (await seated(ann, bob))[3])
    assert (await ann.slash("crazy8 stats")).says("unrated")
    page = await ann.slash("crazy8 leaderboard", level="friend")
    assert (page.says("unrated"), "1500" in page.row("Ann").text) == (True, False)
