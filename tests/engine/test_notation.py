import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.cards import DECK, SUITS
from engine.endgame import Position
from engine.notation import (
    MAX_LENGTH,
    AmbiguousHandsError,
    PositionError,
    parse_parts,
    parse_position,
    read_parts,
    read_position,
)
from engine.notation.tokens import MAX_WORDS
from engine.wording import Wording

CLEAN = "5C / 2S 5S TS / 3C JD"

SPELLINGS = [
    CLEAN,
    "5C\n2S 5S TS\n3C JD\n",
    "5c/2s 5s 10s/3c jd",
    "5c | 2s 5s Ts | 3c Jd",
    "5C; 2S, 5S, TS; 3C,JD;",
    "5♣ / 2♠ 5♠ 10♠ / 3♣ J♦",
    "5♣\ufe0f / 2♠\ufe0f5♠\ufe0f10♠\ufe0f / 3♣\ufe0e J♦\ufe0f",
    "5♧ / 2 ♤ 5 ♤ 10 ♤ / 3♧ J♢",
    "5:clubs: / 2:spades: 5 :spades: 10:spades: / 3:clubs: J:diamonds:",
    "5\ufe0f\u20e3♣ / 2S 5S 🔟♠ / 3C JD",
    "🃕 / 🂢🂥🂪 / 🃓 🃋",
    "５Ｃ ／ ２Ｓ ５Ｓ ＴＳ ／ ３Ｃ ＪＤ",
    "five of clubs / 2 of spades, 5S, TS / 3C, Jack of Diamonds",
    "5C / 2S5STS / 3CJD",
    "\ufeff\r\n5C\r\n\r\n\t2S\u00a05S\tTS \r\n3C\u200b JD\r\n\r\n",
    "5C\r2S 5S TS\r3C JD\x1a",
    "5C /\n2S 5S TS /\n3C JD",
    "Top: 5C\nP1: 2S 5S TS\nP2: 3C JD",
    "Current card: 5C Player 1: 2S 5S TS Player 2: 3C JD",
    "5C P1:2S 5S TS P2:3C JD",
    "P2: 3C JD\nP1: 2S 5S TS\nTop: 5C",
    "5C / p2 = 3C JD / 2S 5S TS",
    "Player 2:\n3C JD\nPlayer 1:\n2S 5S TS\nCurrent card:\n5C",
    "Table: 5C\n**Ann**: 2S 5S TS\nThe other one: 3C JD",
    "5C   the current card\n2S 5S TS   player 1\n3C JD   player 2    answer: true",
    "5C (top)\n3C JD (P2)\n2S 5S TS (P1)",
    "5C\n2S 5S TS (P1)\n3C JD",
    "5C\n3C JD (P2)\n2S 5S TS",
    "5C / 2S 5S TS P1 / 3C JD",
    "Top | 5C\nP2 | 3C JD\nP1 | 2S 5S TS",
    "5C\nPlayer 2 (Bob): 3C JD\nPlayer 1 (me): 2S 5S TS",
    "| Top | P1 | P2 |\n|---|---|---|\n| 5C | 2S 5S TS | 3C JD |",
    "1. 5C\n2. 2S 5S TS\n3. 3C JD",
    '"5C"\n["2S", "5S", "TS"]\n["3C", "JD"]',
    "♠♥ Crazy 8s, puzzle 2b, as of 12/05/2026 ♦♣\n5C\n2S 5S TS\n3C JD",
    "HARD AS NAILS\n" + CLEAN,
    "Why 5S wins for player 1\n5C\n2S 5S TS\n3C JD\nfrom the club night",
    "Puzzle #3: " + CLEAN,
    "For player 1: " + CLEAN,
    CLEAN + " ?",
    CLEAN + " who wins this?",
    CLEAN + " thx",
    CLEAN.lower() + " thx",
    "5 clubs / 2spades 5 spades 10spades / 3-clubs jack diamonds",
    "Top: 5C Ann: 2S 5S TS Bob: 3C JD",
    "5C / 2S, 5S and TS / 3C & JD",
    "5C / 2S 5S TS vs 3C JD",
    "5C\n1: 2S 5S TS\n2: 3C JD",
    "Top: 5C\n3C JD (P2)\n2S 5S TS",
    "Top | P2 | P1\n5C | 3C JD | 2S 5S TS",
    "Top: 5C\nSuit: clubs\nPlayer 1 to move\nP1: 2S 5S TS\nP2: 3C JD",
    "Discard: 5C\nSecond player: 3C JD\nFirst player: 2S 5S TS",
    "🎴 Top: 5C\n🔴 P1: 2S 5S TS\n🔵 P2: 3C JD",
    "12. " + CLEAN,
    "\x1b[1;32m5C\x1b[0m / 2S 5S TS / 3C JD",
    "/solve position: " + CLEAN,
    "Top: 5C\nuser_12: 2S 5S TS\n李: 3C JD",
    "- 5C\n- 2S 5S TS\n- 3C JD",
]

