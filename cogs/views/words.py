"""Small pieces of wording, and the one way that users' text gets into a message."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.cards import Card, Play, Suit
from engine.rules import Move
from storage.records import FRIENDS, TABLES

_LONGEST_NAME = 20  # so that eight fit a phone's lines, and a message
_RANK_WORDS = {11: "jack", 12: "queen", 13: "king", 14: "ace"}

_BREAK = "\N{ZERO WIDTH SPACE}"
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
# The start of a mention, an emoji's name or a link.
_TRIGGERS = re.compile(r"@|:(?=\S)|\.(?=[^\W\d])")
_BLACK_SUITS = re.compile("([♣♠])(?![\ufe0e\ufe0f])")


def printable(users_text: str) -> str:
    """One line, with nothing invisible that could reorder or hide what follows it."""
    kept = (
        letter
        for letter in " ".join(users_text.split())
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter == "\u200d"
    )
    return "".join(kept).strip() or "?"


def escaped(users_text: str) -> str:
    """Shown as typed: no markup, mention or link. discord.py's own escaper leaves some."""
    line = _TRIGGERS.sub(rf"\g<0>{_BREAK}", _MARKUP.sub(r"\\\g<0>", printable(users_text)))
    right_to_left = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in line)
    return f"\u200e{line}\u200e" if right_to_left else line


@lru_cache(maxsize=1024)  # a move at a full table asks for each name some thirty times
def short_name(name: str) -> str:
    name = printable(name)
    return escaped(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")


def legible(words: str) -> str:
    """Ask for ♣ and ♠ in the text's colour. As emoji they are black, and vanish on dark grey."""
    return _BLACK_SUITS.sub("\\1\ufe0e", words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun if number == 1 else noun + 's'}"


def category_name(category: str) -> str:
    return {FRIENDS: "Friends", TABLES: "Tables"}.get(category, category.capitalize())


def rank_name(rank: int) -> str:
    return _RANK_WORDS.get(rank, str(rank))


def card_name(card: Card) -> str:
    return f"{rank_name(card.rank)} of {card.suit.word}"


def move_words(move: Move) -> str:
    if not isinstance(move, Play):
        return move.value
    return f"play {move.card.label}" + ("" if move.named is None else f", name {move.named.word}")


def played_words(play: Play) -> str:
    return f"played {play.card.label}" + (
        "" if play.named is None else f" and named {play.named.word}"
    )


def suit_name(suit: Suit) -> str:
    return f"{suit.symbol} {suit.word.capitalize()}"


def card_list(cards: Iterable[Card]) -> str:
    return in_order(sorted(cards))


def in_order(cards: Iterable[Card]) -> str:
    return " ".join(card.label for card in cards)


def percent(share: float) -> str:
    return f"{share:.0%}"


def place_mark(place: int, *, medal: bool) -> str:
    # Not "4.": Discord would take that for a list and renumber it.
    return "🥇🥈🥉"[place - 1] if medal and place <= 3 else f"`#{place}`"
