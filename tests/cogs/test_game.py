"""A game against the computer, through the real cogs."""

import logging

import pytest

from engine import rules
from engine.cards import DECK
from engine.coach import suggest
from storage.records import GameRecord, Tally
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN, EASY_WIN_MOVES, lose, one_card_from_winning, resign, win
from tools.scene import answer, hoard, open_scene, plain, stacked

DEAL = ("9C 8H TH KS 3S QD JC", "8D 2S 5S 6S 7H KH AC", "9D")


async def moves(person):
    return (await person.scene.game((await person.record()).solo)).moves


@pytest.mark.parametrize("level", ["easy", "classic", "expert"])
async def test_whole_games_are_played_on_one_message_and_counted(scene, ann, level):
    board, results = await ann.slash("crazy8 start", level=level), []
    for _ in range(3):
        record = await ann.play_to_the_end(board)
        results.append(record.ending.winner)
        assert record.category == level
        assert ("You win!" if results[-1] == 0 else "Computer wins") in board.text
        assert f"Wins: {results.count(0)}" in board.text
        await ann.click(board, "Play again")
    tally = (await ann.record()).totals[level]
    assert (tally.wins, tally.losses) == (results.count(0), results.count(1))
    assert [message.id for message in scene.messages()] == [board.id]


async def test_the_board_shows_the_table_and_a_sorted_hand(ann):
    board = await ann.start_with(*DEAL)
    for words in "vs Classic", "Top card: 9♦", "♦ diamonds", "7 cards", "Draw pile: 37", "Wins: 0":
        assert words in board.text
    assert board.private
    assert board.cards == ["9♣", "J♣", "Q♦", "8♥", "10♥", "3♠", "K♠"]
    assert board.playable == ["9♣", "Q♦", "8♥"]
    assert board.buttons["9♣"]["style"] != board.buttons["J♣"]["style"]


async def test_black_suits_are_asked_for_as_text(ann):
    board = await ann.start_with(*DEAL)
    assert board.buttons["K♠"]["label"] == "K♠\ufe0e"
    assert board.buttons["10♥"]["label"] == "10♥"


async def test_one_click_is_one_edit_that_tells_both_sides(scene, ann):
    board = await ann.start_with(*DEAL, deck="4C")
    requests = len(scene.env.http_requests)
    await ann.click(board, "Draw")
    assert len(scene.env.http_requests) == requests + 1
    assert "You drew 4♣. Computer played 8♦ and named spades." in board.text
    assert [label for label, button in board.buttons.items() if "emoji" in button] == ["4♣"]


async def test_a_named_suit_holds_through_draws(ann):
    board = await ann.start_with("8H 2C 3C 4C 5C 6C 7C", "2D 3D 4D 5D 6D 7D TD", "9H", "JD QD KD")
    await ann.click(board, "8♥")
    await ann.choose(board, "spades")
    await ann.click(board, "Draw")
    assert "Top card: 8♥" in board.text
    assert "♠ spades" in board.text
    assert "Computer drew a card." in board.text
    assert "K♦" not in board.text


async def test_an_eight_and_its_suit_are_one_move_with_a_way_back(ann):
    board = await ann.start_with(*DEAL)
    await ann.click(board, "8♥")
    assert [plain(option["label"]) for option in board.dropdowns[0]["options"]] == [
        "♣ Clubs · 2 cards",
        "♦ Diamonds · 1 card",
        "♥ Hearts · 1 card",
        "♠ Spades · 2 cards",
    ]
    assert list(board.buttons) == ["Back"]
    await ann.click(board, "Back")
    assert (await moves(ann), len(board.cards)) == ("", 7)
    await ann.click(board, "8♥")
    await ann.choose(board, "clubs")
    assert (await moves(ann), len(board.cards)) == ("8H>C AC", 6)


async def test_a_last_eight_wins_without_a_dropdown(ann):
    cards = stacked("2C 3C 4C 5C 6C 7C 8H", "JH QH KH AH JD QD KD", "9C", "AD JS QS KS AS 9D")
    board = await ann.start_from(cards=cards, moves=EASY_WIN_MOVES)
    assert "You win!" in (await ann.click(board, "8♥")).text


async def test_it_warns_when_the_computer_is_down_to_one_card(ann):
    board = await ann.start_with(
        "JH QH KH AH JD QD KD", "2C 3C 4C 5C 6C 7C TC", "9C", "AD JS QS KS AS 9D"
    )
    for _ in range(6):
        assert "last card" not in board.text
        await ann.click(board, "Draw")
    assert "**Classic** · ⚠️ **last card!**" in board.text