POSTS = [
    f"can anybody solve {CLEAN} please",
    "<@1234> look at this as a warm-up:\n```\n5C\n2S 5S TS\n3C JD\n```\nit took me 10m <:sob:55>",
    "```text\n5C\n2S 5S TS\n3C JD```",
    f"from https://example.com/2d/5h;7c `{CLEAN}` and/or ask <#99>",
    f"Is 5S best? ||{CLEAN}|| I think 5S then 2S wins",
    "> 5C\n> 2S 5S TS\n> 3C JD\nah, it's a win if I play a ♠",
    f"does player 2 have a chance in {CLEAN} player 1 to move",
    f"{CLEAN} as player 1",
    f"ann — Today at 5:44 PM\n{CLEAN} as fast as you can",
    "solve this as fast as you can 5c / 2s 5s ts / 3c jd ok",
    "The top card is 5C, I have 2S 5S TS and they have 3C JD. Who wins?",
    "player 2 has 3C JD, player 1 has 2S 5S TS, and the current card is 5C",
    "on 5C, player 2 is holding 3C JD and player 1 is holding 2S 5S TS",
    f"no 8s here! **{CLEAN}**",
    *(
        f"{CLEAN}{talk}"
        for talk in [
            " is this a win?",
            " - any ideas?",
            " lol",
            ", thanks!",
            " ty",
            " 🤔",
            " :D",
            " ❤\ufe0f",
            "\n10/10 puzzle",
            " <:sob:55>",
            " <@12> what do you think",
            " @bob",
            " (from yesterday's game)",
            ". Grandma swears it's lost",
            " and Bob says it's a draw",
            " I can't see it",
            " stumped me for 20 minutes",
            "? 5 points to whoever gets it",
            " player 1 or player 2?",
            " for player 1",
            "\nI have 3 cards and no hearts",
        ]
    ),
    f"`{CLEAN}` flummoxed everybody",
    f"Grandma's brainteaser {CLEAN}",
    f"puzzle 12 {CLEAN}",
    f"<https://example.com/2d> {CLEAN}",
    "5C (top) 2S 5S TS vs 3C JD",
    "5C on top, I have a 2S, a 5S and the TS, Bob has 3C and JD",
    "5C is on top and I've got 2S 5S TS against 3C JD",
    "I have 2S 5S TS, he has 3C JD with 5C on top",
    "top is 5C... my hand is 2S 5S TS... Bob's hand is 3C JD",
    "top 5C me 2S 5S TS him 3C JD",
    "5C <@1> 2S 5S TS <@2> 3C JD",
    "top 5C, and then 3C JD is player 2's and 2S 5S TS is player 1's",
    "Top is 5C. Player 1 has 3 cards: 2S 5S TS. Player 2 has 2 cards: 3C JD.",
]

