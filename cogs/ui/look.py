"""How one message looks: its language, its pictures, and whether it is for a screen reader."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from catalogue import language_for
from cogs.deck import Picture
from engine.cards import Card, Suit
from engine.wording import Wording

# Asks for ♣ and ♠ in the text's colour. As emoji they are black, and vanish on dark grey.
_AS_TEXT = {Suit.CLUBS: "\ufe0e", Suit.SPADES: "\ufe0e"}

# The pictures that Discord has, each as `<:name:id>`. A card that has none is shown as text.
Art: TypeAlias = Mapping[Picture, str]


@dataclass(frozen=True)
class Look(Wording):
    art: Art = field(default_factory=dict)

    def card(self, card: Card) -> str:
        return self.card_name(card) if self.words else card.label + _AS_TEXT.get(card.suit, "")

    def symbol(self, suit: Suit) -> str:
        return self.marked(suit.symbol + _AS_TEXT.get(suit, ""), "")

    def marked(self, symbol: str, line: str) -> str:
        """A screen reader would read out the symbol's name, so it gets the line alone."""
        return line if self.words else f"{symbol} {line}"

    def dotted(self, *facts: str | None) -> str:
        return self.say("dot").join(filter(None, facts))

    def listed(self, *items: str) -> str:
        return self.say("comma").join(items)

    def joined(self, *items: str) -> str:
        """With "and" before the last."""
        *most, last = items
        return self.say("list-and", most=self.listed(*most), last=last) if most else last


class Reader(NamedTuple):
    """Whom a message is for: one player, or a channel."""

    language: str
    words: bool = False


def look_for(reader: Reader, art: Art | None) -> Look:
    """The one place where a look is chosen. A stored language may have lost its catalogue."""
    return Look(
        language_for(reader.language), reader.words, art if art and not reader.words else {}
    )
