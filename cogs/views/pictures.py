"""Cards on a screen: as the deck's pictures if Discord has them, and as text if not."""

from collections.abc import Collection, Iterable

from discord import ui

from cogs.deck import BACK
from cogs.views.look import Look
from cogs.views.parts import Item, text
from engine.cards import Card, Suit


def to_follow(look: Look, message: str, top: Card, suit: Suit) -> str:
    """A message that says what fits, such as "Play ♠ spades or a queen"."""
    return look.say(message, symbol=look.symbol(suit), suit=suit, rank=top.rank)


def top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item:
    """For a board, where the top card is large even without its picture."""
    large = None if look.art or look.words else f"# {look.card(top)}"
    return beside_top_card(look, top, suit, large, *lines)


def beside_top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item:
    """After an eight the picture is the suit that it called for."""
    if look.art is None:
        return text(*lines)
    described = look.say("top-card-alt", card=look.card_name(top), named=top.is_eight, suit=suit)
    picture = look.art.urls[suit if top.is_eight else top]
    return ui.Section(text(*lines), accessory=ui.Thumbnail(picture, description=described))


def backs(look: Look, count: int, most: int) -> str:
    return look.art.emojis[BACK] * min(count, most) + "+" * (count > most) if look.art else ""


def open_hand(look: Look, owner: str, cards: Collection[Card]) -> str:
    """Pictures, with their text in small print, or else the text alone."""
    if look.art is None:
        return f"{owner} {look.cards(sorted(cards))}"
    return f"{owner}\n{faces(look, cards)}\n-# {look.cards(sorted(cards))}"


def faces(look: Look, cards: Iterable[Card]) -> str:
    return "".join(look.art.emojis[card] for card in sorted(cards)) if look.art else ""
