"""The same screens with the deck's pictures, without them, and in words mode."""

import re
import unicodedata

from discord import PartialEmoji
from simcord.components import walk_components

from engine.ai import easy
from engine.cards import parse_card
from engine.wording import Wording
from rig.scene import hoard, stacked
from tests.cogs.deals import EASY_WIN, EASY_WIN_MOVES, one_card_from_winning, win
from tests.cogs.evening import table
from tests.cogs.games.test_game import DEAL
from tests.cogs.games.test_table import ANN_WINS, run_clubs
from tests.cogs.reading import YOU, played

THUMBNAIL, GALLERY = 11, 12
WORDS = Wording(words=True)


def spoken(card):
    return WORDS.card(parse_card(card))


def pictures(message):
    return [
        part
        for part in walk_components(message.sent.components)
        if part["type"] in (THUMBNAIL, GALLERY)
    ]


def emojis(message):
    return re.findall(r"<:c8_(\w+)_\w+:\d+>", message.text)


def assert_only_words(message):
    options = [option["label"] for dropdown in message.dropdowns for option in dropdown["options"]]
    said = " ".join([message.text, *message.buttons, *options])
    assert [
        letter for letter in said if unicodedata.category(letter) == "So" or letter in "·→"
    ] == []
    assert (pictures(message), emojis(message)) == ([], [])
    assert not [button for button in message.buttons.values() if "emoji" in button]


async def in_words_mode(person):
    return await person.click(await person.slash("crazy8 help"), "Turn words mode on")


async def test_the_board_shows_the_top_card_the_named_suit_and_backs(ann):
    board = await ann.start_with(*DEAL, deck="4C")
    assert emojis(board) == ["back"] * 7 + ["9D"]
    await ann.click(board, "Draw")
    assert emojis(board)[-1] == "8D_spades"
    assert "8♦ → ♠" in board.text
    assert not board.sent.attachments


async def test_a_message_that_gets_edited_has_nothing_for_discord_to_fetch(scene, ann, bob):
    game = await table(scene, [ann, bob, scene.person("Cat")], deal=ANN_WINS)
    dan = scene.person("Dan")
    answer = await dan.slash("solve", position="8S>H / 2H 9H / 3S 4S")
    own = [await dan.slash(f"crazy8 {command}") for command in ("start", "puzzle")]
    for message in game.post, *game.boards, answer, *own:
        assert pictures(message) == []
        assert set(emojis(message)) - {"back"}


async def test_a_hand_too_large_for_its_backs_says_that_there_are_more(ann):
    board = await one_card_from_winning(ann)
    assert emojis(board).count("back") == 10
    assert board.row("c8_back").text.endswith("+")


async def test_an_eight_that_goes_out_names_no_suit(scene, ann):
    clubs, *rest = EASY_WIN
    cards = stacked(clubs.replace("TC", "8H"), *rest)
    board = await ann.start_from(cards=cards, moves=EASY_WIN_MOVES)
    assert played(await ann.click(board, "8♥"), YOU, "8H")
    (picture,) = pictures(await ann.click(board, "Share"))
    assert picture["description"] == WORDS.say("top-card-alt", card=parse_card("8H"), named=False)
    assert (
        picture["media"]["url"] == PartialEmoji.from_str(scene.bot.deck.art[parse_card("8H")]).url
    )


async def test_final_hands_and_a_shared_win_show_cards(ann):
    board = await win(ann)
    assert len(emojis(board)) == len(emojis(await ann.click(board, "Share"))) == 13
    assert "back" not in emojis(board)


async def test_a_refused_message_is_shown_in_text_and_costs_nobody_else_the_art(scene, ann, caplog):
    board = await ann.start_with(*DEAL)
    for _ in range(2):
        refusal = {"status": 400, "code": 50035, "message": "Must be 4000 or fewer in length."}
        scene.env.inject_error("POST", "/interactions/*/callback", **refusal)
        await ann.click(board, "Draw")
        assert (pictures(board), emojis(board)) == ([], [])
        assert scene.bot.deck.art
    assert "Must be 4000" in caplog.text


