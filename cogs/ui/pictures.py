"""Cards on a screen: as the deck's pictures where Discord has them, and as text where not.

A picture is an emoji in the text. Discord fetches one that is given by its address, and may put
the message back to how it was then, undoing any edit made in the meantime.
"""

from collections.abc import Collection, Iterable

from discord import PartialEmoji

from cogs.deck import BACK
from cogs.ui.hand import in_brief
from cogs.ui.look import Look
from cogs.ui.parts import Item, text, with_thumbnail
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
    """For a board. A `small` picture stands in the heading, and saves a line."""
    if look.words:
        return text(news, f"### {heading}", *more)
    picture = top_picture(look, top, suit)
    if picture and small:
        return text(f"### {picture} {heading}", news, *more)
    named = f"→ {look.symbol(suit).strip()}" if suit != top.suit else None
    card = " ".join(filter(None, [picture, look.card(top), named]))
    return text(f"# {card}", f"### {heading}", news, *more)


def top_picture(look: Look, top: Card, suit: Suit) -> str | None:
    """With the suit that was named, if there is such a picture."""
    return look.art.get(Play(top, suit)) or look.art.get(top)


def beside_top_card(look: Look, top: Card, suit: Suit, *lines: str | None) -> Item | None:
    """A large picture, given by its address, and so only for a message that is never edited."""
    if not (picture := top_picture(look, top, suit)):
        return text(*lines)
    described = look.say(
        "top-card-alt", card=look.card_name(top), named=suit != top.suit, suit=suit
    )
    return with_thumbnail(text(*lines), PartialEmoji.from_str(picture).url, described)


def backs(look: Look, count: int, most: int) -> str:
    return look.art[BACK] * min(count, most) + "+" * (count > most) if BACK in look.art else ""


def open_hand(look: Look, cards: Collection[Card]) -> str:
    return faces(look, cards) or in_brief(cards, look)


def faces(look: Look, cards: Iterable[Card]) -> str:
    """Empty unless every card has its picture."""
    pictures = [look.art.get(card, "") for card in sorted(cards)]
    return "".join(pictures) if all(pictures) else ""