FAULTS = [
    ("5C / 2S 5c / 3C", '"5C" appears twice'),
    ("5C\n2S TS\n3C 10♠", 'Line 3: "TS" appears twice'),
    ("5C 2S 5S 2S 3C", '"2S" appears twice'),
    ("5C\n2S 1S\n3C", 'Line 2: "1S" is not a card'),
    ("11H / 2S / 3C", '"11H" is not a card'),
    ("5C / 2S / 3C 100S", '"100S" is not a card'),
    ("ZS\n2S\n3C", '"ZS" is not a card'),
    ("5C / 2S / 3C JX", '"JX" is not a card'),
    ("5C / 2S / 3C 4Z?", '"4Z" is not a card'),
    ("5C / 2S / 3C S5", '"S5" is not a card'),
    ("5C / 2S / 3C K", '"K" is not a card'),
    ("5C / 2S / 3C 7 H", '"7" is not a card'),
    ("5C / 2S / 3C X♥", '"X♥" is not a card'),
    ("5C / 2S / 3C 🃏", "is not a card"),
    ("5C / 2S / 3C joker", '"joker" is not a card'),
    ("5C / 2S ?? / 3C", '"??" is not a card'),
    ("5C\n2S 5X 5S\n3C", '"5X" is not a card'),
    ("5C\n2S\n3C\n4X", '"4X" is not a card'),
    ("8S>X / 2S / 3C", '"8S>X" is not a card'),
    ("5C>H / 2S / 3C", '"5C>H" names a suit'),
    ("5C / 8S>H / 3C", '"8S>H" names a suit'),
    ("5C / / 3C JD", "Player 1's hand is empty"),
    ("5C\n\n3C JD", "Player 1's hand is empty"),
    ("Top: 5C\nP1:\nP2: 3C JD", "Player 1's hand is empty"),
    ("5C", "Player 1's hand is empty"),
    ("5C / 2S 5S /", "Player 2's hand is empty"),
    ("5C\n2S 5S TS\n", "Player 2's hand is empty"),
    ("2S 5S / 3C JD", "The current card is missing"),
    ("P1: 2S\nP2: 3C", "The current card is missing"),
    ("5C 6C / 2S / 3C", '"6C" is one card too many'),
    ("5C / 2S / 3C / 4H 9H", '"4H" is one card too many'),
    ("5C\nP1: 2S\nP2: 3C\nP3: 4H", 'Line 4: "4H"'),
    ("5C\nP1: 2S\nP1: 3C", '"P1" leaves it unclear which part'),
    ("After 7H was played\n5C\n2S\n3C", '"7H" is one card too many'),
    ("5C\n2S\n3C\nand he also has 4H", '"4H" is one card too many'),
    ("", "no cards"),
    ("Top: 5C P1: 5S 1OH P2: 3C JD", '"1OH" is not a card'),
    ("Top: 5C Ann: 5S 1OH Bob: 3C JD", '"1OH" is not a card'),
    ("Top: 5C Ann: 5S king Bob: 3C JD", '"king" is not a card'),
    ("5C / 5S / 3C 1OS", '"1OS" is not a card'),
    ("5C 6X / 2S / 3C", '"6X" is not a card'),
    ("5c / 5s as h / 3c jd", '"h" is not a card'),
    ("5c / 5s is h / 3c jd", '"is" is not a card'),
    ("5C 6X / 2S / 3C", '"6X" is not a card'),
    ("5c / 5s as hearts / 3c jd", '"hearts" is not a card'),
    ("5C / 5S / 3C kng of hearts", '"kng" is not a card'),
    ("8♠ ♥ 2♥ / 3♠ 4♠", '"♥" is not a card'),
    ("5C / 5S / 3C and a queen", '"queen" is not a card'),
    ("5C / 5S / 3C AT please", '"AT" is not a card'),
    ("5c / 5s / 3c ty", '"ty" is not a card'),
    ("5C / 5S ? / 3C", '"?" is not a card'),
    ("5C / 5S ~~6S~~ / 3C", '"~~" is not a card'),
    ("5C\n5. 2S\n3C", '"5" is not a card'),
    ("5C / 5S / 3C <:king_hearts:12>", "is not a card"),
    ("5C / 5S / 3C :c8_back_1a2b3c:", "is not a card"),
    ("5C / 5S :c8_9H_1a2b3c: / 3C", "9H is only a picture"),
    ("8C <:c8_hearts_1a2b3c:12> / 5S / 3C", "hearts is only a picture"),
    (":c8_5C_1a: / :c8_5S_1a: / :c8_3C_1a:", "no cards"),
    ("5C\n5S\n3C\noh and he has a king too", '"king" is not a card'),
    ("5C\n5S\n3C\nforgot his 1OS there", '"1OS" is not a card'),
    ("xx / 2S / 3C 4D", '"xx" is not a card'),
    ("5C / 2S / 3C ah well", '"ah" could be a card'),
    ("5C\nJD: 2S 5S\nKC: 3C", '"JD" could be a card'),
    ("top 5C, I have 2 hearts (4H 9H), he has 3C", '"2 hearts" could be a card'),
    ("top 5C, I have 2S 5S and TS", "Player 2's hand is empty"),
    ("top 5C, he has 3C JD, I have 2S 5S", "unclear who moves"),
    ("5C / 2S / 3C JD. 4H went earlier", '"4H" could be a card'),
    ("5C / 2S / 3C, of hearts", '"hearts" is not a card'),
    ("5C / 10 of clue, 2S / 3C", "is not a card"),
    ("5c / 2s, a, 5s / 3c", '"a" is not a card'),
    ("5C / 2S / 3C and then a queen", '"queen" is not a card'),
    ("5C\nP1: 2S with all the hearts\nP2: 3C", '"hearts" is not a card'),
    ("5C\nP1: 2S\nAT\nP2: 3C", '"AT" is not a card'),
    ("Me: 2S\nBot: 3C\nShowing: 5C", "unclear which part"),
    ("Top: 5C\nTheir hand: 3C\nMy hand: 2S", "unclear who moves"),
    (f"{CLEAN} - P1", "unclear which part"),
    ("8S / 2H / 3S\nhe said harts", '"harts" leaves the suit'),
    ("8S / 2H / 3S\nnaming hearts wins?", '"hearts" leaves the suit'),
    ("P2: 3C / 5C / 2S", "unclear which part"),
    (f"{CLEAN} player 2 to move", "unclear who moves"),
    (f"{CLEAN}\nit's his turn", "unclear who moves"),
    ("Top: 5C Suit: hearts P1: 2S P2: 3C", '"hearts" names a suit'),
    ("8S>H / 2S / 3C\nsuit: clubs", '"clubs" leaves the suit'),
    ("8S harts / 2S / 3C", '"harts"'),
    ("8S / 2S / 3C\nsuit: red", '"suit" leaves the suit'),
    ("8S / 2S / 3C\nwhat if he called hearts", '"hearts" leaves the suit'),
    ("8S / 2H / 3C\nmy best suit is hearts", '"hearts" leaves the suit'),
    ("8S hearts or clubs / 2S / 3C", '"clubs" leaves the suit'),
    ("8S / hearts 2H / 3C", '"hearts"'),
]