@pytest.mark.parametrize("size", [19, 20, 30, 50])
async def test_a_large_hand_is_shown_whole_and_all_that_fits_is_a_button(scene, ann, size):
    board = await ann.start_from(**hoard(size))
    seen = rules.observe((await scene.game((await ann.record()).solo)).replay(), 0)
    listed = board.text.split("Your hand")[1].replace("🆕", "").split()
    shown = board.cards + [card.label for card in DECK if card.label in listed]
    assert sorted(shown) == sorted(card.label for card in seen.hand)
    assert board.playable == [card.label for card in sorted(seen.playable)]
    assert list(board.buttons)[-3:] == ["Pass" if size == 50 else "Draw", "Hint", "Resign"]


async def test_with_nothing_to_draw_the_player_passes(ann):
    board = await ann.start_from(**hoard(50))
    assert "You passed." in (await ann.click(board, "Pass")).text


async def test_start_brings_back_the_game_in_progress(ann):
    first = await ann.start_with(*DEAL)
    again = await ann.slash("crazy8 start")
    assert "game in progress" in again.text
    assert again.cards == first.cards


async def test_two_starts_at_once_deal_one_game(scene, ann, data_dir):
    boards = await wire.answers(scene, wire.command(ann, "start"), wire.command(ann, "start"))
    assert boards[0].cards == boards[1].cards
    assert len(list((data_dir / "games").iterdir())) == 1


async def test_another_level_in_mid_game_offers_resume_or_resign(ann):
    cards = (await ann.slash("crazy8 start")).cards
    offer = await ann.slash("crazy8 start", level="expert")
    assert (await ann.click(offer, "Resume")).cards == cards
    offer = await ann.slash("crazy8 start", level="expert")
    switch = offer.id_of("Resign and start anew")
    for _ in range(2):
        assert "vs Expert" in (await wire.press(ann, offer, switch)).text
    assert (await ann.record()).totals == {"classic": Tally(losses=1)}


async def test_only_the_owner_can_use_a_public_board(scene, ann, bob):
    board = await ann.slash("crazy8 start", public=True)
    assert not board.private
    for stage in "playing", "finished":
        before = board.sent.components
        for label, button in board.buttons.items():
            refusal = await wire.press(bob, board, button["custom_id"])
            assert refusal.private, label
            assert "somebody else's game" in refusal.text
        assert board.sent.components == before
        if stage == "playing":
            await resign(ann, board)


async def test_a_game_can_be_played_in_a_dm_and_counts_for_no_server(scene, ann):
    user = ann.actor.user
    board = answer(await user.slash("crazy8 start"))
    for _ in range(2):
        assert (await user.click(board.sent, label="Resign")).acknowledged
    record = await ann.record()
    assert (record.totals["classic"].losses, record.servers) == (1, {})
    assert "your own record" in answer(await user.slash("crazy8 leaderboard")).text


async def test_resigning_asks_first_and_is_a_loss(ann):
    await win(ann)
    board = await ann.slash("crazy8 start")
    await ann.click(board, "Resign")
    assert (await ann.record()).solo
    await ann.click(board, "Resign")
    assert "You resigned." in board.text
    assert "Share" not in board.buttons
    assert (await ann.record()).totals["classic"] == Tally(wins=1, losses=1, best_streak=1)


async def test_a_repeated_click_acts_once_and_redraws(scene, ann):
    board = await ann.start_with(*DEAL, deck="4D 5D 6D")
    draw = board.id_of("Draw")
    await wire.answers(scene, *(wire.click(ann, board, draw) for _ in range(4)))
    late = await wire.press(ann, board, draw)
    assert await moves(ann) == "draw"
    assert (late.id, len(late.cards)) == (board.id, 8)


async def test_winning_and_resigning_at_once_count_one_result(scene, ann):
    board = await one_card_from_winning(ann)
    ids = [board.id_of("10♣"), board.id_of("Resign").replace("resign", "resign!")] * 2
    await wire.answers(scene, *(wire.click(ann, board, custom_id) for custom_id in ids))
    assert (await ann.record()).totals["classic"].games == 1


async def test_wins_and_old_buttons_survive_a_restart_and_days(scene, ann):
    await win(ann)
    board = await ann.start_with(*DEAL)
    await scene.restart(down_for=3 * 86400)
    await ann.click(board, "9♣")
    assert "You played 9♣." in board.text
    assert "Wins: 1" in board.text


async def test_a_win_is_shared_once_and_a_failed_post_does_not_count(scene, ann):
    board = await win(ann)
    scene.env.inject_error("POST", "/interactions/*/callback", status=500, code=0)
    assert "Try again" in (await ann.click(board, "Share")).text
    post = await ann.click(board, "Share")
    assert not post.private
    assert "**Ann** beat Classic" in post.text
    assert (await ann.click(board, "Share")).private


