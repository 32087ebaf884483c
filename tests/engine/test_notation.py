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
)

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
]

FAULTS = [
    ("5C / 2S 5c / 3C", '"5C" appears twice'),
    ("5C\n2S TS\n3C 10♠", 'Line 3: "TS" appears twice'),
    ("5C 2S 5S 2S 3C", '"2S" appears twice'),
    ("5C\n2S 1S\n3C", 'Line 2: "1S" is not a card'),
    ("11H / 2S / 3C", '"11H" is not a card'),
    ("5C / 2S / 3C 100S", '"100S" is not a card'),
    ("5C / P1: banana 2S / 3C", '"banana" is not a card'),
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
    ("5C / 2S banana / 3C", '"banana" is not a card'),
    ("5C\n2S banana 5S\n3C", '"banana" is not a card'),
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
    ("5C 6C / 2S / 3C", '"6C" is one too many'),
    ("5C / 2S / 3C / 4H 9H", '"4H 9H" is a fourth part'),
    ("5C\nP1: 2S\nP2: 3C\nP3: 4H", 'Line 4: "4H"'),
    ("5C\nP1: 2S\nP1: 3C", "player 1's hand for a second time"),
    ("After 7H was played\n5C\n2S\n3C", '"7H" looks like a card'),
    ("5C\n2S\n3C\nand he also has 4H", '"4H" looks like a card'),
    ("", "no cards"),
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
        parse_position(text, chat=chat)
    assert message in str(caught.value)


@pytest.mark.parametrize(
    ("text", "word"),
    [("5C / 2S / 3C banana", "banana"), ("5C\n2S\nbanana", "banana"), ("hello", "hello")],
)
def test_outside_chat_a_word_beside_cards_is_a_fault(text, word):
    with pytest.raises(PositionError, match=f'"{word}" is not a card'):
        parse_position(text)


@pytest.mark.parametrize(
    "text", ["try as / ah 2s / 3c ad please", "try As / Ah 2s / 3c Ad please", "as\nah 2S\n3C ad"]
)
def test_aces_that_spell_words_are_cards_among_cards(text):
    assert str(parse_position(text, chat=True)) == "AS / AH 2S / 3C AD"


def test_a_repeated_card_does_not_pass_for_a_remark():
    with pytest.raises(PositionError, match="appears twice"):
        parse_position("solve 5C\n5C\n3C 4C", chat=True)


@pytest.mark.parametrize("current", ["8S>H", "8s > h", "8♠→♥", "8S->hearts", "8:spades:>:hearts:"])
def test_an_eight_on_top_can_name_a_suit(current):
    assert str(parse_position(f"{current} / 2S / 3C")) == "8S>H / 2S / 3C"


@pytest.mark.parametrize(
    ("text", "sizes"),
    [("5C 2S 5S TS 3C JD", [3, 2, 4, 1]), ("5C, 2S, 5S, TS, 3C", [2, 3, 1])],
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


@pytest.mark.parametrize("junk", ["x" * 5000, "8H>\x1b[2J"])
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
        (("5C 6C", "2S", "3C"), 'In the current card: "6C" is one too many'),
        (("5C", " ", "3C JD"), "Player 1's hand is empty"),
        (("5C", "P2: 2S", "3C"), '"P2" belongs in another field'),
    ],
)
def test_the_form_names_the_field_at_fault(fields, message):
    with pytest.raises(PositionError) as caught:
        parse_parts(*fields)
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
