"""From a text to its words. Only punctuation, Markdown, mentions and links are lost on the way."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from unicodedata import normalize

from engine.cards import DECK, SUITS, Card
from engine.notation.vocabulary import (
    Kind,
    Meaning,
    key,
    notation,
    notation_and_answers,
    signatures,
)


@dataclass(frozen=True, eq=False)
class Word:
    """Or a phrase with one meaning, such as `ten of spades`."""

    text: str
    kind: Kind
    value: Card | int | None = None

    def is_label(self, place: int) -> bool:
        return self.kind is Kind.LABEL and self.value == place


_SYMBOLS = str.maketrans(dict(zip("♧♢♡♤❤’🔟", [*"♣♦♥♠♥'", "10"], strict=True)))
for _ace, _suit in zip("🂡🂱🃁🃑", "♠♥♦♣", strict=True):  # N is the knight, which is no card here
    _SYMBOLS |= {ord(_ace) + n: f" {rank}{_suit} " for n, rank in enumerate("A23456789TJNQK")}
_INVISIBLE = re.compile(
    "[\xad\u0300-\u036f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u20e3\ufe00-\ufeff]"
)
_SUIT_EMOJI = re.compile(r"(?:<a?)?:(club|diamond|heart|spade)s?(?:_suit)?:(?:\d{5,}>)?")
_LIST_NUMBER = re.compile(r"^(\d+)[.)] ", re.MULTILINE)

# Cyrillic capitals that look like a card's. Not Т, which in Russian is an ace, and not a ten.
_AS_LATIN = str.maketrans("КАСН", "KACH")
_CARD = r"(?:10|[2-9TJQKAtjqkaКА])[CDHScdhsСН♣♦♥♠]"
_CARDS = {
    rank + suit: card
    for card in DECK
    for rank in (str(card)[0], card.label[:-1])
    for suit in (card.suit.letter, card.suit.symbol)
}
_PUNCTUATION = re.escape(",.!?¡¿'\"“”‘„«»`*_()[]{}<>=+-–—·•#→\\\x1a")
_LETTER = rf"[^\s{_PUNCTUATION}:/|;&♣♦♥♠]"
_WORD = re.compile(
    rf"""
      (?P<aside> https?://[^\s>|]+ | (?:<[@\#][!&]?\d+> | @(?!{_CARD}\b)[\w.]+)(?![\w.]|[*_]*:)
        | ```[a-z]{{3,}}$ | \A/solve(?:[ ]position:)? | \A\d+[.)][ ] | \x1b\[[\d;]*m )
    | (?P<cards> (?:{_CARD})(?!'?[^\W_]) | (?=\w?\w?\d|\w[♣♦♥♠])(?:{_CARD}){{2,52}}(?![^\W_]) )
    | (?P<named> >[CDHScdhs]\b )
    | <a?:\w+:\d+> | (?<!\w):\w+: | <@!?\d+>  # an emoji, or a mention that is a name
    | (?i:crazy[ ]8'?s) | \#\d+ | \d+(?:[-:./]\d+)+\b(?![ ]?[♣♦♥♠])  # no ranks: "#3", "5:44"
    | {_LETTER}+(?:'{_LETTER}+)* | [:/|;&♣♦♥♠\n]
    | (?<![^\s>])[?.]+  # it may stand for a card or a suit that is not known
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKS = {":": Kind.COLON, "\n": Kind.NEWLINE, "&": Kind.AND} | dict.fromkeys("/|;", Kind.DIVIDER)
_PIECE_OF_A_CARD = re.compile(r"[^\W\d]+\d|1?\d[^\W\d]+")  # S5, J2, 5X, 1OS
_FACES = "jack", "queen", "king", "ace"
_LONGEST_PHRASE = 20  # words


def split(text: str, most: int) -> list[Word]:
    """The first `most` words, of which only cards in letters and marks are known yet."""
    text = "\n".join(text.strip().splitlines())
    # Normalising a whole text can take quadratic time, and one ligature can become 18 letters.
    text = "".join(normalize("NFKC", letter)[:3] for letter in text)
    text = _INVISIBLE.sub("", text).translate(_SYMBOLS)
    text = _SUIT_EMOJI.sub(lambda emoji: "♣♦♥♠"["cdhs".index(emoji[1][0])], text)
    if _LIST_NUMBER.findall(text) in (["1", "2"], ["1", "2", "3"]):
        text = _LIST_NUMBER.sub("", text)
    return list(islice(_split(text), most))


def _split(text: str) -> Iterator[Word]:
    for found in _WORD.finditer(text):
        if found["cards"]:
            for card in re.findall(_CARD, found[0]):
                yield Word(card, Kind.CARD, _CARDS[card.translate(_AS_LATIN).upper()])
        elif found["named"]:
            yield Word(found[0][1], Kind.SUIT, SUITS["CDHS".index(found[0][1].upper())])
        elif not found["aside"]:
            unknown = Kind.RANK if _PIECE_OF_A_CARD.fullmatch(found[0]) else Kind.OTHER
            yield Word(found[0], _MARKS.get(found[0], unknown))


def understand(words: list[Word]) -> list[Word]:
    """Gives each word its kind, and leaves out what only joins cards or comments on them."""
    if re.fullmatch("[CS/n]*", shape(words)):  # bare cards need no catalogue, which is slow to load
        return _doubt_cards(words)
    keys = [key(word.text) or word.text for word in words]
    whole = "".join(keys)
    is_an_answer = any(signature in whole for signature in signatures())
    words = list(_phrases(words, keys, notation_and_answers() if is_an_answer else notation()))
    words = _without("I[^L]*|A|M:?n?(?:C(?:NS)?|S|R(?=A))*", words)
    return _without("(?<=C)&(?=C)", _doubt_cards(words))


def shape(words: Sequence[Word]) -> str:
    return "".join(word.kind for word in words)


def _phrases(words: list[Word], keys: list[str], known: dict[str, Meaning]) -> Iterator[Word]:
    """The longest phrase wins. A card in letters is never another word."""
    start = 0
    while start < len(words):
        word, length = words[start], 1
        for count, phrase in enumerate(accumulate(keys[start : start + _LONGEST_PHRASE]), 1):
            if phrase in known and (count > 1 or word.kind is not Kind.CARD):
                text = " ".join(each.text for each in words[start : start + count])
                word, length = Word(text, *known[phrase]), count
        yield word
        start += length


def _doubt_cards(words: list[Word]) -> list[Word]:
    """`a spade` is no ace, `JD:` may be somebody's initials, and `Jack:` is a name."""
    doubted = {word: Kind.RANK for word in words if re.fullmatch(r"a \S+", word.text)}
    doubted |= dict.fromkeys(_starting("C:(?=n*C)", words), Kind.RANK)
    names = _starting("(?<=[C/n])R:", words)
    doubted |= {word: Kind.OTHER for word in names if word.text.lower() in _FACES}
    return [Word(word.text, doubted[word]) if word in doubted else word for word in words]


def _starting(pattern: str, words: list[Word]) -> list[Word]:
    return [words[found.start()] for found in re.finditer(pattern, shape(words))]


def _without(pattern: str, words: list[Word]) -> list[Word]:
    gone = {n for found in re.finditer(pattern, shape(words)) for n in range(*found.span())}
    return [word for n, word in enumerate(words) if n not in gone]
