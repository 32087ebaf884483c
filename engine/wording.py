"""Facts, and how they become sentences of the catalogue."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from catalogue import DEFAULT_LANGUAGE, translate
from engine.cards import Card, Suit

Detail: TypeAlias = str | float | date | Card | Suit | Sequence[Card]


class Fact(NamedTuple):
    """Something to tell a player, not yet in any language. Its kind names its message."""

    kind: StrEnum
    details: Mapping[str, Detail] = {}


class FactError(ValueError):
    """A refusal that is a `Fact`. As a string, it is that fact in English."""

    @property
    def fact(self) -> Fact:
        fact: Fact = self.args[0]
        return fact

    def __str__(self) -> str:
        return ENGLISH.tell(self.fact)


@dataclass(frozen=True)
class Wording:
    language: str = DEFAULT_LANGUAGE
    words: bool = False  # for a screen reader: cards by name, and no symbols

    def say(self, message: str, /, **details: Detail) -> str:
        arguments: dict[str, Any] = details
        for name, detail in details.items():
            if type(detail) not in (str, int):
                arguments[name] = self._argument(detail)
        mode = "words" if self.words else "symbols"
        return translate(self.language, message, mode=mode, **arguments)

    def tell(self, fact: Fact) -> str:
        return self.say(fact.kind, **fact.details)

    def suit(self, suit: Suit) -> str:
        return self.say("suit", suit=suit.word)

    def card_name(self, card: Card) -> str:
        return self.say("card", rank=card.rank, suit=card.suit.word)

    def card(self, card: Card) -> str:
        return self.card_name(card) if self.words else card.label

    def cards(self, cards: Iterable[Card]) -> str:
        return (self.say("comma") if self.words else " ").join(map(self.card, cards))

    def _argument(self, detail: Detail) -> str | float | date:
        match detail:
            case Card():
                return self.card(detail)
            case Suit():
                return self.suit(detail)
            case bool():
                return "yes" if detail else "no"
            case datetime():
                return f"<t:{int(detail.timestamp())}:R>"  # Discord shows "in 4 minutes", ticking
            case str() | int() | float() | date():
                return detail
        return self.cards(detail)


ENGLISH = Wording()
