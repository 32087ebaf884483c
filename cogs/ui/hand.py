"""A hand as buttons, and the suit dropdown. Games and playouts share them."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence

from discord import ButtonStyle, SelectOption

from cogs.ui.look import Look
from cogs.ui.parts import Button, Item, Screen, button, dropdown, row, screen, text
from engine.cards import SUITS, Card, Suit

MOST_BUTTONS = 18  # as many as can fit at once; in six rows, they leave sixteen components

# A phone's row takes four plain buttons, or three with emoji, and wraps after that.
_ROW, _PLAIN, _WITH_EMOJI = 13, 3, 4


def hand_items(
    hand: Sequence[Card],
    playable: Collection[Card],
    id_of: Callable[[Card], str],
    look: Look,
    drawn: Collection[Card] = (),
    marks: Mapping[int, str] = {},
) -> list[Item | None]:
    """`marks` has an emoji for some ranks."""

    def card_button(card: Card) -> Button:
        fits, new = card in playable, card in drawn
        label = look.say("new-card", card=card) if new and look.words else look.card(card)
        style = ButtonStyle.primary if fits else ButtonStyle.secondary
        emoji = None if look.words else marks.get(card.rank, "🆕" if new else None)
        return button(label, id_of(card), style, enabled=fits, emoji=emoji)

    cards = sorted(hand)
    shown = cards if len(cards) <= MOST_BUTTONS else [card for card in cards if card in playable]
    items = [row(*buttons) for buttons in _in_rows(map(card_button, shown))]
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
    custom_id: str, hand: Sequence[Card], wild: Card, opponents: str, back: Button, look: Look
) -> Screen:
    rest = sorted(card for card in hand if card != wild)
    kept = [card.suit for card in rest]

    def option(suit: Suit) -> SelectOption:
        label = look.say("suit-option", suit=suit.word, count=kept.count(suit))
        return SelectOption(label=look.symbol(suit) + label, value=suit.word)

    return screen(
        text(
            f"{look.say('playing-wild', card=wild)} {opponents}",
            f"-# {look.say('you-keep', cards=rest)}",
        ),
        dropdown(custom_id, look.say("name-a-suit"), list(map(option, SUITS))),
        row(back),
    )


def chosen_suit(value: str) -> Suit:
    return SUITS[[suit.word for suit in SUITS].index(value)]


def _in_rows(buttons: Iterable[Button]) -> list[list[Button]]:
    rows: list[list[Button]] = [[]]
    for each in buttons:
        if sum(_WITH_EMOJI if "emoji" in other else _PLAIN for other in (*rows[-1], each)) > _ROW:
            rows.append([])
        rows[-1].append(each)
    return rows
