"""Cards on a screen: as the deck's pictures if Discord has them, and as text if not."""

from collections.abc import Collection, Iterable

from cogs.deck import BACK, KEYS, Picture
from cogs.views.look import Look
from cogs.views.parts import Item, text, with_thumbnail
from engine.cards import Card, Play, Suit


def to_follow(look: Look, top: Card, suit: Suit, *, you: bool = True, by_rank: bool = True) -> str:
    symbol = look.symbol(suit)
    return look.say("to-follow", you=you, symbol=symbol, suit=suit, by_rank=by_rank, rank=top.rank)


def top_card(
    look: Look,
    top: Card,
    suit: Suit,
    heading: str,
    news: str | None,
    *more: str | None,
    small: bool = False,
) -> Item | None:
    """For a board. A `small` picture stands in the heading."""
    if look.words:
        return text(news, f"### {heading}", *more)
    if look.art is None:
        return text(f"# {look.card(top)}", f"### {heading}", news, *more)
    if small:
        return text(f"### {look.art.emojis[_picture(top, suit)]} {heading}", news, *more)
    return beside_top_card(look, top, suit, f"### {heading}", news, *more)


def beside_top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item | None:
    if look.art is None:
        return text(*lines)
    described = look.say(
        "top-card-alt", card=look.card_name(top), named=suit != top.suit, suit=suit
    )
    return with_thumbnail(text(*lines), look.art.urls[_picture(top, suit)], described)


def _picture(top: Card, suit: Suit) -> Picture:
    """A stored game may have a wild rank that no rule set has any more."""
    return Play(top, suit) if Play(top, suit) in KEYS else top


def backs(look: Look, count: int, most: int) -> str:
    return look.art.emojis[BACK] * min(count, most) + "+" * (count > most) if look.art else ""


def open_hand(look: Look, cards: Collection[Card]) -> str:
    return faces(look, cards) or look.cards(sorted(cards))


def faces(look: Look, cards: Iterable[Card]) -> str:
    return "".join(look.art.emojis[card] for card in sorted(cards)) if look.art else ""
