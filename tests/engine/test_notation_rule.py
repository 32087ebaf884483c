"""Whatever is said between or after a position's cards, it gets its own verdict or none."""

import re
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import catalogue
from engine.cards import DECK, SUITS
from engine.endgame import Position
from engine.narration import describe_position
from engine.notation import PositionError, parse_parts, parse_position
from engine.notation.vocabulary import Kind, key, notation
from engine.wording import Wording

ROUNDS = 150
LAYOUTS = [
    "{0} / {1} / {2}",
    "{0}\n{1}\n{2}",
    "{0}; {1} vs {2}",
    "Top: {0} P1: {1} P2: {2}",
    "P2: {2}\nP1: {1}\nTop: {0}",
    "Top: {0} Ann: {1} Bob: {2}",
    "{0}\nMe: {1}\nOpponent: {2}",
    "{0} (top)\n{1} (P1)\n{2} (P2)",
    "1. {0}\n2. {1}\n3. {2}",
    "| Top | P2 | P1 |\n|---|---|---|\n| {0} | {2} | {1} |",
    "Can I win this?\n```\n{0}\n{1}\n{2}\n```",
]
# Each would change the position if it were understood. Model-translated.
TALK = {
    "en": "my opponent goes first|he also has a king|not hearts but clubs|player 2 to move",
    "de": "der Gegner ist dran|er hat noch einen König|nicht Herz sondern Pik|Spieler 2 beginnt",
    "es": "le toca al rival|también tiene un rey|no picas sino corazones|empieza el jugador 2",
    "fr": "c’est à lui de jouer|il a aussi un roi|pas cœur mais pique|le joueur 2 commence",
    "pt-BR": "é a vez dele|ele também tem um rei|não copas mas paus|o jogador 2 começa",
    "ru": "ходит соперник|у него ещё король|не черви, а пики|начинает игрок 2",
}
# So would these, of which the grammar knows no word.
REVERSED = {
    "en": "hands reversed",
    "de": "Hände vertauscht",
    "es": "manos invertidas",
    "fr": "mains inversées",
    "pt-BR": "mãos trocadas",
    "ru": "руки наоборот",
}
GAP = "\0"  # where talk may go


def deal(rng):
    top, *cards = rng.sample(DECK, rng.randint(3, 9))
    if rng.random() < 0.3:
        top = rng.choice([card for card in DECK if card.is_eight and card not in cards] or [top])
    cut = rng.randrange(1, len(cards))
    hands = tuple(sorted(cards[:cut])), tuple(sorted(cards[cut:]))
    return Position(top, rng.choice(SUITS) if top.is_eight else top.suit, hands)


def fields(position, language, rng):
    wording = Wording(language, words=True)
    spell = rng.choice([str, lambda card: str(card).lower(), lambda card: card.label, wording.card])
    top = spell(position.top)
    if position.top.is_eight:
        top += rng.choice([f">{position.suit.letter}", f" ({wording.suit(position.suit)})"])
    between = GAP + rng.choice([" ", ", "]) + GAP
    return [top + GAP, *(GAP + between.join(map(spell, hand)) + GAP for hand in position.hands)]


def whole_text(position, language, rng):
    if rng.random() < 0.2:
        return f"{GAP}\n".join(describe_position(position, Wording(language, rng.random() < 0.5)))
    return rng.choice(LAYOUTS).format(*fields(position, language, rng))


def with_talk(text, talk, rng):
    pieces = (text + GAP).split(GAP)
    pieces[rng.randrange(len(pieces) - 1)] += rng.choice([" {} ", ", {}. ", " ({}) "]).format(talk)
    return "".join(pieces)


def sentences(language):
    """All that the bot can say. `as`, `ah` and `ad` are left out: they are aces too."""
    lines = re.findall(r"[=\]] ([^{}\n]+)$", catalogue.source(language), re.MULTILINE)
    return [line for line in lines if not re.search(r"\b(a[dhs]|\d+[cdhs♣♦♥♠]+)\b", line, re.I)]


def is_a_suit(talk):
    names = {Wording(each).suit(suit).lower() for each in catalogue.LANGUAGES for suit in SUITS}
    return talk.strip(".,:").lower() in names | {suit.symbol for suit in SUITS}


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_any_talk_gives_the_same_position_or_none(language):
    rng, said = Random(language), sentences(language)
    for _ in range(ROUNDS):
        position = deal(rng)
        text = whole_text(position, rng.choice(catalogue.LANGUAGES), rng)
        assert parse_position(text.replace(GAP, "")) == position, text
        for _ in range(5):
            sentence = rng.choice(said)
            talk = rng.choice([sentence, rng.choice(sentence.split())])
            if position.top.is_eight and is_a_suit(talk):
                continue  # that is notation, and names the eight's suit
            if notation().get(key(talk).strip(":")) == (Kind.LABEL, 0):
                continue  # so is "table", which labels the current card
            chatty = with_talk(text, talk, rng)
            with suppress(PositionError):
                assert parse_position(chatty) == position, chatty


@pytest.mark.parametrize("language", TALK)
def test_talk_that_would_change_the_position_gives_none(language):
    rng = Random(language)
    for _ in range(ROUNDS):
        position, talk = deal(rng), rng.choice([*TALK[language].split("|"), REVERSED[language]])
        with pytest.raises(PositionError):
            parse_position(with_talk(whole_text(position, language, rng), talk, rng))
        form = with_talk("\n".join(fields(position, language, rng)), talk, rng)
        with pytest.raises(PositionError):
            parse_parts(*form.split("\n"))


PIECES = ["5C", "2S", "3C", "as", "8S>H", "1S", "♠", "P1:", "p2", "top", "/", "\n", "vs", "Ann:"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map(" ".join))
def test_any_text_is_a_position_or_a_short_message(text):
    try:
        answer = str(parse_position(text))
    except PositionError as error:
        answer = str(error)
    assert 0 < len(answer) < 300
