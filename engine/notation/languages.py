"""A position as the bot prints it in another language, put into the English that is read.

The cards' names and the labels are learnt from each catalogue. Every other word is left as it is.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, partial
from unicodedata import combining, normalize

from catalogue import DEFAULT_LANGUAGE, LANGUAGES, source
from engine.cards import DECK, SUITS
from engine.wording import ENGLISH, Wording

# Each with the arguments that are fixed. An eight comes first, as its line begins like any other.
_LINES: list[tuple[str, dict[str, int]]] = [
    ("position-eight", {}),
    ("position-top", {}),
    ("position-hand", {"player": 1}),
    ("position-hand", {"player": 2}),
    ("position-unused", {}),
]
_WORD = re.compile(r"[^\W\d_]{3,}|[^\W\d_a-z]")
_CARD = r"(?:10|[2-9tjqka])[cdhs♣♦♥♠]"
_PUNCTUATION = r"[ *_]*+[:,]?[ *_]*+"


def in_english(text: str) -> str:
    """Cards alone, or with English words, load no catalogue."""
    if all(word in _english_text() for word in _WORD.findall(text.lower())):
        return text
    for replace in _replacements():
        text = replace(text)
    return text


@cache
def _english_text() -> str:
    return source(DEFAULT_LANGUAGE).lower()


@cache
def _replacements() -> list[Callable[[str], str]]:
    others = [Wording(language) for language in LANGUAGES if language != DEFAULT_LANGUAGE]
    cards = _spellings((each.card_name(card), card.label) for each in others for card in DECK)
    suits = _spellings((each.suit(suit), suit.word) for each in others for suit in SUITS)
    blanks = {
        "card": rf"{_CARD}(?!\w)",
        "cards": rf"{_CARD}(?:[ ,]++{_CARD})*(?!\w)",
        "named": _any_of(suits),
        "words": ".*",
    }

    def line(message: str, fixed: dict[str, int], found: re.Match[str]) -> str:
        filled = {name: suits.get(_key(text), text) for name, text in found.groupdict().items()}
        return ENGLISH.say(message, **fixed, **filled)

    return [
        _replacing(_any_of(cards), lambda found: cards.get(_key(found[0]), found[0])),
        *(
            _replacing(_pattern(each, message, fixed, blanks), partial(line, message, fixed))
            for each in others
            for message, fixed in _LINES
        ),
        _replacing(
            rf"(8[cdhs♣♦♥♠][ ,(=>-]++)({blanks['named']})",  # 8S (Herz)
            lambda found: found[1] + suits.get(_key(found[2]), found[2]),
        ),
    ]


def _replacing(pattern: str, by: Callable[[re.Match[str]], str]) -> Callable[[str], str]:
    return partial(re.compile(pattern, re.IGNORECASE).sub, by)


def _pattern(wording: Wording, message: str, fixed: dict[str, int], blanks: dict[str, str]) -> str:
    """Matches the message with its blanks filled in, whatever became of its spaces and colons."""
    form = wording.say(message, **fixed, **{name: f"\0{name}\0" for name in blanks})
    return "".join(
        f"(?P<{piece}>{blanks[piece]})"
        if index % 2
        else _PUNCTUATION.join(map(re.escape, re.split(r"[\s:,*]+", _key(piece))))
        for index, piece in enumerate(form.split("\0"))
    )


def _spellings(names: Iterable[tuple[str, str]]) -> dict[str, str]:
    """With and without accents."""
    return {
        _key(spelling): meaning
        for name, meaning in names
        for spelling in (name, "".join(c for c in normalize("NFD", name) if not combining(c)))
    }


def _key(words: str) -> str:
    """As `tidy` leaves them, in lower case."""
    return re.sub(r"\s", " ", words).replace("’", "'").lower()


def _any_of(names: Iterable[str]) -> str:
    longest_first = sorted(names, key=len, reverse=True)
    return rf"(?<![^\W_])(?:{'|'.join(map(re.escape, longest_first))})(?![^\W_]|[♣♦♥♠])"
