"""The parser may refuse, but must never lose a card or a word in silence."""

import string
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from engine.cards import DECK, SUITS
from engine.endgame import Position
from engine.narration import describe_line
from engine.notation import (
    AmbiguousHandsError,
    PositionError,
    describe_position,
    parse_parts,
    parse_position,
    read_parts,
    read_position,
)
from engine.solver import analyse
from engine.wording import ENGLISH, Wording

ROUNDS = 60
WORDS = Wording(words=True)

SPELLINGS = [str, lambda card: str(card).lower(), lambda card: card.label, WORDS.card]
LAYOUTS = [
    "{0} / {1} / {2}",
    "{0}\n{1}\n{2}",
    "{0}; {1}; {2};",
    "Top: {0} P1: {1} P2: {2}",
    "P2: {2}\nP1: {1}\nTop: {0}",
    "top {0} p1 {1} p2 {2}",
    "Top: {0} Ann: {1} Bob: {2}",
    "{0}\nMary Jane: {1}\n<@12>: {2}",
    "{0} (top)\n{1} (P1)\n{2} (P2)",
    "1. {0}\n2. {1}\n3. {2}",
    "| Top | P2 | P1 |\n|---|---|---|\n| {0} | {2} | {1} |",
    "Puzzle 12\n```\n{0}\n{1}\n{2}\n```\nthx",
    "can anybody solve {0} / {1} / {2} please",
    "{0} / {1} / {2} who wins this?",
    "The top card is {0}, I have {1} and Bob has {2}. Who wins?",
    "player 2 has {2}, player 1 has {1}, and the current card is {0}",
]
JUNK = [
    "1OS",
    "10hearts?",
    "king",
    "hearts",
    "xx",
    "banana",
    "??",
    "🂠",
    "K-H",
    "kng harts",
    "ж",
    "7",
]


def deal(rng):
    top, *cards = rng.sample(DECK, rng.randint(3, 9))
    if rng.random() < 0.3:
        top = rng.choice([card for card in DECK if card.is_eight and card not in cards] or [top])
    cut = rng.randrange(1, len(cards))
    hands = tuple(sorted(cards[:cut])), tuple(sorted(cards[cut:]))
    return Position(top, rng.choice(SUITS) if top.is_eight else top.suit, hands)


def spoil(card, rng):
    place, key = rng.randrange(len(card)), rng.choice(string.ascii_letters + string.digits + "%@♥")
    key = key.lower() if card.islower() else key
    return rng.choice(
        [
            card[:place] + key + card[place + 1 :],
            card[:place] + key + card[place:],
            card[:place] + card[place + 1 :],
            card + key,
            card[::-1],
            rng.choice(JUNK),
        ]
    )


def readings(read, *args, **options):
    """Every position that a text is read as or offered as."""
    try:
        return [read(*args, **options)]
    except AmbiguousHandsError as error:
        return list(error.splits)
    except PositionError:
        return []


def written(position, rng, spoilt=False):
    """The three parts as text."""
    spell, between = rng.choice(SPELLINGS), rng.choice([" ", ", "])
    parts = [[spell(card) for card in part] for part in ([position.top], *position.hands)]
    if spoilt:
        part = rng.choice(parts)
        place = rng.randrange(len(part))
        part[place] = spoil(part[place], rng)
    if position.suit != position.top.suit:
        parts[0][0] += rng.choice([">{}", " ({})", ", naming {}"]).format(position.suit.word)
    return [between.join(part) for part in parts]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sound_position_is_read_in_every_layout(layout):
    rng = Random(layout)
    for _ in range(ROUNDS // 3):
        position = deal(rng)
        text = layout.format(*written(position, rng))
        assert readings(parse_position, text, chat=True) == [position], text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_spoilt_card_is_in_the_position_or_refused_or_listed_as_unused(layout):
    rng = Random(layout)
    for _ in range(ROUNDS):
        position = deal(rng)
        text = layout.format(*written(position, rng, spoilt=True))
        talk = read_position(layout.format("5C", "2S", "3C")).unused
        with suppress(PositionError):
            read, unused = read_position(text)
            assert read.card_count >= position.card_count or Counter(unused) - Counter(talk), text


def test_a_spoilt_card_in_the_form_is_in_the_position_or_refused_or_listed_as_unused():
    rng = Random(1)
    for _ in range(3 * ROUNDS):
        position = deal(rng)
        fields = written(position, rng, spoilt=True)
        with suppress(PositionError):
            read, unused = read_parts(*fields)
            assert read.card_count >= position.card_count or unused, fields


def test_whatever_is_put_into_a_position_is_read_or_named_or_listed_as_unused():
    rng = Random(2)
    strays = [
        "banana",
        "gewinnt",
        "кто",
        "勝つ",
        "5X",
        "1OS",
        "K",
        "at",
        "as",
        "ah",
        "9D",
        "h",
        "🙂",
    ]
    for _ in range(10 * ROUNDS):
        words = ["5c", "/", "2s", "5s", "/", "3c", "jd"]
        added = rng.sample(strays, rng.randint(1, 2))
        for word in added:
            words.insert(rng.randint(0, len(words)), word)
        try:
            position, unused = read_position(" ".join(words))
        except PositionError as error:
            assert error.fact.details["word"] in words, words  # noqa: PT017
        else:
            accounted = [*str(position).lower().split(), *map(str.lower, unused)]
            assert sorted(accounted) == sorted(map(str.lower, words)), words


def answer(position, wording):
    """In the shape of the bot's."""
    analysis = analyse(position)
    moves = [
        wording.card(play.card) + (f" naming {play.named.word} or spades" if play.named else "")
        for play, _ in analysis.moves
    ]
    return [
        wording.say("position-unused", words="opp, to move, 5X, 4H, hearts"),
        "## true · win",
        "Player 1 wins against any defence.",
        *describe_position(position, wording),
        *([f"**Best first move: {moves[0]}**", f"Win: {', '.join(moves)}"] if moves else []),
        "**Best play**",
        *describe_line(position, analysis.line, wording),
    ]


def with_pictures(lines, position, form):
    for line, part in zip(lines, ([position.top], *position.hands), strict=True):
        yield line
        yield "".join(form.format(card) for card in part)
    yield form.format(position.suit.word)


@pytest.mark.parametrize("between", ["\n", " "])
def test_what_the_bot_prints_reads_back_the_same(between):
    rng = Random(between)
    for _ in range(ROUNDS // 2):
        position = deal(rng)
        lines = describe_position(position)
        whole = between.join(answer(position, ENGLISH))
        for text in [
            between.join(lines),
            whole,
            whole.replace("♣", "♣\ufe0e").replace("♠", "♠\ufe0e").replace("*", ""),
            between.join(answer(position, WORDS)),
            between.join(with_pictures(lines, position, "<:c8_{}_1a2b3c:123456789012345678>")),
            between.join(with_pictures(lines, position, ":c8_{}_1a2b3c:")),
        ]:
            assert readings(parse_position, text, chat=rng.random() < 0.5) == [position], text
        assert parse_parts(*lines) == position
