"""A game against the computer, through the real cogs."""

import logging

import pytest

from engine import rules
from engine.cards import DECK, SUITS
from engine.coach import suggest
from rig.scene import Excerpt, answer, hoard, open_scene, plain, stacked
from storage.records import GameRecord, Tally
from tests.cogs import wire
from tests.cogs.deals import EASY_WIN, EASY_WIN_MOVES, lose, one_card_from_winning, resign, win
from tests.cogs.reading import COMPUTER, YOU, category, drew, passed, played, resigned, say, won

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
        assert won(board, YOU if results[-1] == 0 else COMPUTER)
        assert f"Wins: {results.count(0)}" in board.text
        await ann.click(board, "Play again")
    tally = (await ann.record()).totals[level]
    assert (tally.wins, tally.losses) == (results.count(0), results.count(1))
    assert [message.id for message in scene.messages()] == [board.id]


async def test_the_board_shows_the_table_and_a_sorted_hand(ann):
    board = await ann.start_with(*DEAL)
    assert board.says("versus", other=category("classic"))
    assert board.says("top-card", card="9D")
    assert board.says("to-follow", symbol="♦ ", suit="diamonds")
    assert board.says("cards-held", count=7)
    assert board.says("draw-pile", count=37)
    assert "Wins: 0" in board.text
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
    assert drew(board, YOU, drawn="4♣")
    assert played(board, COMPUTER, "8D", suit="spades")
    assert board.find("turn") == board.find("turn", you=True) + board.find("turn", you=False)
    assert [label for label, button in board.buttons.items() if "emoji" in button] == ["4♣"]


async def test_a_named_suit_holds_through_draws(ann):
    board = await ann.start_with("8H 2C 3C 4C 5C 6C 7C", "2D 3D 4D 5D 6D 7D TD", "9H", "JD QD KD")
    await ann.click(board, "8♥")
    await ann.choose(board, "spades")
    await ann.click(board, "Draw")
    assert board.says("top-card", card="8H")
    assert board.says("to-follow", symbol="♠ ", suit="spades")
    assert drew(board, COMPUTER)
    assert "K♦" not in board.text


