"""The grammar by example. `test_notation_rule.py` holds it to its one rule."""

import pickle
import subprocess
import sys

import pytest

from catalogue import LANGUAGES
from engine.cards import DECK, SUITS
from engine.endgame import Position
from engine.notation import (
    MAX_LENGTH,
    Fault,
    PositionError,
    parse_parts,
    parse_position,
    read_parts,
    read_position,
)
from engine.notation.grammar import MAX_WORDS
from engine.wording import Wording

CLEAN = "5C / 2S 5S TS / 3C JD"

SPELLINGS = [
    "5C\n2S 5S TS\n3C JD\n",
    "5c/2s 5s 10s/3c jd",
    "5c | 2s 5s Ts | 3c Jd",
    "5C; 2S, 5S, TS; 3C,JD;",
    "5♣\ufe0f / 2♠\ufe0f5♠\ufe0f10♠\ufe0f / 3♣\ufe0e J♦\ufe0f",
    "5♧ / 2 ♤ 5 ♤ 10 ♤ / 3♧ J♢",
    "5:clubs: / 2:spades: 5 :spades: 10:spades: / 3:clubs: J:diamonds:",
    "5\ufe0f\u20e3♣ / 2S 5S 🔟♠ / 3C JD",
    "🃕 / 🂢🂥🂪 / 🃓 🃋",
    "５Ｃ ／ ２Ｓ ５Ｓ ＴＳ ／ ３Ｃ ＪＤ",
    "5С / 2S 5S TS / 3С JD",  # with a Cyrillic letter
    "five of clubs / 2 of spades, 5S, TS / 3C, Jack of Diamonds",
    "5 clubs / 2spades 5 spades 10spades / 3-clubs jack diamonds",
    "5 de treboles / pik 2, 5S und TS / 3 de tre\u0300fle et Karobube",
    "5C / 2S5STS / 3CJD",
    "\ufeff\r\n5C\r\n\r\n\t2S\u00a05S\tTS \r\n3C\u200b JD\r\n\r\n",
    "5C\r2S 5S TS\r3C JD\x1a",
    "5C /\n2S 5S TS /\n3C JD",
    "5C / 2S, 5S and TS vs 3C & JD",
    "Current card: 5C Player 1: 2S 5S TS Player 2: 3C JD",
    "P2: 3C JD\nP1: 2S 5S TS\nTop: 5C",
    "5C / p2 = 3C JD / 2S 5S TS",
    "Player 2:\n3C JD\nPlayer 1:\n2S 5S TS\nCurrent card:\n5C",
    "Discard: 5C\nSecond player: 3C JD\nFirst player: 2S 5S TS",
    "**Spieler 2:** 3C JD\nspieler 1 2S 5S TS\nOberste Karte: 5C",
    "5C (top)\n3C JD (P2)\n2S 5S TS (P1)",
    "5C\nPlayer 2 (me): 3C JD\nPlayer 1 (Bob): 2S 5S TS",
    "Top: 5C\nSuit: clubs\nP1: 2S 5S TS\nP2: 3C JD",
    "Top: 5C Ann: 2S 5S TS Bob: 3C JD",
    "5C\nJack: 2S 5S TS\nJill: 3C JD",
    "Table: 5C\n**Mary Jane**: 2S 5S TS\n<@12>: 3C JD",
    "Top: 5C\nuser_12: 2S 5S TS\n李: 3C JD",
    "5C / Ich: 2S 5S TS / Gegner: 3C JD",
    "5C / your hand: 2S 5S TS / my opponent: 3C JD",
    "| Top | P2 | P1 |\n|---|---|---|\n| 5C | 3C JD | 2S 5S TS |",
    "1. 5C\n2. 2S 5S TS\n3. 3C JD",
    "- 5C\n- 2S 5S TS\n- 3C JD",
    "```text\n5C\n2S 5S TS\n3C JD```",
    '"5C"\n["2S", "5S", "TS"]\n["3C", "JD"]',
    "\x1b[1;32m5C\x1b[0m / 2S 5S TS / 3C JD",
    f"<@12> ||{CLEAN}|| @bob https://example.com/2d/5h;7c",
    *(
        title + CLEAN
        for title in [
            *["Can I win this? ", "can anyone do ", "Can player 1 win? ", "Puzzle #3: ", "12. "],
            *["Crazy 8s, 12/05/2026\n", "ann — Today at 5:44 PM\n", "/solve position: "],
            *["Kann man das gewinnen? ", "¿Quién gana? ", "Qui gagne ? ", "Кто выиграет? "],
        ]
    ),
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_every_spelling_means_the_clean_form(text):
    assert str(parse_position(text)) == CLEAN


@pytest.mark.parametrize(
    ("text", "position"),
    [
        ("5C / 5S Karodame / 3C 4C", "5C / 5S QD / 3C 4C"),
        ("8S (paus) / 2C / 3S", "8S>C / 2C / 3S"),
        ("as / ah 2s / 3c ad", "AS / AH 2S / 3C AD"),
        ("as / 2S Ah / 3♣ ad", "AS / 2S AH / 3C AD"),
        ("As / Ah / Ad", "AS / AH / AD"),
        ("8♠ copas / as de treboles / roi de pique", "8S>H / AC / KS"),
        ("8S\n2H\n3S\nsuit: hearts", "8S>H / 2H / 3S"),
        ("Top: 8S Current suit: ♥ P1: 2H P2: 3S", "8S>H / 2H / 3S"),
        ("QC QS QD", "QC / QS / QD"),
    ],
)
def test_other_positions(text, position):
    assert str(parse_position(text)) == position


@pytest.mark.parametrize(
    "current",
    [
        *["8S>H", "8s > h", "8♠→♥", "8S->hearts", "8:spades:>:hearts:", "8S hearts", "8S (H)"],
        *["8♠ ♥", "8 of spades, naming hearts", "8S, he called hearts", "8S\nhearts", "8S (Herz)"],
    ],
)
def test_an_eight_on_top_can_name_a_suit(current):
    assert str(parse_position(f"{current} / 2S / 3C")) == "8S>H / 2S / 3C"
    assert str(parse_parts(current, "2S", "3C")) == "8S>H / 2S / 3C"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_name_and_suit_word_reads_back(language):
    wording = Wording(language, words=True)
    whole = Position(DECK[0], DECK[0].suit, (DECK[1:30], DECK[30:]))
    parts = [wording.cards(cards) for cards in (DECK[:1], *whole.hands)]
    assert parse_parts(*parts) == whole
    assert parse_position(" / ".join(parts).replace(",", "").upper()) == whole
    for suit in SUITS:
        # Russian puts a suit into another case in a card's name.
        in_names = [set(wording.card_name(card).split()) for card in DECK if card.suit is suit]
        for word in {wording.suit(suit), *set.intersection(*in_names) - {"of", "de"}}:
            for eight in "8S", "8H":
                assert parse_position(f"{eight} ({word}) / 2C / 3S").suit is suit


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("top is 5C, my opponent has 3C JD, I have 2S 5S TS. It's my turn", "my opponent has I"),
        ("player 2 has 3C JD, player 1 has 2S 5S TS, on 5C", "has on"),
        ("5C / Gegner: 3C JD / Ich: 2S 5S TS", "Gegner Ich"),
        ("5C / Bob: 3C JD / you: 2S 5S TS", "Bob you"),
        ("5C / he: 2S 5S TS / she: 3C JD", "he she"),
        ("5C / waiting: 2S 5S TS / to move: 3C JD", "to move"),
        ("Bob has 2S 5S TS / Top: 5C / 3C JD", "Bob has"),
        ("5C / 2S 5X 5S TS / 3C JD", "5X"),
        ("5C / 2S 5S TS ~~6S~~ / 3C JD", "~~6S~~"),
        ("5C / 2S 5S TS ? / 3C JD", "?"),
        ("5C / 2S 5S TS Т♠ / 3C JD", "Т ♠"),
        ("5C\nKC: 2S 5S TS\nQC: 3C JD", "KC QC"),
        ("5C vs 2S 5S TS / 3C JD", "vs"),
        ("5C>H / 2S 5S TS / 3C JD", "H"),
        (f"{CLEAN}, a spade", "spade"),
        (f"{CLEAN} @4H", "@4H"),
        (f"{CLEAN} - P2", "P2"),
        (f"{CLEAN}\nand he also has 4H", "4H"),
        (f"{CLEAN} is 2S forced?", "is 2S forced"),
        (f"{CLEAN} 🤔 कौन जीतेगा", "🤔 कौन जीतेगा"),
        (f"Is 5S best? {CLEAN}", "Is 5S best"),
        (f"With a king: {CLEAN}", "king"),
        (f"Herz ist Trumpf\n{CLEAN}", "Herz"),
        (f"Suit: red\n{CLEAN}", "Suit red"),
        (f"Can player 2 win? {CLEAN}", "Can win"),
        (f"1OS {CLEAN}", "1OS"),
    ],
)
def test_left_over_words_get_a_best_reading_and_no_verdict(text, unused):
    reading = read_position(text)
    assert str(reading.position) == CLEAN
    assert set(unused.split()) <= set(" ".join(reading.unused).split())
    with pytest.raises(PositionError, match="Words not used") as caught:
        parse_position(text)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (*copy.guesses, copy.unused) == reading