async def test_a_refused_emoji_is_looked_for_again(scene, ann):
    board = await ann.start_with(*DEAL)
    scene.env.backend.application_emojis.clear()
    refusal = {"status": 400, "code": 50035, "message": "Invalid emoji"}
    scene.env.inject_error("POST", "/interactions/*/callback", **refusal)
    await ann.click(board, "9♣")
    assert "# A♣\n" in board.text
    assert len(scene.env.backend.application_emojis) == len(scene.bot.deck.art) > 52


async def test_words_mode_reads_a_board_in_a_listeners_order(scene, ann):
    assert_only_words(page := await in_words_mode(ann))
    await scene.restart()
    board = await ann.start_with(*DEAL, deck="4C")
    await ann.click(board, "Draw")
    assert_only_words(board)
    facts = [
        board.find("turn", you=True, move="draw", drawn=spoken("4C")),
        board.find("to-follow", suit="spades", rank=8),
        board.find("cards-held", count=6),
        board.find("suit-held", suit="clubs", ranks="9, jack"),
        board.find("new-card", card="4C"),
    ]
    assert all(facts)
    assert sorted(facts) == facts
    assert list(board.buttons)[:-3] == [spoken("8H"), spoken("3S"), spoken("KS")]
    assert_only_words(await ann.click(board, spoken("8H")))
    await ann.click(page, "Turn words mode off")
    assert "10♥" in (await ann.click(board, "Back")).buttons


async def test_words_mode_lists_the_cards_that_fit_when_buttons_would_fill_a_phone(ann):
    await in_words_mode(ann)
    board = await ann.start_from(**hoard(50))
    assert len(board.dropdowns[0]["options"]) == 18
    assert (await ann.choose(board, "8C")).says("playing-wild", card="8C")
    await ann.click(board, "Back")
    assert board.says("your-hand", count=50)
    await ann.choose(board, "3H")
    assert not board.says("your-hand", count=50)


async def test_a_huge_hand_names_each_suit_once_and_makes_room_for_a_hint(ann):
    board = await ann.start_from(**hoard(50))
    assert "♦ 2 3 4 5 6 7 9 10 J Q K" in board.text
    await ann.click(await ann.click(board, "Hint"), "Show Hint")
    assert (len(board.playable), board.says("also-in-hand")) == (18, False)


async def test_words_mode_covers_every_private_screen(scene, ann):
    await win(ann)
    board = await ann.slash("crazy8 start")
    await ann.play_to_the_end(board, easy)
    await in_words_mode(ann)
    for command in "review", "puzzle", "leaderboard", "stats", "mydata", "start":
        assert_only_words(board := await ann.slash(f"crazy8 {command}"))
    assert_only_words(await ann.click(await ann.click(board, "Hint"), "Show Hint"))
    for position in "8S>H / 2H 9H / 3S 4S", "5C 2S 5S TS 3C JD", "5C / 5C / 2D":
        assert_only_words(await ann.slash("solve", position=position))


async def test_words_mode_is_one_players_own_and_holds_when_others_move(scene, ann, bob):
    cat = scene.person("Cat")
    await in_words_mode(bob)
    game = await table(scene, [ann, bob, cat], deal=ANN_WINS)
    await game.play(0, "2♣")
    assert played(game.boards[1], "Ann", "2C")
    assert_only_words(game.boards[1])
    assert emojis(game.post)
    assert emojis(game.boards[2])


async def test_words_mode_reads_a_tables_result(scene, ann, bob):
    await in_words_mode(bob)
    game = await table(scene, [ann, bob, scene.person("Cat")], deal=ANN_WINS)
    await run_clubs(game)
    assert_only_words(game.boards[1])
    assert f"{WORDS.say('place', place=1)} **Ann**" in game.boards[1].text


async def test_a_players_own_public_board_follows_words_mode(ann):
    await in_words_mode(ann)
    assert_only_words(board := await ann.slash("crazy8 start", public=True))
    assert_only_words(await ann.click(board, "Draw"))