@pytest.mark.parametrize("chat", [False, True])
@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_means_the_clean_form(text, chat):
    assert str(parse_position(text, chat=chat)) == CLEAN


@pytest.mark.parametrize("text", POSTS)
def test_a_position_is_found_in_a_post(text):
    assert str(parse_position(text, chat=True)) == CLEAN


@pytest.mark.parametrize("chat", [False, True])
@pytest.mark.parametrize(("text", "message"), FAULTS)
def test_a_fault_is_named(text, message, chat):
    with pytest.raises(PositionError) as caught:
        read_position(text, chat=chat)
    assert message in str(caught.value)
    assert CLEAN not in str(caught.value)  # the caller adds the example


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        (CLEAN, ""),
        ("Top: 5C; P2: 3C & JD; P1: 2S, 5S and TS", ""),
        ("5C / 2S 5S TS vs 3C JD", ""),
        ("5C / 2S 5S TS banana / 3C JD", "banana"),
        (f"Is 5S best? {CLEAN} 🤔 <@12>", "Is 5S best 🤔 <@12>"),
        ("5C\nAnn: 2S 5S TS\nBob: 3C JD", "Ann Bob"),
        ("oben 5C, ich habe 2S 5S und TS, er hat 3C JD", "oben ich habe und er hat"),
        (f"{CLEAN}, ходит соперник", "ходит соперник"),
        (f"誰が勝つ{CLEAN}相手の番", "誰が勝つ 相手の番"),
        (f"{CLEAN} कौन जीतेगा", "कौन जीतेगा"),
        (f"من يفوز {CLEAN}", "من يفوز"),
    ],
)
def test_every_word_that_is_set_aside_is_reported(text, unused):
    reading = read_position(text)
    assert (str(reading.position), reading.unused) == (CLEAN, tuple(unused.split()))


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("5C / 2S banana / 3C", "banana"),
        ("5C / P1: banana 2S / 3C", "banana"),
        ("5C\n2S banana 5S\n3C", "banana"),
        ("8S (keroj) / 2S / 3C", "keroj"),
        ("5C / 2S 5S 3C so is 4H good", "so"),
    ],
)
def test_a_reader_that_cannot_report_refuses_a_strange_word_between_parts(text, word):
    assert word in read_position(text).unused
    with pytest.raises(PositionError, match=f'"{word}" is not a card'):
        parse_position(text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"2C / me: 3C / opp: 4C{said}"
            for said in [
                *[", opp to move", ", the bot goes first", " to move", " (to play)", ". He starts"],
                *[", opponent's turn", ", I go second", ", I'm second", ", not my turn"],
                *["\nTurn: opp", ", computer moves first", ", dealer goes first", ", opp first"],
                *[", opp has the first move", ", I just played", ", their move", ", opp is up"],
            ]
        ),
        "2C / North: 3C / South (to move): 4C",
        "2C / North: 3C / South: 4C, South to play",
        "Bob's turn\n2C\nAnn: 3C\nBob: 4C",
        "2C\nWaiting: 3C\nTo move: 4C",
        "2C / 3C / 4C, the other player leads",
        "2C / 3C / 4C, second player to move",
        "Top: 2C, P1: 3C, P2 (to move): 4C",
        "2C / Classic holds 3C / Your hand: 4C",
        "2C / bot: 3C / me: 4C",
        "2C / 3C (bot) / 4C (me)",
    ],
)
def test_a_second_hand_that_may_be_to_move_is_asked_about(text):
    with pytest.raises(PositionError, match="unclear who moves"):
        parse_position(text)