@pytest.mark.parametrize(
    "text",
    [
        "8S>? / 2S / 3C",
        "5C / two: 3C / one: 2S",
        "Ann: 2S / Bob: 3C / 5C",
        "Me: 2S / 3C / 5C",
        "P1 has 2S / 3C / 5C",
        "5C / 2S / 3C, player 1?",
        "5C\n2. 3C\n1. 2S",
        "8S>H / 2S / 3C\nsuit: clubs",
        "8S / hearts 2H / 3C",
        "8S / 2S / 3C what if he called hearts",
    ],
)
def test_other_doubts(text):
    assert read_position(text).unused


@pytest.mark.parametrize("text", ["I'm holding 5S against 3C 4C on a 5C", "5S vs 3C 4C\n5C"])
def test_two_hands_against_each_other_are_not_the_current_card(text):
    with pytest.raises(PositionError) as caught:
        parse_position(text)
    assert [*map(str, caught.value.guesses)] == ["5C / 5S / 3C 4C"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_title_about_turns_is_never_set_aside(language):
    for word in Wording(language).say("notation-turn").split(", "):
        assert "Bob" in read_position(f"Bob {word}\n{CLEAN}").unused


@pytest.mark.parametrize(
    ("text", "fault", "named"),
    [
        ("", Fault.NO_CARDS, ""),
        ("5C\n2S TS\n3C 10♠", Fault.REPEATED_CARD, "10♠"),
        ("5C 2S 5S 2S 3C", Fault.REPEATED_CARD, "2S"),
        ("5C / / 3C JD", Fault.NO_HAND, ""),
        ("5C\n2S 5S TS\n", Fault.NO_HAND, ""),
        ("5C / 5X / 3C", Fault.NO_HAND, "5X"),
        ("11H / 2S / 3C", Fault.NO_TOP, "11H"),
        ("2S 5S / 3C JD", Fault.NO_TOP, ""),
        ("P1: 2S\nP2: 3C", Fault.NO_TOP, ""),
        ("5C 6C / 2S / 3C JD", Fault.STRAY_CARD, "6C"),
        ("2S 5S / 3C JD / 5C", Fault.TOP_NOT_FIRST, "5C"),
        ("P2: 3C / 5C / 2S", Fault.TOP_NOT_FIRST, "5C"),
    ],
)
def test_a_fault_is_named(text, fault, named):
    with pytest.raises(PositionError) as caught:
        read_position(text)
    assert caught.value.fact.kind is fault
    assert named in " ".join(caught.value.reasons())


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("5C 2S 5S TS 3C JD", [3, 2, 4, 1]),
        ("who wins? 5C, 2S, 5S, TS, 3C", [2, 3, 1]),
        ("5C / 2S 5S", [1]),
        ("8S hearts 2H 9H 3S 4S", [2, 3, 1]),
        ("my hand is 2S 5S TS", [1]),
    ],
)
def test_flattened_hands_offer_every_split_from_the_middle_outward(text, sizes):
    with pytest.raises(PositionError, match="need a /") as caught:
        read_position(text)
    assert [len(split.hands[0]) for split in caught.value.guesses] == sizes


