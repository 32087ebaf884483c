"""A hand as buttons, and the suit dropdown. Games and playouts share them."""

from collections.abc import Callable, Collection, Sequence

from discord import ButtonStyle, SelectOption

from cogs.views.look import Look
from cogs.views.parts import Button, Item, Screen, button, dropdown, row, screen, text
from engine.cards import SUITS, Card, Suit

# A fifth button wraps on a phone. Five such rows of cards leave sixteen of a message's forty
# components for the rest, and hold the eighteen cards that can fit at once.
PER_ROW = 4
MOST_BUTTONS = 19


def hand_items(
    hand: Sequence[Card],
    playable: Collection[Card],
    id_of: Callable[[Card], str],
    look: Look,
    drawn: Collection[Card] = (),
) -> list[Item | None]:
    cards = sorted(hand)
    shown = cards if len(cards) <= MOST_BUTTONS else [card for card in cards if card in playable]
    buttons = [
        _card_button(card, card in playable, card in drawn, id_of(card), look) for card in shown
    ]
    items = [row(*buttons[i : i + PER_ROW]) for i in range(0, len(buttons), PER_ROW)]
    if rest := [card for card in cards if card not in shown]:
        by_suit = (
            look.cards(card for card in rest if card.suit == suit and card not in drawn)
            for suit in SUITS
        )
        new = [look.say("new-card", card=card) for card in rest if card in drawn]
        heading = f"-# {look.say('also-in-hand')}" if shown else None
        items.append(text(heading, *by_suit, look.listed(*new)))
    return items


def naming_suit(
    custom_id: str, hand: Sequence[Card], eight: Card, opponents: str, back: Button, look: Look
) -> Screen:
    rest = sorted(card for card in hand if card != eight)
    kept = [card.suit for card in rest]

    def option(suit: Suit) -> SelectOption:
        label = look.say("suit-option", suit=suit.word, count=kept.count(suit))
        return SelectOption(label=look.symbol(suit) + label, value=suit.word)

    return screen(
        text(
            f"{look.say('playing-eight', card=eight)} {opponents}",
            f"-# {look.say('you-keep', cards=rest)}",
        ),
        dropdown(custom_id, look.say("name-a-suit"), list(map(option, SUITS))),
        row(back),
    )


def chosen_suit(value: str) -> Suit:
    return SUITS[[suit.word for suit in SUITS].index(value)]


def _card_button(card: Card, playable: bool, drawn: bool, custom_id: str, look: Look) -> Button:
    style = ButtonStyle.primary if playable else ButtonStyle.secondary
    label = look.say("new-card", card=card) if drawn and look.words else look.card(card)
    made = button(label, custom_id, style, enabled=playable)
    made.emoji = "🆕" if drawn and not look.words else None
    return made
