"""A hand as buttons, and the suit dropdown. Games and playouts share them."""

from collections.abc import Callable, Collection, Sequence

from discord import ButtonStyle, SelectOption

from cogs.views.parts import Button, Item, Screen, button, dropdown, row, screen, text
from cogs.views.words import card_list, counted, legible, suit_name
from engine.cards import SUITS, Card, Suit

# A fifth button wraps on a phone. Five such rows of cards leave sixteen of a message's forty
# components for the rest, and hold the eighteen cards that can fit at once.
PER_ROW = 4
MOST_BUTTONS = 19
NEW = "🆕"


def hand_items(
    hand: Sequence[Card],
    playable: Collection[Card],
    id_of: Callable[[Card], str],
    drawn: Collection[Card] = (),
) -> list[Item]:
    cards = sorted(hand)
    shown = cards if len(cards) <= MOST_BUTTONS else [card for card in cards if card in playable]
    buttons = [_card_button(card, card in playable, card in drawn, id_of(card)) for card in shown]
    items: list[Item] = [row(*buttons[i : i + PER_ROW]) for i in range(0, len(buttons), PER_ROW)]
    if rest := [card for card in cards if card not in shown]:
        by_suit = (
            " ".join(card.label + NEW * (card in drawn) for card in rest if card.suit == suit)
            for suit in SUITS
        )
        items.append(text("-# Also in your hand" if shown else None, *by_suit))
    return items


def naming_suit(
    custom_id: str, hand: Sequence[Card], eight: Card, opponents: str, back: Button
) -> Screen:
    """As short as a `question`, and for the same reason."""
    rest = [card for card in hand if card != eight]
    kept = [card.suit for card in rest]
    options = [
        SelectOption(
            label=legible(f"{suit_name(suit)} · {counted(kept.count(suit), 'card')}"),
            value=suit.word,
        )
        for suit in SUITS
    ]
    words = text(f"**Playing {eight.label}.** {opponents}", f"-# You keep {card_list(rest)}")
    return screen(words, dropdown(custom_id, "Name the next suit", options), row(back))


def chosen_suit(value: str) -> Suit:
    return SUITS[[suit.word for suit in SUITS].index(value)]


def _card_button(card: Card, playable: bool, drawn: bool, custom_id: str) -> Button:
    style = ButtonStyle.primary if playable else ButtonStyle.secondary
    made = button(legible(card.label), custom_id, style, enabled=playable)
    if drawn:
        made.emoji = NEW
    return made