async def test_a_hint_warns_first_and_keeps_a_win_off_the_leaderboard(ann):
    await win(ann)
    board = await one_card_from_winning(ann)
    await ann.click(board, "Hint")
    assert "not to the leaderboard" in board.text
    await ann.click(board, "Back")
    assert "Hinted" not in board.text
    await ann.click(board, "Hint")
    await ann.click(board, "Show Hint")
    for words in "Hint: play 10♣", "with Expert's play: 100%", "Hinted":
        assert words in board.text
    assert "Hint: play 10♣" in (await ann.click(board, "Hint")).text
    assert "Wins: 2" in (await ann.click(board, "10♣")).text
    ranking = await ann.slash("crazy8 leaderboard")
    assert "1 win\n-# 1 game · 100% won · streak 1" in ranking.text


async def test_a_hinted_loss_still_counts(ann):
    board = await ann.slash("crazy8 start")
    await ann.click(board, "Hint")
    await ann.click(board, "Show Hint")
    await resign(ann, board)
    assert "1 game · 0% won" in (await ann.slash("crazy8 leaderboard")).text


async def test_only_the_latest_finished_games_are_kept_and_all_are_counted(scene, ann, data_dir):
    boards = [await lose(ann) for _ in range(12)]
    assert len(list((data_dir / "games").iterdir())) == 10
    assert (await ann.record()).totals["classic"].losses == 12
    assert "no longer stored" in (await ann.click(boards[0], "Review")).text
    assert "Draw" in (await ann.click(boards[0], "Play again")).buttons


async def test_no_id_names_a_card_that_the_player_cannot_see(scene, ann):
    board = await ann.start_with(*DEAL)
    named = {part for button in board.buttons.values() for part in button["custom_id"].split(":")}
    assert named & set(map(str, DECK)) == set(DEAL[0].split())


async def test_a_seed_repeats_deals_and_no_seed_does_not(tmp_path):
    deals = []
    for number, seed in enumerate([5, 5, None, None]):
        async with open_scene(tmp_path / str(number), seed) as scene:
            ann = scene.person("Ann")
            await ann.slash("crazy8 start")
            deals.append((await scene.bot.store.get(GameRecord, (await ann.record()).solo)).cards)
    assert deals[0] == deals[1]
    assert len(set(deals)) == 3


async def test_help_explains_the_game_and_deals_one(ann):
    page = await ann.slash("crazy8 help")
    for words in "### Rules", "blocked", "### Advice", "**Classic** plays the first card":
        assert words in page.text
    board = await ann.click(page, "Play now")
    assert len(board.cards) == 7


async def test_the_log_names_the_game_and_the_move(ann, caplog):
    board = await ann.start_with(*DEAL)
    with caplog.at_level(logging.INFO):
        await ann.click(board, "9♣")
    assert f"game {(await ann.record()).solo} move 1: 9C AC" in caplog.text


@pytest.mark.parametrize("level", ["classic", "easy"])
async def test_play_again_on_a_public_board_never_shows_a_private_hand(scene, ann, level):
    public = await resign(ann, await ann.slash("crazy8 start", public=True))
    await ann.slash("crazy8 start", level=level)
    reply = await ann.click(public, "Play again")
    if "Resume" in reply.buttons:
        await ann.click(reply, "Resume")
    assert (reply.private, len(reply.cards), public.cards) == (True, 7, [])


async def test_help_deals_at_the_level_chosen(ann):
    assert "vs Expert" in (await ann.click(await ann.slash("crazy8 help"), "Expert")).text


async def test_a_game_near_its_length_limit_warns_and_then_says_why_it_ended(ann, monkeypatch):
    monkeypatch.setattr("engine.states.MOVES_A_SEAT", 2)
    board = await ann.start_with(*EASY_WIN[:3], "AD JS QS KS")
    assert "In 4 moves the game is blocked" in board.text
    for label in "2♣", "3♣":
        await ann.click(board, label)
    assert "You win!\nBlocked: it reached" in board.text


async def test_a_hint_to_draw_does_not_also_say_tap_a_card(ann, monkeypatch):
    monkeypatch.setattr(
        "engine.coach.suggest", lambda *args: suggest(*args)._replace(move=rules.DRAW)
    )
    board = await ann.click(await ann.click(await ann.start_with(*DEAL), "Hint"), "Show Hint")
    assert "Hint: draw" in board.text
    assert "tap a blue card" not in board.text


async def test_a_share_that_discord_keeps_private_is_owned_up_to_and_can_be_repeated(scene, ann):
    board = await win(ann)
    with wire.forced_private(scene):
        assert "Nobody else can see" in (await ann.click(board, "Share")).text
    assert not (await ann.click(board, "Share")).private