@pytest.mark.parametrize(
    "text",
    [
        "2C / me: 3C / opp: 4C, my turn",
        "2C / me: 3C / opp: 4C, opp goes second",
        "2C / opp: 3C / me: 4C, opp to move",
        "2C / me: 4C / P1: opp: 3C, opp to move",
        "2C / South (to move): 3C / North: 4C",
        "White to move\n2C / 3C / 4C",
        "2C / 3C / 4C what do I play first? he has to play 4C",
        "2C / opp: 4C / you: 3C",
    ],
)
def test_the_hand_that_is_said_to_move_is_player_1(text):
    assert str(parse_position(text)) == "2C / 3C / 4C"


@pytest.mark.parametrize(
    ("text", "position"),
    [
        (
            "Top card: QC / Computer holds 3D 7H TH KH 3S TS QS / Your hand: 4C 6C 8D QD 2H 4H JH",
            "QC / 4C 6C 8D QD 2H 4H JH / 3D 7H TH KH 3S TS QS",
        ),
        (
            "**Computer** holds\n-# 3♦ 7♥\n### Play ♥ hearts or an 8\n-# Top card: 8♣\n"
            "**Your hand** · You can force a win.\n4♣ 6♣",
            "8C>H / 4C 6C / 3D 7H",
        ),
    ],
)
def test_the_puzzles_board_is_read_with_your_hand_to_move(text, position):
    assert str(parse_position(text)) == position


@pytest.mark.parametrize(
    "text", ["try as / ah 2s / 3c ad please", "try As / Ah 2s / 3c Ad please", "as\nah 2S\n3C ad"]
)
def test_aces_that_spell_words_are_cards_among_cards(text):
    assert str(parse_position(text, chat=True)) == "AS / AH 2S / 3C AD"


def test_a_lower_case_eight_is_a_card_after_a_possessive():
    assert str(parse_position("5c / my 8s 2d / 3c")) == "5C / 8S 2D / 3C"


def test_a_repeated_card_does_not_pass_for_a_remark():
    with pytest.raises(PositionError):
        parse_position("solve 5C\n5C\n3C 4C", chat=True)


