"""Cards on a screen: as the deck's pictures if Discord has them, and as text if not."""

from collections.abc import Collection, Iterable

from discord import ui

from cogs.views.art import BACK
from cogs.views.parts import Item, Look, text
from cogs.views.words import card_list, card_name, rank_name
from engine.cards import Card, Suit


def to_follow(top: Card, suit: Suit) -> str:
    """What fits: "♠ spades or a queen"."""
    rank = rank_name(top.rank)
    return f"{suit.symbol} {suit.word} or {'an' if rank in ('8', 'ace') else 'a'} {rank}"


def top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item:
    """For a board, where the top card is large even without its picture."""
    large = None if look.art or look.words else f"# {top.label}"
    return beside_top_card(look, top, suit, large, *lines)


def beside_top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item:
    """After an eight the picture is the suit that it called for."""
    if look.art is None:
        return text(*lines)
    described = f"Top card: {card_name(top)}" + (f", naming {suit.word}" if top.is_eight else "")
    picture = look.art.url(suit if top.is_eight else top)
    return ui.Section(text(*lines), accessory=ui.Thumbnail(picture, description=described))


def backs(look: Look, count: int, most: int) -> str:
    return look.art.emoji(BACK) * min(count, most) + "+" * (count > most) if look.art else ""


def open_hand(look: Look, cards: Collection[Card]) -> str:
    """To follow a name: pictures, with their text in small print, or else the text alone."""
    if look.art is None:
        return f" {card_list(cards)}"
    return f"\n{faces(look, cards)}\n-# {card_list(cards)}"


def faces(look: Look, cards: Iterable[Card]) -> str:
    return "".join(map(look.art.emoji, sorted(cards))) if look.art else ""