async def test_an_eight_and_its_suit_are_one_move_with_a_way_back(ann):
    board = await ann.start_with(*DEAL)
    await ann.click(board, "8♥")
    assert [plain(option["label"]) for option in board.dropdowns[0]["options"]] == [
        f"{suit.symbol} {say('suit-option', suit=suit.word, count=count)}"
        for suit, count in zip(SUITS, [2, 1, 1, 2], strict=True)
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
        assert not board.says("cards-held", count=1)
        await ann.click(board, "Draw")
    assert f"⚠️ {say('cards-held', count=1)}" in board.row(f"**{COMPUTER}**").text


@pytest.mark.parametrize("size", [19, 20, 30, 50])
async def test_a_large_hand_is_shown_whole_and_all_that_fits_is_a_button(scene, ann, size):
    board = await ann.start_from(**hoard(size))
    seen = rules.observe((await scene.game((await ann.record()).solo)).game, 0)
    rest = board.text[board.find("also-in-hand")[0] :].replace("🆕", "")
    lines = [line.split() for line in rest.replace(",", "").splitlines()]
    listed = [rank + suit for suit, *ranks in lines if suit in "♣♦♥♠" for rank in ranks]
    new = [word for line in lines for word in line if word in {card.label for card in DECK}]
    shown = board.cards + listed + new
    assert sorted(shown) == sorted(card.label for card in seen.hand)
    assert board.playable == [card.label for card in sorted(seen.playable)]
    assert list(board.buttons)[-3:] == ["Pass" if size == 50 else "Draw", "Hint", "Resign"]


async def test_with_nothing_to_draw_the_player_passes(ann):
    board = await ann.start_from(**hoard(50))
    assert passed(await ann.click(board, "Pass"), YOU)


async def test_start_brings_back_the_game_in_progress(ann):
    first = await ann.start_with(*DEAL)
    again = await ann.slash("crazy8 start")
    assert again.says("brought-back", kind="solo")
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
        assert (await wire.press(ann, offer, switch)).says("versus", other=category("expert"))
    assert (await ann.record()).totals == {"classic": Tally(losses=1)}


async def test_only_the_owner_can_use_a_public_board(scene, ann, bob):
    board = await ann.slash("crazy8 start", public=True)
    assert not board.private
    for stage in "playing", "finished":
        before = board.sent.components
        for label, button in board.buttons.items():
            refusal = await wire.press(bob, board, button["custom_id"])
            assert refusal.private, label
            assert refusal.says("refusal-not-seated", kind="solo") or label == "Today's puzzle"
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
    assert answer(await user.slash("crazy8 leaderboard")).says("own-record-instead")


async def test_resigning_asks_first_and_is_a_loss(ann):
    await win(ann)
    board = await ann.slash("crazy8 start")
    await ann.click(board, "Resign")
    assert (await ann.record()).solo
    await ann.click(board, "Resign")
    assert resigned(board, YOU)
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
    assert played(board, YOU, "9C")
    assert "Wins: 1" in board.text


async def test_a_win_is_shared_once_and_a_failed_post_does_not_count(scene, ann):
    board = await win(ann)
    scene.env.inject_error("POST", "/interactions/*/callback", status=500, code=0)
    assert (await ann.click(board, "Share")).says("refusal-reply-lost")
    post = await ann.click(board, "Share")
    assert not post.private
    assert post.says("shared-win", name="Ann", category="classic")
    assert (await ann.click(board, "Share")).private


async def test_a_hint_warns_first_and_keeps_a_win_off_the_leaderboard(ann):
    await win(ann)
    board = await one_card_from_winning(ann)
    await ann.click(board, "Hint")
    assert board.says("really-hint")
    await ann.click(board, "Back")
    assert not board.says("hinted")
    await ann.click(board, "Hint")
    await ann.click(board, "Show Hint")
    assert board.says("hint-move", move="play", card="TC")
    assert board.says("hint-chance", chance=1)
    assert board.says("hinted")
    assert (await ann.click(board, "Hint")).says("hint-move", move="play", card="TC")
    assert "Wins: 2" in (await ann.click(board, "10♣")).text
    ranking = await ann.slash("crazy8 leaderboard")
    assert ranking.says("wins", wins=1)
    assert ranking.says("record", games=1, share=1, streak=1)


async def test_a_hinted_loss_still_counts(ann):
    board = await ann.slash("crazy8 start")
    await ann.click(board, "Hint")
    await ann.click(board, "Show Hint")
    await resign(ann, board)
    assert (await ann.slash("crazy8 leaderboard")).says("record", games=1, share=0)


async def test_only_the_latest_finished_games_are_kept_and_all_are_counted(scene, ann, data_dir):
    boards = [await lose(ann) for _ in range(12)]
    assert len(list((data_dir / "games").iterdir())) == 10
    assert (await ann.record()).totals["classic"].losses == 12
    assert (await ann.click(boards[0], "Review")).says("refusal-game-gone")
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
    assert page.says("help-page", topic="rules")
    for label, topic in ("Advice", "advice"), ("Levels", "computer"), ("More", "commands"):
        assert (await ann.click(page, label)).says("help-page", topic=topic)
        assert next(iter(page.buttons)) == "Play now"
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
    assert (await ann.click(await ann.slash("crazy8 help"), category("expert"))).says(
        "versus", other=category("expert")
    )


async def test_a_game_near_its_length_limit_warns_and_then_says_why_it_ended(ann, monkeypatch):
    monkeypatch.setattr("engine.states.MOVES_A_SEAT", 2)
    board = await ann.start_with(*EASY_WIN[:3], "AD JS QS KS")
    *_, warning, controls = board.sent.components[0]["components"]
    assert Excerpt(warning["content"]).says("block-by-length-soon", moves=4)
    assert controls["components"][0]["label"] == "Draw"
    for label in "2♣", "3♣":
        await ann.click(board, label)
    assert won(board, YOU)
    assert board.says("blocked", cause="length")


async def test_a_hint_to_draw_does_not_also_say_tap_a_card(ann, monkeypatch):
    monkeypatch.setattr(
        "engine.coach.suggest", lambda *args: suggest(*args)._replace(move=rules.DRAW)
    )
    board = await ann.click(await ann.click(await ann.start_with(*DEAL), "Hint"), "Show Hint")
    assert board.says("hint-move", move="draw")
    assert not board.says("prompt-tap")


async def test_a_share_that_discord_keeps_private_is_owned_up_to_and_can_be_repeated(scene, ann):
    board = await win(ann)
    with wire.forced_private(scene):
        assert (await ann.click(board, "Share")).says("refusal-post-hidden")
    assert not (await ann.click(board, "Share")).private


async def test_a_first_win_at_each_level_is_marked_and_offers_the_next(ann):
    board = await win(ann, "easy")
    assert board.says("first-win", category="easy")
    assert (await ann.click(board, "Take on Classic")).says("versus", other=category("classic"))
    assert "Take on Expert" in (await win(ann)).buttons
    assert not (await win(ann)).says("first-win")
    board = await win(ann, "expert")
    assert (board.says("first-win"), board.says("next-level")) == (True, False)
