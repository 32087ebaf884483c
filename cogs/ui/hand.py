"""A hand as buttons, and the suit dropdown. Games and playouts share them."""

from collections.abc import Callable, Collection, Mapping, Sequence

from discord import ButtonStyle, SelectOption

from cogs.ui import phone
from cogs.ui.look import Look
from cogs.ui.parts import Button, Item, Screen, button, dropdown, row, screen, text
from engine.cards import SUITS, Card, Suit

MOST_BUTTONS = 18  # as many as can fit at once; in six rows, they leave sixteen components
_MOST_IF_CROWDED = 16
_MOST_NAMED_ROWS = 4  # in words mode, where a card's name may fill one

# A phone's row takes four plain buttons, or three with emoji, and wraps after that.
_ROW, _PLAIN, _WITH_EMOJI = 13, 3, 4


def hand_items(
    hand: Sequence[Card],
    playable: Collection[Card],
    id_of: Callable[[Card], str],
    list_id: str,
    look: Look,
    drawn: Collection[Card] = (),
    marks: Mapping[int, str] = {},
    *,
    crowded: bool = False,
) -> list[Item | None]:
    """A card that does not fit is only text in a large hand, and for a listener.

    `marks` has an emoji for some ranks, and `list_id` takes the card from a dropdown. A `crowded`
    board has less room for buttons, and none for that text if the hand is very large.
    """

    def label(card: Card) -> str:
        return look.say("new-card", card=card) if card in drawn and look.words else look.card(card)

    def card_button(card: Card) -> Button:
        fits = card in playable
        style = ButtonStyle.primary if fits else ButtonStyle.secondary
        emoji = None if look.words else marks.get(card.rank, "🆕" if card in drawn else None)
        return button(label(card), id_of(card), style, enabled=fits, emoji=emoji)

    cards = sorted(hand)
    whole = not look.words and len(cards) <= (_MOST_IF_CROWDED if crowded else MOST_BUTTONS)
    shown = cards if whole else sorted(playable)
    if not look.words:
        items = [row(*each) for each in phone.packed(map(card_button, shown), _width, _ROW)]
    elif len(items := phone.rows(*map(card_button, shown))) > _MOST_NAMED_ROWS - 2 * crowded:
        options = [SelectOption(label=label(card), value=str(card)) for card in shown]
        items = [dropdown(list_id, look.say("play-a-card"), options)]
    rest = [card for card in cards if card not in shown]
    if rest and not (crowded and len(cards) > MOST_BUTTONS):
        new = [look.say("new-card", card=card) for card in rest if card in drawn]
        heading = f"-# {look.say('also-in-hand')}" if shown else None
        old = _by_suit([card for card in rest if card not in drawn], look)
        told = [*old, look.listed(*new)] if new else old
        items.append(text(heading, ("; " if look.words else "\n").join(told)))
    return items


def _by_suit(cards: Collection[Card], look: Look) -> list[str]:
    """A line for each suit, which is named once."""

    def line(suit: Suit, held: list[Card]) -> str:
        if look.words:
            ranks = look.listed(*(look.say("rank-name", rank=card.rank) for card in held))
            return look.say("suit-held", suit=suit, ranks=ranks)
        return look.symbol(suit) + " ".join(card.label.removesuffix(suit.symbol) for card in held)

    suits = {suit: sorted(card for card in cards if card.suit == suit) for suit in SUITS}
    return [line(suit, held) for suit, held in suits.items() if held]


def in_brief(cards: Collection[Card], look: Look) -> str:
    """An open hand, within a sentence."""
    return "; ".join(_by_suit(cards, look)) if look.words else look.cards(sorted(cards))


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
            f"-# {look.say('you-keep', cards=in_brief(rest, look))}",
        ),
        dropdown(custom_id, look.say("name-a-suit"), list(map(option, SUITS))),
        row(back),
    )


def chosen_suit(value: str) -> Suit:
    return SUITS[[suit.word for suit in SUITS].index(value)]


def _width(card_button: Button) -> int:
    return _WITH_EMOJI if "emoji" in card_button else _PLAIN
