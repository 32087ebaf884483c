"""Positions among the words of other languages."""

import subprocess
import sys

import pytest

from catalogue import LANGUAGES
from engine.cards import DECK
from engine.notation import PositionError, read_parts, read_position
from engine.wording import Wording

CLEAN = "5C / 2S 5S TS / 3C JD"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_is_known_by_its_name(language):
    words = Wording(language, words=True)
    position, unused = read_parts(*map(words.cards, (DECK[:1], DECK[1:30], DECK[30:])))
    assert ((position.top, *position.hands[0], *position.hands[1]), unused) == (DECK, ())


@pytest.mark.parametrize(
    "text",
    [
        "Kann man das {} gewinnen?",
        "{} das ist die Stellung des Tages",
        "Was ist mit {}, geht das?",
        "{}\nja",
        "oben liegt die 5C, ich habe die 2S 5S und TS, er hat die 3C JD",
        "oben 5C, ich habe das 2S 5S TS, er hat das 3C JD",
        "{} es imposible, ¿no se gana?",
        "¿se puede ganar? {} ya lo intenté",
        "en la mesa el 5C, yo tengo 2S 5S y TS, y él tiene 3C JD",
        "los dos tienen pocas: {} lo gana quien pone el 5S",
        "oben 5C, am Zug mit 2S 5S TS, los geht es gegen 3C JD",
        "{} mas as cartas são ruins",
        "{} as cartas são essas",
        "na mesa 5C, eu tenho as 2S 5S e TS, ele tem os 3C JD",
        "as cartas: {} tá difícil",
        "{} tu as vu ? je ne sais pas",
        "il y a 5C, tu as 2S 5S et TS, il a 3C JD",
        "j'ai des doutes sur {} au fait",
        "а с этим как? {} к примеру",
        "на столе 5C, у меня 2S 5S и TS, а у него 3C JD",
    ],
)
def test_chat_is_set_aside(text):
    position, unused = read_position(text.format(CLEAN))
    assert str(position) == CLEAN
    assert unused
    assert all(word in text for word in unused)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5С / К♠ 2Н / АС JD", "5C / KS 2H / AC JD"),  # in Cyrillic letters
        ("8S (Herz) / pik 2 / Kreuz Dame", "8S>H / 2S / QC"),
        ("8♠ copas / as de treboles / roi de pique", "8S>H / AC / KS"),
        ("**Spieler 2:** 3C\nspieler 1 2S\nOberste Karte: 5C", "5C / 2S / 3C"),
    ],
)
def test_what_a_player_would_type(text, expected):
    assert read_position(text) == read_position(expected)


@pytest.mark.parametrize("card", ["Т♠", "Д♥", "B♣", "V♦", "5с", "Jx", "lOs"])
def test_a_card_in_another_languages_letters_is_refused_by_name(card):
    with pytest.raises(PositionError, match=card):
        read_position(f"5C / 2S {card} / 3C und dann?")


@pytest.mark.parametrize("text", [CLEAN, "Top: 5C, player 1: two of spades, player 2: 3C"])
def test_english_loads_no_catalogue(text):
    code = f"import sys, engine.notation as n; n.read_position({text!r}); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], check=True, capture_output=True).stdout
    assert b"fluent" not in loaded