def test_the_form_has_the_same_grammar_and_rule():
    assert str(parse_parts(" 5♣\ufe0f", "P1: 2s, 5s\n10s", "Bob: 3C;JD")) == CLEAN
    reading = read_parts("5C", "P2: 2S 5S TS", "3C JD 1S")
    assert (str(reading.position), reading.unused) == (CLEAN, ("P2", "1S"))
    with pytest.raises(PositionError, match="not used: 1S"):
        parse_parts("5C", "2S 1S", "3C")
    with pytest.raises(PositionError, match='"2S" appears twice'):
        read_parts("5C", "2S", "2S")


def test_the_limits_are_exact():
    assert str(parse_position(CLEAN.ljust(MAX_LENGTH))) == CLEAN
    assert len(read_position(CLEAN + " word" * (MAX_WORDS - 8)).unused) == MAX_WORDS - 8
    for text in CLEAN.ljust(MAX_LENGTH + 1), CLEAN + " word" * (MAX_WORDS - 7):
        with pytest.raises(PositionError, match="too long"):
            read_position(text)


@pytest.mark.parametrize("junk", ["x" * 5000, "\x1b[2J", " ".join(map(str, range(99)))])
def test_an_echo_is_short_and_printable(junk):
    with pytest.raises(PositionError) as caught:
        parse_position(f"5C / 2S {junk} / 3C")
    assert len(str(caught.value)) < 150
    assert str(caught.value).isprintable()


def test_bare_cards_load_no_catalogue():
    text = "8S>H / 2s 5♠ / 3C"
    code = f"import sys, engine.notation as n; n.parse_position({text!a}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout
    assert b"fluent" not in loaded