@pytest.mark.parametrize(
    "current",
    [
        *["8S>H", "8s > h", "8♠→♥", "8S->hearts", "8:spades:>:hearts:", "8S hearts", "8S (hearts)"],
        *["8S (H)", "8S=H", "8♠ ♥", "8S as hearts", "8S, now hearts", "8 of spades, naming hearts"],
        *["8S calling hearts", "8S (hearts called)", "8S/hearts", "8S, suit is hearts"],
    ],
)
def test_an_eight_on_top_can_name_a_suit(current):
    assert str(parse_position(f"{current} / 2S / 3C")) == "8S>H / 2S / 3C"
    assert str(parse_parts(current, "2S", "3C")) == "8S>H / 2S / 3C"


@pytest.mark.parametrize("chat", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Current card: 8♠, naming hearts Player 1: 2♥ 9♥ Player 2: 3♠ 4♠",
        "Top: 8S Suit: hearts P1: 2H 9H P2: 3S 4S",
        "Top: 8S Current suit: ♥ P1: 2H 9H P2: 3S 4S",
        "8S\n2H 9H\n3S 4S\nsuit: hearts",
        "8S\nhearts\n2H 9H\n3S 4S",
        "Hearts to follow. 8S / 2H 9H / 3S 4S",
        "8S / 2H 9H / 3S 4S (he changed the suit to hearts)",
        "8S / 2H 9H / 3S 4S where the eight is 8S>H",
        "Top card is 8S and he called hearts. I have 2H 9H, he has 3S 4S",
    ],
)
def test_the_named_suit_is_read_wherever_it_is_said(text, chat):
    assert str(parse_position(text, chat=chat)) == "8S>H / 2H 9H / 3S 4S"


def test_a_suit_that_a_move_would_name_is_not_the_suit_to_follow():
    text = "8S / 8C 2H / 3S is it best to play 8C and call hearts?"
    assert str(parse_position(text, chat=True)) == "8S / 8C 2H / 3S"


@pytest.mark.parametrize("chat", [False, True])
@pytest.mark.parametrize(("card", "read"), [("10hearts", "TH"), ("king hearts", "KH")])
@pytest.mark.parametrize("layout", ["Top: 5C P1: 5S {} P2: 3C JD", "Top: 5C Ann: 5S {} Bob: 3C JD"])
def test_a_card_before_a_label_is_read(layout, card, read, chat):
    assert str(parse_position(layout.format(card), chat=chat)) == f"5C / 5S {read} / 3C JD"


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("5C 2S 5S TS 3C JD", [3, 2, 4, 1]),
        ("5C, 2S, 5S, TS, 3C", [2, 3, 1]),
        ("5C / 2S 5S TS 3C JD", [3, 2, 4, 1]),
        ("5C / 2S 5S", [1]),
        ("8S hearts 2H 9H 3S 4S", [2, 3, 1]),
        ("Top 5C, hands 2S 5S and 3C JD", [2, 3, 1]),
        ("5C 2S 3C opp to move", [1]),
    ],
)
def test_flattened_hands_offer_every_split_from_the_middle_outward(text, sizes):
    with pytest.raises(AmbiguousHandsError) as caught:
        parse_position(text)
    assert [len(split.hands[0]) for split in caught.value.splits] == sizes
    assert str(caught.value).endswith(str(caught.value.splits[0]))
    assert pickle.loads(pickle.dumps(caught.value)).splits == caught.value.splits


def test_flattened_hands_are_found_in_a_post():
    with pytest.raises(AmbiguousHandsError, match=CLEAN):
        parse_position("who wins 5C 2S 5S TS 3C JD and is 5S right?", chat=True)


def test_three_cards_can_be_split_only_one_way():
    assert str(parse_position("QC QS QD")) == "QC / QS / QD"


def test_the_length_limit_is_exact():
    assert str(parse_position(CLEAN.ljust(MAX_LENGTH))) == CLEAN
    with pytest.raises(PositionError, match="6,000"):
        parse_position(CLEAN.ljust(MAX_LENGTH + 1))
    with pytest.raises(PositionError, match="6,000"):
        parse_parts("5C", "2S".ljust(MAX_LENGTH), "3C")


def test_more_words_than_any_position_has_are_refused():
    assert len(read_position(CLEAN + " word" * (MAX_WORDS - 8)).unused) == MAX_WORDS - 8
    for text in (CLEAN + " word" * (MAX_WORDS - 7), "5C / 2S 5S / 3C JD" + "♠" * 5981):
        with pytest.raises(PositionError, match=f"{MAX_WORDS} cards, words and symbols"):
            read_position(text)
    with pytest.raises(PositionError, match="too long"):
        read_parts("5C" + " word" * 150, "2S" + " word" * 150, "3C" + " word" * 150)


def test_a_whole_deck_in_words_fits_with_chat_around_it():
    top, *cards = map(Wording(words=True).card, DECK)
    chat = "I have stared at this one all evening, and I cannot see how it ends. " * 5
    text = f"{chat}\nTop: {top}\nP1: {', '.join(cards[:26])}\nP2: {', '.join(cards[26:])}\n{chat}"
    assert parse_position(text) == Position(DECK[0], DECK[0].suit, (DECK[1:27], DECK[27:]))


def test_an_error_is_a_fact_or_another_programs_sentence():
    with pytest.raises(PositionError) as caught:
        read_position("5C / 2X / 3C", first_line=1234)
    assert Wording(words=True).tell(caught.value.fact).startswith('Line 1234: "2X" is not')
    assert str(PositionError("No.")) == "No."


def test_the_form_reports_unused_words_or_refuses_them():
    reading = read_parts("oben 5C", "2S 5S und TS", "3C JD")
    assert (str(reading.position), reading.unused) == (CLEAN, ("oben", "und"))
    with pytest.raises(PositionError, match='In the current card: "oben"'):
        parse_parts("oben 5C", "2S 5S TS", "3C JD")


@pytest.mark.parametrize("junk", ["2S" + "x" * 5000, "8H>\x1b[2J"])
def test_an_echo_is_short_and_printable(junk):
    with pytest.raises(PositionError) as caught:
        parse_position(f"5C / 2S {junk} / 3C")
    assert len(str(caught.value)) < 150
    assert str(caught.value).isprintable()


def test_the_form_is_as_forgiving():
    assert str(parse_parts(" 5♣\ufe0f", "P1: 2s, 5s\n10s", "3C;JD")) == CLEAN


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (("5C", "2S 1S", "3C"), 'In player 1\'s hand: "1S" is not a card'),
        (("5C", "2S", "2S"), 'In player 2\'s hand: "2S" appears twice'),
        (("5C 6C", "2S", "3C"), 'In the current card: "6C" is one card too many'),
        (("5C", " ", "3C JD"), "Player 1's hand is empty"),
        (("5C", "P2: 2S", "3C"), '"P2" is not a card'),
    ],
)
def test_the_form_names_the_field_at_fault(fields, message):
    with pytest.raises(PositionError) as caught:
        read_parts(*fields)
    assert message in str(caught.value)


@settings(derandomize=True, deadline=None, max_examples=30)
@given(st.permutations(DECK), st.integers(1, 25), st.integers(1, 26), st.sampled_from(SUITS))
def test_a_position_reads_back_in_any_case(deck, first, second, named):
    top, hands = deck[0], (tuple(deck[1 : 1 + first]), tuple(deck[-second:]))
    position = Position(top, named if top.is_eight else top.suit, hands)
    for text in (str(position), str(position).lower(), str(position).title()):
        assert parse_position(text) == position
        assert parse_position(f"what about {text} then?", chat=True) == position


PIECES = ["5C", "as", "8S>H", "1S", "♠", "P1:", "p2", "top", "/", "\n", " ", "word", "Ann:", "ı"]


@settings(derandomize=True, deadline=None, max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map(" ".join), st.booleans())
def test_any_text_is_a_position_or_a_short_message(text, chat):
    try:
        answer = str(parse_position(text, chat=chat))
    except PositionError as error:
        answer = str(error)
    assert 0 < len(answer) < 300
